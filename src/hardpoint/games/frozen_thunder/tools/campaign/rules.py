"""From a campaign's stored designs and terms to a battle, and back."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.references import Reference
from hardpoint.engine.record_reader import check_version
from hardpoint.games.frozen_thunder.content.areas import read_zone
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.checking import not_for_sale
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.mustering import can_fight, forbidden, needs_air
from hardpoint.games.frozen_thunder.content.scenario_specs import Placement
from hardpoint.games.frozen_thunder.content.setup import (
    SETUP_VERSION,
    Gathering,
    Setup,
    arrange,
    without_dead_mines,
)
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.content.staging import ground_of
from hardpoint.games.frozen_thunder.play.model import commanders
from hardpoint.games.frozen_thunder.play.movement.move_types import MoveType
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.games.frozen_thunder.tools.aftermath import mend
from hardpoint.games.frozen_thunder.tools.campaign.designs import DESIGN_VERSION, RosterDesign, StoredDesign
from hardpoint.games.frozen_thunder.tools.campaign.outcomes import outcomes
from hardpoint.plugin.campaigns.designs import Damage, Design, Edge, Fighter
from hardpoint.plugin.campaigns.rules import CampaignRules, Forces, Outcomes
from hardpoint.plugin.request import Request
from hardpoint.plugin.tracker import TrackerState

EDGE_SHARE = 0.04


class FrozenThunderCampaign(CampaignRules[FrozenThunderRules]):
    """A mission's terms are a set-up whose sides have no forces yet."""

    money = "CP"
    pilot_word = "commander"
    edges = tuple(Edge(id, id.capitalize(), text, EDGE_SHARE) for id, text in commanders.EFFECTS.items())

    def design(self, unit: Reference) -> Json:
        content = catalogue()
        found, gathering = content.unit(unit), Gathering(content)
        key = gathering.add(found)
        faults = not_for_sale(found.spec)
        if faults or not can_fight(gathering.workshop.design(key)):
            why = faults[0] if faults else "It cannot fight."
            raise IllegalForce(f"{found.where}: a {found.spec.name} cannot be on a roster. {why}")
        return StoredDesign.model_construct(
            version=DESIGN_VERSION,
            key=key,
            units=gathering.units,
            components=[part for code, part in content.components.items() if code in gathering.codes],
            ammunition=[ammo for id, ammo in content.ammunition.items() if id in gathering.ammo],
        ).model_dump(mode="json", exclude_defaults=True)

    def open_design(self, stored: Json) -> Design:
        return _open_design(json.dumps(stored))

    def terms(self, scenario: Reference) -> Json:
        content = catalogue()
        found = content.find_scenario(content.scenarios, scenario, allow_paths=False)
        if found.spec.generated:
            raise InputError(f"{found.where}: a mission needs a scenario that is written out, not generated")
        setup = arrange(Request(scenario, seats=2, allow_paths=False), content, unmanned=True)
        if setup.teams != [0, 1]:
            raise InputError(f"{found.where}: a mission's first side is its first team")
        free = setup.scenario.model_copy(update={"budget": None, "carry_infantry": False, "coached": False})
        return setup.model_copy(update={"scenario": free}).model_dump(mode="json", exclude_defaults=True)

    def bars(self, terms: Json, team: int, design: Design) -> str:
        text, own = json.dumps(terms), _own(design)
        scenario = _open_terms(text).scenario
        if what := forbidden(scenario, own.spec):
            return f"it is {what}"
        if scenario.weather.vacuum and needs_air(own.built):
            return "it needs air"
        if _has_footing(text, team, own.built.move_type):
            return ""
        return "it needs water" if own.built.move_type.naval else "it has no ground to start on"

    def set_up(self, terms: Json, forces: Forces, names: Sequence[str]) -> FrozenThunderRules:
        setup = _open_terms(json.dumps(terms))
        stored = [_own(fighter.design).stored for force in forces for fighter in force]
        units = dict(setup.units)
        for each in stored:
            units |= {key: spec for key, spec in each.units.items() if key != each.key and key not in units}
        sides = [
            side.model_copy(update={"name": name, "units": [_placement(it, units) for it in force]})
            for side, force, name in zip(setup.scenario.sides, forces, names, strict=True)
        ]
        if empty := [side.name for side in sides if not side.units]:
            raise InputError(f"{empty[0]} needs at least one unit")
        holders: list[Setup | StoredDesign] = [setup, *stored]
        components = list({it.code: it for each in holders for it in each.components}.values())
        ammunition = list({it.id: it for each in holders for it in each.ammunition}.values())
        sides = without_dead_mines(sides, setup.teams, Workshop(components, ammunition, units), names)
        scenario = setup.scenario.model_copy(update={"sides": sides})
        update = {"scenario": scenario, "units": units, "components": components, "ammunition": ammunition}
        return FrozenThunderRules(setup.model_copy(update=update))

    def outcomes(
        self, rules: FrozenThunderRules, state: Any, events: Sequence[Any], forces: Forces
    ) -> Outcomes:
        return outcomes(state, events, forces)

    def field_repairs(self, force: Sequence[tuple[Design, Damage]]) -> list[Damage]:
        own = [(_own(design), damage) for design, damage in force]
        units = [design.unit(damage) for design, damage in own]
        mend(units, [drone for design, damage in own for _, drone in design.drones(damage)])
        return [
            design.harm(unit) | design.carried(damage)["spent"]
            for (design, damage), unit in zip(own, units, strict=True)
        ]

    def tracker(self, rules: FrozenThunderRules, forces: Forces) -> tuple[Json, Json]:
        from hardpoint.games.frozen_thunder.tools.tracker import Templates

        return rules.setup_json(), Templates.begin(rules).dump()

    def tracked(self, state: TrackerState, forces: Forces) -> Outcomes:
        from hardpoint.games.frozen_thunder.tools.tracker import Templates

        assert isinstance(state, Templates)
        return outcomes(state.state, [], forces)


def _own(design: Design) -> RosterDesign:
    assert isinstance(design, RosterDesign)
    return design


@lru_cache(maxsize=128)
def _open_design(text: str) -> RosterDesign:
    stored = json.loads(text)
    check_version(stored.get("version"), DESIGN_VERSION, "design")
    return RosterDesign(validate(StoredDesign, stored, "damaged campaign: design"))


@lru_cache(maxsize=64)
def _open_terms(text: str) -> Setup:
    stored = json.loads(text)
    check_version(stored.get("version"), SETUP_VERSION, "mission")
    setup = validate(Setup, stored, "damaged campaign: mission")
    if setup.map is None or setup.scenario.generated or setup.teams != [0, 1] or setup.scenario.sides[2:]:
        raise InputError("damaged campaign: a mission needs a map and two sides")
    return setup


@lru_cache(maxsize=256)
def _has_footing(terms: str, team: int, move_type: MoveType) -> bool:
    setup = _open_terms(terms)
    assert setup.map is not None
    ground, side = (
        ground_of(setup.map.model_dump_json(), setup.scenario.weather.cold),
        setup.scenario.sides[team],
    )
    zones = [side.hide_infantry] if move_type.foot and side.hide_infantry else side.zone
    return any(
        ground.can_stand(move_type, hex) for zone in zones for hex in read_zone(ground.map, zone).hexes
    )


def _placement(fighter: Fighter, units: dict[str, UnitSpec]) -> Placement:
    """It adds the design to `units`, under a key that no other design has."""
    design = _own(fighter.design)
    key = design.stored.key
    while units.setdefault(key, design.spec) != design.spec:
        key += "+"
    points = design.victory_points(fighter.damage)
    written = {
        "unit": key,
        "name": fighter.name,
        "commander": fighter.pilot or None,
        "edges": list(fighter.edges),
        "value": None if points == design.built.cost else points,
        **design.carried(fighter.damage),
    }
    return validate(Placement, written, fighter.name)
