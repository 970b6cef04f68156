"""What a frame brings into a battle from a campaign, as a set-up stores it."""

from collections import Counter
from typing import Annotated

from pydantic import AfterValidator, Field

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import FileModel, Name
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.specs import FrameSpec, SystemName
from hardpoint.games.frame_zero.play.model.systems import EDGE_FOR, WHITE_DICE, Crew, Design, Loadout

EDGES = {name.lower(): colour for colour, name in EDGE_FOR.items()}  # by id


def _edge(written: str) -> str:
    if written not in EDGES:
        raise unknown("edge", written, EDGES)
    return written


class CrewSpec(FileModel):
    model: Name = Field(description="The name of the frame's design")
    pilot: Name | None = None
    edges: list[Annotated[str, AfterValidator(_edge)]] = []
    lost: list[SystemName] = []
    whites: int = Field(WHITE_DICE, ge=1, le=WHITE_DICE)
    fired: int = Field(0, ge=0, description="Rockets")


def without(systems: list[str], lost: list[str]) -> Loadout:
    left = systems.copy()
    for system in lost:
        left.remove(system)
    return loadout_of(left)


def crewed(frame: FrameSpec, spec: CrewSpec) -> Design:
    if Counter(spec.lost) - Counter(frame.systems) or spec.fired > frame.rockets:
        raise InputError(f"the set-up's {frame.name} has lost something that it never had")
    left, edges = without(frame.systems, spec.lost), [EDGES[edge] for edge in spec.edges]
    crew = Crew(spec.model, spec.pilot or "", edges, left, spec.whites, frame.rockets - spec.fired)
    return Design(frame.name, loadout_of(frame.systems), frame.rockets, crew)
