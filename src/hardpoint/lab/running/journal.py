"""The file behind `--resume`: a heading, then a line of JSON for each battle in the order of play.

Every study is settled by its outcomes, so reading them back brings it to where it stopped.
"""

import json
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, fields
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from hardpoint.base.errors import InputError
from hardpoint.lab.matchup import Fixture, run_seed
from hardpoint.lab.outcome import CampaignOutcome, Crash, Outcome, Watched
from hardpoint.lab.running.batches import Halted
from hardpoint.lab.running.bot_code import own_modules

FORMAT = "hardpoint-run"
VERSION = 1
LONGEST_LINE = 1_000_000


class OtherRun(InputError):
    """The file's battles are not the ones that were asked for."""


@dataclass(frozen=True)
class Entry:
    matchup: str  # its digest
    battle: CampaignOutcome | Outcome | Crash
    code: str = ""  # a digest of the user's own bots, if any played and the file is not too old to say
    brief: bool = False  # if it has no rounds and no damage

    def serves(self, fixture: Fixture) -> bool:
        """False if more is wanted of the battle than was kept, so that it must be played again."""
        matchup, number = fixture
        lacking = matchup.watch.covers(number) or (self.brief and matchup.detailed)
        return isinstance(self.battle, Crash) or not lacking


ENTRY = TypeAdapter(Entry)


class Journal:
    def __init__(self, path: str, seed: int | None) -> None:
        """Opens the file, or makes it. A run that was given no seed takes the file's."""
        self.path = path
        self.recalled = 0
        self.room: int | None = None  # in bytes. With a limit, keeping stops there, or at a fault
        self._lines = 1
        self._reading = True
        self._code: str | None = None
        try:
            if Path(path).exists() and not Path(path).is_file():
                raise InputError(f"{path}: is not a file")
            self._file = Path(path).open("a+b")  # noqa: SIM115 (it stays open for the run)
        except (OSError, ValueError) as error:
            raise InputError(f"{path}: cannot be written: {getattr(error, 'strerror', error)}") from None
        try:
            self._lock()
            self._file.seek(0)
            heading = self._file.readline(LONGEST_LINE)
            self.seed = self._read_heading(heading, seed) if heading else run_seed(seed)
        except InputError:
            self._file.close()
            raise
        self._heading_due = not heading

    def first_entries(self) -> list[Entry]:
        """Up to two. Ask before any is recalled."""
        place, found = self._file.tell(), []
        with suppress(ValidationError, ValueError, RecursionError):  # `recall` says what is wrong
            for _ in range(2):
                found.append(ENTRY.validate_python(json.loads(self._file.readline(LONGEST_LINE))))
        self._file.seek(place)
        return found

    def recall(self, fixture: Fixture) -> Entry | None:
        """The next that is stored, which must be this fixture's. None once they are used up."""
        matchup, number = fixture
        if self._code is None:  # before any battle, so an edit in mid-run is not taken for what played
            modules = sorted(own_modules(matchup.bots).items())
            self._code = sha256(json.dumps(modules).encode()).hexdigest()[:16] if modules else ""
        if not self._reading:
            return None
        line = self._file.readline(LONGEST_LINE)
        if len(line) < LONGEST_LINE and not line.endswith(b"\n"):  # the end, or a line cut off by a kill
            self._file.truncate(self._file.tell() - len(line))
            self._reading = False
            return None
        try:
            entry = ENTRY.validate_python(json.loads(line))
        except (ValidationError, ValueError, RecursionError):
            raise self._damaged() from None
        if (entry.matchup, entry.battle.number) != (matchup.digest, number):
            advice = "Repeat the command that made it, or name a new file"
            raise OtherRun(f"{self.path}: holds a run with other flags or other content. {advice}")
        if entry.code and entry.code != self._code:
            fault = "holds battles that were played before your bot was edited"
            raise InputError(f"{self.path}: {fault}. Undo the edit, or name a new file")
        if not _fits(entry.battle, matchup.seating(number)):
            raise self._damaged()
        self._lines += 1
        self.recalled += entry.serves(fixture)
        return entry

    def keep(self, fixture: Fixture, outcome: Outcome | Crash) -> None:
        if self.room is not None and self.room <= 0:
            return
        battle = vars(outcome)
        if isinstance(outcome, Watched):
            battle = {each.name: battle[each.name] for each in fields(Outcome)}
        extras = {
            key: value for key, value in (("code", self._code), ("brief", not fixture[0].detailed)) if value
        }
        lines: list[object] = [{"matchup": fixture[0].digest, "battle": battle, **extras}]
        if self._heading_due:  # not sooner, or a mistyped command would fix the seed
            lines.insert(0, {"format": FORMAT, "version": VERSION, "seed": self.seed})
            self._heading_due = False
        text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode()
        if self.room is not None:
            self.room -= len(text)
        try:
            while text:  # unbuffered, so that a kill loses nothing that was counted
                text = text[os.write(self._file.fileno(), text) :]
        except OSError as error:
            if self.room is None:
                raise Halted(f"{self.path}: cannot be written: {error.strerror}") from None
            self.room = 0

    def close(self) -> None:
        self._file.close()

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise InputError(f"{self.path}: another run is using it") from None
            except OSError:  # some network drives have no locks
                return

    def _read_heading(self, line: bytes, seed: int | None) -> int:
        try:
            heading = json.loads(line)
        except (ValueError, RecursionError):
            heading = None
        if not (isinstance(heading, dict) and heading.get("format") == FORMAT and line.endswith(b"\n")):
            raise InputError(f"{self.path}: is not a file that --resume made. Name a new one")
        if heading.get("version") != VERSION:
            raise InputError(f"{self.path}: was made by a newer Hardpoint. Upgrade to go on with it")
        stored = heading.get("seed")
        if not isinstance(stored, int):
            raise InputError(f"{self.path}: line 1 is damaged")
        if seed not in (None, stored):
            raise InputError(f"{self.path}: holds a run with the seed {stored}, not {seed}")
        return stored

    def _damaged(self) -> InputError:
        advice = "Delete it and the lines after it to go on"
        return InputError(f"{self.path}: line {self._lines + 1} is damaged. {advice}")


def _fits(outcome: Outcome | Crash, seating: list[int]) -> bool:
    if isinstance(outcome, Crash):
        return outcome.seating == seating
    seats = {*outcome.winners, *(seat for seat, _, _ in outcome.damage)}
    return outcome.seating == seating and len(outcome.scores) == len(seating) and seats <= set(seating)
