"""The exact chance of each tally of a hit, by following its chains of draws one card at a time.

Four things keep the positions few:
- Cards that stand alone are drawn as blanks, and only at the end is it asked which they were.
- A card's dice are rolled as it is drawn, so that only the draws that it calls for wait.
- A position keeps which branch each card took, and not the tally, which is worked out for the endings.
- While the two decks cannot affect each other, the center's draws are put off until the side's are done.

A position is one number, so that a step is an addition. Its lowest bits say what is to be done next, as a
`_Plan`. The rest are counters: the cards drawn from each pile, and then the times that each branch was taken.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import gcd
from typing import NamedTuple

from hardpoint.base.progress import COUNTING, report
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card, Location
from hardpoint.games.car_combat.play.decks.hit import GUNNERS_ONLY, INSIDE, ORDINARY, Manner, past_armor
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.tools.card_odds import Branch, CardOdds, Draw, Draws, Harm
from hardpoint.games.car_combat.tools.hit_tallies import FIRE, GUTTED, Mixture, Tally, Weights, both

PLAN_BITS, COUNTER_BITS = 24, 12
PLAN, COUNTER = (1 << PLAN_BITS) - 1, (1 << COUNTER_BITS) - 1
MOST_CARDS = COUNTER // 4  # so that no counter overflows
PLAN_COST = 10  # a new plan takes about as long as this many positions
NO_CARD = -1


class TooMany(Exception):
    pass


class _DecksMeet(Exception):
    """The center's draws cannot be put off after all."""


class _Effort:
    def __init__(self, most_positions: int) -> None:
        self.most_positions = most_positions
        self.positions = 0

    def spend(self, positions: int) -> None:
        self.positions += positions
        if self.positions > self.most_positions:
            raise TooMany
        if self.positions % 1024 < positions:
            report(COUNTING, self.positions, self.most_positions)


class _Plan(NamedTuple):
    draws: Draws  # the last is dealt with first
    infernos: tuple[Location, ...]
    harm: Harm
    put_off: Draws  # the first is dealt with first


_Way = tuple[
    _Plan, int, int, int
]  # with what it adds to the counters, and its chance as so many out of so many


class _Choice(NamedTuple):
    piles: list[tuple[int, int]]  # each that can be drawn from, with the cards left in it
    size: int
    reactive: int  # how many of them cancel the hit
    mark: int  # to add to the position


def _shift(counter: int) -> int:
    return PLAN_BITS + COUNTER_BITS * counter


def _joined(draws: Draws) -> Draws:
    """Those from the center, as one."""
    inside = [draw for draw in draws if draw.location is CENTER]
    ignites = CENTER if any(draw.ignites is not None for draw in inside) else None
    return (Draw(CENTER, sum(draw.to_draw for draw in inside), ORDINARY, ignites),) if inside else ()


def tallies_of_hit(
    vehicle: Vehicle, location: Location, damage: int, most_positions: int, *, flame: bool
) -> Weights:
    odds, effort = CardOdds(vehicle, location), _Effort(most_positions)
    if sum(map(len, odds.decks.values())) > MOST_CARDS:
        raise TooMany
    first = (Draw(location, damage, ORDINARY, location if flame else None),)
    found = None
    if odds.decks_are_apart():
        with suppress(_DecksMeet):
            found = _Chains(odds, effort, _Chains(CardOdds(vehicle, CENTER), effort)).tallies(first)
    tallies, cancelled = found or _Chains(odds, effort).tallies(first)
    if cancelled:
        tallies.add({0: 1}, cancelled.numerator, cancelled.denominator)
    return both({odds.already: 1}, tallies.total()[0])


class _Chains:
    def __init__(self, odds: CardOdds, effort: _Effort, center: "_Chains | None" = None) -> None:
        """With a `center`, that deck's draws are put off, and handed to it."""
        self.odds = odds
        self.effort = effort
        self.center = center
        self.center_is_blank = center is not None and len(center.piles) == 1
        self.blanks = {place: cards.plain(cards.NOTHING, place) for place in odds.decks}
        self.sizes = Counter(dict.fromkeys(self.blanks.values(), 0))
        for place, deck in odds.decks.items():
            self.sizes.update(self.blanks[place] if odds.stands_alone(card) else card for card in deck)
        self.piles: list[Card] = list(self.sizes)  # the blanks come first
        self.drawn_bits = (1 << _shift(len(self.piles))) - 1 - PLAN
        self.ending_bits = ~((1 << _shift(len(self.piles))) - (1 << _shift(len(self.blanks)))) & ~PLAN
        self.plans: list[_Plan] = []
        self.held: list[Card | Draws] = [*self.piles]  # what a draw's `holds` are numbers of
        self.branches: list[dict[Tally, int]] = []
        self._choice = cache(self._choice_of)
        self._step = cache(self._step_of)
        self._counted = cache(self._counted_of)
        self._settled = cache(self._settled_of)

    def tallies(self, draws: Draws) -> tuple[Mixture, Fraction]:
        """Those of a hit that stands, and the chance that reactive armor cancels it."""
        endings, cancelled = self._endings(0, draws, self.odds.unharmed)
        tallies = Mixture()
        for put_off, mixture in endings.items():
            weights, whole = mixture.total()
            found, out_of = self._tallies(weights)
            if self.center and put_off:
                inside, cancelled_inside = self.center.tallies(put_off[::-1])
                cancelled += Fraction(sum(weights.values()), whole) * cancelled_inside
                more, more_out_of = inside.total()
                found, out_of = both(found, more), out_of * more_out_of
            tallies.add(found, 1, whole * out_of)
        return tallies, cancelled

    def _endings(self, start: int, draws: Draws, harm: Harm) -> tuple[dict[Draws, Mixture], Fraction]:
        """Where a hit can end, by the draws that it has put off, and the chance that it is cancelled."""
        endings: defaultdict[Draws, Mixture] = defaultdict(Mixture)
        burning, cancelled = Mixture(), Mixture()
        opening, whole = self._settled(_Plan(draws, (), harm, ()))
        layer: Weights = {start + step: weight for step, weight in opening.items()}
        while layer:
            following = Mixture()
            for position, weight in layer.items():
                self.effort.spend(1)
                number = position & PLAN
                plan = self.plans[number]
                if not plan.draws:
                    if plan.infernos:
                        burning.out_of[whole][position] += weight
                    else:
                        endings[plan.put_off].out_of[whole][position & self.ending_bits] += weight
                    continue
                draw = plan.draws[-1]
                piles, size, reactive, mark = self._choice(
                    position & self.drawn_bits, draw.location, draw.manner
                )
                if reactive:
                    cancelled.out_of[whole * size][0] += weight * reactive
                counters = position - number + mark
                for pile, left in piles:
                    steps, out_of = self._step(number, pile)
                    sums, share = following.out_of[size * out_of], weight * left
                    for step, times in steps:
                        sums[counters + step] += share * times
            layer, out_of = following.total()
            whole *= out_of
        if burning.out_of:
            self._burn(burning, endings[()])
        weights, whole = cancelled.total()
        return endings, Fraction(sum(weights.values()), whole)

    def _burn(self, burning: Mixture, endings: Mixture) -> None:
        """An inferno that waited is a hit of its own. If it is cancelled, things end as they stood."""
        weights, whole = burning.total()
        for position, weight in weights.items():
            _, (place, *others), harm, _ = self.plans[position & PLAN]
            if others:  # if the first were cancelled, the second would need to know what it had drawn
                raise TooMany
            flame = Draw(place, self.odds.vehicle.layout.flame_damage, ORDINARY, place)
            after, cancelled = self._endings(position & ~PLAN, (flame,), harm)
            for out_of, ends in after[()].out_of.items():
                endings.add(ends, weight, whole * out_of)
            if cancelled:
                endings.add(
                    {position & self.ending_bits: weight}, cancelled.numerator, whole * cancelled.denominator
                )

    def _choice_of(self, position: int, location: Location, manner: Manner) -> _Choice:
        left = {
            pile: self.sizes[card] - (position >> _shift(pile) & COUNTER)
            for pile, card in enumerate(self.piles)
        }
        for place in (location, CENTER):
            if deck := [pile for pile in left if left[pile] and self.piles[pile].location is place]:
                break
            if self.center:
                raise _DecksMeet
        mark = 0 if deck or manner is GUNNERS_ONLY else self._mark({GUTTED: 1})
        if past_armor(manner):
            deck = [pile for pile in deck if not self.piles[pile].is_armor]
        if not deck:
            return _Choice([(NO_CARD, 1)], 1, 0, mark)
        size = sum(left[pile] for pile in deck)
        if manner is not GUNNERS_ONLY:
            deck = [pile for pile in deck if self.piles[pile].kind is not cards.REACTIVE]
        return _Choice(
            [(pile, left[pile]) for pile in deck], size, size - sum(map(left.__getitem__, deck)), 0
        )

    def _step_of(self, number: int, pile: int) -> tuple[list[tuple[int, int]], int]:
        """What drawing from a pile can add to a position, as far as the next draw."""
        steps, out_of = self._mixed(self._drawing(self.plans[number], pile))
        taken = 0 if pile == NO_CARD else 1 << _shift(pile)
        return [(step + taken, weight) for step, weight in steps.items()], out_of

    def _drawing(self, plan: _Plan, pile: int) -> Iterator[_Way]:
        below, (location, to_draw, manner, ignites, holds) = plan.draws[:-1], plan.draws[-1]
        if pile == NO_CARD:
            yield plan._replace(draws=(*below, Draw(location, 0, manner, ignites, holds))), 0, 1, 1
            return
        card = self.piles[pile]
        if card.kind is cards.BLOW_THROUGH and manner in (Manner.SPREADING, Manner.SPREADING_INSIDE):
            ignites = CENTER

        def holding(*more: int) -> Draws:
            return (*below, Draw(location, to_draw - 1, manner, ignites, tuple(sorted(holds + more))))

        if manner is GUNNERS_ONLY or self.odds.waits_its_turn(card):
            yield plan._replace(draws=holding(pile)), 0, 1, 1
            return
        for branch in self.odds.branches(card, manner, plan.harm):
            called, after = branch.draws, plan
            if self.center_is_blank:  # so the order of its draws does not matter
                after = plan._replace(put_off=_joined(plan.put_off + called))
                called = tuple(draw for draw in called if draw.location is not CENTER)
            if called and called not in self.held:
                self.held.append(called)
            yield self._taking(branch, holding(self.held.index(called)) if called else holding(), after, 1, 1)

    def _taking(self, branch: Branch, draws: Draws, plan: _Plan, times: int, out_of: int) -> _Way:
        after = _Plan(draws, plan.infernos + branch.infernos, branch.harm, plan.put_off)
        return after, self._mark(branch.tallies), times * sum(branch.tallies.values()), out_of * branch.out_of

    def _settled_of(self, plan: _Plan) -> tuple[Weights, int]:
        """What is added to a position on the way from this plan to one that draws, or that has ended."""
        self.effort.spend(PLAN_COST)
        if plan.draws and not plan.draws[-1].to_draw:
            return self._mixed(self._resolving(plan))
        if self.center and plan.infernos:
            raise _DecksMeet
        if self.center and plan.draws and plan.draws[-1].location is CENTER:
            return self._settled(plan._replace(draws=plan.draws[:-1], put_off=plan.put_off + plan.draws[-1:]))
        self.plans.append(plan)
        return {len(self.plans) - 1: 1}, 1

    def _resolving(self, plan: _Plan) -> Iterator[_Way]:
        """A plan forgets the order in which a batch was drawn, so anything that it holds may be next."""
        below, (_, _, manner, ignites, holds) = plan.draws[:-1], plan.draws[-1]
        added = self._mark({FIRE: 1}) if ignites is not None and self.odds.can_ignite(ignites) else 0
        if manner is GUNNERS_ONLY:
            ignored = [pile for pile in holds if self.piles[pile].kind is not cards.GUNNER]
            added -= sum(1 << _shift(pile) for pile in ignored)
            holds = tuple(pile for pile in holds if pile not in ignored)
        if not holds:
            yield plan._replace(draws=below), added, 1, 1
        manner = INSIDE if past_armor(manner) else ORDINARY
        for number in dict.fromkeys(holds):
            at, times, thing = holds.index(number), holds.count(number), self.held[number]
            rest = holds[:at] + holds[at + 1 :]
            waiting = (*below, Draw(CENTER, 0, manner, None, rest)) if rest else below
            if not isinstance(thing, Card):
                yield plan._replace(draws=waiting + thing), added, times, len(holds)
                continue
            for branch in self.odds.branches(thing, manner, plan.harm):
                after, mark, weight, out_of = self._taking(
                    branch, waiting + branch.draws, plan, times, len(holds)
                )
                yield after, added + mark, weight, out_of

    def _mixed(self, ways: Iterator[_Way]) -> tuple[Weights, int]:
        mixture = Mixture()
        for plan, added, times, out_of in ways:
            steps, whole = self._settled(plan)
            sums = mixture.out_of[out_of * whole]
            for step, weight in steps.items():
                sums[step + added] += weight * times
        return mixture.total()

    def _mark(self, tallies: Weights) -> int:
        """What to add to a position for a branch. Those with the same tallies share a counter."""
        if not any(tallies):
            return 0
        common = gcd(*tallies.values())
        lowest = {tally: weight // common for tally, weight in tallies.items()}
        if lowest not in self.branches:
            self.branches.append(lowest)
        return 1 << _shift(len(self.piles) + self.branches.index(lowest))

    def _tallies(self, endings: Weights) -> tuple[Weights, int]:
        """Takes the counters off the endings one at a time, so that those which are then alike join up."""
        groups: dict[int, tuple[Weights, int]] = {it: ({0: weight}, 1) for it, weight in endings.items()}
        branches = range(len(self.piles), len(self.piles) + len(self.branches))
        for counter in [*branches, *range(len(self.blanks))]:  # blanks last, since they have the most tallies
            shift = _shift(counter)
            tallies = self._counted(counter, max((ending >> shift & COUNTER for ending in groups), default=0))
            joined: defaultdict[int, Mixture] = defaultdict(Mixture)
            for ending, (weights, whole) in groups.items():
                self.effort.spend(1 + len(weights) // 10)
                times = ending >> shift & COUNTER
                more, out_of = tallies[times]
                joined[ending - (times << shift)].add(
                    both(more, weights) if times else weights, 1, whole * out_of
                )
            groups = {ending: mixture.total() for ending, mixture in joined.items()}
        return groups.get(0, ({}, 1))

    def _counted_of(self, counter: int, most: int) -> list[tuple[Weights, int]]:
        """The tallies for each value of a counter."""
        if counter < len(self.blanks):
            return self.odds.some_alone(self.piles[counter].location, most)
        once = self.branches[counter - len(self.piles)]
        found: list[tuple[Weights, int]] = [({0: 1}, 1)]
        for _ in range(most):
            found.append((both(once, found[-1][0]), found[-1][1] * sum(once.values())))
        return found
