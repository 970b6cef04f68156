"""Trading in the junk yard. Each pilot in turn makes offers of any cards for any others, until content."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.actions import AddToOffer, Answer, Haggle, Trade, written
from hardpoint.games.battlechrome.play.legality import Limits, can_buy
from hardpoint.games.battlechrome.play.model.parts import FrameType, Part, distinct, without
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.model.table import Table

MOST_OFFERS: Final = 100  # house: in one pilot's turn, counting the replies, so that it must end
FIRST_EDITION_OFFERS: Final = 2
CONTENT: Final = Pass("Finish haggling")
DROP: Final = Pass("Drop the offer")


def frames_to_buy(parts: list[Part], limits: Limits) -> list[Part]:
    return [part for part in distinct(parts) if isinstance(part, FrameType) and can_buy(part, limits)]


def swapped(parts: list[Part], gone: list[Part], come: list[Part]) -> list[Part]:
    """The new cards lie where the first of the old ones did."""
    rest = without(parts, gone)
    at = parts.index(gone[0]) if gone else len(rest)
    return rest[:at] + come + rest[at:]


def fault(table: Table, seat: int, trade: Trade) -> str | None:
    """Why the offer cannot be made."""
    if not trade.give and not trade.take:
        return "The offer has no card in it."
    for who, gone, come in [(seat, trade.give, trade.take), (trade.partner, trade.take, trade.give)]:
        if not frames_to_buy(swapped(table.junk[who], gone, come), table.mission.limits[who]):
            return f"{table.mission.names[who]} would have no Frame to build on."
    return None


class MakeOffer(Decision[State]):
    """A pilot's turn to haggle, after so many `offers`. `fell_through` lists those with whom one has."""

    def __init__(self, seat: int, offers: int, fell_through: list[int]) -> None:
        super().__init__(seat)
        self.offers = offers
        self.fell_through = fell_through

    def options(self, state: State, seat: int) -> list[Action]:
        names = state.table.mission.names
        return [CONTENT, *[Haggle(to, f"Haggle with {name}") for to, name in enumerate(names) if to != seat]]

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        """A whole offer at once."""
        table = state.table
        if data["type"] != "trade" or set(data) != {"type", "give", "to", "take"}:
            return None
        partner = data["to"]
        if type(partner) is not int or partner == seat or not 0 <= partner < len(table.junk):
            raise cite.JUNK_YARD.refuse("An offer is made to another pilot's seat.")
        trade = Trade(_held(table, seat, data["give"]), partner, _held(table, partner, data["take"]))
        if cause := fault(table, seat, trade):
            raise cite.JUNK_YARD.refuse(cause)
        return trade

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        return CONTENT if self.offers >= FIRST_EDITION_OFFERS else None

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Haggle):
            flow.push(DraftOffer(seat, Trade([], action.partner, []), self))
        elif isinstance(action, Trade):
            flow.push(AnswerOffer(seat, action, self))

    def after(self, one: int, other: int, *, agreed: bool) -> "MakeOffer":
        """The same turn, once an offer between these two is settled."""
        partner = other if one == self.seat else one
        return MakeOffer(self.seat, self.offers + 1, self.fell_through + ([] if agreed else [partner]))


def _go_on(flow: Flow, turn: MakeOffer) -> None:
    if turn.offers < MOST_OFFERS:
        flow.push(turn)


def _held(table: Table, seat: int, wanted: object) -> list[Part]:
    """The pilot's cards that a name, or a list of names, stands for."""
    left, found = table.junk[seat].copy(), []
    for name in wanted if isinstance(wanted, list) else [wanted]:
        matches = [part for part in left if part.name == name]
        if not matches:
            raise cite.JUNK_YARD.refuse(
                f"{table.mission.names[seat]} has no {ascii(name)[:70]} left to trade."
            )
        left.remove(matches[0])
        found.append(matches[0])
    return found


class DraftOffer(Decision[State]):
    """An offer is put together card by card."""

    def __init__(self, seat: int, trade: Trade, turn: MakeOffer) -> None:
        super().__init__(seat)
        self.offerer = seat
        self.trade = trade
        self.turn = turn

    def options(self, state: State, seat: int) -> list[Action]:
        table, trade = state.table, self.trade
        options: list[Action] = [DROP]
        if fault(table, seat, trade) is None:
            options.append(trade)
        for part in distinct(without(table.junk[seat], trade.give)):
            options.append(AddToOffer(part, giving=True))
        for part in distinct(without(table.junk[trade.partner], trade.take)):
            options.append(AddToOffer(part, giving=False))
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        trade = self.trade
        if isinstance(action, AddToOffer):
            give = [*trade.give, action.part] if action.giving else trade.give
            take = trade.take if action.giving else [*trade.take, action.part]
            flow.push(DraftOffer(seat, Trade(give, trade.partner, take), self.turn))
        elif isinstance(action, Trade):
            flow.push(AnswerOffer(seat, trade, self.turn))
        else:
            _go_on(flow, self.turn.after(seat, trade.partner, agreed=False))


class AnswerOffer(Decision[State]):
    def __init__(self, offerer: int, trade: Trade, turn: MakeOffer) -> None:
        super().__init__(trade.partner)
        self.offerer = offerer
        self.trade = trade
        self.turn = turn

    def options(self, state: State, seat: int) -> list[Action]:
        options: list[Action] = [Answer(yes=False), Answer(yes=True)]
        if self.turn.offers + 1 < MOST_OFFERS:
            options.append(Haggle(self.offerer, "Make a counter-offer"))
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        junk, trade, offerer = state.table.junk, self.trade, self.offerer
        agreed = isinstance(action, Answer) and action.yes
        if agreed:
            junk[offerer] = swapped(junk[offerer], trade.give, trade.take)
            junk[seat] = swapped(junk[seat], trade.take, trade.give)
        offered = events.Offered(offerer, seat, written(trade.give), written(trade.take), agreed)
        flow.emit(cite.JUNK_YARD, offered)
        turn = self.turn.after(offerer, seat, agreed=agreed)
        if isinstance(action, Haggle):
            flow.push(DraftOffer(seat, Trade([], offerer, []), turn))
        else:
            _go_on(flow, turn)
