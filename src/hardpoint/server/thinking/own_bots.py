"""The host's own bots, from `serve --bot`. Each has a process, and the server never imports its code."""

import logging
import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import blake2b
from typing import TypeVar

from hardpoint.base.english import listed
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.bots.loading import trained_file
from hardpoint.bots.players import BOT_NAMES, Bot, bot
from hardpoint.engine.battle import Battle
from hardpoint.engine.referee import start
from hardpoint.plugin.registry import find_game, from_each_game
from hardpoint.plugin.request import Request
from hardpoint.server.access import limits
from hardpoint.server.tables.table_state import GUEST, HUMAN, MEMBER, OWN_BOT_NAME
from hardpoint.server.thinking.questions import Question
from hardpoint.server.thinking.workers import Worker

log = logging.getLogger("hardpoint")

T = TypeVar("T")

TAKEN = (*BOT_NAMES, HUMAN, GUEST, MEMBER, "open", "easy", "normal", "tough", "hard")

_seated: OrderedDict[tuple[str, int], Bot] = OrderedDict()  # in a bot's process, by the battle and the seat


def _load(source: str) -> None:
    bot(source, 0)


def _try_game(source: str, game: str) -> None:
    referee = start(find_game(game).prepare(Request()), 0, recording=False)
    referee.play_forced()
    bot(source, 0).choose(Battle(referee), referee.waiting[0])


def _answer(source: str, question: Question) -> Json:
    key = question.battle, question.seat
    # The battle's own seed would give away the dice to come.
    seed = int.from_bytes(blake2b(str(question.seed).encode(), digest_size=4).digest())
    _seated[key] = player = _seated.pop(key, None) or bot(source, seed)
    if len(_seated) > limits.OWN_BOT_SEATS:
        _seated.popitem(last=False)
    return player.choose(Battle(question.position.open()), question.seat).to_json()


class OwnBot:
    """It answers its tables in turn. `source` is whatever `hardpoint.bot` takes."""

    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.source = source
        self.games: list[str] = []
        self._worker: Worker | None = None
        self._lock = threading.Lock()
        self._closing = threading.Event()

    def try_out(self) -> list[str]:
        """Load it, and find the games in which it can make a first choice. Says what failed in the others."""
        if (fault := self._ask(partial(_load, self.source))) is not None:
            raise InputError(f"--bot {self.name}: {fault}")
        faults = []
        for game, name in from_each_game(lambda game: game.name)[0].items():
            if (fault := self._ask(partial(_try_game, self.source, game))) is None:
                self.games.append(game)
            else:
                faults.append(f"  {name}: {fault}")
        if not self.games:
            raise InputError("\n".join([f"--bot {self.name}: it can play none of the games.", *faults]))
        return faults

    def think(self, question: Question) -> Json | None:
        """None if it has failed, or the server is stopping."""
        reply = self._ask(partial(_answer, self.source, question))
        if not isinstance(reply, str):
            return reply
        if not self._closing.is_set():
            log.warning("battle %s: the veteran stands in for %s: %s", question.battle, self.name, reply)
        return None

    def _ask(self, task: Callable[[], T]) -> T | str:
        with self._lock:
            seconds = limits.OWN_BOT_LOADING_SECONDS
            try:
                if self._closing.is_set():
                    return "the server is stopping"
                if self._worker is None or not self._worker.process.is_alive():
                    self._end()
                    self._worker = Worker()
                    if fault := self._worker.ask(partial(_load, self.source), seconds, self._closing):
                        self._end()
                        return fault
                seconds = limits.OWN_BOT_SECONDS
                return self._worker.ask(task, seconds, self._closing)
            except (EOFError, OSError) as error:
                self._end()
                late = isinstance(error, TimeoutError)
                return f"it gave no answer in {seconds:g} seconds" if late else "its process stopped"

    def _end(self) -> None:
        if self._worker is not None:
            self._worker.end()
            self._worker = None

    def close(self) -> None:
        self._closing.set()
        with self._lock:
            self._end()


OwnBots = Mapping[str, OwnBot]


def named_bots(flags: Sequence[str]) -> dict[str, OwnBot]:
    """Each flag is NAME=SOURCE. Nothing is loaded yet."""
    bots: dict[str, OwnBot] = {}
    for flag in flags:
        written, _, source = flag.partition("=")
        if not source.strip():
            raise InputError(f"--bot {flag[:80]}: give NAME=module:Class, or NAME=FILE for a trained bot")
        if not re.fullmatch(OWN_BOT_NAME, name := folded(written)):
            raise InputError(
                f"--bot {flag[:80]}: a name is a letter, and then up to 23 letters, digits, '-' or '_'"
            )
        if name in TAKEN or name in bots:
            cause = "is given twice" if name in bots else "already means something at a table"
            raise InputError(f"--bot {flag[:80]}: the name {name!r} {cause}. Choose another")
        bots[name] = OwnBot(name, source.strip())
    return bots


def introduction(own: OwnBot, faults: list[str]) -> str:
    if not faults:
        return f"The bot {own.name} plays every game."
    games = listed([find_game(game).name for game in own.games])
    if trained_file(own.source) is not None:  # it was only ever meant for one
        return f"The bot {own.name} plays {games}."
    return "\n".join([f"The bot {own.name} plays {games}. It failed in the others:", *faults])
