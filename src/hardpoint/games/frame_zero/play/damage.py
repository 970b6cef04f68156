"""Taking damage: losing a system or giving ground, and falling."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frame_zero.play import announcing, events
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import Discard, GiveGround, only_keys
from hardpoint.games.frame_zero.play.damage_table import Hit, Row, lands_on
from hardpoint.games.frame_zero.play.giving_ground import Retreat, stations_at
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import System
from hardpoint.games.frame_zero.play.score import check_stations, rescore
from hardpoint.geometry.plane import Point
from hardpoint.geometry.reading import read_point

BRICKS_A_FALL_DIE: Final = 3


class Fall(Step[State]):
    def __init__(self, frame: int, bricks: int) -> None:
        self.frame = frame
        self.bricks = bricks

    def run(self, state: State, flow: Flow) -> None:
        many = self.bricks // BRICKS_A_FALL_DIE
        if flow.dice.real:
            announcing.fall(flow.dice, state.frames[self.frame].name, self.bricks, many)
        faces = [flow.dice.roll(6, "damage from a fall") for _ in range(many)]
        flow.emit(cite.CLIMBING, events.Fell(*state.frames[self.frame].who(), self.bricks, faces))
        for face in faces:
            if lands_on(face, Row.FALLING) is Hit.TARGET:
                flow.push(Damage(self.frame, 0))


class Damage(Step[State]):
    """One damage to a frame. The owner is asked if it could lose several things, or is at a station."""

    def __init__(self, frame: int, to_come: int) -> None:
        self.frame = frame
        self.to_come = to_come

    def run(self, state: State, flow: Flow) -> None:
        frame = state.frames[self.frame]
        if not frame.active:
            return
        losses = possible_losses(state, frame)
        at_a_station = frame.index not in state.retreated and bool(stations_at(state, frame.at))
        if len(losses) > 1 or at_a_station:
            retreats = Retreat(state, frame).steps() if at_a_station and not frame.gave_ground else []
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
    if flow.recording:
        flow.emit(cite.DAMAGE, events.Lost(*frame.who(), system or "white"))
    if frame.whites == 0:
        frame.active = False
        frame.turn = None
        frame.defense, frame.spot, frame.rockets = None, 0, 0
        rescore(state)
        flow.emit(cite.DAMAGE, events.Destroyed(*frame.who(), state.scores))
        check_stations(state, flow)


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

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        frame = state.frames[self.frame]
        losses = possible_losses(state, frame)
        asked = len(losses) > 1 or Retreat(state, frame).offered_in_edition_1()
        return None if asked else Discard("lose", losses[0])

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        if data["type"] != "give-ground":
            return None
        only_keys(data, ["to"])
        frame, to = state.frames[self.frame], read_point(data.get("to"), "The place")
        if not stations_at(state, frame.at):
            raise cite.GIVING_GROUND.refuse(f"{frame.name} is not at a station.")
        if frame.gave_ground:
            raise cite.GIVING_GROUND.refuse(f"{frame.name} has given ground already.")
        if (refusal := Retreat(state, frame).refusal(to)) is not None:
            raise refusal
        return GiveGround(to)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        frame = state.frames[self.frame]
        if isinstance(action, Discard):
            lose(state, flow, frame, action.system)
            return
        assert isinstance(action, GiveGround)
        frame.put(action.to)
        frame.gave_ground, state.retreated = True, [*state.retreated, frame.index]
        flow.emit(cite.GIVING_GROUND, events.GaveGround(*frame.who(), frame.at))
        check_stations(state, flow)
