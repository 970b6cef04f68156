"""A market in which a side has one design, and buys its parts."""

from abc import abstractmethod
from functools import cached_property
from math import exp, log
from statistics import fmean

from hardpoint.engine.dice import Dice
from hardpoint.plugin.markets.market import UNIT, Contest, Force, Market, Side, Ware, between, how_many

NEAR = 0.12  # a stock design whose cost is this near to a budget plays as it is
BODIES = 4  # a body meets so many of the stock ones, the nearest in price
SECOND_CHOICES = 3


class Designs(Market):
    """A force is a design's parts, with its body first. A whole unit's `content` is such a force."""

    body_kind: str  # such as "chassis"

    @abstractmethod
    def stock_designs(self) -> list[Force]: ...

    def fittings(self, part: Ware) -> Force:
        """Each way of fitting it, if there are several."""
        return [part]

    def as_unit(self, name: str, source: str | None, design: Force) -> Ware:
        return Ware(UNIT, name, self.cost(design), source or "user", design, armed=True)

    @cached_property
    def field(self) -> list[Force]:
        return [design for design in self.stock_designs() if self._fit(design) and self.cost(design) > 0]

    def contest(self, ware: Ware, price: float, spread: float, dice: Dice) -> Contest | None:
        if not self.field:
            return None
        if ware.kind == UNIT:
            foe = self._at_budget(price * exp(between(-spread, spread, dice)), ware.content, dice)
            if not self._fit(foe) or self.problems(ware.content):
                return None
            return Side(ware.content, 1, 0), Side(foe, 0, self.cost(foe))
        (part,) = self.repriced([ware], ware, price)
        forces = self._with_and_without(part, spread, dice)
        if forces is None or not all(map(self._fit, forces)):
            return None
        return self.side(forces[0], ware), self.side(forces[1], ware)

    def _fit(self, design: Force) -> bool:
        return any(part.armed for part in design) and not self.problems(design)

    def _on_sale(self, but: Ware | None = None) -> Force:
        """Each part as often as the stock designs carry it."""
        parts = (part for design in self.field for part in design if not part.fixed)
        return [part for part in parts if not (but and part.is_a(but))]

    def _at_budget(self, budget: float, but: Force, dice: Dice) -> Force:
        """A stock design of about that cost, or else one of the nearest, cut down or built up to it."""
        others = [design for design in self.field if design != but] or self.field
        gaps = [abs(log(self.cost(design) / budget)) for design in others]
        reach = NEAR if min(gaps) <= NEAR else min(gaps) + NEAR
        design = dice.pick([one for one, gap in zip(others, gaps, strict=True) if gap <= reach], "design")
        if min(gaps) <= NEAR:
            return design
        return self.filled(self._trimmed(design, budget, dice), budget, self._on_sale(), dice)

    def _with_and_without(self, part: Ware, spread: float, dice: Dice) -> list[Force] | None:
        """One stock design twice: with the part, and with the same points spent on others.

        Then either side loses some of what they share, which shows what a point is worth.
        """
        body, *shared = dice.pick(self.field, "design")
        shared = [one for one in shared if not one.is_a(part)]
        least = [*(one for one in shared if one.fixed), *[one for one in shared if one.armed][:1]]
        if part.kind == self.body_kind:
            stock = {design[0].name: design[0] for design in self.field if not design[0].is_a(part)}
            nearest = sorted(stock.values(), key=lambda one: abs(one.cost - part.cost))[:BODIES]
            own = [[part], [dice.pick(nearest or [body], "body")]]
        else:
            most = max(2, *(sum(one.is_a(part) for one in design) for design in self.field))
            copies = self._picked([body, *least], self.fittings(part), dice.roll(most, "copies"), dice)
            if not copies:
                return None
            own = [[body, *copies], [body]]
        poorer, richer = sorted(own, key=lambda parts: self.cost(parts + shared))
        gap, on_sale = self.cost(richer + shared) - self.cost(poorer + shared), self._on_sale(part)
        poorer += self._picked(poorer + least, on_sale, self._number(gap, poorer[0], on_sale, dice), dice)
        if (kept := self._with_room(shared, own, dice)) is None:
            return None
        forces, loser = [parts + kept for parts in own], dice.roll(2, "side") - 1
        loose = [one for one in kept if not one.fixed]
        loss = self.cost(forces[loser]) * (1 - exp(-between(0, spread, dice)))
        for _ in range(min(len(loose), self._number(loss, own[loser][0], loose, dice))):
            kept = _without(kept, dice.draw(loose, "dropped"))
        forces[loser] = own[loser] + kept
        return forces

    def _number(self, points: float, body: Ware, parts: Force, dice: Dice) -> int:
        """How many of these parts cost so much on this body, on average."""
        mean = fmean([self.cost([body, part]) for part in parts]) - self.cost([body]) if parts else 0
        return how_many(points, mean, dice)

    def _picked(self, design: Force, parts: Force, number: int, dice: Dice) -> Force:
        """So many at random, as far as the design can take them."""
        picked: Force = []
        for _ in range(number + SECOND_CHOICES):
            if len(picked) < number and not self.problems(
                [*design, *picked, one := dice.pick(parts, "part")]
            ):
                picked.append(one)
        return picked

    def _with_room(self, shared: Force, own: list[Force], dice: Dice) -> Force | None:
        """Less random parts, until each side can take its own too. One that settles it alone goes first."""

        def fits(parts: Force) -> bool:
            return not any(self.problems(each + parts) for each in own)

        while not fits(shared):
            if not (loose := [one for one in shared if not one.fixed]):
                return None
            tries = [_without(shared, dice.pick(loose, "dropped")) for _ in range(SECOND_CHOICES)]
            shared = next(filter(fits, tries), tries[0])
        return shared

    def _trimmed(self, design: Force, budget: float, dice: Dice) -> Force:
        """Less random parts, as far as that brings it nearer. It keeps a weapon."""
        kept, places = dict(enumerate(design)), [at for at, part in enumerate(design) if not part.fixed]
        over = self.cost(design) - budget
        while places and over > 0:
            dropped = dice.draw(places, "dropped")
            fewer = [part for at, part in kept.items() if at != dropped]
            if abs(then := self.cost(fewer) - budget) < over and any(part.armed for part in fewer):
                del kept[dropped]
                over = then
        return list(kept.values())


def _without(parts: Force, dropped: Ware) -> Force:
    """By identity, since equal parts may be fitted in different places."""
    at = next(at for at, part in enumerate(parts) if part is dropped)
    return parts[:at] + parts[at + 1 :]
