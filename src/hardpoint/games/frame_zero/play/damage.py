"""Taking damage: losing systems, giving ground, falling, and wearing cover away."""

from typing import Final

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import Discard, GiveGround, only_keys
from hardpoint.games.frame_zero.play.damage_table import FALLING, TARGET, lands_on
from hardpoint.games.frame_zero.play.destinations import SWINGS, swung
from hardpoint.games.frame_zero.play.events import point_json, tell, tell_of
from hardpoint.games.frame_zero.play.measure import CLOSE, elevation, perch, station_gap
from hardpoint.games.frame_zero.play.model.field import BRICKS_A_HIT, Piece
from hardpoint.games.frame_zero.play.model.state import NONE, Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import SYSTEM_NAMES
from hardpoint.games.frame_zero.play.moving import Mover
from hardpoint.games.frame_zero.play.score import check_stations, rescore
from hardpoint.geometry.plane import Point, distance, snapped
from hardpoint.geometry.reading import read_point

STEP_BACK: Final = 1.02  # 1 unit, and enough more to leave a station that the frame was touching
BRICKS_A_FALL_DIE: Final = 3


def wear_away(state: State, flow: Flow, piece: Piece) -> None:
    riders = [frame for frame in state.frames if frame.active and perch(state, frame.at) is piece]
    height = state.height(piece)
    bricks = state.bricks.copy()
    bricks[piece.index] = max(0, bricks[piece.index] - BRICKS_A_HIT)
    state.set_bricks(bricks)
    if flow.recording:
        left: Json = {"bricks": bricks[piece.index], "height": state.height(piece)}
        data: Json = {"piece": piece.index, "name": piece.label(), "razed": piece not in state.standing}
        tell(flow, "cover-hit", cite.TERRAIN, {**data, **left})
    for frame in riders:
        if perch(state, frame.at) is not piece:
            flow.push(Fall(frame.index, height - elevation(state, frame.at)))


class Fall(Step[State]):
    def __init__(self, frame: int, bricks: int) -> None:
        self.frame = frame
        self.bricks = bricks

    def run(self, state: State, flow: Flow) -> None:
        faces = [flow.dice.roll(6, "damage from a fall") for _ in range(self.bricks // BRICKS_A_FALL_DIE)]
        if flow.recording:
            data: Json = {"bricks": self.bricks, "faces": faces}
            tell_of(flow, "fall", cite.CLIMBING, state.frames[self.frame], data)
        for face in faces:
            if lands_on(face, FALLING) == TARGET:
                flow.push(Damage(self.frame, 0))


class Damage(Step[State]):
    """One damage to a frame. The owner is asked only if there is a choice."""

    def __init__(self, frame: int, to_come: int) -> None:
        self.frame = frame
        self.to_come = to_come

    def run(self, state: State, flow: Flow) -> None:
        frame = state.frames[self.frame]
        if not frame.active:
            return
        losses = possible_losses(state, frame)
        retreats = ways_to_give_ground(state, frame)
        if len(losses) > 1 or retreats:
            flow.push(ChooseLoss(frame.seat, frame.index, retreats, self.to_come))
        else:
            lose(state, flow, frame, losses[0])


def possible_losses(state: State, frame: Frame) -> list[int]:
    kinds = frame.loadout.kinds
    drops_white = state.terms.variants.dropping_whites and frame.whites > 1
    return [*kinds, NONE] if drops_white or not kinds else kinds


def lose(state: State, flow: Flow, frame: Frame, system: int) -> None:
    if system == NONE:
        frame.whites -= 1
    else:
        frame.loadout = frame.loadout.without(system)
    if flow.recording:
        tell_of(
            flow, "loss", cite.DAMAGE, frame, {"system": "white" if system == NONE else SYSTEM_NAMES[system]}
        )
    if frame.whites == 0:
        frame.active = False
        frame.turn = None
        frame.defense, frame.spot, frame.rockets = NONE, 0, 0
        rescore(state)
        if flow.recording:
            tell_of(flow, "destroyed", cite.DAMAGE, frame, {"scores": state.scores.copy()})
        check_stations(state, flow)


def stations_to_give(state: State, frame: Frame) -> list[Station]:
    if frame.index in state.gave_ground:
        return []
    return [station for station in state.stations if station_gap(station, frame.at) <= CLOSE]


def ground_refusal(mover: Mover, stations: list[Station], to: Point) -> IllegalAction | None:
    if distance(mover.start, to) > STEP_BACK:
        return cite.GIVING_GROUND.refuse(f"That is too far: {distance(mover.start, to):.2f} units.")
    if all(station_gap(station, to) <= CLOSE for station in stations):
        return cite.GIVING_GROUND.refuse("That is still within 1 unit of the station.")
    if perch(mover.state, to) is not mover.perch:
        return cite.GIVING_GROUND.refuse("A frame cannot climb or drop while it gives ground.")
    return mover.refusal([mover.start, to], STEP_BACK)


def ways_to_give_ground(state: State, frame: Frame) -> list[Point]:
    stations = stations_to_give(state, frame)
    places: list[Point] = []
    if stations:
        mover = Mover(state, frame, frame.loadout, STEP_BACK)
        for station in stations:
            for swing in SWINGS[:5]:
                to = snapped(swung(frame.at, station.at, 0.002 - STEP_BACK, swing))
                leaves = station_gap(station, to) > CLOSE and to not in places
                if leaves and ground_refusal(mover, stations, to) is None:
                    places.append(to)
    return places


class ChooseLoss(Decision[State]):
    """`to_come` counts the further dice of this attack that will surely damage the frame."""

    def __init__(self, seat: int, frame: int, retreats: list[Point], to_come: int) -> None:
        super().__init__(seat)
        self.frame = frame
        self.retreats = retreats
        self.to_come = to_come

    def options(self, state: State, seat: int) -> list[Action]:
        options: list[Action] = [Discard("lose", s) for s in possible_losses(state, state.frames[self.frame])]
        options += [GiveGround(to) for to in self.retreats]
        return options

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        if data["type"] != "give-ground":
            return None
        only_keys(data, ["to"])
        frame, to = state.frames[self.frame], read_point(data.get("to"), "The place")
        stations = stations_to_give(state, frame)
        if not stations:
            why = "has given ground already" if frame.index in state.gave_ground else "is not at a station"
            raise cite.GIVING_GROUND.refuse(f"{frame.name} {why}.")
        refusal = ground_refusal(Mover(state, frame, frame.loadout, STEP_BACK), stations, to)
        if refusal is not None:
            raise refusal
        return GiveGround(to)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        frame = state.frames[self.frame]
        if isinstance(action, Discard):
            lose(state, flow, frame, action.system)
            return
        assert isinstance(action, GiveGround)
        frame.put(action.to)
        state.gave_ground = [*state.gave_ground, frame.index]
        if flow.recording:
            tell_of(flow, "give-ground", cite.GIVING_GROUND, frame, {"to": point_json(frame.at)})
        check_stations(state, flow)
