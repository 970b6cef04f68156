"""The veteran between battles: "do it for me", and its choice of mission."""

from hardpoint.campaign import house
from hardpoint.campaign.depot import Depot, bill, damaged_groups, mended
from hardpoint.campaign.lineups import Muster
from hardpoint.campaign.war import War

DEPTH = 1.4  # it recruits until the roster is worth so many times the next limit


def do_upkeep(war: War, side: int) -> None:
    depot = Depot(war, side)
    for id in range(len(depot.roster.pilots)):
        while edges := depot.edges_due(id):
            depot.learn(id, edges[id % len(edges)])
    _seat_pilots(depot)
    _repair(depot)
    while (offer := _recruit(depot)) is not None:
        depot.recruit(offer)
        _seat_pilots(depot)
        _repair(depot)


def has_upkeep(war: War, side: int) -> bool:
    twin = war.copy()
    do_upkeep(twin, side)
    return twin.state.rosters[side] != war.state.rosters[side]


def _seat_pilots(depot: Depot) -> None:
    """A spare pilot takes the dearest unit whose own is hurt, or has fewer edges."""
    roster = depot.roster

    def rank(id: int | None) -> tuple[bool, bool, int]:
        pilot = None if id is None else roster.pilots[id]
        return (False, False, 0) if pilot is None else (pilot.rival, not pilot.hurt, len(pilot.edges))

    for id in sorted(roster.active(), key=lambda id: -depot.war.design(roster.units[id].design).cost):
        best = max(roster.spare_pilots(), key=rank, default=None)
        if best is not None and rank(best) > rank(roster.units[id].pilot):
            depot.assign(best, id)


def _repair(depot: Depot) -> None:
    """First so that each can fight, and then in full. A bot's rival keeps the rest of its damage."""
    war, roster = depot.war, depot.roster
    pilots = {id: roster.units[id].pilot for id in roster.active() if war.is_bot(depot.side)}
    rivals = [id for id, pilot in pilots.items() if pilot is not None and roster.pilots[pilot].rival]
    order = sorted(roster.active(), key=lambda id: (id not in rivals, -war.value(depot.side, id)))
    for id in order:
        for group in _to_make_fit(depot, id):
            depot.repair(id, group)
    for id in order:
        unit = roster.units[id]
        if id not in rivals and not war.design(unit.design).unfit(unit.damage) and depot.can_repair(id, None):
            depot.repair(id, None)


def _to_make_fit(depot: Depot, id: int) -> list[str]:
    """The groups to repair, or none if the money would not be enough."""
    unit, funds = depot.roster.units[id], depot.roster.funds
    design, damage, groups = depot.war.design(unit.design), unit.damage, list[str]()
    for group in damaged_groups(design, damage):
        if design.unfit(damage):
            left, price = mended(design, damage, group, funds)
            groups += [group] * (left != damage)
            damage, funds = left, funds - price
    return [] if design.unfit(damage) else groups


def _recruit(depot: Depot) -> int | None:
    """The dearest that it can pay for whole, and could field."""
    war, roster = depot.war, depot.roster
    missions = [war.plan.missions[number] for number in war.offered()]
    musters = [Muster(war, depot.side, mission) for mission in missions]
    if all(sum(it.values.values()) >= DEPTH * it.limit and not it.is_short for it in musters):
        return None
    costs = {
        id: war.design(offer.design).cost
        for id, offer in enumerate(roster.offers)
        if depot.can_recruit(offer)
        and depot.price(offer) + bill(war.design(offer.design), offer.damage) <= roster.funds
        and any(it.fits(1, war.worth(offer.design, {}, offer.edges)) for it in musters)
    }
    return max(costs, key=costs.__getitem__, default=None)


def choose_mission(war: War, side: int) -> int:
    """It likes a stake that it values, takes less risk while it is weak, and leaves the rest to chance."""
    dice = war.dice(f"mission {war.battles}")

    def merit(number: int) -> float:
        mission = war.plan.missions[number]
        stake = war.swing(side, mission) - war.swing(1 - side, mission)
        risk = house.RISKS[mission.risk] * Muster(war, side, mission).is_short
        return dice.roll(100, "a whim") + 20 * stake - 2 * (risk and risk - 100)

    return max(war.offered(), key=merit)
