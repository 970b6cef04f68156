"""Settling how many seats a battle has, who is allied, and what each seat is called."""

from collections.abc import Sequence

from hardpoint.base.errors import InputError
from hardpoint.plugin.request import Request


def count_seats(
    request: Request, players: int | None, default: int, most: int, what: str = "this game"
) -> int:
    """The number of seats, on which the forces, teams, seats and `players` setting must all agree."""
    counts = {
        "forces": None if request.forces is None else len(request.forces),
        "teams": None if request.teams is None else len(request.teams),
        "seats": request.seats,
        "players": players,
    }
    given = {what: count for what, count in counts.items() if count is not None}
    if len(set(given.values())) > 1:
        listed = ", ".join(f"{what}: {count}" for what, count in given.items())
        raise InputError(f"the numbers of seats disagree ({listed})")
    seats = next(iter(given.values()), default)
    if not 2 <= seats <= most:
        raise InputError(f"{what} takes {f'2 to {most}' if most > 2 else 2} players, not {seats}")
    return seats


def number_teams(teams: Sequence[int]) -> list[int]:
    """Teams renumbered from 0, keeping their order."""
    numbers = sorted(set(teams))
    if len(numbers) < 2:
        raise InputError("teams: everyone is on one team, so there is nobody to fight")
    return [numbers.index(team) for team in teams]


def distinct_names(names: Sequence[str]) -> list[str]:
    """Seats that bring the same force are told apart by a letter."""
    distinct = list(names)
    while len(set(distinct)) < len(distinct):
        distinct = [
            f"{name} {chr(ord('A') + seat)}" if distinct.count(name) > 1 else name
            for seat, name in enumerate(distinct)
        ]
    return distinct


def plain_name(names: Sequence[str], seat: int) -> str:
    """A seat's name without the letter that tells it from another seat's."""
    plain = [name.removesuffix(f" {chr(ord('A') + number)}") for number, name in enumerate(names)]
    return plain[seat] if plain.count(plain[seat]) > 1 else names[seat]
