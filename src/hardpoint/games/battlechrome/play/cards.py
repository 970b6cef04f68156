"""Card Play: when an Action card can be played, and what it does."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import announcing, events
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import PlayCard, UseSystem
from hardpoint.games.battlechrome.play.damage import Hit
from hardpoint.games.battlechrome.play.gunnery import DIE, saves_on
from hardpoint.games.battlechrome.play.measures import conditions_met, x_of
from hardpoint.games.battlechrome.play.model.deck import ATTACKING, DEFENDING, MOVED, Card
from hardpoint.games.battlechrome.play.model.parts import System, kinds
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT, Pilot, State
from hardpoint.games.battlechrome.play.model.table import Frame, Play, Table

FOE_IS_KNOWN: Final = MOVED | ATTACKING | DEFENDING
SAVING_THROW: Final = "saving throw"
NO_CARD: Final = Pass("Play no card")


def add_playable(options: list[Action], table: Table, pilot: Pilot, window: int, foe: int | None) -> None:
    """Add the cards that the pilot may play in this window."""
    for at, card in enumerate(pilot.hand):
        if not card.windows & window or _is_duplicate(pilot.hand, at):
            continue
        if card.needs_foe and not window & FOE_IS_KNOWN:
            for other in table.foes_of(pilot.frame):
                if conditions_met(table, card, pilot.seat, other.seat):
                    options.append(PlayCard(card, other.seat, table.mission.names[other.seat]))
        elif conditions_met(table, card, pilot.seat, foe):
            options.append(PlayCard(card))


def _is_duplicate(hand: list[Card], at: int) -> bool:
    return any(hand[earlier] is hand[at] for earlier in range(at))


def could_play(state: State, seat: int, window: int) -> bool:
    """As far as the other pilots know. Asking only those who really can would give their hands away."""
    return bool(state.pilots[seat].hand) and bool(state.table.mission.windows & window)


class Window(Step[State]):
    """Offers a moment for green and gold cards to each of `seats` in turn, from the `first`."""

    def __init__(self, window: int, seats: list[int], foe: int | None = None, first: int = 0) -> None:
        self.window = window
        self.seats = seats
        self.foe = foe
        self.first = first

    def run(self, state: State, flow: Flow) -> None:
        self.offer(state, flow, self.first)

    def offer(self, state: State, flow: Flow, first: int) -> None:
        if self.foe is None or state.table.frames[self.foe].active:
            for index in range(first, len(self.seats)):
                if could_play(state, self.seats[index], self.window):
                    flow.push(PlayInWindow(self, index))
                    return


class PlayInWindow(Decision[State]):
    def __init__(self, window: Window, index: int) -> None:
        super().__init__(window.seats[index])
        self.window = window
        self.index = index

    def is_interrupt(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        options: list[Action] = [NO_CARD]
        add_playable(options, state.table, state.pilots[seat], self.window.window, self.window.foe)
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        window = self.window
        if isinstance(action, PlayCard):
            flow.push(Window(window.window, window.seats, window.foe, self.index))
            play(state, flow, seat, action, window.foe)
        else:
            window.offer(state, flow, self.index + 1)


def play(state: State, flow: Flow, seat: int, action: PlayCard, foe: int | None) -> None:
    """Play a card. Push what comes afterwards first: its effects may push steps of their own."""
    table, card = state.table, action.card
    if action.foe is not None:
        foe = action.foe
    x = x_of(table, card, seat, foe)
    state.pilots[seat].hand.remove(card)
    victim = foe if card.hostile else None
    flow.emit(cite.CARDS, events.Played(seat, card.name, victim, None if card.x is None else x), reveals=True)
    if _takes_effect(table, flow, card, seat, foe, x):
        if card.alters_attack and table.attack is not None:
            table.attack.plays.append(Play(card, seat, x))
        subject = state.pilots[seat if victim is None else victim]
        for effect, amount in card.effects:
            _apply(state, flow, card, effect, amount.at(x), seat, subject)
    table.discards.append(card)  # last, so that a card which draws cannot draw itself


def _save(table: Table, flow: Flow, seat: int, card: Card, versus: int, *, own: bool) -> bool:
    if flow.dice.real:
        announcing.card_save(flow.dice, table.mission.names[seat], card, versus, own=own)
    roll = flow.dice.roll(DIE, SAVING_THROW)
    flow.emit(cite.SAVE, events.Saved(seat, card.name, versus, roll))
    return saves_on(roll, versus)


def _takes_effect(table: Table, flow: Flow, card: Card, seat: int, foe: int | None, x: int) -> bool:
    if card.you_save is not None and not _save(table, flow, seat, card, card.you_save.at(x), own=True):
        return False
    if card.foe_saves is None or foe is None:
        return True
    return not _save(table, flow, foe, card, card.foe_saves.at(x), own=False)


def _apply(state: State, flow: Flow, card: Card, effect: str, amount: int, by: int, subject: Pilot) -> None:
    table = state.table
    if effect in ("speed", "control", "silhouette"):
        subject.frame.effects.append((card.name, effect, amount))
    elif amount <= 0:
        return
    elif effect == "draw":
        draw(state, flow, subject, amount, cite.CARDS)
    elif effect == "discard":
        for _ in range(min(amount, len(subject.hand))):
            table.discards.append(flow.dice.draw(subject.hand, "discard"))
            flow.emit(cite.CARDS, events.Discarded(subject.seat, table.discards[-1].name), reveals=True)
    elif effect in ("harm", "web"):
        flow.push(Hit(by, subject.seat, amount, web=effect == "web"))
    elif effect in ("repair", "unweb", "reload"):
        flow.push(Restore(subject.seat, effect, amount))
    elif effect in ("first", "last"):
        others = [seat for seat in table.sequence if seat != subject.seat]
        table.sequence = [subject.seat, *others] if effect == "first" else [*others, subject.seat]
    elif effect == "counter" and table.attack is not None:
        for countered in table.attack.counter(by, amount):
            flow.emit(cite.CARDS, events.Countered(countered.seat, countered.card.name), reveals=True)


def draw(state: State, flow: Flow, pilot: Pilot, count: int, rule: Rule) -> None:
    drawn = 0
    while drawn < count and len(pilot.hand) < HAND_LIMIT and (state.deck or state.table.discards):
        if not state.deck:
            state.deck, state.table.discards = state.table.discards, []
        pilot.hand.append(flow.dice.draw(state.deck, "Action card"))
        drawn += 1
    if drawn and flow.recording:
        seen = [card.name for card in pilot.hand[-drawn:]]
        flow.emit(rule, events.Drew(pilot.seat, drawn, seen), knowers=[pilot.seat])


def free_from_web(flow: Flow, pilot: Pilot, system: System, rule: Rule) -> None:
    pilot.frame.webbed.remove(system)
    pilot.offline.append(system)
    flow.emit(rule, events.Freed(pilot.seat, system.name))
    if system.passive is not None and pilot.frame.can_use(system):
        pilot.make_passive(system)


def restorable(frame: Frame, verb: str) -> list[System]:
    return frame.destroyed if verb == "repair" else frame.webbed if verb == "unweb" else frame.engaged


class Restore(Step[State]):
    """A card lets a pilot "repair", "unweb" or "reload" so many Systems."""

    def __init__(self, seat: int, verb: str, count: int) -> None:
        self.seat = seat
        self.verb = verb
        self.count = count

    def run(self, state: State, flow: Flow) -> None:
        frame = state.table.frames[self.seat]
        if self.count > 0 and frame.active and restorable(frame, self.verb):
            flow.push(ChooseRestored(self))


class ChooseRestored(Decision[State]):
    def __init__(self, restore: Restore) -> None:
        super().__init__(restore.seat)
        self.verb = restore.verb
        self.count = restore.count

    def options(self, state: State, seat: int) -> list[Action]:
        pile = restorable(state.table.frames[seat], self.verb)
        return [UseSystem(self.verb, system) for system in kinds(pile)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, UseSystem)
        pilot, system = state.pilots[seat], action.system
        frame = pilot.frame
        flow.push(Restore(seat, self.verb, self.count - 1))
        if self.verb == "unweb":
            free_from_web(flow, pilot, system, cite.CARDS)
        elif self.verb == "repair":
            index = frame.destroyed.index(system)
            frame.destroyed_by.pop(index)
            pilot.offline.append(frame.destroyed.pop(index))
            flow.emit(cite.CARDS, events.Repaired(seat, system.name))
        else:
            frame.engaged.remove(system)
            pilot.online.append(system)
            flow.emit(cite.CARDS, events.Reloaded(seat, system.name))
