"""The game's table, as the server asks for it."""

from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.art.pictures import cover, portrait
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.checking import designs_of
from hardpoint.games.frozen_thunder.play.actions import Fire
from hardpoint.games.frozen_thunder.play.damage.damage_control import PickFire
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement.positions import TurnTurret
from hardpoint.games.frozen_thunder.scene.effects import effects
from hardpoint.games.frozen_thunder.scene.previews import inspect, preview
from hardpoint.games.frozen_thunder.scene.table import draft, scene
from hardpoint.games.frozen_thunder.scene.tally import tally
from hardpoint.games.frozen_thunder.scene.timeline import timeline
from hardpoint.games.frozen_thunder.scene.together import several
from hardpoint.games.frozen_thunder.veteran.choice import follow_fire_orders
from hardpoint.games.frozen_thunder.words.glossary import GLOSSARY
from hardpoint.games.frozen_thunder.words.grouping import groups
from hardpoint.games.frozen_thunder.words.labels import label
from hardpoint.games.frozen_thunder.words.primer import PRIMER
from hardpoint.plugin.table import Deputy, StandingOrder, Table


def _under_order(order: str, view: View, options: list[Action]) -> Action | None:
    answer = follow_fire_orders(view, options)
    return None if view.state.scenario.coached and isinstance(answer, Fire) else answer


def _portrait(force: Source, team: int) -> str:
    return portrait(designs_of(catalogue(), force), team)


def _cover() -> str:
    content = catalogue()
    return cover([content.workshop.design(key) for key in content.units])


TABLE = Table[View](
    scene=scene,
    label=label,
    preview=preview,
    effects=effects,
    timeline=timeline,
    groups=groups,
    tally=tally,
    several=several,
    draft=draft,
    inspect=inspect,
    standing_orders=(
        StandingOrder(
            "will",
            "Fire at will, but ask for units in ambush",
            "Others can tell from the pause that a unit in ambush has a target.",
        ),
        StandingOrder(
            "answer",
            "Ask whenever I can fire",
            "Others can tell from the pause whether you can fire, and guess at orders and hiding places.",
        ),
        StandingOrder("always", "Always ask"),
        StandingOrder("never", "Never fire"),
    ),
    under_order=_under_order,
    deputy=Deputy(
        duties="follows your fire orders, springs your ambushes and mines, and works your point defence.",
        details=(TurnTurret, PickFire),
        ordered=follow_fire_orders,
    ),
    portrait=_portrait,
    cover=_cover,
    primer=PRIMER,
    glossary=GLOSSARY,
    after_lesson=(
        "last-stand-250",
        "Deploy three tanks against three, with beams, missiles and point defence.",
    ),
)
