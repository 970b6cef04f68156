"""What a worker is asked: a battle as plain data, and the decision of a bot that takes its time."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.bots.players import AceBot, bot
from hardpoint.bots.search import Budget
from hardpoint.engine.battle import Battle
from hardpoint.engine.dice import Roll, Words
from hardpoint.engine.record import Checkpoint, Move, Record
from hardpoint.engine.referee import Referee
from hardpoint.engine.replay import reopen
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game

SET_UPS_KEPT = 64


@dataclass(frozen=True)
class Position:
    """A battle as its last checkpoint, which was taken in move `first`, and the moves since."""

    game: str
    setup: str
    first: int
    dice: Words
    state: Json
    conceded: list[int]
    # Each move's seat, action, edition and rolls. The first is the rest of the checkpoint's own move.
    moves: list[tuple[int | None, Json | None, int, list[Roll]]]

    def open(self) -> Referee:
        """Its record is as long as the real one, but the earlier moves are blank."""
        moves = [Move(seat, action, edition=edition) for seat, action, edition, _ in self.moves]
        for move, (*_, rolls) in zip(moves, self.moves, strict=True):
            move.rolls = rolls
        moves[0].checkpoints.append(Checkpoint(0, 0, self.dice, self.state, None))
        record = Record(0, [Move(None, None)] * self.first + moves, [])
        referee = reopen(_rules(self.game, self.setup), record).referee
        referee.flow.conceded = self.conceded
        return referee


def position_of(referee: Referee) -> Position:
    assert referee.record is not None
    rules, played = referee.rules, referee.record.moves
    first = next(number for number in reversed(range(len(played))) if played[number].checkpoints)
    checkpoint = played[first].checkpoints[-1]
    moves = [(move.seat, move.action, move.edition, move.rolls) for move in played[first:]]
    moves[0] = (None, None, played[first].edition, played[first].rolls[checkpoint.rolls :])
    conceded = referee.flow.conceded
    return Position(rules.game, _setup(rules), first, checkpoint.dice, checkpoint.state, conceded, moves)


@lru_cache(maxsize=SET_UPS_KEPT)
def _setup(rules: Rules[Any, Any]) -> str:
    return json.dumps(rules.setup_json())


@lru_cache(maxsize=SET_UPS_KEPT)
def _rules(game: str, setup: str) -> Rules[Any, Any]:
    return find_game(game).reopen(json.loads(setup))


@dataclass(frozen=True)
class Question:
    battle: str
    seat: int
    player: str
    version: int
    seed: int
    position: Position
    unhurried: bool  # the answer takes the full time, since a quick one would show that it was easy


def answer(question: Question, seconds: float) -> Json:
    """Only the ace goes by the clock."""
    name, seed = question.player, question.seed
    thinker = AceBot(seed, Budget(seconds=seconds)) if name == "ace" else bot(name, seed)
    return thinker.choose(Battle(question.position.open()), question.seat).to_json()
