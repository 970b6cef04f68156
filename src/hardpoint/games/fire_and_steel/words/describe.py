"""Counters and aims in words."""

from hardpoint.base.english import count, listed
from hardpoint.engine.events import Terms
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.fire_and_steel.play.gunnery import with_edges
from hardpoint.games.fire_and_steel.play.model.counters import (
    MOVE_TYPE_NAMES,
    WEAPON_NAMES,
    Counter,
    Mode,
    Ratings,
)
from hardpoint.games.fire_and_steel.play.model.scenario import Piece, Scenario
from hardpoint.games.fire_and_steel.play.model.state import Unit

SIGNS = dict(zip(WEAPON_NAMES, ("Blade", "Star", "Bolt", "Rocket"), strict=True))


def weapons_line(ratings: Ratings) -> str:
    arms = [f"{WEAPON_NAMES[arm.weapon]} {arm.to_hit}{' (red)' * arm.red}" for arm in ratings.arms]
    return ", ".join(arms) or "Unarmed"


def ratings_line(ratings: Ratings) -> str:
    return f"Speed {ratings.speed}, Silhouette {ratings.silhouette}, Armor {ratings.armor}"


def kind_of(counter: Counter, mode: Mode) -> str:
    moves = "/".join(MOVE_TYPE_NAMES[letter] for letter in mode.move_types)
    if counter.battleframe and not moves.startswith("BattleFrame"):
        return f"BattleFrame, {moves}"
    return f"{moves} Truck" if counter.truck else moves


def counter_summary(counter: Counter) -> str:
    mode = counter.modes[0]
    flips = f" Transforms to {counter.modes[1].name}." if len(counter.modes) > 1 else ""
    return (
        f"{kind_of(counter, mode)}, {count(counter.dots, 'step')}. "
        f"{ratings_line(mode.steps[0])}. {weapons_line(mode.steps[0])}.{flips}"
    )


def counter_in_words(unit: Unit) -> list[str]:
    """Each sign and number that is printed on it now, from top to bottom."""
    ratings, dots = unit.ratings, unit.piece.counter.dots
    lines = [
        f"{SIGNS[arm.weapon]} {arm.to_hit}{' (red)' * arm.red}: {WEAPON_NAMES[arm.weapon]}, "
        f"Hits on a roll under {arm.to_hit}"
        for arm in ratings.arms
    ]
    kinds = unit.mode().move_types
    moves = listed([MOVE_TYPE_NAMES[kind] for kind in kinds], "or")
    return [
        *(lines or ["Unarmed"]),
        f"{ratings.speed}{''.join(kinds)}: Speed {ratings.speed}, moving as {moves}",
        f"Ring {ratings.silhouette}: Silhouette, a Hit strikes on a roll over {ratings.silhouette}",
        f"Shield {ratings.armor}: Armor, a strike does Damage on a roll over {ratings.armor}",
        f"Dots: {dots - unit.damage} of {count(dots, 'step')} left",
    ]


def edge_lines(name: str, rating: int, edges: Terms) -> list[str]:
    """The sum behind a rating, if a crew's edges are in it."""
    return [arithmetic(with_edges(name, rating, edges).terms)] if edges else []


def crew_lines(piece: Piece) -> list[str]:
    crew = piece.crew
    lines = [f"{piece.counter.name}, commanded by {crew.pilot}" if crew.pilot else piece.counter.name]
    lines += [f"Came into the battle {count(crew.damage, 'step')} short"] * bool(crew.damage)
    return [*lines, *(edge.removesuffix(".") for edge in crew.edges)] if crew.name else []


def aim_words(scenario: Scenario, seat: int) -> str:
    aim = scenario.aims[seat]
    ways = []
    if aim.points:
        ways.append(f"reaching {aim.points} points")
    if aim.capture:
        ways.append(f"holding {'every' if scenario.flags[1:] else 'the'} flag")
    if aim.deliver:
        ways.append(f"getting {aim.deliver} of the convoy off the map")
    if scenario.aims[1 - seat].deliver:
        ways.append("stopping the convoy")
    if any(each.wins and each.team == seat for each in scenario.stakes.objectives.listed):
        ways.append("meeting its objective")
    if aim.holds_out:
        ways.append(f"lasting {count(scenario.turns, 'turn')}")
    return f"Wins by {listed([*ways, 'destroying the enemy'], 'or')}."
