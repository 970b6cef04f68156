"""A campaign's battle on a real table."""

from typing import Literal

from fastapi import Response

from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.model import Report
from hardpoint.server.campaigns import desk
from hardpoint.server.campaigns.miniatures import ResultForm, form_of
from hardpoint.server.refusals import Conflict
from hardpoint.server.routes.access import Asker, Caller, Host, Versioned, file_of, router
from hardpoint.server.routes.campaigns.access import Visit, visit
from hardpoint.server.routes.campaigns.between_battles import CampaignPage, page_of
from hardpoint.server.routes.printing import pdf_reply
from hardpoint.server.storage.trackers import Trackers
from hardpoint.sheets.binding import briefing_for, paper_named

routes = router("page")


class Reported(Versioned):
    report: Json


def _at_real_table(caller: Caller, campaign: str) -> Visit:
    """Only then are both forces shown."""
    at = visit(caller, campaign)
    if at.running.stage != "miniatures":
        raise Conflict("This battle is not being fought with miniatures.")
    return at


@routes.get("/campaigns/{campaign}/briefing", **file_of("application/pdf"))
def print_briefing(campaign: str, caller: Asker, paper: str = "a4") -> Response:
    war = _at_real_table(caller, campaign).running.war
    referee, size = Engagement.of(war).start(), paper_named(paper)
    sheets = (page for team in (0, 1) for page in war.rules.sheets(referee.rules, team, size))
    return pdf_reply(war.game, lambda: briefing_for(war.game, referee, size, sheets))


@routes.get("/campaigns/{campaign}/report")
def see_result_form(campaign: str, caller: Asker) -> ResultForm:
    at = _at_real_table(caller, campaign)
    return form_of(at.running, at.side, Trackers(caller.battle_cache.store.database))


@routes.post("/campaigns/{campaign}/report")
def enter_result(campaign: str, body: Reported, caller: Asker) -> CampaignPage:
    at = visit(caller, campaign)
    with at.changing(body.version) as draft:
        desk.propose(draft, at.side, validate(Report, body.report, "the report"))
    return page_of(at.again())


@routes.post("/campaigns/{campaign}/tracker")
def track_battle(campaign: str, host: Host) -> dict[Literal["id"], str]:
    """The tracker of a battle with miniatures. It is made if there is none."""
    running, trackers = host.services.desk.current(campaign), Trackers(host.battle_cache.store.database)
    if running.stage != "miniatures" or not running.war.game.tools.has("tracker"):
        raise Conflict("This battle has no tracker.")
    with host.services.desk.changing(campaign, 0, running.company.versions[0]) as draft:
        if not trackers.exists(draft.company.tracker):
            war, due = draft.war, Engagement.of(draft.war)
            title = f"{war.plan.name}: {war.mission.name}"
            draft.company.tracker = trackers.carry_in(
                war.game.id, title, *war.rules.tracker(due.rules(), due.forces)
            )
    return {"id": draft.company.tracker}
