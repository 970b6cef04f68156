"""The few hexes that are worth a learner's attention, for one unit at a time.

Units are taken in order from the one that is moving. Staying put is no action of its own: it is done by
acting with a later unit, or by ending the move.
"""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import movement
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.veteran import manoeuvre
from hardpoint.games.fire_and_steel.veteran.survey import Prospect, Survey
from hardpoint.games.fire_and_steel.veteran.weighing import TRESPASS

# Leads and shortfalls are in `promise`.
MOST_RANKED: Final = 10
FEWEST_RANKED: Final = 4
HOPELESS: Final = 6.0
CLEAR_LEAD: Final = 2.5  # with which a unit stays put unasked
MOST_SEQUELS: Final = 3
MOST_POSTS: Final = 3


def promise(it: Prospect, unit: Unit, moving: bool) -> float:
    """The log of the odds that a strong player ends there. The weights were fitted to a trained policy."""
    if not moving:  # an Airfoil's second move, which is best spent on keeping clear
        fire = 1.2 * it.given - 0.7 * it.taken - 0.3 * it.drawn - 1.2 * it.later - 0.6 * it.charged
        task = it.prize - 1.6 * it.way + 1.8 * it.to_take - 1.5 * it.to_guard - 2.8 * it.in_reach
        return fire + task + it.spare + 1.6 * it.apart + 1.3 * it.nearest
    if unit.battleframe:
        given = it.en_route + 0.7 * it.kata + 0.1 * it.fire_and_run() + 0.4 * it.given
        taken = 0.09 * it.taken + 0.1 * it.drawn + 0.06 * it.later
        task = 0.08 * it.prize - 0.4 * it.way + 0.4 * it.robbing - 2.6 * it.to_take
        place = 0.4 * it.spare + 0.8 * it.stays + 1.2 * it.shelter - 0.2 * it.apart - 0.4 * it.nearest
        return given - taken + task + place
    fire = 0.9 * it.given - 0.2 * it.taken - 0.3 * it.drawn - 0.1 * it.later
    task = 0.8 * it.prize - 0.3 * it.way - 3.8 * it.turns + 0.4 * it.taking + 8.7 * it.crowding
    return fire + task + 0.7 * it.spare + 1.3 * it.stays + 1.1 * it.shelter - 0.3 * (it.apart + it.nearest)


class Hand:
    """One unit's choice among its `goals`."""

    def __init__(self, state: State, unit: Unit, attacks: list[Action], goals: list[int]) -> None:
        self._state: Final = state
        self._attacks: Final = attacks
        self._goals: Final = goals
        self.unit: Final = unit
        self.survey: Final = Survey(state, unit)
        self._prospects: Final = [self.survey.look(hex) for hex in goals]
        self._veterans: Prospect | None = None
        self.ranked: Final[list[Prospect]] = []  # the most promising first
        for prospect in self._prospects:
            prospect.promise = promise(prospect, unit, state.phase is MOVEMENT)
            if self.survey.weighing.trespasses(prospect.hex):
                prospect.promise -= TRESPASS
            self._rank(prospect)

    def _rank(self, prospect: Prospect) -> None:
        ranked = self.ranked
        at = len(ranked)
        while at > 0 and ranked[at - 1].promise < prospect.promise:
            at -= 1
        if at < MOST_RANKED:
            ranked.insert(at, prospect)
            if len(ranked) > MOST_RANKED:
                ranked.pop()

    def towards(self, prospect: Prospect) -> Action | None:
        return manoeuvre.towards(self._state, self.unit, prospect.hex, self._attacks)

    def shortfall(self, prospect: Prospect) -> float:
        return self.ranked[0].promise - prospect.promise

    def is_settled(self) -> bool:
        """Whether it had clearly best stay where it is."""
        ranked = self.ranked
        return ranked[0].hex == self.unit.hex and (len(ranked) == 1 or self.shortfall(ranked[1]) > CLEAR_LEAD)

    def at(self, hex: int) -> Prospect:
        return self._prospects[self._goals.index(hex)]

    def veterans(self) -> Prospect:
        """Where the veteran would take it."""
        found = self._veterans
        if found is None:
            arrived = manoeuvre.has_arrived(self._state, self.unit)
            found = self._veterans = self.at(
                self.unit.hex if arrived else self.survey.weighing.best(self._goals)
            )
        return found

    def listed(self) -> list[Prospect]:
        """The most promising, and for variety the fiercest, the safest and those on a flag or a prize."""
        found = self.ranked[:FEWEST_RANKED]
        found += [it for it in self.ranked[FEWEST_RANKED:] if self.shortfall(it) < HOPELESS]
        fiercest = safest = found[0]
        posts: list[Prospect] = []
        for it in self._prospects:
            if self.shortfall(it) < TRESPASS / 2:
                fiercest = it if _fierceness(it) > _fierceness(fiercest) else fiercest
                safest = it if _safety(it) > _safety(safest) else safest
                if it.prize + it.taking + it.contesting + it.guarding > 0.0 and len(posts) < MOST_POSTS:
                    posts.append(it)
        for it in [fiercest, safest, *posts]:
            if it not in found:
                found.append(it)
        return found


def _fierceness(it: Prospect) -> float:
    return it.en_route + it.kata + it.given + 0.1 * it.promise


def _safety(it: Prospect) -> float:
    return 0.3 * it.promise - it.taken - it.charged - 0.3 * it.later


class Entry:
    """A goal, with the first action on the way. `sequel` is the shortfall of a later unit's goal."""

    def __init__(self, hand: Hand, prospect: Prospect, action: Action, sequel: float = 0.0) -> None:
        self.hand: Final = hand
        self.prospect: Final = prospect
        self.action: Final = action
        self.sequel: Final = sequel


class Shortlist:
    """For one decision in a side's move, at which the veteran would play `usual` with the unit `actor`."""

    def __init__(self, state: State, seat: int, options: list[Action], usual: Action) -> None:
        flying = movement.in_mid_flight(state)
        self._state: Final = state
        self._units: Final = state.sides[seat] if flying is None else [flying]
        self._options: Final = options
        self._usual: Final = usual
        self._actor: Final = manoeuvre.actor_of(state, usual)
        self._end: Final = manoeuvre.last_of_all(state, options) if options[0] is movement.END else usual

    def entries(self) -> list[Entry]:
        """The first is of the unit in hand, and one has the veteran's action. Or none, if that will do."""
        actor, usual = self._actor, self._usual
        if actor is not None and actor.piece.index == self._state.moving:
            attacks = manoeuvre.attacks_by(actor, self._options)
            if len(manoeuvre.goals_for(self._state, actor, attacks)) == 1:
                return []
        hand = self._next(self._state.moving or 0)
        if hand is None:
            return [] if actor is None else self._last_chance(self._hand(actor))
        if hand.is_settled() and hand.towards(hand.ranked[0]) is usual:
            return []
        listed = hand.listed()
        if actor is not None and actor.piece.index < hand.unit.piece.index:
            other = self._hand(actor)  # it was left where it is, and the veteran would go back to it
            return [*self._entries(hand, listed), Entry(other, other.veterans(), usual)]
        veterans = hand.veterans()
        found = self._entries(hand, listed if veterans in listed else [*listed, veterans])
        if not any(entry.action is usual for entry in found):
            found.append(Entry(hand, veterans, usual, HOPELESS))
        return found

    def _last_chance(self, hand: Hand) -> list[Entry]:
        """Every unit has had its turn, but the veteran would still move one."""
        if self._end is self._usual:
            return []
        return [Entry(hand, hand.veterans(), self._usual), Entry(hand, hand.at(hand.unit.hex), self._end)]

    def _entries(self, hand: Hand, listed: list[Prospect]) -> list[Entry]:
        found: list[Entry] = []
        for prospect in listed:
            action = hand.towards(prospect)
            if action is not None:
                found.append(Entry(hand, prospect, action))
            elif hand.shortfall(prospect) < HOPELESS:
                found += self._sequels(hand, prospect, hand, MOST_SEQUELS)
        return found

    def _sequels(self, hand: Hand, stay: Prospect, after: Hand, most: int) -> list[Entry]:
        """The ways to stay put, which are the likeliest actions of the next unit that does not."""
        later = self._next(after.unit.piece.index + 1)
        if later is None:
            return [Entry(hand, stay, self._end)]
        found: list[Entry] = []
        for prospect in later.ranked[:most]:
            shortfall = later.shortfall(prospect)
            if shortfall > CLEAR_LEAD:
                break
            action = later.towards(prospect) or self._sequels(hand, stay, later, 1)[0].action
            if not any(entry.action is action for entry in found):
                found.append(Entry(hand, stay, action, shortfall))
        return found

    def _next(self, index: int) -> Hand | None:
        """The first unit from this one on that has something to do, or to think about."""
        state = self._state
        for unit in self._units:
            if unit.piece.index >= index and movement.may_move(state, unit):
                attacks = manoeuvre.attacks_by(unit, self._options)
                goals = manoeuvre.goals_for(state, unit, attacks)
                if attacks or len(goals) > 1 or goals[0] != unit.hex:
                    hand = Hand(state, unit, attacks, goals)
                    if not hand.is_settled() or hand.towards(hand.ranked[0]) is not None:
                        return hand
        return None

    def _hand(self, unit: Unit) -> Hand:
        attacks = manoeuvre.attacks_by(unit, self._options)
        return Hand(self._state, unit, attacks, manoeuvre.goals_for(self._state, unit, attacks))
