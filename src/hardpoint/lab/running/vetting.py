"""Making sure that a cluster's worker plays a run with the code that is here, where the command was given."""

import pickle
import sys
import threading
from hashlib import sha256
from importlib import invalidate_caches
from pathlib import Path
from secrets import token_hex
from typing import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.bots.players import bot
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.running.batches import Played, play_batch
from hardpoint.lab.running.bot_code import file_digest, module_digest, own_modules
from hardpoint.plugin.registry import find_game

CODE = {".py", ".toml", ".json", ".safetensors"}


class Needs(TypedDict):
    """Plain data, which a worker on another commit can still read."""

    run: str
    game: str
    bots: list[str]
    packages: dict[str, str]  # Hardpoint and the game's, with their digests
    modules: dict[str, str]  # the bots'


class Worker:
    """What a worker's process remembers between batches, and between runs."""

    lock = threading.RLock()
    run = ""  # the last that it was found fit for
    loaded: dict[str, str] = {}  # each package's digest when it was first used


def needs_of(matchup: Matchup) -> Needs:
    """All the matchups of a run have the same game and bots."""
    package = type(find_game(matchup.game)).__module__.partition(".")[0]
    return Needs(
        run=token_hex(8),
        game=matchup.game,
        bots=list(matchup.bots),
        packages={name: _package_digest(name) for name in ("hardpoint", package)},
        modules=own_modules(matchup.bots),
    )


def vet(needs: Needs) -> None:
    """On a worker. Raises `InputError`, in words that follow the worker's name."""
    with Worker.lock:
        if Worker.run == needs["run"]:
            return
        Worker.run = ""
        try:
            find_game(needs["game"])
        except InputError:
            raise InputError(f"does not have the game {needs['game']}. Install it there") from None
        for package, wanted in needs["packages"].items():
            _vet_package(package, wanted)
        _load_bots(needs)
        Worker.run = needs["run"]


def play_vetted(needs: Needs, batch: bytes) -> Played:
    """A worker that has just joined may be dealt a batch before anybody has looked at it."""
    with Worker.lock:
        vet(needs)
        return play_batch(pickle.loads(batch))


def _vet_package(package: str, wanted: str) -> None:
    on_disk = _package_digest(package)
    loaded = Worker.loaded.setdefault(package, on_disk)
    if on_disk != wanted:
        raise InputError(f"has other code in the package {package}. Install what is here, and restart it")
    if loaded != wanted:
        raise InputError(f"still runs the package {package} as it was before a change. Restart it")


def _load_bots(needs: Needs) -> None:
    """Afresh for each run, as a command on one machine does, so an edit or new weights take effect."""
    own = {module.partition(".")[0] for module in needs["modules"]} - set(needs["packages"])
    for module in [module for module in list(sys.modules) if module.partition(".")[0] in own]:
        del sys.modules[module]
    invalidate_caches()
    for name in needs["bots"]:
        try:
            bot(name, 0)
        except InputError as error:
            raise InputError(f"cannot load {error}") from None
    for module, wanted in needs["modules"].items():
        if module_digest(module) != wanted:
            raise InputError(f"does not have the bot's module {module} as it is here. Copy it there")


def _package_digest(package: str) -> str:
    folders = [Path(folder) for folder in getattr(sys.modules.get(package), "__path__", [])]
    files = sorted(
        (path.relative_to(folder).as_posix(), file_digest(path))
        for folder in folders
        for path in folder.rglob("[!.]*")
        if path.suffix in CODE and path.is_file()
    )
    return sha256(repr(files).encode()).hexdigest() if folders else module_digest(package)
