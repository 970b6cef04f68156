"""One battle of a matchup, played and summed up."""

from dataclasses import dataclass

from hardpoint.bots.driver import play_out
from hardpoint.bots.players import bot
from hardpoint.engine.battle import Battle
from hardpoint.engine.referee import start
from hardpoint.lab.matchup import Matchup


@dataclass(frozen=True)
class Outcome:
    number: int
    seed: int
    seating: list[int]  # the entrant in each seat
    winners: list[int]  # seats
    scores: list[int]  # by seat
    reason: str
    decisions: int


@dataclass(frozen=True)
class Crash:
    number: int
    seed: int
    seating: list[int]
    fault: str


def fight(matchup: Matchup, number: int, record: bool = False) -> tuple[Battle, int]:
    """The finished battle, and its number of decisions. Each bot's seed is the battle's plus its seat."""
    seed = matchup.battle_seed(number)
    battle = Battle(start(matchup.rules(number), seed, record))
    bots = [bot(matchup.bots[entrant], seed + seat) for seat, entrant in enumerate(matchup.seating(number))]
    return battle, play_out(battle, bots)


def outcome(matchup: Matchup, number: int) -> Outcome | Crash:
    seed, seating = matchup.battle_seed(number), matchup.seating(number)
    try:
        battle, decisions = fight(matchup, number)
    except Exception as error:  # one battle's bug must not cost the whole run
        return Crash(number, seed, seating, f"{type(error).__name__}: {error}")
    result = battle.result
    assert result is not None
    return Outcome(number, seed, seating, result.winners, result.scores, result.reason, decisions)
