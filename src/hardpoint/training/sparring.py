"""Practice battles in the place of a matchup's, so that the lab's workers can play them."""

import json
import warnings
from dataclasses import dataclass
from functools import lru_cache

import hardpoint.rl
from hardpoint.ai.network import Network
from hardpoint.ai.network_file import read_trained
from hardpoint.bots.players import bot
from hardpoint.lab.matchup import DEFAULT_BOT, Matchup
from hardpoint.lab.outcome import Outcome
from hardpoint.rl.vector import BattlesEnv
from hardpoint.training.bouts import Bout
from hardpoint.training.experience import Experience

BOUT = 20  # the battles that one number stands for
AT_ONCE = 10


@dataclass(frozen=True, kw_only=True)
class Sparred(Outcome):
    experience: Experience | None
    against_bot: list[float]  # the pupil's payoffs, if it played the bot


@dataclass(frozen=True, kw_only=True)
class Sparring(Matchup):
    """Its one set-up is a list of the environment's keywords, and its one bot teaches or else opposes."""

    pupil: bytes = b""  # a trained bot's file. With none, the teacher plays every seat
    earlier: bytes = b""  # the pupil as it once was. With none, it only ever meets the bot

    def play(self, number: int) -> Sparred:
        seed, (name,) = self.battle_seed(number), self.bots
        meets = ("bot", "itself", "bot", "itself", "earlier")[number % 5] if self.earlier else "bot"
        against_bot = bool(self.pupil) and meets == "bot"
        env = _env(self.game, self.setups[0], name if against_bot else None, AT_ONCE if self.pupil else 1)
        bout = Bout(env, seed)
        if self.pupil:
            pupil = bout.by_network(self._network(self.pupil, env))
        else:
            pupil = bout.by_teacher(None if name == DEFAULT_BOT else bot(name, seed))
        other = bout.by_network(self._network(self.earlier, env)) if meets == "earlier" else None
        bout.play(BOUT, pupil, other)
        return Sparred(
            *(number, seed, [0], [], [], "", 0),
            experience=bout.experience(),
            against_bot=bout.payoffs if against_bot else [],
        )

    def _network(self, file: bytes, env: BattlesEnv) -> Network:
        return read_trained(file, "the pupil").network(self.game, env.layout.columns)


@lru_cache(maxsize=4)
def _env(game: str, setups: str, opponent: str | None, at_once: int) -> BattlesEnv:
    with warnings.catch_warnings(action="ignore"):
        return hardpoint.rl.vector_env(
            game, at_once, opponent, setups=json.loads(setups), looks=True, advice=True
        )
