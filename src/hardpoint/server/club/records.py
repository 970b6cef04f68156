"""A member's wins, draws and losses."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from hardpoint.server.storage.store import ListedBattle


class Score(TypedDict):
    won: int
    drawn: int
    lost: int


class GameRecord(TypedDict):
    game: str
    people: Score  # in battles that another person took part in
    bots: Score


def record_of(battles: Iterable[tuple[int, ListedBattle]]) -> list[GameRecord]:
    """By game. Each battle comes with the member's seat."""
    games: dict[str, GameRecord] = {}
    for seat, battle in battles:
        if (result := battle["result"]) is None:
            continue
        blank = GameRecord(game=battle["game"], people=_no_score(), bots=_no_score())
        score = games.setdefault(battle["game"], blank)["people" if battle["people"] > 1 else "bots"]
        score["won" if seat in result["winners"] else "lost" if result["winners"] else "drawn"] += 1
    return [games[game] for game in sorted(games)]


def _no_score() -> Score:
    return {"won": 0, "drawn": 0, "lost": 0}
