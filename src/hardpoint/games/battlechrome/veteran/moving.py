"""The Movement Phase: where to stand, and what to put Online."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.battlechrome.play import movement
from hardpoint.games.battlechrome.play.actions import Escape, MoveTo, UseSystem
from hardpoint.games.battlechrome.play.model.parts import System
from hardpoint.games.battlechrome.play.model.state import Pilot
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.movement import escape_distance
from hardpoint.games.battlechrome.veteran import estimate, objective
from hardpoint.games.battlechrome.veteran.errands import errand_of

NEXT_TURN: Final = 0.5  # the weight of where a move leads, beside where it ends
FOE_REPLIES: Final = 0.9  # how far a foe who has yet to move is expected to find the best reply
VICTORY_POINT: Final = 0.5
JITTER: Final = 0.002  # grows each turn, so that a deadlock is shaken loose


def has_moved(table: Table, frame: Frame, other: Frame) -> bool:
    """Whether `other` has had its Movement by the time that `frame` has its own."""
    return table.sequence.index(other.seat) < table.sequence.index(frame.seat)


def top_speed(table: Table, frame: Frame) -> int:
    return movement.speed(table, frame).total + movement.boost(frame)


class Engagement:
    """The exchange of fire with one foe, by where the two might stand."""

    def __init__(self, table: Table, pilot: Pilot, foe: Frame, caution: float, weight: float) -> None:
        frame = pilot.frame
        self.table = table
        self.foe = foe
        self.weight = weight  # of what is dealt to it
        self.ours = estimate.guns(pilot.offline + frame.webbed, frame, foe)
        self.theirs = estimate.guns_of(foe, frame)
        self.our_defence = estimate.defence_worth(frame)
        self.their_defence = estimate.defence_worth(foe)
        self.caution = caution / len(table.foes_of(foe))  # it has others to shoot at
        self.foe_speed = 0 if has_moved(table, frame, foe) else top_speed(table, foe)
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
        for reply in range(table.mission.places):
            if 0 < table.range(start, reply) <= self.foe_speed:
                ours = estimate.salvo(table, self.ours, self.their_defence, place, reply)
                theirs = self.caution * estimate.salvo(table, self.theirs, self.our_defence, reply, place)
                if ours - theirs < dealt - feared:
                    dealt, feared = ours, theirs
        self.dealt += FOE_REPLIES * (dealt - self.dealt)
        self.feared += FOE_REPLIES * (feared - self.feared)


def _standing(table: Table, pilot: Pilot, fights: list[Engagement], place: int, *, now: bool) -> float:
    dealt = feared = 0.0
    for fight in fights:
        fight.weigh(place, now)
        dealt = max(dealt, fight.dealt * fight.weight)
        feared += fight.feared
    if objective.raiding(table, pilot.frame):
        burnt = 0.0
        for system in pilot.offline:
            burnt += objective.best_burn(table, pilot.frame, system, place)
        dealt = max(dealt, burnt)
    return dealt - feared


def _caution(table: Table, frame: Frame) -> float:
    """It wanes, or two Frames would each wait in cover for ever. The Battery's Defenders cannot wait."""
    if table.mission.battery and frame.side == table.defender:
        return 0.3
    return max(0.15, 1.1 - 0.08 * table.turn)


def choose_move(table: Table, pilot: Pilot, options: list[Action], dice: Dice) -> Action:
    frame = pilot.frame
    moves = [option for option in options if isinstance(option, MoveTo)]
    errand = errand_of(table, frame)
    if errand.leaves or (not errand.has_hope and objective.should_escape(table, frame)):
        return _run_home(table, frame, options, moves)
    caution = _caution(table, frame) * errand.caution
    fights = [Engagement(table, pilot, foe, caution, errand.weight(foe)) for foe in table.foes_of(frame)]
    places = table.mission.places
    standing = [_standing(table, pilot, fights, place, now=False) for place in range(places)]
    later = [standing[place] - 0.001 * table.range(frame.place, place) for place in range(places)]
    one_foe = len(fights) == 1 and fights[0].weight == 1 and not objective.raiding(table, frame)
    replies = any(fight.foe_speed for fight in fights)
    goal = later.index(max(later))
    own_speed, wanted = movement.speed(table, frame).total, control_wanted(pilot)
    leads: list[int] = []
    if errand.wants_points or objective.ground_matters(table, frame):
        leads = objective.leads_from(table, frame, [move.place for move in moves])
    best, best_score = moves[0], -1e9
    for number, move in enumerate(moves):
        to_go = table.range(move.place, goal)
        score = NEXT_TURN * (later[goal] - later[frame.place] + 0.1) / (1 + to_go)
        score -= 0.15 * max(0, wanted - frame.control() - movement.control_gained(table, move, own_speed))
        score += errand.worth_of(table, move.place)
        if leads:
            score += VICTORY_POINT * leads[number]
        score += dice.roll(20, "jitter") * JITTER * table.turn
        if one_foe and score + standing[move.place] <= best_score:
            continue  # its reply could only make it worse
        score += _standing(table, pilot, fights, move.place, now=True) if replies else standing[move.place]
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
    frame = pilot.frame
    for option in options:
        if isinstance(option, UseSystem) and option.verb == "passive":
            return option
    appraisal = estimate.Appraisal(frame, estimate.nearest_foe(table, frame))
    best, best_value = options[-1], 0.0
    for option in options:
        if not isinstance(option, UseSystem):
            continue
        system = option.system
        if option.verb == "online":
            value = _use_now(table, pilot, appraisal, system)
        else:
            value = 0.01 + appraisal.worth(system) / movement.UNWEB_CONTROL
            if system.passive is None and frame.control() > movement.UNWEB_CONTROL:
                value += _use_now(table, pilot, appraisal, system) / (movement.UNWEB_CONTROL + 1)
        if value > best_value:
            best, best_value = option, value
    return best


def _use_now(table: Table, pilot: Pilot, appraisal: estimate.Appraisal, system: System) -> float:
    frame = pilot.frame
    value = 0.0
    if system.defence is not None:
        value = appraisal.protection(system)
        for other in pilot.online:
            if other.defence is not None:
                value *= 0.6
    if system.weapon is None:
        return value
    for foe in table.foes_of(frame):
        value = max(value, _likely_fire(table, frame, estimate.Gun(system, system.weapon, frame, foe), foe))
    if table.mission.burning:
        value = max(value, objective.best_burn(table, frame, system, frame.place))
    return value


def _likely_fire(table: Table, frame: Frame, gun: estimate.Gun, foe: Frame) -> float:
    here = table.terrain[frame.place]
    if has_moved(table, frame, foe):
        return gun.value(table.range(frame.place, foe.place), here, table.terrain[foe.place])
    reach = top_speed(table, foe)
    total, places = 0.0, 0
    for place in range(table.mission.places):
        if table.range(foe.place, place) <= reach:
            total += gun.value(table.range(frame.place, place), here, table.terrain[place])
            places += 1
    return total / places
