"""The user's designs: one file each in the game's content folder, so that everything else finds them."""

import json
import re
import threading
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from hardpoint.engine.actions import Json
from hardpoint.engine.errors import InputError, unknown
from hardpoint.engine.files import MAX_TYPED_BYTES, read_bytes, write_atomically
from hardpoint.engine.models import folded, key_spelling
from hardpoint.engine.typed_text import decode, parse_typed
from hardpoint.plugin.content import data_folder, user_files
from hardpoint.plugin.faulty_files import stands_alone
from hardpoint.plugin.game import Game
from hardpoint.plugin.workshop.work import WHERE, designer_of
from hardpoint.plugin.workshop.writing import as_toml

LONGEST_ID = 40
DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # no file on Windows can have these names

_saving = threading.Lock()


class ChangedMeanwhile(InputError):
    """The file is not as it was when it was opened."""


def file_stem(name: str) -> str:
    """Letters and digits of any script, with hyphens between: never a path, a device or a hidden file."""
    stem = "-".join(re.findall(r"[^\W_]+", folded(name)))[:LONGEST_ID].rstrip("-") or "design"
    return f"{stem}-design" if DEVICES.fullmatch(stem) else stem


def opened(game: Game[Any], raw: bytes, where: str) -> Json:
    """A file's design, and its text, which goes with it so that a later save can keep what was typed."""
    return {"design": designer_of(game).read(parse_typed(raw, where), where), "text": decode(raw, where)}


class Library:
    """An id is only ever looked up among the files that are there, and never joined to a path."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._designer = designer_of(game)
        self.folder = data_folder() / "content" / game.id

    def _files(self) -> dict[str, Path]:
        return {folded(Path(path).stem): Path(path) for path, _, _ in user_files(self._game.id)}

    def _design_file(self, id: str) -> Path:
        files = self._files()
        if id not in files or not self._holds_a_design(files[id]):
            raise unknown("design", id, [key for key, path in files.items() if self._holds_a_design(path)])
        return files[id]

    def _holds_a_design(self, path: Path) -> bool:
        try:
            keys = set(map(key_spelling, parse_typed(read_bytes(path, MAX_TYPED_BYTES), "")))
        except InputError:
            return stands_alone(path)
        return any(keys.issuperset(marks) for marks in self._designer.marks)

    def shelf(self) -> Iterator[Json]:
        """Each design with its verdict, or with the reason why it cannot be read."""
        for id, path in self._files().items():
            if not self._holds_a_design(path):
                continue
            try:
                design = self.open(id, path)["design"]
                verdict = self._game.check(design, {}, allow_paths=False)
                yield {"id": id, **verdict.to_json(), "portrait": self._game.portrait(design, 0)}
            except InputError as error:
                yield {"id": id, "name": path.name, "error": str(error)}

    def open(self, id: str, path: Path | None = None) -> Json:
        path = path or self._design_file(id)
        return {"id": id, **opened(self._game, read_bytes(path, MAX_TYPED_BYTES), str(path))}

    def save(self, content: Json, id: str | None, original: str) -> Json:
        """With no id it becomes a new file, which takes the place of no other file and no stock unit."""
        design = self._designer.read(content, WHERE)
        self._game.check(design, {}, allow_paths=False)
        with _saving:
            if id is None or id not in self._files():
                id = self._free_id(design.get("id") or design["name"])
                path = self._make_folder() / f"{id}.toml"
                design |= {"id": id} if "id" in design else {}
            else:
                path = self._design_file(id)
                if decode(read_bytes(path, MAX_TYPED_BYTES), path.name) != original:
                    raise ChangedMeanwhile(f"{path} has changed since it was opened here.")
            if path.suffix.lower() == ".json":
                text = json.dumps(design, indent=2, ensure_ascii=False) + "\n"
            else:
                text = as_toml(self._game.id, self._designer, design, original)
            write_atomically(path, text.encode())
        return {"id": id, "design": design, "text": text}

    def delete(self, id: str) -> None:
        path = self._design_file(id)
        try:
            path.unlink()
        except OSError as error:
            raise InputError(f"{path}: cannot be deleted: {error.strerror}") from None

    def _free_id(self, name: str) -> str:
        taken = {*self._files(), *(unit.id for unit in self._game.units())}
        stem = file_stem(name)
        return next(id for n in count(1) if (id := stem if n == 1 else f"{stem}-{n}") not in taken)

    def _make_folder(self) -> Path:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{self.folder}: cannot be made: {error.strerror}") from None
        return self.folder
