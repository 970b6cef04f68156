"""The game's table, as the server asks for it."""

from hardpoint.content.sources import Source
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.scene.effects import effects
from hardpoint.games.battlechrome.scene.posters import cover, portrait
from hardpoint.games.battlechrome.scene.previews import preview
from hardpoint.games.battlechrome.scene.table import scene
from hardpoint.games.battlechrome.words.primer import PRIMER
from hardpoint.plugin.table import StandingOrder, Table


def _portrait(force: Source, team: int) -> str:
    return portrait(catalogue().design(force, allow_paths=False), team)


TABLE = Table[View](
    scene=scene,
    preview=preview,
    effects=effects,
    standing_orders=(
        StandingOrder(
            "answer",
            "Ask when I hold an answer",
            "Others can tell from the pause whether you hold something to play.",
        ),
        StandingOrder("always", "Always ask"),
        StandingOrder(
            "never", "Never ask", "Others can tell from the pause whether you have an attack to make."
        ),
    ),
    portrait=_portrait,
    cover=cover,
    primer=PRIMER,
)
