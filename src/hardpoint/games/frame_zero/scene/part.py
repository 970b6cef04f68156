"""The game's table, as the server asks for it."""

from hardpoint.content.sources import Source
from hardpoint.games.frame_zero.content.catalogue import catalogue, designs
from hardpoint.games.frame_zero.play.model.state import View
from hardpoint.games.frame_zero.scene.effects import effects
from hardpoint.games.frame_zero.scene.pointers import draft
from hardpoint.games.frame_zero.scene.posters import cover, portrait
from hardpoint.games.frame_zero.scene.previews import inspect, preview
from hardpoint.games.frame_zero.scene.table import scene
from hardpoint.games.frame_zero.words.lessons import PRIMER
from hardpoint.plugin.table import Table


def _portrait(force: Source, team: int) -> str:
    return portrait(designs(catalogue().company(force, allow_paths=False)), team)


TABLE = Table[View](
    scene=scene,
    preview=preview,
    effects=effects,
    draft=draft,
    inspect=inspect,
    portrait=_portrait,
    cover=cover,
    primer=PRIMER,
)
