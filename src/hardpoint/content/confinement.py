"""The library of someone other than this computer's user, such as a member of a club.

It takes the place of the user's own, has a quota, and its files can name no other by a path.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hardpoint.base.errors import InputError


class LibraryFull(InputError):
    pass


@dataclass(frozen=True)
class Confined:
    folder: Path  # it has a folder for each game
    most_files: int
    most_bytes: int

    def sizes(self) -> dict[Path, int]:
        sizes = {}
        for path in self.folder.glob("*/[!.]*"):
            with suppress(OSError):  # it has just been deleted
                sizes[path] = path.stat().st_size
        return sizes

    def check_room(self, texts: Mapping[Path, str]) -> None:
        """For writing these files. A library that is over its quota can still be made smaller."""
        before = self.sizes()
        after = before | {path: len(text.encode()) for path, text in texts.items()}
        if len(after) > max(self.most_files, len(before)):
            limit = f"{self.most_files} files"
        elif sum(after.values()) > max(self.most_bytes, sum(before.values())):
            limit = f"{self.most_bytes / 1e6:g} MB"
        else:
            return
        raise LibraryFull(
            f"Your library would be past its limit of {limit}. Export and delete something first."
        )

    def shortened(self, text: str) -> str:
        """With its files called by their place in the library, and not on this computer."""
        return text.replace(f"{self.folder}{os.sep}", "")
