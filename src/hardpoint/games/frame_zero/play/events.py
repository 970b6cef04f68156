"""The events of a battle. Callers build one only while a record is being kept."""

from hardpoint.base.json_types import Json
from hardpoint.engine.log import LogEntry, Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.frame_zero.play.model.state import NONE, Aim, Frame, State
from hardpoint.games.frame_zero.play.model.systems import COLOUR_NAMES, RANGE_NAMES, Die
from hardpoint.geometry.plane import Point


def tell(flow: Flow, kind: str, rule: Rule, data: Json) -> None:
    flow.emit_entry(LogEntry(kind, rule.name, data))


def tell_of(flow: Flow, kind: str, rule: Rule, frame: Frame, data: Json) -> None:
    tell(flow, kind, rule, {"seat": frame.seat, "frame": frame.index, "name": frame.name, **data})


def point_json(at: Point) -> list[float]:
    return [at[0], at[1]]


def die_json(die: Die) -> Json:
    return {"colour": COLOUR_NAMES[die.colour], "sides": die.sides, "value": die.value}


def aim_json(state: State, aim: Aim) -> Json:
    if aim.band == NONE:
        return {}
    if aim.target == NONE:
        target: Json = {"piece": aim.piece, "target_name": state.field.pieces[aim.piece].label()}
    else:
        target = {"target": aim.target, "target_name": state.frames[aim.target].name}
    return {**target, "range": RANGE_NAMES[aim.band], "rockets": aim.rockets}
