"""What one side may know of a campaign. Where forces are secret, that is what the battles have shown."""

from collections import Counter

from typing_extensions import TypedDict

from hardpoint.campaign import house
from hardpoint.campaign.depot import Depot, bill, damaged_groups
from hardpoint.campaign.lineups import Muster
from hardpoint.campaign.model import Fielded, Fought, Note
from hardpoint.campaign.war import War
from hardpoint.plugin.campaigns.designs import Damage, Design


class NoteView(TypedDict):
    battle: int
    text: str


class DamageView(TypedDict):
    group: str
    parts: list[str]
    price: int


class DesignView(TypedDict):
    name: str
    summary: str
    cost: int
    value: int
    damage: list[DamageView]
    repairs: int  # the price of them all
    unfit: str


class UnitView(TypedDict):
    id: int
    name: str
    status: str
    pilot: int | None
    battles: int
    kills: int
    scars: list[NoteView]
    history: list[NoteView]
    design: DesignView  # where it is secret, as it was last seen
    sale: int


class PilotView(TypedDict):
    id: int
    name: str
    rival: bool
    alive: bool
    hurt: int
    experience: int
    next_edge: int | None  # the experience that it takes
    edges: list[str]
    edges_due: list[str]
    battles: int
    kills: int
    history: list[NoteView]


class OfferView(TypedDict):
    id: int
    name: str
    pilot: str
    edges: list[str]
    hulk_of: str
    price: int
    design: DesignView


class PaymentView(TypedDict):
    battle: int
    what: str
    amount: int


class CampaignSideView(TypedDict):
    name: str
    funds: int | None
    ready: bool
    lineup: list[int] | None  # its own alone
    units: list[UnitView]
    pilots: list[PilotView]
    offers: list[OfferView]
    accounts: list[PaymentView]


class MissionView(TypedDict):
    """Each list has a number for each side."""

    id: int
    name: str
    stage: int
    briefing: str
    risk: str
    reward: int
    consolation: int
    stake: str
    rival: bool
    swing: list[int]
    limit: list[int]
    fewest: list[int]
    most: list[int]


class FoughtView(TypedDict):
    mission: int
    winner: int | None
    withdrew: bool
    meter: int
    news: list[list[str]]


class FieldedView(TypedDict):
    name: str
    pilot: str
    loan: bool
    damage: dict[str, int]


class StakeView(TypedDict):
    name: str
    worth: list[int]
    won: list[int]


class EdgeView(TypedDict):
    id: str
    name: str
    text: str
    share: float


class CampaignView(TypedDict):
    game: str
    name: str
    briefing: str
    side: int | None
    level: str | None
    meter: int
    meter_ends: int
    shortest: int
    stages: int
    stakes: list[StakeView]
    edges: list[EdgeView]
    missions: list[MissionView]
    offered: list[int]
    chooser: int
    mission: int | None
    sides: list[CampaignSideView]
    fielded: list[FieldedView] | None  # its own force, while a battle is being fought
    fought: list[FoughtView]
    winners: list[int] | None


class LineupView(TypedDict):
    units: list[int]
    value: int
    loans: list[str]
    loan_value: int
    kept_out: dict[str, str]  # why, by the unit's id


def is_open(war: War, side: int, viewer: int | None) -> bool:
    return side == viewer or not war.rules.secret_forces or war.result is not None


def view_of(war: War, viewer: int | None) -> CampaignView:
    plan, state, result = war.plan, war.state, war.result
    fielded = None if state.fielded is None else [] if viewer is None else state.fielded[viewer]
    return {
        "game": war.game.id,
        "name": plan.name,
        "briefing": plan.briefing,
        "side": viewer,
        "level": state.level,
        "meter": war.meter,
        "meter_ends": plan.meter,
        "shortest": plan.shortest,
        "stages": plan.stages,
        "stakes": [_stake(war, number) for number in range(len(plan.stakes))],
        "edges": [EdgeView(id=it.id, name=it.name, text=it.text, share=it.share) for it in war.rules.edges],
        "missions": [_mission(war, number) for number in range(len(plan.missions))],
        "offered": war.offered(),
        "chooser": war.chooser,
        "mission": state.mission,
        "sides": [_side(war, side, viewer) for side in house.SIDES],
        "fielded": None if fielded is None else list(map(_fielded, fielded)),
        "fought": list(map(_fought, state.fought)),
        "winners": None if result is None else result.winners,
    }


def lineup_view(muster: Muster, units: list[int]) -> LineupView:
    loans = [muster.war.design(design) for design in muster.loans(units)]
    return {
        "units": units,
        "value": muster.value(units),
        "loans": [design.name for design in loans],
        "loan_value": sum(design.cost for design in loans),
        "kept_out": {
            str(id): muster.kept_out(id) for id in muster.roster.active() if id not in muster.values
        },
    }


def _stake(war: War, number: int) -> StakeView:
    winners = [it.report.winner for it in war.state.fought if war.plan.missions[it.mission].stake == number]
    stake = war.plan.stakes[number]
    return {"name": stake.name, "worth": [*stake.worth], "won": [winners.count(side) for side in house.SIDES]}


def _mission(war: War, number: int) -> MissionView:
    mission = war.plan.missions[number]
    return {
        "id": number,
        "name": mission.name,
        "stage": mission.stage,
        "briefing": mission.briefing if mission.stage <= war.battles + 1 else "",
        "risk": mission.risk,
        "reward": mission.reward,
        "consolation": mission.reward * house.CONSOLATION // 100,
        "stake": "" if mission.stake is None else war.plan.stakes[mission.stake].name,
        "rival": mission.rival and _has_rival(war),
        "swing": [war.swing(side, mission) for side in house.SIDES],
        "limit": [war.limit(side, mission) for side in house.SIDES],
        "fewest": [*mission.fewest],
        "most": [*mission.most],
    }


def _has_rival(war: War) -> bool:
    return war.is_bot(house.ENEMY) and any(it.rival for it in war.state.rosters[house.ENEMY].pilots)


def _fielded(it: Fielded) -> FieldedView:
    return {"name": it.name, "pilot": it.pilot_name, "loan": it.unit is None, "damage": dict(it.damage)}


def _fought(it: Fought) -> FoughtView:
    news, report = [[*lines] for lines in it.news], it.report
    return FoughtView(
        mission=it.mission, winner=report.winner, withdrew=report.withdrew, meter=it.meter, news=news
    )


def _notes(notes: list[Note]) -> list[NoteView]:
    return [{"battle": note.battle, "text": note.text} for note in notes]


def damage_view(design: Design, damage: Damage) -> list[DamageView]:
    def parts(group: str) -> list[str]:
        most, taken = Counter[str](), Counter[str]()
        for part in (part for part in design.parts if part.group == group):
            most[part.name] += part.most
            taken[part.name] += damage.get(part.key, 0)
        return [name if most[name] == 1 else f"{name} −{points}" for name, points in taken.items() if points]

    groups = damaged_groups(design, damage)
    return [{"group": group, "parts": parts(group), "price": bill(design, damage, group)} for group in groups]


def _design(design: Design, damage: Damage, value: int) -> DesignView:
    return {
        "name": design.name,
        "summary": design.summary,
        "cost": design.cost,
        "value": value,
        "damage": damage_view(design, damage),
        "repairs": bill(design, damage),
        "unfit": design.unfit(damage),
    }


def _side(war: War, side: int, viewer: int | None) -> CampaignSideView:
    roster, depot, shown = war.state.rosters[side], Depot(war, side), is_open(war, side, viewer)
    units = [_unit(depot, id) for id in range(len(roster.units))]
    pilots = [_pilot(depot, id) for id in range(len(roster.pilots))]
    if not shown:
        seen = sightings(war, side)
        met, flew = {it.unit: it for it in seen}, {it.pilot: it for it in seen}
        units = [_unit_as_seen(war, it, met[it["id"]]) for it in units if it["id"] in met]
        pilots = [_pilot_as_seen(it, flew.get(it["id"])) for it in pilots if it["id"] in flew or it["rival"]]
    offers = [(id, offer) for id, offer in enumerate(roster.offers) if offer.open and shown]
    return {
        "name": war.plan.sides[side].name,
        "funds": roster.funds if shown else None,
        "ready": roster.lineup is not None,
        "lineup": [*roster.lineup] if side == viewer and roster.lineup is not None else None,
        "units": units,
        "pilots": pilots,
        "offers": [
            {
                "id": id,
                "name": it.name,
                "pilot": it.pilot,
                "edges": [*it.edges],
                "hulk_of": it.hulk_of,
                "price": depot.price(it),
                "design": _design(
                    war.design(it.design), it.damage, war.worth(it.design, it.damage, it.edges)
                ),
            }
            for id, it in offers
        ],
        "accounts": [PaymentView(battle=it.battle, what=it.what, amount=it.amount) for it in roster.accounts]
        if shown
        else [],
    }


def _unit(depot: Depot, id: int) -> UnitView:
    unit, war = depot.roster.units[id], depot.war
    return {
        "id": id,
        "name": unit.name,
        "status": unit.status,
        "pilot": unit.pilot,
        "battles": unit.battles,
        "kills": unit.kills,
        "scars": _notes(unit.scars),
        "history": _notes(unit.history),
        "design": _design(war.design(unit.design), unit.damage, war.value(depot.side, id)),
        "sale": depot.sale_price(id) if unit.status == "active" else 0,
    }


def _pilot(depot: Depot, id: int) -> PilotView:
    pilot = depot.roster.pilots[id]
    steps = house.EDGES_AT[: len(depot.war.rules.edges)]
    return {
        "id": id,
        "name": pilot.name,
        "rival": pilot.rival,
        "alive": pilot.alive,
        "hurt": pilot.hurt,
        "experience": pilot.experience,
        "next_edge": next((at for at in steps if at > pilot.experience), None),
        "edges": [*pilot.edges],
        "edges_due": depot.edges_due(id),
        "battles": pilot.battles,
        "kills": pilot.kills,
        "history": _notes(pilot.history),
    }


def sightings(war: War, side: int) -> list[Fielded]:
    """The side's units as each battle left them. A battle shows all that is in it."""
    return [
        it.model_copy(update={"damage": fought.report.units[it.name].damage or {}})
        for fought in war.state.fought
        for it in fought.fielded[side]
    ]


def _unit_as_seen(war: War, unit: UnitView, seen: Fielded) -> UnitView:
    status = "active" if unit["status"] == "sold" else unit["status"]
    design = _design(war.design(seen.design), seen.damage, war.worth(seen.design, seen.damage, seen.edges))
    return {
        **unit,
        "name": seen.name,
        "status": status,
        "pilot": seen.pilot,
        "history": [],
        "design": design,
        "sale": 0,
    }


def _pilot_as_seen(pilot: PilotView, seen: Fielded | None) -> PilotView:
    name, edges = (seen.pilot_name, [*seen.edges]) if seen else (pilot["name"], [])
    return {**pilot, "name": name, "edges": edges, "edges_due": [], "history": []}
