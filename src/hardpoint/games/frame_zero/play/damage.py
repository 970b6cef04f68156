"""Taking damage: losing systems, giving ground, falling, and wearing cover away."""

from typing import Final

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.actions import Discard, GiveGround, only_keys
from hardpoint.games.frame_zero.play.damage_table import Hit, Row, lands_on
from hardpoint.games.frame_zero.play.destinations import SWINGS, swung
from hardpoint.games.frame_zero.play.measure import CLOSE, elevation, perch, station_gap
from hardpoint.games.frame_zero.play.model.field import BRICKS_A_HIT, Piece
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import System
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
    razed, left = piece not in state.standing, bricks[piece.index]
    flow.emit(cite.TERRAIN, events.CoverHit(piece.index, piece.label(), razed, left, state.height(piece)))
    for frame in riders:
        if perch(state, frame.at) is not piece:
            flow.push(Fall(frame.index, height - elevation(state, frame.at)))


class Fall(Step[State]):
    def __init__(self, frame: int, bricks: int) -> None:
        self.frame = frame
        self.bricks = bricks

    def run(self, state: State, flow: Flow) -> None:
        faces = [flow.dice.roll(6, "damage from a fall") for _ in range(self.bricks // BRICKS_A_FALL_DIE)]
        flow.emit(cite.CLIMBING, events.Fell(*state.frames[self.frame].who(), self.bricks, faces))
        for face in faces:
            if lands_on(face, Row.FALLING) is Hit.TARGET:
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


def possible_losses(state: State, frame: Frame) -> list[System | None]:
    """None is a white die."""
    losses: list[System | None] = list(frame.loadout.kinds)
    if not losses or (state.terms.dropping_whites and frame.whites > 1):
        losses.append(None)
    return losses


def lose(state: State, flow: Flow, frame: Frame, system: System | None) -> None:
    if system is None:
        frame.whites -= 1
    else:
        frame.loadout = frame.loadout.without(system)
    flow.emit(cite.DAMAGE, events.Lost(*frame.who(), system or "white"))
    if frame.whites == 0:
        frame.active = False
        frame.turn = None
        frame.defense, frame.spot, frame.rockets = None, 0, 0
        rescore(state)
        flow.emit(cite.DAMAGE, events.Destroyed(*frame.who(), state.scores))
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
        flow.emit(cite.GIVING_GROUND, events.GaveGround(*frame.who(), frame.at))
        check_stations(state, flow)
