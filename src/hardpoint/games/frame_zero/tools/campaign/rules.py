"""Rosters into a battle or the tracker, and out again."""

from collections import Counter
from collections.abc import Sequence

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored, validate
from hardpoint.content.references import Reference
from hardpoint.engine.record_reader import check_version
from hardpoint.games.frame_zero.content import specs
from hardpoint.games.frame_zero.content.catalogue import catalogue
from hardpoint.games.frame_zero.content.crews import EDGES, CrewSpec
from hardpoint.games.frame_zero.content.setup import SETUP_VERSION, Setup, lone_problems, structures_on
from hardpoint.games.frame_zero.content.stakes import make_stakes
from hardpoint.games.frame_zero.play.events import AnyEvent, DamageRolled, Destroyed, Fell
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import EDGE_FOR, SPLITS, WHITE_DICE, Colour
from hardpoint.games.frame_zero.play.model.terms import MOST_FRAMES
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.games.frame_zero.tools.campaign.design import ROCKETS, WHITES, FrameDesign
from hardpoint.games.frame_zero.tools.tracker import Companies
from hardpoint.games.frame_zero.words.loadouts import edge_note
from hardpoint.plugin.campaigns.designs import Damage, Design, Edge, Fate, Fighter, Outcome
from hardpoint.plugin.campaigns.rules import CampaignRules, Forces, Outcomes
from hardpoint.plugin.tracker import TrackerState

VERSION = 1
SIDES = 2
SHARES = {Colour.RED: 0.12, Colour.BLUE: 0.1, Colour.GREEN: 0.04, Colour.YELLOW: 0.06}
STAND_IN = Fighter("any", FrameDesign(specs.FrameSpec(name="any")))
NO_RECRUIT = specs.LoadoutSpec(name="Frame", systems=[])  # a tied bid goes by lot, so none is ever added


class _Design(Stored):
    version: int
    frame: specs.FrameSpec


class _Terms(Stored):
    version: int
    scenario: specs.ScenarioSpec
    battlefield: specs.BattlefieldSpec
    structures: list[specs.StructureSpec]


class FrameZeroCampaign(CampaignRules[FrameZeroRules]):
    money = "parts"
    unit_word = "frame"
    kinds = ("loadout", "company")
    edges = tuple(Edge(id, EDGE_FOR[it], edge_note(it), SHARES[it]) for id, it in EDGES.items())
    credit = (
        "The war over three stakes that each side values differently is an idea from Mechaton, "
        "an earlier game by D. Vincent Baker."
    )

    def design(self, unit: Reference) -> Json:
        frame, where = catalogue().lone_frame(unit)
        return {"version": VERSION, "frame": _legal(frame, where).model_dump(mode="json", exclude_none=True)}

    def open_design(self, stored: Json) -> Design:
        check_version(stored.get("version"), VERSION, "design")
        where = "damaged campaign: design"
        return FrameDesign(_legal(validate(_Design, stored, where).frame, where))

    def terms(self, scenario: Reference) -> Json:
        content = catalogue()
        found = content.find(content.scenarios, scenario)
        spec, position = found.spec, found.spec.position
        if spec.demo or (len(position.sides) if position else spec.players) != SIDES:
            raise InputError(f"{found.where}: a campaign needs a scenario of two companies, and not the demo")
        field = content.find(content.battlefields, found.naming(spec.battlefield, "battlefield")).spec
        fixed = {"players": SIDES, "ties": "lot", "forces": [], "battlefield": field.name}
        spec = spec.model_copy(
            update=fixed | {"position": position and position.model_copy(update={"coached": False})}
        )
        terms = _Terms(
            version=VERSION, scenario=spec, battlefield=field, structures=structures_on(field, content)
        )
        # Stand-ins show up a faulty position, and any objective that needs a particular design.
        trial = _setup(terms, [[STAND_IN] * most for most in _room(spec)], ["One", "Two"])
        make_stakes(trial.scenario, trial.companies, field, found.where)
        FrameZeroRules(trial)
        return terms.model_dump(mode="json", exclude_defaults=True)

    def bars(self, terms: Json, team: int, design: Design) -> str:
        loadout, scenario = _frame(design).loadout, terms["scenario"]
        if not scenario.get("split_range") and any(kind in SPLITS for kind in loadout.kinds):
            return "no split-range weapons"
        return "no environmental systems" if loadout.sealed and not scenario.get("hazardous_terrain") else ""

    def set_up(self, terms: Json, forces: Forces, names: Sequence[str]) -> FrameZeroRules:
        check_version(terms.get("version"), VERSION, "mission")
        return FrameZeroRules(_setup(validate(_Terms, terms, "damaged campaign: mission"), forces, names))

    def outcomes(
        self, rules: FrameZeroRules, state: State, events: Sequence[AnyEvent], forces: Forces
    ) -> Outcomes:
        return _outcomes(state, _kills(events), forces)

    def field_repairs(self, force: Sequence[tuple[Design, Damage]]) -> list[Damage]:
        """A frame that still stands gets its white die back."""
        return [
            {key: lost for key, lost in damage.items() if key != WHITES or lost >= WHITE_DICE}
            for _, damage in force
        ]

    def tracker(self, rules: FrameZeroRules, forces: Forces) -> tuple[Json, Json]:
        return rules.setup_json(), Companies(rules, rules.initial_state()).dump()

    def tracked(self, state: TrackerState, forces: Forces) -> Outcomes:
        assert isinstance(state, Companies)
        return _outcomes(state.state, Counter(), forces)


def _legal(frame: specs.FrameSpec, where: str) -> specs.FrameSpec:
    if found := lone_problems([frame]):
        raise IllegalForce("\n".join(f"{where}: {problem}" for problem in found))
    return frame


def _frame(design: Design) -> FrameDesign:
    assert isinstance(design, FrameDesign)
    return design


def _room(scenario: specs.ScenarioSpec) -> list[int]:
    position = scenario.position
    return [len(side.frames) for side in position.sides] if position else [MOST_FRAMES] * SIDES


def _setup(terms: _Terms, forces: Forces, names: Sequence[str]) -> Setup:
    """In a position, the fighters take their side's places in order, and the rest are left empty."""
    scenario = terms.scenario
    for name, force, most in zip(names, forces, _room(scenario), strict=True):
        if not 1 <= len(force) <= most:
            raise InputError(f"{scenario.name} takes 1 to {most} frames of {name}, not {len(force)}")
    if position := scenario.position:
        sides = [
            side.model_copy(update={"frames": side.frames[: len(force)]})
            for side, force in zip(position.sides, forces, strict=True)
        ]
        scenario = scenario.model_copy(update={"position": position.model_copy(update={"sides": sides})})
    companies = [
        specs.CompanySpec(
            name=name, frames=[_frame(one.design).spec.model_copy(update={"name": one.name}) for one in force]
        )
        for name, force in zip(names, forces, strict=True)
    ]
    return Setup(
        version=SETUP_VERSION,
        scenario=scenario,
        companies=companies,
        loadouts=[NO_RECRUIT],
        battlefield=terms.battlefield,
        structures=terms.structures,
        crews=[list(map(_crew, force)) for force in forces],
    )


def _crew(fighter: Fighter) -> CrewSpec:
    design, damage = _frame(fighter.design), fighter.damage
    return CrewSpec(
        model=design.name,
        pilot=fighter.pilot or None,
        edges=list(fighter.edges),
        lost=design.lost(damage),
        whites=WHITE_DICE - damage.get(WHITES, 0),
        fired=damage.get(ROCKETS, 0),
    )


def _outcomes(state: State, kills: Counter[int], forces: Forces) -> Outcomes:
    def outcome(frame: Frame, fighter: Fighter) -> Outcome:
        # Bricks go back together, so no frame is past repair.
        fate = Fate.DISABLED if not frame.whites else Fate.ESCAPED if frame.gone else Fate.SURVIVED
        damage = _frame(fighter.design).damage(frame.loadout, frame.whites, frame.rockets)
        return Outcome(fate, damage, kills[frame.index])

    return [list(map(outcome, state.company(seat), force)) for seat, force in enumerate(forces)]


def _kills(events: Sequence[AnyEvent]) -> Counter[int]:
    """By frame. Nobody has the credit for a fall, or for a friend who stood in the way."""
    kills, attack = Counter[int](), None
    for event in events:
        if isinstance(event, DamageRolled | Fell):
            attack = event if isinstance(event, DamageRolled) else None
        elif isinstance(event, Destroyed) and attack is not None and attack.seat != event.seat:
            kills[attack.frame] += 1
    return kills
