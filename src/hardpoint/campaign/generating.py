"""A campaign for any seed, dealt from a written one's missions and designs."""

from hardpoint.campaign import names
from hardpoint.campaign.model import Entry, Mission, Plan, SidePlan
from hardpoint.campaign.war import War
from hardpoint.engine.dice import Dice

GENERATED = "generated"
NAME = "A generated campaign"
SUMMARY = "New ground, new forces and a new rival, for any seed."
LIKE_COST = 0.25  # a design may give way to one whose cost is within this share of its own


def generate(written: War) -> Plan:
    """Its seed decides. The limits, the money and the loans stay as they were written, and so stay fair."""
    plan, dice = written.plan, written.dice("generating")
    colours, bands = [*names.COLOURS], [*names.BANDS]
    called = [f"{dice.draw(colours, 'a name')} {dice.draw(bands, 'a name')}" for _ in plan.sides]
    region = dice.pick(names.PLACES, "a name")
    sides = [
        SidePlan(
            name=name,
            funds=side.funds,
            units=[_redrawn(written, entry, dice) for entry in side.units],
            recruits=[_redrawn(written, entry, dice) for entry in side.recruits],
            loans=side.loans,
            victory=f"The {region} Marches belong to the {name}.",
        )
        for name, side in zip(called, plan.sides, strict=True)
    ]
    briefing = f"The {called[1]} has crossed into the {region} Marches. The {called[0]} must drive it out."
    about = {"name": f"The {region} Marches", "summary": SUMMARY, "briefing": briefing}
    return plan.model_copy(update={**about, "sides": sides, "missions": _missions(plan, dice)})


def _redrawn(written: War, entry: Entry, dice: Dice) -> Entry:
    costs = [written.design(number).cost for number in range(len(written.plan.designs))]
    own = costs[entry.design]
    alike = [number for number, cost in enumerate(costs) if abs(cost - own) <= LIKE_COST * own]
    return Entry(design=dice.pick(alike, "a design"), edges=entry.edges, rival=entry.rival)


def _missions(plan: Plan, dice: Dice) -> list[Mission]:
    places = [f"{place} {feature}" for place in names.PLACES for feature in names.FEATURES]
    dealt: list[Mission] = []
    used: list[Mission] = []
    for stage in range(1, plan.stages + 1):
        near = [mission for mission in plan.missions if abs(mission.stage - stage) <= 1]
        for _ in range(min(len(near), 1 + dice.roll(2, "how many"))):
            mission = dice.pick([it for it in near if it not in used] or near, "a mission")
            near.remove(mission)
            used.append(mission)
            renamed = {"name": dice.draw(places, "a name"), "stage": stage, "briefing": ""}
            dealt.append(mission.model_copy(update=renamed))
    return dealt
