"""What must hold of every campaign. Only a bug or a damaged file breaks any of it."""

from collections.abc import Iterator
from itertools import accumulate

from hardpoint.base.models import folded
from hardpoint.campaign import house
from hardpoint.campaign.aftermath import checked_damage
from hardpoint.campaign.model import Entry, Fielded
from hardpoint.campaign.war import War
from hardpoint.plugin.campaigns.designs import Damage, Fate


def faults(war: War) -> Iterator[str]:
    """Raises `InputError` or `LookupError` where a part names something that is not there."""
    yield from _plan_faults(war)
    for names in (war.unit_names(), war.pilot_names()):
        if len(set(map(folded, names))) < len(names):
            yield "two on the rosters have one name"
    for side in house.SIDES:
        yield from _roster_faults(war, side)
    yield from _history_faults(war)
    state = war.state
    if state.mission is not None and state.mission not in war.offered():
        yield "the chosen mission is not on offer"
    ready = [roster.lineup is not None for roster in state.rosters]
    if (any(ready) and state.mission is None) or all(ready) != (state.fielded is not None):
        yield "the lineups do not match the battle"
    for side, army in enumerate(state.fielded or ()):
        lineup = state.rosters[side].lineup or []
        if [it for it in army if it.unit is not None] != [war.fielded(side, id) for id in lineup]:
            yield "the force in the battle is not the roster's"
        for it in army:
            yield from _unit_faults(war, it, it.damage)


def _unit_faults(war: War, it: Entry | Fielded, damage: Damage) -> Iterator[str]:
    if checked_damage(war.design(it.design), damage, it.name) != damage:
        yield f"{it.name} has damage of no points"
    yield from _edge_faults(war, it.edges)


def _edge_faults(war: War, edges: list[str]) -> Iterator[str]:
    known = {edge.id for edge in war.rules.edges}
    if len(known.intersection(edges)) < len(edges) or len(edges) > len(house.EDGES_AT):
        yield "a pilot has an edge that is not in the game, or too many"


def _plan_faults(war: War) -> Iterator[str]:
    plan = war.plan
    if {mission.stage for mission in plan.missions} != set(range(1, min(plan.stages, 99) + 1)):
        yield "a stage has no mission"
    for mission in plan.missions:
        if (mission.stake is not None and mission.stake >= len(plan.stakes)) or mission.most < mission.fewest:
            yield f"the mission {mission.name} does not hold together"
    for side in plan.sides:
        for entry in (*side.units, *side.recruits):
            yield from _unit_faults(war, entry, {})


def _roster_faults(war: War, side: int) -> Iterator[str]:
    roster = war.state.rosters[side]
    if min(accumulate(payment.amount for payment in roster.accounts), default=0) < 0:
        yield "a side has spent more than it had"
    pilots = [roster.units[id].pilot for id in roster.active()]
    if len(set(pilots)) < len(pilots) or not all(id is not None and roster.pilots[id].alive for id in pilots):
        yield "a unit has no living pilot of its own"
    if not set(roster.lineup or ()) <= set(roster.active()):
        yield "a unit in the lineup is not on the roster"
    for id, unit in enumerate(roster.units):
        yield from _unit_faults(war, war.fielded(side, id), unit.damage)
    for offer in roster.offers:
        yield from _unit_faults(war, offer, offer.damage)
    for pilot in roster.pilots:
        yield from _edge_faults(war, pilot.edges)


def _history_faults(war: War) -> Iterator[str]:
    """It moves the meter again by today's rules, so a change to those needs a new version of the file."""
    replayed = War(war.game, war.plan, war.state.model_copy(update={"fought": []}))
    destroyed = set[tuple[int, int]]()
    for fought in war.state.fought:
        if fought.mission not in replayed.offered():
            yield "a battle was fought that was not on offer"
        if fought.meter != replayed.meter_after(fought.report.winner, war.plan.missions[fought.mission]):
            yield "the war meter does not follow from the battles"
        for side, army in enumerate(fought.fielded):
            for it in army:
                yield from _unit_faults(war, it, it.damage)
                is_destroyed = fought.report.units[it.name].fate is Fate.DESTROYED
                if (side, it.unit) in destroyed:
                    yield f"{it.name} fought after it was destroyed"
                if is_destroyed and it.unit is not None:
                    destroyed.add((side, it.unit))
        replayed.state.fought.append(fought)
    rosters = enumerate(war.state.rosters)
    marked = {
        (side, id) for side, it in rosters for id, unit in enumerate(it.units) if unit.status == "destroyed"
    }
    if marked != destroyed:
        yield "the units that are marked as destroyed are not those that were"
