"""A scenario's objectives, bound to its companies and its battlefield."""

from hardpoint.content.objectives.binding import bind
from hardpoint.content.objectives.measured import Stakes
from hardpoint.content.objectives.model import Member
from hardpoint.content.objectives.regions import Tabletop, make_regions
from hardpoint.games.frame_zero.content import specs
from hardpoint.games.frame_zero.play.model.state import frame_tag

VERGE = 1.5  # units, so a frame whose base is within 1 of the edge is in it
DEMO_PARTNER = "partner"  # which is not picked yet
UNNAMED = specs.FrameSpec().name


def make_stakes(
    scenario: specs.ScenarioSpec, companies: list[specs.CompanySpec], field: specs.BattlefieldSpec, where: str
) -> Stakes:
    table = Tabletop(field.size, field.size, field.shape == "round")
    regions = make_regions(scenario.areas, table, where)
    members, position = [], scenario.position
    for seat, company in enumerate(companies):
        names = [frame.name for frame in company.frames] + [DEMO_PARTNER] * scenario.demo
        for number, name in enumerate(names, 1):
            tag = frame_tag(seat, number)
            # A campaign's frame also answers to the name of the place that it takes.
            place = position.sides[seat].frames[number - 1].name if position else UNNAMED
            members.append(Member(seat, [f"{tag} {name}", tag, *[place] * (place != UNNAMED), name]))
    sides = [side.name for side in position.sides] if position else [""] * len(companies)
    objectives = bind(scenario.objectives, sides, members, regions, where)
    return Stakes(objectives, regions, table, VERGE, briefing=scenario.briefing)
