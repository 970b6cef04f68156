"""What a learner is shown: how each side stands, and the veteran's rivals to its own choice."""

from typing import Final

from hardpoint.ai.advice import Adviser
from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import combat, damage, movement
from hardpoint.games.battlechrome.play.model.table import BRIEFING, COMBAT_PHASE, MOVEMENT_PHASE, Frame, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.veteran import estimate, objective, shortlists
from hardpoint.games.battlechrome.veteran.cardplay import expected
from hardpoint.games.battlechrome.veteran.errands import errand_of
from hardpoint.games.battlechrome.veteran.standing import WEIGHTS, standing

SCALES: Final = [0.3, 0.1, 0.5, 0.5, 0.3, 0.17, 1.0, 1.0, 1.0, 0.3, 0.2]  # in the order of `WEIGHTS`
FIRST_FEATURE: Final = next(iter(WEIGHTS))
SIDE: Final = [
    *WEIGHTS,
    *columns("frames, armed, armor, online, control, objectives met, has errand, to go, leaves"),
]


class BattleChromeAdviser(Adviser[View]):
    def __init__(self) -> None:
        self.slots = shortlists.MOST_LISTED
        self.outlook_columns = [
            *columns("turn, time short, moving, fighting, rivals, battery, lead, judged, range, attack"),
            *each("own", SIDE),
            *each("rival", SIDE),
        ]
        self.context_columns = shortlists.CONTEXT_COLUMNS
        self.option_columns = shortlists.OPTION_COLUMNS

    def write_outlook(self, view: View, seat: int, outlook: Row) -> None:
        table = view.table
        own = table.frames[seat]
        outlook.put("turn", min(2.0, table.turn / 10))
        outlook.put("time short", 2 / (2 + max(0, objective.turns_left(table))))
        outlook.mark("battery", table.mission.battery)
        sides = _fighting(table)
        if table.phase is BRIEFING or len(sides) < 2:
            return
        outlook.mark("moving", table.phase is MOVEMENT_PHASE)
        outlook.mark("fighting", table.phase is COMBAT_PHASE)
        outlook.put("rivals", (len(sides) - 2) / 2)
        outlook.put("lead", max(-2.0, min(2.0, objective.lead(table, own.side) / 15)))
        ours = standing(table, view.hand_sizes, own.side)
        rival, theirs = -1, ours
        for side in sides:
            if side != own.side:
                features = standing(table, view.hand_sizes, side)
                if rival < 0 or _judged(features) > _judged(theirs):
                    rival, theirs = side, features
        outlook.put("judged", estimate.eased((_judged(ours) - _judged(theirs)) / 2))
        _side(outlook.under("own"), view, own.side, ours)
        _side(outlook.under("rival"), view, rival, theirs)
        if own.active:
            outlook.put("range", table.range(own.place, estimate.nearest_foe(table, own).place) / 3)
        attack = table.attack
        if attack is not None and attack.target is not None:
            dealing = table.frames[attack.attacker].side == own.side
            if dealing or table.frames[attack.target].side == own.side:
                outlook.put("attack", estimate.eased(expected(table, attack) / (2.0 if dealing else -2.0)))

    def advise(
        self, view: View, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> list[Action]:
        decision, pilot = view.decision, view.own
        assert pilot is not None
        if isinstance(decision, combat.Respond):
            return shortlists.responses(view, pilot, options, usual, context, rows)
        if isinstance(decision, movement.PlaceOnline):
            return shortlists.readying(view, pilot, options, usual, context, rows)
        if isinstance(decision, combat.ChooseAttack):
            return shortlists.attacks(view, pilot, options, usual, context, rows)
        if isinstance(decision, movement.MoveFrame):
            return shortlists.moves(view, pilot, options, usual, context, rows)
        if isinstance(decision, damage.ChoosePile):
            return shortlists.piles(view, pilot, decision.hit, options, usual, context, rows)
        if isinstance(decision, damage.ChooseLoss):
            return shortlists.losses(view, pilot, decision, options, usual, context, rows)
        return []


def _fighting(table: Table) -> list[int]:
    return [
        side
        for side in range(table.mission.sides)
        if any(frame.active and frame.side == side for frame in table.frames)
    ]


def _judged(features: list[float]) -> float:
    total = 0.0
    for at, weight in enumerate(WEIGHTS.values()):
        total += weight * features[at]
    return total


def _side(row: Row, view: View, side: int, features: list[float]) -> None:
    table = view.table
    row.fill(FIRST_FEATURE, [estimate.eased(features[at] * SCALES[at]) for at in range(len(SCALES))])
    frames = armed = armor = online = control = 0
    for frame in table.frames:
        if frame.side == side and frame.active:
            frames += 1
            armed += int(estimate.weapons_left(frame) > 0)
            armor += estimate.best_armor(frame)
            online += view.online_sizes[frame.seat]
            control += frame.design.frame.control
    row.put("frames", frames / 2)
    row.put("armed", armed / 2)
    row.put("armor", armor / 2)
    row.put("online", online / 5)
    row.put("control", control / 8)
    if table.mission.has_objectives:
        _objectives(row, table, side)


def _objectives(row: Row, table: Table, side: int) -> None:
    listed = table.mission.objectives.listed
    met = [at for at in range(len(listed)) if listed[at].team == side and table.progress[at] > 0]
    row.put("objectives met", len(met) / 2)
    for frame in table.frames:
        if frame.side == side and frame.active and _errand(row, table, frame):
            return


def _errand(row: Row, table: Table, frame: Frame) -> bool:
    """Writes nothing for a Frame that has nowhere to be."""
    errand = errand_of(table, frame)
    if errand.leaves:
        row.mark("leaves")
        row.put("to go", movement.escape_distance(table, frame, frame.place) / 3)
    elif errand.places:
        row.mark("has errand")
        row.put("to go", min([table.range(frame.place, place) for place in errand.places]) / 3)
    return errand.leaves or len(errand.places) > 0
