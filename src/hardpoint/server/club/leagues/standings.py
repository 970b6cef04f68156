"""A league's table, with its tie-breaks."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from hardpoint.server.club.leagues.pairing import DRAW, WIN, Outcome, Outcomes, Rounds, fixtures_of


class Tally(TypedDict):
    player: str
    rank: int  # shared by those whom nothing parts
    points: int
    wins: int
    draws: int
    losses: int
    forfeits: int  # among the losses
    head_to_head: int  # points taken from those who have as many
    sonneborn_berger: float  # the points of each opponent beaten, and half of each one's held to a draw
    margin: int  # of the battles' own scores


def standings(players: Sequence[str], rounds: Rounds, outcomes: Outcomes, knock_out: bool) -> list[Tally]:
    """In a knock-out, points are for each round got through, and those who go out together are level."""
    met: dict[str, list[tuple[str, Outcome]]] = {player: [] for player in players}
    for fixture in fixtures_of(rounds):
        if (outcome := outcomes.get(fixture.id)) is not None:
            first, second = fixture.seats
            met[first].append((second, outcome))
            met[second].append((first, outcome))
    if knock_out:
        through = [tie.through for ties in rounds for tie in ties]
        points = {player: WIN * through.count(player) for player in players}
    else:
        points = {player: sum(outcome.points(player) for _, outcome in met[player]) for player in players}

    def merit(row: Tally) -> tuple[float, ...]:
        breaks = (row["head_to_head"], row["sonneborn_berger"], row["wins"], -row["forfeits"], row["margin"])
        return (row["points"],) if knock_out else (row["points"], *breaks)

    rows = sorted((_tally(player, met[player], points) for player in players), key=merit, reverse=True)
    for row in rows:
        row["rank"] = 1 + sum(merit(other) > merit(row) for other in rows)
    return rows


def _tally(player: str, met: list[tuple[str, Outcome]], points: dict[str, int]) -> Tally:
    taken = [(other, outcome.points(player)) for other, outcome in met]
    each = [got for _, got in taken]
    return {
        "player": player,
        "rank": 0,
        "points": points[player],
        "wins": each.count(WIN),
        "draws": each.count(DRAW),
        "losses": each.count(0),
        "forfeits": sum(outcome.forfeit and outcome.winner != player for _, outcome in met),
        "head_to_head": sum(got for other, got in taken if points[other] == points[player]),
        "sonneborn_berger": sum(got * points[other] for other, got in taken) / WIN,
        "margin": sum(outcome.margin(player) for _, outcome in met),
    }
