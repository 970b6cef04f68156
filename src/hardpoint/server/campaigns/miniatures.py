"""A campaign's battle on a real table: its briefing, its tracker, and the form for its result."""

from collections.abc import Sequence
from contextlib import suppress

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.house import SIDES
from hardpoint.campaign.model import Fielded, UnitReport
from hardpoint.campaign.war import War
from hardpoint.engine.referee import Referee
from hardpoint.server.campaigns.company import Running
from hardpoint.server.refusals import NotFound
from hardpoint.server.storage.trackers import Trackers


class FormPart(TypedDict):
    key: str
    label: str
    group: str
    most: int


class FormUnit(TypedDict):
    name: str
    pilot: str
    design: str
    edges: list[str]
    parts: list[FormPart]
    fate: str
    damage: dict[str, int]
    kills: int


class ResultForm(TypedDict):
    """It is filled in from the other side's proposal, or else from the tracker."""

    board: str
    briefing: Sequence[str]
    sides: list[list[FormUnit]]
    winner: int | None
    withdrew: bool
    proposer: int | None
    disputed: bool
    tracker: str


def briefing_of(due: Engagement, referee: Referee, side: int) -> Sequence[str]:
    """The scenario's own words, and what the side must do."""
    scene = due.war.game.table.scene(referee.view(due.seats(referee.rules, side)[0]), [])
    return scene.briefing or [scene.goal] * bool(scene.goal)


def form_of(running: Running, side: int, trackers: Trackers) -> ResultForm:
    war, company, due = running.war, running.company, Engagement.of(running.war)
    known, tracker = dict[str, UnitReport](), ""
    with suppress(NotFound, InputError):  # it has been deleted, or is damaged
        if company.tracker:
            state = trackers.load(company.tracker).state
            known, tracker = due.units(war.rules.tracked(state, due.forces)), company.tracker
    proposal, referee = company.proposal, due.start()
    known = proposal.units if proposal else known
    return {
        "board": referee.rules.picture(referee.view(None)),
        "briefing": [*filter(None, [war.mission.briefing]), *briefing_of(due, referee, side)],
        "sides": [
            [_unit(war, it, known.get(it.name, UnitReport())) for it in due.armies[each]] for each in SIDES
        ],
        "winner": proposal.winner if proposal else None,
        "withdrew": bool(proposal and proposal.withdrew),
        "proposer": company.proposer if proposal else None,
        "disputed": bool(proposal and company.disputed),
        "tracker": tracker,
    }


def _unit(war: War, it: Fielded, known: UnitReport) -> FormUnit:
    design = war.design(it.design)
    return {
        "name": it.name,
        "pilot": it.pilot_name,
        "design": f"{design.name}: {design.summary}",
        "edges": it.edges,
        "parts": [FormPart(key=p.key, label=p.label, group=p.group, most=p.most) for p in design.parts],
        "fate": known.fate.value,
        "damage": it.damage if known.damage is None else known.damage,
        "kills": known.kills,
    }
