"""What a side may do between battles, in the JSON forms of docs/campaigns.md."""

from pydantic import Field, StrictInt, ValidationError

from hardpoint.base.errors import IllegalAction, MalformedAction, unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import FileModel, explain
from hardpoint.base.shown_names import ShownName
from hardpoint.campaign.depot import Depot, damaged_groups
from hardpoint.campaign.house import ENEMY, LARGEST_ROSTER
from hardpoint.campaign.lineups import Muster, engage
from hardpoint.campaign.upkeep import choose_mission, do_upkeep, has_upkeep
from hardpoint.campaign.war import War
from hardpoint.engine.actions import Action, Described


class _Act(FileModel):
    type: str

    def apply(self, depot: Depot) -> None:
        raise NotImplementedError


class _Repair(_Act):
    unit: StrictInt
    group: str | None = None

    def apply(self, depot: Depot) -> None:
        depot.repair(self.unit, self.group)


class _Recruit(_Act):
    offer: StrictInt

    def apply(self, depot: Depot) -> None:
        depot.recruit(self.offer)


class _Sell(_Act):
    unit: StrictInt

    def apply(self, depot: Depot) -> None:
        depot.sell(self.unit)


class _Refit(_Act):
    unit: StrictInt
    design: Json

    def apply(self, depot: Depot) -> None:
        depot.refit(self.unit, self.design)


class _Assign(_Act):
    pilot: StrictInt
    unit: StrictInt

    def apply(self, depot: Depot) -> None:
        depot.assign(self.pilot, self.unit)


class _Edge(_Act):
    pilot: StrictInt
    edge: str

    def apply(self, depot: Depot) -> None:
        depot.learn(self.pilot, self.edge)


class _Rename(_Act):
    name: ShownName
    unit: StrictInt | None = None
    pilot: StrictInt | None = None

    def apply(self, depot: Depot) -> None:
        if self.unit is not None and self.pilot is None:
            depot.rename(depot.unit(self.unit), self.name)
        elif self.pilot is not None and self.unit is None:
            depot.rename(depot.pilot(self.pilot), self.name)
        else:
            raise MalformedAction('Give either a "unit" or a "pilot" to rename.')


class _Upkeep(_Act):
    def apply(self, depot: Depot) -> None:
        do_upkeep(depot.war, depot.side)


class _Mission(_Act):
    mission: StrictInt

    def apply(self, depot: Depot) -> None:
        war = depot.war
        if depot.side != war.chooser:
            raise IllegalAction(f"This mission is for {war.plan.sides[war.chooser].name} to choose.")
        if self.mission not in war.offered():
            raise IllegalAction("That mission is not on offer.")
        if self.mission != war.state.mission:
            war.state.mission = self.mission
            war.state.rosters[1 - depot.side].lineup = None


class _Field(_Act):
    units: list[StrictInt] = Field(max_length=LARGEST_ROSTER)

    def apply(self, depot: Depot) -> None:
        war = depot.war
        if war.state.mission is None:
            raise IllegalAction("No mission has been chosen yet.")
        Muster(war, depot.side, war.mission).check(self.units)
        depot.roster.lineup = [*self.units]
        if war.is_bot(ENEMY):
            war.state.rosters[ENEMY].lineup = Muster(war, ENEMY, war.mission).best()
        if all(roster.lineup is not None for roster in war.state.rosters):
            engage(war)


class _StandDown(_Act):
    def apply(self, depot: Depot) -> None:
        depot.roster.lineup = None


ACTS: dict[str, type[_Act]] = {
    "repair": _Repair,
    "recruit": _Recruit,
    "sell": _Sell,
    "refit": _Refit,
    "assign": _Assign,
    "edge": _Edge,
    "rename": _Rename,
    "upkeep": _Upkeep,
    "mission": _Mission,
    "field": _Field,
    "stand-down": _StandDown,
}
UPKEEP = Described("upkeep", "Do it for me")


def play(war: War, side: int, wanted: object) -> None:
    """Raises `IllegalAction`, and then nothing has changed."""
    act = _read(wanted.to_json() if isinstance(wanted, Action) else wanted)
    if war.result:
        raise IllegalAction("The campaign is over.")
    if war.is_bot(side):
        raise IllegalAction("The bot plays that side.")
    if war.state.fielded is not None:
        raise IllegalAction("A battle must be fought first.")
    if side not in war.waiting and not isinstance(act, _StandDown):
        raise IllegalAction("This side is ready for the battle. It must stand down to change anything.")
    act.apply(Depot(war, side))


def _read(data: object) -> _Act:
    if not isinstance(data, dict) or not isinstance(kind := data.get("type"), str):
        raise MalformedAction('An action is an option, or an object with a "type" such as "upkeep".')
    if kind not in ACTS:
        raise MalformedAction(str(unknown("type of action", kind, ACTS)))
    try:
        return ACTS[kind].model_validate(data)
    except ValidationError as error:
        raise MalformedAction(explain(error.errors(), kind)) from None


def options(war: War, side: int) -> list[Action]:
    """Refits, new names, other lineups and swaps of pilots are legal too, but are not listed."""
    if side not in war.waiting:
        return []
    depot = Depot(war, side)
    roster, edges = depot.roster, {edge.id: edge.name for edge in war.rules.edges}
    listed: list[Action] = [UPKEEP] if has_upkeep(war, side) else []
    if war.state.mission is not None:
        listed.append(_field(war, side))
    if side == war.chooser:
        listed += [_mission(war, number) for number in war.offered() if number != war.state.mission]
    for id in roster.active():
        unit = roster.units[id]
        for group in damaged_groups(war.design(unit.design), unit.damage):
            if depot.can_repair(id, group):
                listed.append(Described("repair", f"Repair {unit.name}: {group}", unit=id, group=group))
    for id, pilot in enumerate(roster.pilots):
        for edge in depot.edges_due(id):
            listed.append(Described("edge", f"{pilot.name} takes {edges[edge]}", pilot=id, edge=edge))
    for id, offer in enumerate(roster.offers):
        if depot.can_recruit(offer):
            label = f"Buy {offer.name or war.design(offer.design).name} for {depot.price(offer)}"
            listed.append(Described("recruit", label, offer=id))
    for id in roster.active():
        listed.append(Described("sell", f"Sell {roster.units[id].name} for {depot.sale_price(id)}", unit=id))
    return listed


def suggestion(war: War, side: int) -> Action | None:
    """The veteran's next step. None while there is nothing to do but wait."""
    if side not in war.waiting:
        return None
    if has_upkeep(war, side):
        return UPKEEP
    if war.state.mission is not None:
        return _field(war, side)
    return _mission(war, choose_mission(war, side)) if side == war.chooser else None


def _mission(war: War, number: int) -> Action:
    return Described("mission", f"Choose {war.plan.missions[number].name}", mission=number)


def _field(war: War, side: int) -> Action:
    units = Muster(war, side, war.mission).best()
    names = ", ".join(war.state.rosters[side].units[id].name for id in units)
    return Described("field", f"Field {names or 'what is lent'}", units=units)
