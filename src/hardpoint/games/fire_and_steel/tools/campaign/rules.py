"""Rosters into a battle, and out of it again."""

from collections import Counter
from collections.abc import Sequence

from pydantic import Field

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored, validate
from hardpoint.content.references import Reference
from hardpoint.engine.record_reader import check_version
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.edges import EDGE_TEXTS, EdgeId
from hardpoint.games.fire_and_steel.content.making import problems
from hardpoint.games.fire_and_steel.content.setup import (
    SEATS,
    SETUP_VERSION,
    CrewSpec,
    Post,
    Setup,
    Side,
    Stage,
    make_scenario,
    stage_of,
)
from hardpoint.games.fire_and_steel.content.specs import MOST_UNITS, CounterSpec
from hardpoint.games.fire_and_steel.play.events import AnyEvent, ArmorRolled, Destroyed
from hardpoint.games.fire_and_steel.play.model.counters import FOOT, WEB
from hardpoint.games.fire_and_steel.play.model.state import DELIVERED, DESTROYED, State, Unit
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.games.fire_and_steel.tools.campaign.design import STEPS, CounterDesign
from hardpoint.plugin.campaigns.designs import Damage, Design, Edge, Fate, Fighter, Outcome
from hardpoint.plugin.campaigns.rules import CampaignRules, Forces, Outcomes

VERSION = 1
SHARES = {EdgeId.MARKSMAN: 0.08, EdgeId.PATHFINDER: 0.06, EdgeId.STUBBORN: 0.06, EdgeId.SURVIVOR: 0.08}
STAND_IN = CounterSpec.model_validate(
    {"name": "any", "cost": 1, "modes": [{"move": "T", "steps": [{"speed": 1, "silhouette": 1, "armor": 1}]}]}
)


class _Design(Stored):
    version: int
    counter: CounterSpec


class _Terms(Stage):
    sides: list[Post] = Field(min_length=SEATS, max_length=SEATS)


class FireAndSteelCampaign(CampaignRules[FireAndSteelRules]):
    money = "supplies"
    pilot_word = "commander"
    edges = tuple(Edge(edge.value, edge.capitalize(), EDGE_TEXTS[edge], SHARES[edge]) for edge in EdgeId)

    def design(self, unit: Reference) -> Json:
        found = catalogue().find(catalogue().counters, unit)
        counter = _legal(found.spec, found.where).model_dump(mode="json", exclude_defaults=True)
        return {"version": VERSION, "counter": counter}

    def open_design(self, stored: Json) -> Design:
        check_version(stored.get("version"), VERSION, "design")
        where = "damaged campaign: design"
        return CounterDesign(_legal(validate(_Design, stored, where).counter, where))

    def terms(self, scenario: Reference) -> Json:
        found = catalogue().find(catalogue().scenarios, scenario)
        stage, posts = stage_of(found, catalogue())
        stage["coached"] = False
        # Stand-ins show up a faulty map, and any objective that needs a particular design.
        sides = [Side.model_construct(**dict(post), units=[STAND_IN] * MOST_UNITS) for post in posts]
        make_scenario(Setup.model_construct(**stage, sides=sides), found.where)
        return _Terms.model_construct(**stage, sides=posts).model_dump(mode="json", exclude_defaults=True)

    def set_up(self, terms: Json, forces: Forces, names: Sequence[str]) -> FireAndSteelRules:
        check_version(terms.get("version"), SETUP_VERSION, "mission")
        stored = validate(_Terms, terms, "damaged campaign: mission")
        if not all(1 <= len(force) <= MOST_UNITS for force in forces):
            raise InputError(f"a side needs 1 to {MOST_UNITS} units")
        sides = [
            Side.model_construct(
                **dict(post),
                units=[_counter(fighter.design).spec for fighter in force],
                crews=list(map(_crew, force)),
                called=name,
            )
            for post, force, name in zip(stored.sides, forces, names, strict=True)
        ]
        stage = {name: getattr(stored, name) for name in Stage.model_fields}
        return FireAndSteelRules(Setup.model_construct(**stage, sides=sides), stored.name)

    def outcomes(
        self, rules: FireAndSteelRules, state: State, events: Sequence[AnyEvent], forces: Forces
    ) -> Outcomes:
        kills = _kills(state, events)
        return [
            [Outcome(_fate(unit), _damage(unit.damage), kills[unit.piece.tag]) for unit in side[: len(force)]]
            for side, force in zip(state.sides, forces, strict=True)
        ]

    def field_repairs(self, force: Sequence[tuple[Design, Damage]]) -> list[Damage]:
        """Stragglers give a step back to Foot Soldiers who are still a unit."""
        return [
            _damage(damage.get(STEPS, 0) - 1) if _marches(design) and not design.unfit(damage) else damage
            for design, damage in force
        ]


def _legal(spec: CounterSpec, where: str) -> CounterSpec:
    if found := problems(spec):
        raise IllegalForce("\n".join([f"{where}: {spec.name} is not legal:", *found]))
    return spec


def _counter(design: Design) -> CounterDesign:
    assert isinstance(design, CounterDesign)
    return design


def _marches(design: Design) -> bool:
    return any(FOOT in mode.move_types for mode in _counter(design).counter.modes)


def _crew(fighter: Fighter) -> CrewSpec:
    lost, edges = fighter.damage.get(STEPS, 0), list(map(EdgeId, fighter.edges))
    return CrewSpec.model_construct(name=fighter.name, pilot=fighter.pilot or None, damage=lost, edges=edges)


def _damage(lost: int) -> Damage:
    return {STEPS: lost} if lost > 0 else {}


def _fate(unit: Unit) -> Fate:
    """A machine that stops on the ground can be towed away. Nothing is left of a crash, or of a squad."""
    if unit.status is not DESTROYED:
        return Fate.ESCAPED if unit.status is DELIVERED else Fate.SURVIVED
    return Fate.DESTROYED if unit.infantry or (unit.airfoil and not unit.battleframe) else Fate.DISABLED


def _kills(state: State, events: Sequence[AnyEvent]) -> Counter[str]:
    """By tag. A kill goes to the last unit that did lasting Damage, and a passenger goes with its Truck."""
    pieces = {piece.tag: piece for piece in state.scenario.pieces}
    struck_by: dict[str, str] = {}
    kills, killer = Counter[str](), ""
    for event in events:
        if isinstance(event, ArmorRolled) and event.damage:
            if not (event.weapon is WEB and pieces[event.unit].counter.battleframe):
                struck_by[event.unit] = event.by
        elif isinstance(event, Destroyed):
            killer = killer if event.aboard else struck_by.get(event.unit, "")
            kills[killer] += not pieces[event.unit].convoy
    return kills
