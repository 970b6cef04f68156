"""The words that a game's maps may use."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from hardpoint.base.errors import unknown
from hardpoint.base.models import folded
from hardpoint.geometry.hexes import DIRECTIONS

TOP_LEVEL = 9


@dataclass(frozen=True)
class MapKey:
    """`terrains` gives each name its symbol, plain ground first. `aliases` are other names for anything."""

    game_id: str
    terrains: Mapping[str, str]
    routes: Sequence[str] = ()
    borders: Sequence[str] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)

    @property
    def plain(self) -> str:
        return next(iter(self.terrains))

    def terrain(self, written: str) -> str:
        return self._known("terrain", written, self.terrains)

    def route(self, written: str) -> str:
        return self._known("route", written, self.routes)

    def border(self, written: str) -> str:
        return self._known("border", written, self.borders)

    def _known(self, what: str, written: str, names: Collection[str]) -> str:
        name = re.sub("[ _]", "-", folded(written))
        name = self.aliases.get(name, name)
        if name not in names:
            raise unknown(what, written, names)
        return name


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\s,;>]+", text)


def side_named(word: str) -> int:
    if word.upper() not in DIRECTIONS:
        raise unknown("hex side", word, DIRECTIONS)
    return DIRECTIONS.index(word.upper())
