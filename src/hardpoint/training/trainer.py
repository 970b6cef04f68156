"""A training: first imitation, and then rounds of battles, each followed by a lesson."""

import json
import random
from collections import deque
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import numpy as np

from hardpoint.ai.advice import ADVISED
from hardpoint.ai.network_file import MOST_BYTES, About, Columns, Trained, read_trained
from hardpoint.base.errors import InputError
from hardpoint.base.files import read_bytes, write_atomically
from hardpoint.bots.players import check_bot
from hardpoint.lab.matchup import DEFAULT_BOT, derived_seed
from hardpoint.lab.outcome import Crash
from hardpoint.lab.running.runner import Runner
from hardpoint.plugin.registry import find_game
from hardpoint.training.experience import Experience
from hardpoint.training.learner import Learner
from hardpoint.training.progress import AFRESH, Progress, Terms, load_progress, progress_file, save_progress
from hardpoint.training.setups import columns_of, varied_setups
from hardpoint.training.sparring import BOUT, Sparred, Sparring

ROUND = 600  # battles
POOL = 12
JOINS_POOL_EVERY = 4  # rounds
RECENT = 600  # battles against the bot, for the figure that is shown
LAST_PACE = 0.2


class Trainer:
    """It goes on from the training beside `file`, unless that is to `restart`. Raises `InputError`."""

    def __init__(self, terms: Terms, file: str, restart: bool) -> None:
        for name in filter(None, (terms.teacher, terms.against)):
            check_bot(name, terms.game)
        game = find_game(terms.game)
        setups = varied_setups(game, terms.seed, terms.scenario)
        columns = columns_of(game, setups[0])
        self.progress = Progress(terms=terms, columns=Columns(**columns))
        self.recent: deque[float] = deque(maxlen=RECENT)
        self.agreement: float | None = None  # with the teacher, once it has imitated it
        self._file, self._setups = file, json.dumps(setups)
        self._learner = Learner(
            [len(names) for names in columns.values()], derived_seed(terms.seed, "weights")
        )
        self._weight_of_luck = game.bots.judge().weight_of_luck
        self._pool: list[bytes] = []
        if not restart and progress_file(file).exists():
            self._resume()

    def _resume(self) -> None:
        path = progress_file(self._file)
        found, arrays = load_progress(path)
        for (key, was), (_, now) in zip(found.terms, self.progress.terms, strict=True):
            if was != now:
                raise InputError(f"{path}: is a training whose {key} is {was}, not {now}. {AFRESH}")
        if found.columns != self.progress.columns:
            raise InputError(f"{path}: is a training on other columns than the game now has. {AFRESH}")
        self._pool = [arrays[name].tobytes() for name in sorted(arrays) if name.startswith("pool ")]
        try:
            self._learner.restore(arrays)
            for earlier in self._pool:
                read_trained(earlier, "")
        except (KeyError, ValueError, InputError):
            raise InputError(f"{path}: is damaged. {AFRESH}") from None
        self.progress = found
        if self._on_disk() not in ("", found.replaces, sha256(self._pupil()).hexdigest()):
            raise InputError(f"{self._file}: is not the bot that {path} last wrote. Move it away to go on")

    def _on_disk(self) -> str:
        """The bot's digest. Empty if there is none."""
        there = Path(self._file).exists() and read_bytes(Path(self._file), MOST_BYTES)
        return sha256(there).hexdigest() if there else ""

    def run(self, runner: Runner, battles: int, show: Callable[[int], None]) -> None:
        """Until it has learnt from so many in all. Both files are written after each round."""
        progress = self.progress
        while progress.battles < battles:
            size = min(ROUND, battles - progress.battles)
            bouts = -(-size // BOUT)
            experience = self._spar(runner, bouts, show)
            if runner.stopped or runner.crashed:
                return
            self._learner.reseed(derived_seed(progress.terms.seed, f"lesson {progress.rounds}"))
            if experience is not None and progress.rounds:
                pace = 1 - (1 - LAST_PACE) * progress.battles / battles
                self._learner.improve(experience, pace, self._weight_of_luck)
            elif experience is not None:
                self.agreement = self._learner.imitate(experience, progress.columns.options.index(ADVISED))
            else:
                raise InputError(
                    f"{progress.terms.teacher} made none of the choices that a network can learn"
                )
            progress.battles += bouts * BOUT
            if progress.rounds % JOINS_POOL_EVERY == 0:
                self._pool = [*self._pool[1 - POOL :], self._pupil()]
            progress.rounds += 1
            self._save()
        write_atomically(self._file, self._pupil())  # even if there was nothing left to learn

    def _spar(self, runner: Runner, bouts: int, show: Callable[[int], None]) -> Experience | None:
        terms, rounds = self.progress.terms, self.progress.rounds
        seed = derived_seed(terms.seed, f"round {rounds}")
        sparring = Sparring(
            *(terms.game, (self._setups,), (("The pupil",),)),
            bots=(terms.against or DEFAULT_BOT if rounds else terms.teacher,),
            seed=seed,
            pupil=self._pupil() if rounds else b"",
            earlier=random.Random(seed).choice(self._pool) if rounds and terms.against is None else b"",
        )
        parts: list[Experience] = []
        for (_, number), sparred in runner.play((sparring, number) for number in range(bouts)):
            if isinstance(sparred, Crash):
                break
            assert isinstance(sparred, Sparred)
            self.recent += sparred.against_bot
            parts += filter(None, [sparred.experience])
            show(self.progress.battles + (number + 1) * BOUT)
        return Experience.joined(parts) if parts else None

    def _pupil(self) -> bytes:
        progress = self.progress
        about = About(game=progress.terms.game, battles=progress.battles, columns=progress.columns)
        return Trained(self._file, about, self._learner.playable()).to_bytes()

    def _save(self) -> None:
        pool = {f"pool {at:02}": np.frombuffer(each, np.uint8) for at, each in enumerate(self._pool)}
        self.progress.replaces = self._on_disk()
        save_progress(progress_file(self._file), self.progress, {**self._learner.saved(), **pool})
        write_atomically(self._file, self._pupil())
