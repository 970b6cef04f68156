"""A scenario as a campaign stores it, and the set-up that puts two forces into it."""

from collections.abc import Sequence
from itertools import count
from typing import Literal, TypeVar

from hardpoint.base.errors import InputError
from hardpoint.base.models import FileModel, folded
from hardpoint.content.references import Reference
from hardpoint.games.battlechrome.content.card_specs import CardSpec
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.opening import deck_of
from hardpoint.games.battlechrome.content.setup import CAMPAIGN_VERSION, ServiceSpec, Setup, make_mission
from hardpoint.games.battlechrome.content.specs import (
    FrameSpec,
    OpeningSpec,
    PilotSpec,
    ScenarioSpec,
    SystemSpec,
    TerrainSpec,
    UnitSpec,
)
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.model.parts import names
from hardpoint.games.battlechrome.tools.campaign.designs import RosterFrame, StoredDesign
from hardpoint.plugin.campaigns.designs import Fighter
from hardpoint.plugin.campaigns.rules import Forces

C = TypeVar("C", FrameSpec, SystemSpec)

SPLITS = (3, 4, 2, 5, 1)  # the first side's share of the six seats


class Terms(FileModel):
    version: Literal[1]
    scenario: ScenarioSpec
    cards: list[CardSpec]
    terrain: list[TerrainSpec]


def stored_terms(source: Reference) -> Terms:
    """Manual cards are left out, since any Mission may be handed to the bots."""
    content = catalogue()
    found = content.find(content.scenarios, source)
    scenario = found.spec
    if scenario.junk_yard:
        raise InputError(f"{found.where}: a junk yard deals its own Frames, so a campaign cannot use it")
    if scenario.by_side().get("generation", 2) != 2:
        raise InputError(f"{found.where}: generation: a campaign has two sides")
    deck = deck_of(scenario, list(content.cards.values()))
    manual = {folded(card.name) for card in deck if card.manual}
    opening = scenario.opening
    if opening is not None:
        pilots = [
            PilotSpec(place=pilot.place, hand=[name for name in pilot.hand if folded(name) not in manual])
            for pilot in opening.pilots
        ]
        opening = opening.model_copy(update={"pilots": pilots, "deck": None, "coached": False})
    terms = Terms.model_construct(
        version=1,
        scenario=scenario.model_copy(update={"opening": opening, "forces": [], "budget": None}),
        cards=[card for card in deck if not card.manual],
        terrain=list(content.terrain.values()),
    )
    _try_out(terms, next(iter(content.frames.values())), found.where)
    return terms


def _try_out(terms: Terms, frame: FrameSpec, where: str) -> None:
    """Its objectives must suit forces of some size."""
    unit = UnitSpec(name="Frame", frame=frame.name)
    bare = RosterFrame(StoredDesign.model_construct(version=1, unit=unit, frame=frame, systems=[]))
    fighters, errors = [Fighter(f"Frame {seat + 1}", bare) for seat in range(MOST_PILOTS)], []
    for split in SPLITS:
        try:
            make_mission(setup_of(terms, [fighters[:split], fighters[split:]], []), where)
        except InputError as error:
            errors.append(error)
        else:
            return
    raise errors[0]


def roster_frame(fighter: Fighter) -> RosterFrame:
    assert isinstance(fighter.design, RosterFrame)
    return fighter.design


def setup_of(terms: Terms, forces: Forces, side_names: Sequence[str]) -> Setup:
    """The first side has the first seats."""
    teams = [team for team, force in enumerate(forces) for _ in force]
    if not all(forces) or len(teams) > MOST_PILOTS:
        sizes = " against ".join(str(len(force)) for force in forces)
        raise InputError(f"a Mission takes a Frame or more a side, and {MOST_PILOTS} in all, not {sizes}")
    frames: dict[str, FrameSpec] = {}
    systems: dict[str, SystemSpec] = {}
    units, service = [], []
    for fighter in (fighter for force in forces for fighter in force):
        design = roster_frame(fighter)
        called = {spec.name: _add(systems, spec) for spec in design.stored.systems}
        left = [called[name] for name in names(design.left(fighter.damage).systems)]
        missing = [called[name] for name in names(design.missing(fighter.damage))]
        units.append(UnitSpec(name=fighter.name, frame=_add(frames, design.stored.frame), systems=left))
        service.append(ServiceSpec(pilot=fighter.pilot, edges=list(fighter.edges), missing=missing))
    opening = terms.scenario.opening and _seated(terms.scenario.opening, forces)
    return Setup.model_construct(
        version=CAMPAIGN_VERSION,
        scenario=terms.scenario.model_copy(update={"players": len(teams), "opening": opening}),
        teams=teams,
        units=units,
        frames=list(frames.values()),
        systems=list(systems.values()),
        cards=terms.cards,
        terrain=terms.terrain,
        service=service,
        side_names=list(side_names),
    )


def _add(cards: dict[str, C], card: C) -> str:
    """Its name in the set-up. Designs that were stored at different times may disagree about a card."""
    name, numbers = card.name, count(2)
    while cards.setdefault(name, card) != card:
        name = f"{card.name[:40]} ({next(numbers)})"
        card = card.model_copy(update={"name": name})
    return name


def _seated(opening: OpeningSpec, forces: Forces) -> OpeningSpec:
    """An opening's pilots alternate between the sides. Further Frames start beside a side's last."""
    pilots = []
    for team, force in enumerate(forces):
        own = opening.pilots[team::2]
        pilots += [*own, *[PilotSpec(place=own[-1].place)] * len(force)][: len(force)]
    return opening.model_copy(update={"pilots": pilots})
