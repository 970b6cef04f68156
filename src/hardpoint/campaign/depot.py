"""Between battles: repairs, recruits, refits and pilots. A function that refuses has changed nothing."""

from math import ceil

from pydantic import BaseModel

from hardpoint.base.errors import IllegalAction, InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.campaign import house, names
from hardpoint.campaign.model import Entry, Note, Offer, Pilot, Unit
from hardpoint.campaign.war import War
from hardpoint.content.references import Reference
from hardpoint.plugin.campaigns.designs import Damage, Design


def _money(amount: float) -> int:
    """Rounded up, but not for an error in a float's last place."""
    return ceil(round(amount, 6))


def bill(design: Design, damage: Damage, group: str | None = None) -> int:
    parts = [part for part in design.parts if group in (None, part.group)]
    return _money(sum(part.price * damage.get(part.key, 0) for part in parts))


def damaged_groups(design: Design, damage: Damage) -> list[str]:
    return list(dict.fromkeys(part.group for part in design.parts if part.key in damage))


def mended(design: Design, damage: Damage, group: str | None, funds: int) -> tuple[dict[str, int], int]:
    """What is left once as much is repaired as the money allows, and the price of that."""
    left, spent = dict(damage), 0.0
    for part in design.parts:
        if group in (None, part.group) and part.key in left:
            affordable = int(round((funds - spent) / part.price, 6)) if part.price else part.most
            points = min(left[part.key], affordable)
            left[part.key] -= points
            spent += points * part.price
    return {key: points for key, points in left.items() if points}, min(funds, _money(spent))


def _name_of(part: BaseModel) -> str:
    return str(getattr(part, "name", None) or getattr(part, "id", ""))


def _terms_of(part: BaseModel) -> Json:
    return part.model_dump(mode="json", exclude={"id", "source"})


class Depot:
    def __init__(self, war: War, side: int) -> None:
        self.war, self.side = war, side
        self.roster = war.state.rosters[side]

    def unit(self, id: int) -> Unit:
        if id not in self.roster.active():
            raise IllegalAction(f"That {self.war.rules.unit_word} is not on the roster.")
        return self.roster.units[id]

    def pilot(self, id: int) -> Pilot:
        if not (0 <= id < len(self.roster.pilots) and self.roster.pilots[id].alive):
            raise IllegalAction(f"That {self.war.rules.pilot_word} is not on the roster.")
        return self.roster.pilots[id]

    def note(self, about: Unit | Pilot, text: str) -> None:
        about.history.append(Note(battle=self.war.battles, text=text))

    def _spend(self, what: str, price: int) -> None:
        if price > (funds := self.roster.funds):
            raise IllegalAction(f"That costs {price} {self.war.rules.money}, and there are {funds}.")
        self.war.pay(self.side, what, -price)

    def can_repair(self, id: int, group: str | None) -> bool:
        unit = self.unit(id)
        return mended(self.war.design(unit.design), unit.damage, group, self.roster.funds)[0] != unit.damage

    def repair(self, id: int, group: str | None) -> None:
        unit = self.unit(id)
        design = self.war.design(unit.design)
        if not [each for each in damaged_groups(design, unit.damage) if group in (None, each)]:
            raise IllegalAction(f"{unit.name} has no such damage.")
        if not self.can_repair(id, group):
            raise IllegalAction(f"There are too few {self.war.rules.money} for any of that repair.")
        unit.damage, price = mended(design, unit.damage, group, self.roster.funds)
        self._spend(f"Repairs to {unit.name}", price)

    def price(self, offer: Offer) -> int:
        worth = self.war.worth(offer.design, offer.damage, offer.edges)
        return _money(worth * house.HULK / 100) if offer.hulk_of else worth

    def can_recruit(self, offer: Offer) -> bool:
        has_room = len(self.roster.active()) < house.LARGEST_ROSTER
        return offer.open and has_room and self.price(offer) <= self.roster.funds

    def recruit(self, id: int) -> None:
        if not (0 <= id < len(self.roster.offers) and (offer := self.roster.offers[id]).open):
            raise IllegalAction("That is no longer on offer.")
        if len(self.roster.active()) >= house.LARGEST_ROSTER:
            raise IllegalAction(f"A roster holds at most {house.LARGEST_ROSTER}.")
        design = self.war.design(offer.design)
        self._spend(f"Bought {offer.name or design.name}", self.price(offer))
        offer.open = False
        unit = self.enlist(offer)
        unit.damage = dict(offer.damage)
        self.note(
            unit, f"Rebuilt from the hulk of {offer.hulk_of}." if offer.hulk_of else "Joined the roster."
        )

    def enlist(self, entry: Entry) -> Unit:
        dice, taken = self.war.dice(f"unit {self.side} {len(self.roster.units)}"), self.war.unit_names()
        reserved = [it.name for side in self.war.plan.sides for it in (*side.units, *side.recruits)]
        name = entry.name or names.drawn(names.UNIT_NAMES, [*taken, *reserved], dice)
        unit = Unit(name=names.distinct(name, taken), design=entry.design)
        unit.pilot = self._hire(entry) if entry.pilot or entry.edges or entry.rival else self.find_pilot()
        self.roster.units.append(unit)
        return unit

    def find_pilot(self) -> int:
        spare = self.roster.spare_pilots()
        return spare[0] if spare else self._hire(Entry(design=0))

    def _hire(self, entry: Entry) -> int:
        dice, taken = self.war.dice(f"pilot {self.side} {len(self.roster.pilots)}"), self.war.pilot_names()
        reserved = [it.pilot for side in self.war.plan.sides for it in (*side.units, *side.recruits)]
        name = entry.pilot or names.drawn(names.CALL_SIGNS, [*taken, *reserved], dice)
        experience = (0, *house.EDGES_AT)[len(entry.edges)]
        pilot = Pilot(name=names.distinct(name, taken), rival=entry.rival, experience=experience)
        pilot.edges = [*entry.edges]
        self.roster.pilots.append(pilot)
        return len(self.roster.pilots) - 1

    def sale_price(self, id: int) -> int:
        unit = self.unit(id)
        return self.war.worth(unit.design, unit.damage, ()) * house.SALE // 100

    def sell(self, id: int) -> None:
        unit = self.unit(id)
        self.war.pay(self.side, f"Sold {unit.name}", self.sale_price(id))
        unit.status = "sold"
        self.note(unit, "Sold.")

    def quote(self, id: int, content: Json) -> tuple[Json, int]:
        """The design to store, and the price: the repairs, whatever it costs more, and the fee."""
        unit, rules = self.unit(id), self.war.rules
        try:
            stored = rules.design(Reference(content, "the design"))
        except InputError as error:
            raise IllegalAction(str(error)) from None
        old, new = self.war.design(unit.design), rules.open_design(stored)
        if new.file == old.file:
            raise IllegalAction("Nothing has been changed.")
        if refusal := old.refuses_refit(new) or self._homemade(new):
            raise IllegalAction(refusal)
        fee = _money(new.cost * house.REFIT_FEE / 100)
        return stored, bill(old, unit.damage) + max(0, new.cost - old.cost) + fee

    def _homemade(self, new: Design) -> str:
        """A part's own file could give it any price, so it must be stock or have come with the campaign."""
        war = self.war
        known = [part for number in range(len(war.plan.designs)) for part in war.design(number).made_of]
        known += [part for shelf in war.game.catalogue.stock().shelves.values() for part in shelf.values()]
        for part in new.made_of:
            name, alike = _name_of(part), [it for it in known if type(it) is type(part)]
            if _terms_of(part) not in [_terms_of(it) for it in alike if _name_of(it) == name]:
                return f"This {name} is neither a stock part nor this campaign's, so a refit cannot add it."
        return ""

    def refit(self, id: int, content: Json) -> None:
        unit, (stored, price) = self.unit(id), self.quote(id, content)
        self._spend(f"Refit of {unit.name}", price)
        self.war.state.refits.append(stored)
        unit.design, unit.damage = len(self.war.plan.designs) + len(self.war.state.refits) - 1, {}
        self.note(unit, "Refitted.")

    def assign(self, pilot: int, id: int) -> None:
        """The unit's pilot takes the other's place."""
        unit, _ = self.unit(id), self.pilot(pilot)
        if (old := self.roster.unit_of(pilot)) is not None:
            self.roster.units[old].pilot = unit.pilot
        unit.pilot = pilot

    def edges_due(self, id: int) -> list[str]:
        """Those to choose from, if the pilot has earned one more."""
        pilot = self.roster.pilots[id]
        is_due = pilot.alive and len(pilot.edges) < sum(pilot.experience >= at for at in house.EDGES_AT)
        return [edge.id for edge in self.war.rules.edges if is_due and edge.id not in pilot.edges]

    def learn(self, id: int, edge: str) -> None:
        pilot = self.pilot(id)
        if edge not in self.edges_due(id):
            raise IllegalAction(f"{pilot.name} cannot take that edge now.")
        pilot.edges.append(edge)
        self.note(pilot, f"Earned {next(it.name for it in self.war.rules.edges if it.id == edge)}.")

    def rename(self, who: Unit | Pilot, name: str) -> None:
        taken = self.war.unit_names() if isinstance(who, Unit) else self.war.pilot_names()
        if len(name) > house.LONGEST_NAME:
            raise IllegalAction(f"A name has at most {house.LONGEST_NAME} characters.")
        if folded(name) != folded(who.name) and folded(name) in map(folded, taken):
            raise IllegalAction(f"The name {name} is taken.")
        who.name = name
