"""The game's table, as the server asks for it."""

from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.play.model.state import View
from hardpoint.games.fire_and_steel.scene.effects import effects
from hardpoint.games.fire_and_steel.scene.pointing import draft
from hardpoint.games.fire_and_steel.scene.posters import cover, portrait
from hardpoint.games.fire_and_steel.scene.previews import inspect, preview
from hardpoint.games.fire_and_steel.scene.table import scene
from hardpoint.games.fire_and_steel.veteran.choice import first_chance
from hardpoint.games.fire_and_steel.words.primer import PRIMER
from hardpoint.plugin.table import StandingOrder, Table

ALWAYS_FIRE = "fire"


def _under_order(order: str, view: View, options: list[Action]) -> Action | None:
    return first_chance(view, options) if order == ALWAYS_FIRE else None


def _portrait(force: Source, team: int) -> str:
    return portrait(
        [make_counter(spec) for spec in catalogue().force(force, allow_paths=False).counters], team
    )


TABLE = Table[View](
    scene=scene,
    preview=preview,
    effects=effects,
    draft=draft,
    inspect=inspect,
    standing_orders=(
        StandingOrder("answer", "Opportunity fire: ask"),
        StandingOrder(ALWAYS_FIRE, "Opportunity fire: always"),
        StandingOrder("never", "Opportunity fire: never"),
    ),
    under_order=_under_order,
    portrait=_portrait,
    cover=cover,
    primer=PRIMER,
)
