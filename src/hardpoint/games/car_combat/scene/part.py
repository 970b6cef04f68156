"""The game's table, as the server asks for it."""

from hardpoint.content.sources import Source
from hardpoint.games.car_combat.content.catalogue import catalogue
from hardpoint.games.car_combat.content.setup import make_design
from hardpoint.games.car_combat.play.model.state import View
from hardpoint.games.car_combat.scene.effects import effects
from hardpoint.games.car_combat.scene.posters import cover, portrait
from hardpoint.games.car_combat.scene.previews import inspect, preview
from hardpoint.games.car_combat.scene.table import draft, scene
from hardpoint.games.car_combat.words.glossary import GLOSSARY
from hardpoint.games.car_combat.words.labels import label
from hardpoint.games.car_combat.words.primer import PRIMER
from hardpoint.plugin.table import Deputy, Table


def _portrait(force: Source, team: int) -> str:
    return portrait(make_design(catalogue().blueprint(force, allow_paths=False)), team)


TABLE = Table[View](
    scene=scene,
    label=label,
    preview=preview,
    effects=effects,
    draft=draft,
    inspect=inspect,
    deputy=Deputy(duties="has nothing to answer in this game, where every choice is in your own turn."),
    portrait=_portrait,
    cover=cover,
    primer=PRIMER,
    glossary=GLOSSARY,
    after_lesson=("arena", "An even duel, against a car that steers, shoots back and drops mines."),
)
