"""A frame's turn: declare, roll, defend, move and attack in either order, and spot."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frame_zero.play import actions as act
from hardpoint.games.frame_zero.play import announcing, events
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.assigning import assign, read_assignment, read_die
from hardpoint.games.frame_zero.play.attack import Attack, Resolve
from hardpoint.games.frame_zero.play.damage import Fall
from hardpoint.games.frame_zero.play.destinations import Destinations
from hardpoint.games.frame_zero.play.events import Lapse, aim_json
from hardpoint.games.frame_zero.play.giving_ground import LONGEST_STEP
from hardpoint.games.frame_zero.play.measure import aimed_at, gap_to, in_range
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State, Turn
from hardpoint.games.frame_zero.play.model.systems import (
    ATTACK,
    DEFEND,
    MOVE,
    SPOT,
    Colour,
    Die,
    pool,
    with_edge,
)
from hardpoint.games.frame_zero.play.moving import Mover
from hardpoint.games.frame_zero.play.score import check_stations
from hardpoint.games.frame_zero.play.targets import declarations, read_declaration, spot_fault
from hardpoint.geometry.angles import bearing
from hardpoint.geometry.plane import Point
from hardpoint.geometry.reading import read_path, read_point
from hardpoint.geometry.routes import FINE

STAY: Final = act.Plain("stay", "Stay here")
ABORT: Final = act.Plain("abort", "Abort the attack")
NO_SPOT: Final = Pass("Spot nobody")
PURPOSES: Final = {colour: f"the pool's {colour} die" for colour in Colour}


def activate(flow: Flow, frame: Frame) -> None:
    frame.acted = True
    flow.push(Proceed(frame.index))
    flow.push(Designate(frame.seat, frame.index, None))


def whites_rolled(state: State, frame: Frame, at: Point) -> int:
    """One fewer on hazardous ground, without an environmental system."""
    exposed = not frame.loadout.sealed
    return frame.whites - int(exposed and any(zone.contains(at) for zone in state.field.hazardous))


class TurnStep(Decision[State]):
    """A decision in one frame's turn. `incoming` is the attack that drew it in, while that is on its way."""

    def __init__(self, seat: int, frame: int, incoming: Attack | None) -> None:
        super().__init__(seat)
        self.frame = frame
        self.incoming = incoming

    def takes_unlisted(self) -> bool:
        return True


class Designate(TurnStep):
    def drift(self, state: State) -> float:
        """How far a gap may change before a frame that is drawn in can move: by steps back and a move."""
        if self.incoming is None:
            return 0.0
        turn = state.frames[self.incoming.attacker].in_turn()
        return 2.0 * LONGEST_STEP + (turn.best(MOVE) if turn.is_open(MOVE) else 0)

    def options(self, state: State, seat: int) -> list[Action]:
        frame = state.frames[self.frame]
        options = declarations(state, frame, self.drift(state))
        if state.terms.jettison:
            options += [act.Discard("jettison", system) for system in frame.loadout.kinds]
        return options

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        return read_declaration(state, state.frames[self.frame], data) if data["type"] == "declare" else None

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        frame = state.frames[self.frame]
        if isinstance(action, act.Discard) and action.system is not None:
            frame.loadout = frame.loadout.without(action.system)
            flow.emit(cite.JETTISON, events.Jettisoned(*frame.who(), action.system))
            flow.push(self)
            return
        assert isinstance(action, act.Declare)
        if _roll(state, flow, frame, action.aim).best(DEFEND):
            flow.push(SetDefense(seat, frame.index, self.incoming))
        else:
            _defend(flow, frame, None)


def _roll(state: State, flow: Flow, frame: Frame, aim: Aim | None) -> Turn:
    whites = whites_rolled(state, frame, frame.at)
    band, rockets = (None, 0) if aim is None else (aim.band, aim.rockets)
    dice: list[Die] = []
    wanted = pool(frame.loadout, whites, band, rockets)
    if flow.dice.real:
        announcing.turn(flow.dice, state, frame, aim, wanted)
    for colour, sides in wanted:
        shown = flow.dice.roll(sides, PURPOSES[colour])
        die = Die(
            len(dice), colour, sides, with_edge(shown, sides) if frame.design.has_edge(colour) else shown
        )
        die.raised = die.value > shown
        dice.append(die)
    frame.rockets -= rockets
    frame.turn = turn = Turn(frame.loadout, aim, dice)
    if flow.recording:
        rolled, hazard = [events.rolled(die) for die in dice], whites < frame.whites
        flow.emit(cite.DICE, events.Rolled(*frame.who(), rolled, hazard, **aim_json(state, aim)))
    return turn


class DiceStep(TurnStep):
    """A decision that uses a die. Until it is made, the player may move the unused dice about."""

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        frame = state.frames[self.frame]
        if data["type"] == "assign":
            return read_assignment(frame.in_turn(), data)
        return self.read(state, frame, data)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        frame = state.frames[self.frame]
        if isinstance(action, act.Assign):
            assign(frame.in_turn(), action)
            flow.push(self)
        else:
            self.perform(state, flow, frame, action)

    def read(self, state: State, frame: Frame, data: Json) -> Action | None:
        raise NotImplementedError

    def perform(self, state: State, flow: Flow, frame: Frame, action: Action) -> None:
        raise NotImplementedError


class SetDefense(DiceStep):
    def options(self, state: State, seat: int) -> list[Action]:
        options: list[Action] = [act.Defend(die) for die in state.frames[self.frame].in_turn().usable(DEFEND)]
        options.append(act.Defend(None))
        return options

    def read(self, state: State, frame: Frame, data: Json) -> Action | None:
        if data["type"] != "defend":
            return None
        act.only_keys(data, ["die"])
        return act.Defend(read_die(frame.in_turn(), data, DEFEND))

    def perform(self, state: State, flow: Flow, frame: Frame, action: Action) -> None:
        assert isinstance(action, act.Defend)
        _defend(flow, frame, action.die)


def _defend(flow: Flow, frame: Frame, die: Die | None) -> None:
    frame.in_turn().spend(DEFEND, die)
    frame.defense = 0 if die is None else die.value
    if flow.recording:
        flow.emit(cite.DEFENSE, events.Defended(*frame.who(), None if die is None else events.rolled(die)))


class Proceed(Step[State]):
    """Go on with whatever is left of a frame's turn, unless it has been destroyed."""

    def __init__(self, frame: int) -> None:
        self.frame = frame

    def run(self, state: State, flow: Flow) -> None:
        frame = state.frames[self.frame]
        turn = frame.turn
        if turn is None:
            return
        if turn.is_open(MOVE) and not turn.best(MOVE):
            turn.spend(MOVE, None)
        if (why := _attack_lapses(state, frame, turn)) is not None:
            _forgo(flow, frame, why)
        if turn.is_open(MOVE) or turn.is_open(ATTACK):
            flow.push(MoveOrAttack(frame.seat, frame.index, None))
        elif spots := _spots(state, frame, turn):
            flow.push(ChooseSpot(frame.seat, frame.index, spots))
        else:
            frame.turn = None


def _attack_lapses(state: State, frame: Frame, turn: Turn) -> Lapse | None:
    aim = turn.pending_aim()
    if aim is None:
        return None
    if aim.at_cover:
        if state.field.pieces[aim.target] not in state.standing:
            return Lapse.TARGET_GONE
    elif not state.frames[aim.target].active:
        return Lapse.TARGET_GONE
    if not turn.best(ATTACK):
        return Lapse.NO_DIE
    return None if turn.is_open(MOVE) or in_range(state, aim, frame.at) else Lapse.OUT_OF_RANGE


def _forgo(flow: Flow, frame: Frame, why: Lapse) -> None:
    frame.in_turn().spend(ATTACK, None)
    if flow.recording:
        flow.emit(cite.ATTACKING, events.AttackForgone(*frame.who(), why))


class MoveOrAttack(DiceStep):
    def options(self, state: State, seat: int) -> list[Action]:
        frame = state.frames[self.frame]
        turn = frame.in_turn()
        options: list[Action] = []
        if turn.is_open(ATTACK) and in_range(state, turn.declared(), frame.at):
            options = [act.Strike(die) for die in turn.usable(ATTACK)]
            options.append(ABORT)
        if turn.is_open(MOVE):
            options += Destinations(state, frame).all()
            options.append(STAY)
        return options

    def read(self, state: State, frame: Frame, data: Json) -> Action | None:
        turn = frame.in_turn()
        if data["type"] == "move":
            return _read_move(state, frame, turn, data)
        if data["type"] not in ("attack", "abort"):
            return None
        if not turn.is_open(ATTACK):
            raise cite.ATTACKING.refuse(f"{frame.name} has no attack to make.")
        if data["type"] == "abort":
            return ABORT
        act.only_keys(data, ["die"])
        if not in_range(state, turn.declared(), frame.at):
            gap, band = gap_to(aimed_at(state, turn.declared()), frame.at), turn.declared().band
            raise cite.ATTACKING.refuse(f"The target is {gap:.2f} units away, which is not {band} range.")
        return act.Strike(read_die(turn, data, ATTACK))

    def perform(self, state: State, flow: Flow, frame: Frame, action: Action) -> None:
        if isinstance(action, act.Strike):
            _attack(state, flow, frame, action.die)
            return
        flow.push(Proceed(frame.index))
        if isinstance(action, act.Move):
            _move(state, flow, frame, action)
        elif isinstance(action, act.Plain) and action.kind == "abort":
            _forgo(flow, frame, Lapse.ABORTED)
        else:
            frame.in_turn().spend(MOVE, None)


def _read_move(state: State, frame: Frame, turn: Turn, data: Json) -> act.Move:
    """A move gives its whole `path`, or only where it goes `to`, by the shortest way."""
    if not turn.is_open(MOVE):
        raise cite.MOVING.refuse(f"{frame.name} has no move left.")
    act.only_keys(data, ["die", "to" if "to" in data else "path"])
    die = read_die(turn, data, MOVE)
    mover = Mover(state, frame, turn.loadout, float(die.value))
    if "to" in data:
        goal = read_point(data["to"], "The goal")
        path = mover.way(frame.at, goal, 3.0 * die.value, FINE) or [frame.at, goal]
    else:
        path = [frame.at, *read_path(data.get("path"), "The path")]
    if len(path) < 2:
        raise cite.MOVING.refuse('A path needs a point to go to. To stand still, play "stay".')
    if (refusal := mover.refusal(path, float(die.value))) is not None:
        raise refusal
    return act.move_along(die, path)


def face(frame: Frame, start: Point, goal: Point) -> None:
    if start != goal:
        frame.facing = int(bearing(start, goal))


def _move(state: State, flow: Flow, frame: Frame, move: act.Move) -> None:
    turn, goal = frame.in_turn(), move.goal
    turn.spend(MOVE, move.die)
    climb = drop = 0
    if state.terms.climbing:
        mover = Mover(state, frame, turn.loadout, 0.0)
        climb, drop = mover.climb_cost(goal), mover.drop(goal)
    frame.put(goal)
    frame.gave_ground = False
    face(frame, move.bends[-1] if move.bends else move.start, goal)
    if flow.recording:
        flow.emit(cite.MOVING, events.Moved(*frame.who(), events.rolled(move.die), move.path, climb))
    check_stations(state, flow)
    if drop:
        state.retreated = []
        flow.push(Fall(frame.index, drop))


def _attack(state: State, flow: Flow, frame: Frame, die: Die) -> None:
    """A target that has not acted is drawn in. Its turn is split round the end of the attacker's."""
    turn = frame.in_turn()
    turn.spend(ATTACK, die)
    aim = turn.declared()
    attack = Attack(frame.index, aim, die.value, 0)
    face(frame, frame.at, aimed_at(state, aim).centre)
    drawn_in = not aim.at_cover and not state.frames[aim.target].acted
    if flow.recording:
        event = events.Attacked(*frame.who(), events.rolled(die), drawn_in, **aim_json(state, aim))
        flow.emit(cite.COMBAT_ORDER if drawn_in else cite.ATTACKING, event)
    if drawn_in:
        flow.push(Proceed(aim.target))
    flow.push(Proceed(frame.index))
    flow.push(Resolve(attack))
    if drawn_in:
        target = state.frames[aim.target]
        target.acted = True
        flow.push(Designate(target.seat, target.index, attack))


def _spots(state: State, frame: Frame, turn: Turn) -> list[Action]:
    """With the best die, since nothing follows the spot. A lower one is accepted."""
    dice = turn.usable(SPOT)
    if not dice:
        return []
    die = dice[0]
    return [
        act.Spot(it.index, it.name, die) for it in state.frames if not spot_fault(state, frame, it, die.value)
    ]


class ChooseSpot(DiceStep):
    def __init__(self, seat: int, frame: int, spots: list[Action]) -> None:
        super().__init__(seat, frame, None)
        self.spots = spots

    def options(self, state: State, seat: int) -> list[Action]:
        return [*self.spots, NO_SPOT]

    def read(self, state: State, frame: Frame, data: Json) -> Action | None:
        if data["type"] != "spot":
            return None
        act.only_keys(data, ["target", "die"])
        target = state.frames[act.read_index(data, "target", len(state.frames))]
        die = read_die(frame.in_turn(), data, SPOT)
        if fault := spot_fault(state, frame, target, die.value):
            raise cite.SPOTTING.refuse(f"{target.name} {fault}.")
        return act.Spot(target.index, target.name, die)

    def perform(self, state: State, flow: Flow, frame: Frame, action: Action) -> None:
        frame.turn = None
        if isinstance(action, act.Spot):
            state.frames[action.target].spot = action.die.value
            if flow.recording:
                die = events.rolled(action.die)
                flow.emit(cite.SPOTTING, events.Spotted(*frame.who(), action.target, action.name, die))
