"""The Movement Phase: where to stand, and what to put Online."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.battlechrome.play import movement
from hardpoint.games.battlechrome.play.actions import Escape, MoveTo, UseSystem
from hardpoint.games.battlechrome.play.model.parts import System
from hardpoint.games.battlechrome.play.model.state import Pilot
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.movement import escape_distance
from hardpoint.games.battlechrome.veteran import estimate, objective
from hardpoint.games.battlechrome.veteran.errands import Errand, errand_of

NEXT_TURN: Final = 0.5  # the weight of where a move leads, beside where it ends
FOE_REPLIES: Final = 0.9  # how far a foe who has yet to move is expected to find the best reply
VICTORY_POINT: Final = 0.5
JITTER: Final = 0.002  # grows each turn, so that a deadlock is shaken loose


def has_moved(table: Table, frame: Frame, other: Frame) -> bool:
    """Whether `other` has had its Movement by the time that `frame` has its own."""
    for seat in table.sequence:
        if seat == frame.seat:
            break
        if seat == other.seat:
            return True
    return False


def top_speed(table: Table, frame: Frame) -> int:
    return movement.speed_of(table, frame) + movement.boost(frame)


def _still_to_move(table: Table, frame: Frame, foe: Frame) -> int:
    """How far the foe may yet go this turn."""
    return 0 if has_moved(table, frame, foe) else top_speed(table, foe)


@mypyc_attr(acyclic=True)
class Engagement:
    """The exchange of fire with one foe, by where the two might stand."""

    def __init__(self, table: Table, pilot: Pilot, foe: Frame, caution: float, weight: float) -> None:
        frame = pilot.frame
        self.table = table
        self.foe = foe
        self.weight = weight  # of what is dealt to it
        self.ours = estimate.guns(pilot.offline + frame.webbed if frame.webbed else pilot.offline, frame, foe)
        self.theirs = estimate.guns_of(foe, frame)
        self.our_defence = estimate.defence_worth(frame)
        self.their_defence = estimate.defence_worth(foe)
        self.caution = caution / sum(other.threatens(foe) for other in table.frames)  # it has others to shoot
        self.foe_speed = _still_to_move(table, frame, foe)
        self.dealt = 0.0
        self.feared = 0.0

    def weigh(self, place: int, with_reply: bool) -> None:
        """Work out `dealt` and `feared` for standing at `place`."""
        table, start = self.table, self.foe.place
        self.dealt = dealt = estimate.salvo(table, self.ours, self.their_defence, place, start)
        self.feared = feared = self.caution * estimate.salvo(
            table, self.theirs, self.our_defence, start, place
        )
        if not with_reply or not self.foe_speed:
            return
        for reply, distance in enumerate(table.mission.ranges[start]):
            if 0 < distance <= self.foe_speed:
                ours = estimate.salvo(table, self.ours, self.their_defence, place, reply)
                theirs = self.caution * estimate.salvo(table, self.theirs, self.our_defence, reply, place)
                if ours - theirs < dealt - feared:
                    dealt, feared = ours, theirs
        self.dealt += FOE_REPLIES * (dealt - self.dealt)
        self.feared += FOE_REPLIES * (feared - self.feared)


@mypyc_attr(acyclic=True)
class Prospects:
    """The terms of the worth of each of a pilot's `moves`."""

    def __init__(self, table: Table, pilot: Pilot, errand: Errand, moves: list[MoveTo]) -> None:
        frame = pilot.frame
        caution = _caution(table, frame) * errand.caution
        self.table = table
        self.pilot = pilot
        self.errand = errand
        self.moves = moves
        self.caution = caution
        self.fights = [
            Engagement(table, pilot, foe, caution, errand.weight(foe))
            for foe in table.frames
            if foe.threatens(frame)
        ]
        self.raiding = objective.raiding(table, frame)
        self.speed = movement.speed_of(table, frame)
        self.lacking = control_wanted(pilot) - frame.control()
        self.leads: list[int] | None = None
        if errand.wants_points or objective.ground_matters(table, frame):
            self.leads = objective.leads_from(table, frame, [move.place for move in moves])
        self.dealt = self.feared = self.gap = 0.0
        self.goal = 0
        self.standing: list[float] = []  # by place, if no foe moves

    def survey(self) -> None:
        """Find the `goal`, which is the best place of all."""
        here, best = self.pilot.frame.place, -1e9
        for place, distance in enumerate(self.table.mission.ranges[here]):
            standing = self.weigh(place, with_replies=False)
            self.standing.append(standing)
            if standing - 0.001 * distance > best:
                self.goal, best = place, standing - 0.001 * distance
        self.gap = best - self.standing[here]

    def weigh(self, place: int, *, with_replies: bool) -> float:
        """It leaves `dealt` and `feared` as they would be there."""
        dealt = feared = 0.0
        for fight in self.fights:
            fight.weigh(place, with_replies)
            dealt = max(dealt, fight.dealt * fight.weight)
            feared += fight.feared
        if self.raiding:
            burnt = 0.0
            for system in self.pilot.offline:
                burnt += objective.best_burn(self.table, self.pilot.frame, system, place)
            dealt = max(dealt, burnt)
        self.dealt, self.feared = dealt, feared
        return dealt - feared

    def onward(self, move: MoveTo) -> float:
        return NEXT_TURN * (self.gap + 0.1) / (1 + self.table.range(move.place, self.goal))

    def control_short(self, move: MoveTo) -> int:
        return max(0, self.lacking - movement.control_gained(self.table, move, self.speed))

    def beside_fire(self, number: int) -> float:
        move = self.moves[number]
        score = self.onward(move) - 0.15 * self.control_short(move)
        score += self.errand.worth_of(self.table, move.place)
        return score if self.leads is None else score + VICTORY_POINT * self.leads[number]


def _caution(table: Table, frame: Frame) -> float:
    """It wanes, or two Frames would each wait in cover for ever. The Battery's Defenders cannot wait."""
    if table.mission.battery and frame.side == table.defender:
        return 0.3
    return max(0.15, 1.1 - 0.08 * table.turn)


def is_leaving(table: Table, frame: Frame, errand: Errand) -> bool:
    return errand.leaves or (not errand.has_hope and objective.should_escape(table, frame))


def choose_move(table: Table, pilot: Pilot, options: list[Action], dice: Dice) -> Action:
    frame = pilot.frame
    moves = [option for option in options if isinstance(option, MoveTo)]
    errand = errand_of(table, frame)
    if is_leaving(table, frame, errand):
        return _run_home(table, frame, options, moves)
    prospects = Prospects(table, pilot, errand, moves)
    prospects.survey()
    fights = prospects.fights
    one_foe = len(fights) == 1 and fights[0].weight == 1 and not prospects.raiding
    replies = any(fight.foe_speed for fight in fights)
    best, best_score = moves[0], -1e9
    for number, move in enumerate(moves):
        score = prospects.beside_fire(number) + dice.roll(20, "jitter") * JITTER * table.turn
        standing = prospects.standing[move.place]
        if one_foe and score + standing <= best_score:
            continue  # its reply could only make it worse
        score += prospects.weigh(move.place, with_replies=True) if replies else standing
        if score > best_score:
            best, best_score = move, score
    return best


def _run_home(table: Table, frame: Frame, options: list[Action], moves: list[MoveTo]) -> Action:
    if isinstance(options[-1], Escape):
        return options[-1]
    return min(moves, key=lambda move: escape_distance(table, frame, move.place))


def footing(table: Table, frame: Frame, place: int) -> float:
    """What it is worth to any Frame to stand there, as far as anyone can see. For moves that cards make."""
    dealt = feared = 0.0
    for foe in table.foes_of(frame):
        ours, theirs = estimate.guns_of(frame, foe), estimate.guns_of(foe, frame)
        dealt = max(dealt, estimate.salvo(table, ours, estimate.defence_worth(foe), place, foe.place))
        feared += estimate.salvo(table, theirs, estimate.defence_worth(frame), foe.place, place)
    return (dealt - feared) / 2 + errand_of(table, frame).worth_of(table, place)


def control_wanted(pilot: Pilot) -> int:
    """Some of the Offline Systems are always out of Range."""
    return len(pilot.offline) * 3 // 4 + movement.UNWEB_CONTROL * len(pilot.frame.webbed)


def choose_online(table: Table, pilot: Pilot, options: list[Action]) -> Action:
    for option in options:
        if isinstance(option, UseSystem) and option.verb == "passive":
            return option
    readying = Readying(table, pilot)
    best, best_value = options[-1], 0.0
    for option in options:
        if isinstance(option, UseSystem):
            value = readying.value(option)
            if value > best_value:
                best, best_value = option, value
    return best


@mypyc_attr(acyclic=True)
class Readying:
    """What a pilot's Control would buy."""

    def __init__(self, table: Table, pilot: Pilot) -> None:
        frame = pilot.frame
        self.table = table
        self.pilot = pilot
        self.appraisal = estimate.Appraisal(frame, estimate.nearest_foe(table, frame))
        self._nearest_may_go = -1

    def value(self, option: UseSystem) -> float:
        """For each point of Control."""
        system = option.system
        if option.verb == "online":
            return self.use_now(system)
        value = 0.01 + self.appraisal.worth(system) / movement.UNWEB_CONTROL
        if system.passive is None and self.pilot.frame.control() > movement.UNWEB_CONTROL:
            value += self.use_now(system) / (movement.UNWEB_CONTROL + 1)
        return value

    def use_now(self, system: System) -> float:
        table, frame = self.table, self.pilot.frame
        value = 0.0
        if system.defence is not None:
            value = self.appraisal.protection(system)
            for other in self.pilot.online:
                if other.defence is not None:
                    value *= 0.6
        if system.weapon is None:
            return value
        for foe in table.frames:
            if foe.threatens(frame):
                value = max(value, self._likely_fire(estimate.Gun(system, system.weapon, frame, foe), foe))
        if table.mission.burning:
            value = max(value, objective.best_burn(table, frame, system, frame.place))
        return value

    def _likely_fire(self, gun: estimate.Gun, foe: Frame) -> float:
        table, frame = self.table, self.pilot.frame
        here, ranges, reach = table.terrain[frame.place], table.mission.ranges[frame.place], self._may_go(foe)
        if reach == 0:
            return gun.value(ranges[foe.place], here, table.terrain[foe.place])
        total, places = 0.0, 0
        for place, distance in enumerate(table.mission.ranges[foe.place]):
            if distance <= reach:
                total += gun.value(ranges[place], here, table.terrain[place])
                places += 1
        return total / places

    def _may_go(self, foe: Frame) -> int:
        if foe is not self.appraisal.foe:
            return _still_to_move(self.table, self.pilot.frame, foe)
        if self._nearest_may_go < 0:
            self._nearest_may_go = _still_to_move(self.table, self.pilot.frame, foe)
        return self._nearest_may_go
