"""The bid: points per asset, and who defends."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.log import Rule
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frame_zero.play import announcing, events
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import AddFrame, Numbered
from hardpoint.games.frame_zero.play.model.state import State
from hardpoint.games.frame_zero.play.model.systems import Design
from hardpoint.games.frame_zero.play.score import assets, rescore

BASE_POINTS: Final = 5
MOST_ADJUSTMENTS: Final = 3


def points_per_asset(companies: list[list[Design]]) -> list[Sum]:
    """Everyone tied for a most or a fewest takes the modifier, so among equals the two cancel."""
    frames = [len(company) for company in companies]
    systems = [sum([len(design.fitted.systems) for design in company]) for company in companies]
    bids = [Sum("base", BASE_POINTS) for _ in companies]
    for what, counts in [("frames", frames), ("systems", systems)]:
        for seat in range(len(companies)):
            bids[seat].add(f"most {what}", -1 if counts[seat] == max(counts) else 0)
            bids[seat].add(f"fewest {what}", 1 if counts[seat] == min(counts) else 0)
    return bids


def companies_of(state: State) -> list[list[Design]]:
    return [[frame.design for frame in state.company(seat)] for seat in range(state.terms.players)]


def value_assets(state: State, flow: Flow, rule: Rule) -> None:
    bids = points_per_asset(companies_of(state))
    state.per_asset = [bid.total for bid in bids]
    rescore(state)
    counts = [assets(state, seat) for seat in range(state.terms.players)]
    flow.emit(rule, events.BidMade([bid.terms for bid in bids], counts, state.scores))


def make_bid(state: State, flow: Flow, adjustments: int) -> None:
    value_assets(state, flow, cite.BID)
    seats = list(range(state.terms.players))
    highest = [seat for seat in seats if state.scores[seat] == max(state.scores)]
    if len(highest) > 1 and adjustments < MOST_ADJUSTMENTS and not state.terms.ties_by_lot:
        winner = roll_off(state, flow, highest, cite.TIED_BID)[0]
        flow.push(BreakTie(winner, [seat for seat in highest if seat != winner], adjustments))
        return
    order: list[int] = []
    for score in sorted(set(state.scores), reverse=True):
        rule = cite.BID if score == min(state.scores) < max(state.scores) else cite.LOT
        order += roll_off(state, flow, [seat for seat in seats if state.scores[seat] == score], rule)
    state.order = order
    state.defender = order[0]
    flow.emit(cite.BID, events.RolesSettled(order))


def roll_off(state: State, flow: Flow, seats: list[int], rule: Rule) -> list[int]:
    """The seats from the highest d6 down. Those who tie roll again."""
    if len(seats) < 2:
        return seats
    if flow.dice.real:
        announcing.roll_off(flow.dice, [state.terms.names[seat] for seat in seats])
    rolls = [flow.dice.roll(6, f"{state.terms.force_names[seat]}'s roll-off") for seat in seats]
    flow.emit(rule, events.RolledOff(seats, rolls))
    order: list[int] = []
    for face in range(6, 0, -1):
        order += roll_off(state, flow, [seats[at] for at in range(len(seats)) if rolls[at] == face], rule)
    return order


def add_frame(state: State, flow: Flow, seat: int, design: Design, rule: Rule) -> None:
    companies = companies_of(state)
    companies[seat].append(design)
    state.muster(companies)
    flow.emit(rule, events.FrameAdded(*state.company(seat)[-1].who(), design.loadout.systems))


class BreakTie(Decision[State]):
    """`others` are the tied seats that have not yet had the choice."""

    def __init__(self, seat: int, others: list[int], adjustments: int) -> None:
        super().__init__(seat)
        self.others = others
        self.adjustments = adjustments

    def options(self, state: State, seat: int) -> list[Action]:
        terms, company = state.terms, state.company(seat)
        options: list[Action] = []
        if len(company) > terms.fewest:
            options += [Numbered("remove-frame", "frame", f.index, "Remove {}", f.name) for f in company]
        if len(company) < terms.most:
            options += [AddFrame(design) for design in terms.recruits]
        options += [Numbered("defer", "to", to, "Make {} choose", terms.names[to]) for to in self.others]
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Numbered) and action.kind == "defer":
            flow.emit(cite.TIED_BID, events.Deferred(seat, action.number))
            others = [other for other in self.others if other != action.number]
            flow.push(BreakTie(action.number, others, self.adjustments))
            return
        if isinstance(action, Numbered):
            removed = state.frames.pop(action.number)
            flow.emit(cite.TIED_BID, events.FrameRemoved(*removed.who()))
            state.muster(companies_of(state))
        else:
            assert isinstance(action, AddFrame)
            add_frame(state, flow, seat, action.design, cite.TIED_BID)
        make_bid(state, flow, self.adjustments + 1)


class PickPartner(Decision[State]):
    """In the demo game, each player picks the frame that goes with their Soldier."""

    def options(self, state: State, seat: int) -> list[Action]:
        return [AddFrame(design) for design in state.terms.recruits]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, AddFrame)
        add_frame(state, flow, seat, action.design, cite.DEMO)
        rescore(state)
