"""A scenario that is ready for any vehicles. Its starts alternate between the two sides."""

import json
from collections.abc import Sequence
from functools import lru_cache

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored, validate
from hardpoint.engine.record_reader import check_version
from hardpoint.games.car_combat.content.setup import SETUP_VERSION, Entrant, Setup, make_mission
from hardpoint.games.car_combat.content.specs import ScenarioSpec
from hardpoint.games.car_combat.tools.campaign.design import CarDesign
from hardpoint.plugin.campaigns.designs import Fighter
from hardpoint.plugin.campaigns.rules import Forces

VERSION = 1


class _StoredTerms(Stored):
    version: int
    scenario: ScenarioSpec


def store_terms(scenario: ScenarioSpec) -> Json:
    """The vehicles bring their own damage, so the starts' is dropped."""
    starts = [start.model_copy(update={"faults": [], "lost": {}}) for start in scenario.starts]
    neutral = {"starts": starts, "forces": [], "free_for_all": False, "coached": False}
    plain = scenario.model_copy(update=neutral).model_dump(mode="json", exclude_defaults=True)
    return {"version": VERSION, "scenario": plain}


def seating(forces: Sequence[Sequence[object]]) -> list[tuple[int, int]]:
    """Each seat's team, and its place in that team's force."""
    places = range(max(map(len, forces)))
    return [(team, place) for place in places for team, force in enumerate(forces) if place < len(force)]


class Terms:
    def __init__(self, stored: Json) -> None:
        if isinstance(stored, dict):
            check_version(stored.get("version"), VERSION, "scenario")
        self.scenario = validate(_StoredTerms, stored, "a campaign's scenario").scenario
        self._starts = [self.scenario.starts[team::2] for team in (0, 1)]
        self._fitting: dict[tuple[float, float], bool] = {}

    def set_up(self, forces: Forces) -> Setup:
        scenario = self.scenario
        for team, (force, starts) in enumerate(zip(forces, self._starts, strict=True)):
            if not 1 <= len(force) <= len(starts):
                room = f"1 to {len(starts)} vehicles" if starts[1:] else "1 vehicle"
                raise InputError(f"{scenario.name}: side {team + 1} takes {room}, not {len(force)}")
        seats = seating(forces)
        fighters = [forces[team][place] for team, place in seats]
        changes = {
            "players": len(seats),
            "starts": [self._starts[team][place] for team, place in seats],
            "first_seat": scenario.first_seat and min(scenario.first_seat, len(seats) - 1),
        }
        return Setup.model_construct(
            version=SETUP_VERSION,
            scenario=scenario.model_copy(update=changes),
            teams=[team for team, _ in seats],
            units=[car_of(fighter).plan.unit for fighter in fighters],
            chassis=[],
            parts=[],
            entrants=list(map(_entrant, fighters)),
        )

    def try_out(self, design: CarDesign) -> None:
        """Raises `InputError` unless the battle can be played with this vehicle at every start."""
        forces = [
            [Fighter(f"{team}.{place}", design) for place in range(len(starts))]
            for team, starts in enumerate(self._starts)
        ]
        make_mission(self.set_up(forces))

    def has_room_for(self, design: CarDesign) -> bool:
        size = design.built.length, design.built.width
        if size not in self._fitting:
            try:
                self.try_out(design)
                self._fitting[size] = True
            except InputError:
                self._fitting[size] = False
        return self._fitting[size]


def open_terms(stored: Json) -> Terms:
    return _opened(json.dumps(stored))


@lru_cache(maxsize=128)
def _opened(text: str) -> Terms:
    return Terms(json.loads(text))


def car_of(fighter: Fighter) -> CarDesign:
    assert isinstance(fighter.design, CarDesign)
    return fighter.design


def _entrant(fighter: Fighter) -> Entrant:
    design = car_of(fighter)
    return Entrant.model_construct(
        name=fighter.name,
        pilot=fighter.pilot,
        edges=list(fighter.edges),
        damage=dict(fighter.damage),
        chassis=design.plan.chassis,
        parts=design.part_specs,
    )
