"""What a learner is shown: where to move each unit, whether to transform it, and who moves first."""

from typing import Final

from hardpoint.ai.advice import Adviser
from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play.actions import Board, Transform
from hardpoint.games.fire_and_steel.play.model.counters import AIRFOIL, FOOT
from hardpoint.games.fire_and_steel.play.model.state import (
    DELIVERED,
    IN_PLAY,
    MOVEMENT,
    WAITING,
    State,
    Unit,
    View,
)
from hardpoint.games.fire_and_steel.play.movement import Movement, may_move
from hardpoint.games.fire_and_steel.play.turn import ChooseOrder, ChooseTransform
from hardpoint.games.fire_and_steel.veteran.choice import best_mode
from hardpoint.games.fire_and_steel.veteran.errands import errands_of, plan_of
from hardpoint.games.fire_and_steel.veteran.outlook import CLOCK, NEVER, SIDE, outlook, strength, worth_of
from hardpoint.games.fire_and_steel.veteran.shortlist import HOPELESS, Entry, Hand, Shortlist
from hardpoint.games.fire_and_steel.veteran.survey import PROSPECT, SITUATION, Prospect, Survey, situation
from hardpoint.games.fire_and_steel.veteran.tasks import nearest
from hardpoint.geometry.hexes import distance

STANDING: Final = [*each("own", SIDE), *each("enemy", SIDE), *CLOCK]
STANDING_SIZES: Final = [*SIDE.values(), *SIDE.values(), *CLOCK.values()]
MISSION: Final = columns(
    "holds out, yet to move, reserves, gone, errands, errands near, turns to spare, hunts, steps to hunt"
)
UNIT: Final = list(SITUATION)
UNIT_SIZES: Final = list(SITUATION.values())
HEX: Final = [*PROSPECT, "seen by", "risk", "trespass"]
HEX_SIZES: Final = [*PROSPECT.values(), 3.0, 1.0, 1.0]
BEST_HEX: Final = each("best", HEX)
FLIP: Final = each(
    "flip",
    columns(
        "wanted, later unit, airfoil, foot, speed, firepower, defence, battleframe, steps left, "
        "turns to goal, turns to take, prize, shelter, nearest enemy, taken later"
    ),
)
FAR_WORSE: Final = 30.0  # in the veteran's score


class FireAndSteelAdviser(Adviser[View]):
    """A move's row has its hex's numbers less those of the most promising hex, which are in the context."""

    def __init__(self) -> None:
        self.slots = 20
        self.outlook_columns = [
            *STANDING,
            *columns("share of strength, lead in points, turns left, objectives"),
            *each("own", MISSION),
            *each("enemy", MISSION),
        ]
        self.context_columns = [*UNIT, "battleframe", "second move", *BEST_HEX]
        self.option_columns = [
            *HEX,
            *columns("shortfall, veteran's score, next unit's shortfall, earlier unit, move first"),
            *FLIP,
        ]

    def write_outlook(self, view: View, seat: int, outlook: Row) -> None:
        _outlook(outlook, view, seat)

    def advise(
        self, view: View, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> list[Action]:
        state, decision = view.state, view.decision
        if isinstance(decision, Movement) and not isinstance(usual, Board):
            entries = Shortlist(state, seat, options, usual).entries()
            return (
                []
                if all(entry.action is usual for entry in entries)
                else _moves(state, entries, context, rows)
            )
        if isinstance(decision, ChooseTransform):
            return _flips(state, options, usual, rows)
        if isinstance(decision, ChooseOrder):
            rows.row(0).mark("move first")
            return options.copy()
        return []


def _scaled(numbers: list[float], sizes: list[float]) -> list[float]:
    return [numbers[at] / sizes[at] for at in range(len(sizes))]


def _outlook(row: Row, view: View, seat: int) -> None:
    state = view.state
    own, theirs = strength(state, seat), strength(state, 1 - seat)
    row.fill(STANDING[0], _scaled(outlook(state, seat), STANDING_SIZES))
    row.put("share of strength", (own - theirs) / max(1.0, own + theirs))
    row.put("lead in points", (state.points[seat] - state.points[1 - seat]) / 100)
    row.put("turns left", min(state.scenario.turns - state.turn, 16) / 8)
    row.mark("objectives", len(state.progress) > 0)
    _mission(row.under("own"), view, seat)
    _mission(row.under("enemy"), view, 1 - seat)


def _mission(row: Row, view: View, seat: int) -> None:
    state = view.state
    present = waiting = unmoved = gone = 0.0
    for unit in state.sides[seat]:
        present += worth_of(unit) if unit.status is IN_PLAY else 0.0
        waiting += worth_of(unit) if unit.status is WAITING else 0.0
        gone += 1.0 if unit.status is DELIVERED else 0.0
        unmoved += worth_of(unit) if _yet_to_move(view, unit) else 0.0
    row.mark("holds out", state.scenario.aims[seat].holds_out)
    row.put("yet to move", unmoved / max(1.0, present))
    row.put("reserves", waiting / 50)
    row.put("gone", gone / 2)
    if state.progress:
        _errands(row, state, seat)


def _yet_to_move(view: View, unit: Unit) -> bool:
    state, decision = view.state, view.decision
    if not isinstance(decision, Movement) or state.phase is not MOVEMENT or not may_move(state, unit):
        return False
    if unit.seat != decision.seat:
        return decision.seat == state.first
    return not unit.moved and unit.piece.index >= (state.moving or 0)


def _errands(row: Row, state: State, seat: int) -> None:
    """How near it is to the places that objectives send it to, and to destroying the units that they name."""
    plan, errands = plan_of(state, seat), errands_of(state, seat)
    near, soonest, steps = 0.0, NEVER, 0
    for index, errand in errands.items():
        unit = state.units[index]
        turns = distance(unit.hex, nearest(unit.hex, plan.hexes(errand))) / max(1, unit.ratings.speed)
        near, soonest = near + 1.0 / (1.0 + turns), min(soonest, turns)
    for index in plan.bounties:
        steps += state.units[index].dots_left()
    if errands:
        row.put("errands", len(errands) / 3)
        row.put("errands near", near / len(errands))
        row.put("turns to spare", min(NEVER, state.scenario.turns - state.turn - soonest) / 4)
    row.put("hunts", len(plan.bounties) / 3)
    row.put("steps to hunt", steps / 6)


def _numbers(hand: Hand, prospect: Prospect) -> list[float]:
    """`risk` is the share of the unit's steps that the Combat Phase may take."""
    numbers = prospect.numbers()
    numbers.append(prospect.seen_by)
    numbers.append(min(2.0, prospect.taken / hand.survey.worth / float(hand.unit.dots_left())))
    numbers.append(1.0 if hand.survey.weighing.trespasses(prospect.hex) else 0.0)
    return numbers


def _moves(state: State, entries: list[Entry], context: Row, rows: Rows) -> list[Action]:
    hand = entries[0].hand
    best = _numbers(hand, hand.ranked[0])
    context.fill(UNIT[0], _scaled(situation(state, hand.unit), UNIT_SIZES))
    context.mark("battleframe", hand.unit.battleframe)
    context.mark("second move", state.phase is not MOVEMENT)
    context.fill(BEST_HEX[0], _scaled(best, HEX_SIZES))
    for number, entry in enumerate(entries):
        row, own = rows.row(number), entry.hand
        numbers = _numbers(own, entry.prospect)
        base = best if own is hand else _numbers(own, own.ranked[0])
        row.fill(HEX[0], [(numbers[at] - base[at]) / HEX_SIZES[at] for at in range(len(numbers))])
        weighing = own.survey.weighing
        score = weighing.score(entry.prospect.hex) - weighing.score(own.veterans().hex)
        row.put("shortfall", min(own.shortfall(entry.prospect) / HOPELESS, 3.0))
        row.put("veteran's score", max(-FAR_WORSE, min(score, FAR_WORSE)) / 10)
        row.put("next unit's shortfall", entry.sequel / HOPELESS)
        row.mark("earlier unit", own is not hand)
    return [entry.action for entry in entries]


def _flips(state: State, options: list[Action], usual: Action, rows: Rows) -> list[Action]:
    """Ending has a row of zeros. A unit that is passed over is offered again, so the order is no matter."""
    listed = options[: rows.count]
    if not any(option is usual for option in listed):
        listed[-1] = usual
    for number, flip in enumerate(listed):
        if isinstance(flip, Transform):
            unit = state.units[flip.unit.index]
            old, new = unit.mode(), flip.unit.counter.modes[flip.side]
            now, then = unit.ratings, new.steps[old.steps.index(unit.ratings)]
            here = Survey(state, unit).look(unit.hex)
            change = [
                *[float(best_mode(state, unit) == flip.side), (number - 1) / 4],
                float(new.move_types[0] is AIRFOIL) - float(old.move_types[0] is AIRFOIL),
                float(new.move_types[0] is FOOT) - float(old.move_types[0] is FOOT),
                *[(then.speed - now.speed) / 4, (then.firepower - now.firepower) / 8],
                (then.armor + then.silhouette - now.armor - now.silhouette) / 2,
                *[float(unit.battleframe), unit.dots_left() / 4],
            ]
            # These argue for one side or the other, so they change sign with the way that it flips.
            place = [
                here.turns,
                here.to_take,
                here.prize / 20,
                here.shelter / 2,
                here.nearest / 6,
                here.later / 20,
            ]
            sign = 1.0 if then.speed > now.speed else -1.0
            rows.row(number).fill(FLIP[0], change + [sign * value for value in place])
    return listed
