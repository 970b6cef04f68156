"""The pickers of the odds page."""

from typing import Any

from hardpoint.games.frozen_thunder.art.dat import WIDTH, Marks, template
from hardpoint.games.frozen_thunder.art.pictures import portrait
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.tools.designer.brushes import ARCS
from hardpoint.plugin.odds import Odds
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Part, Picture
from hardpoint.scene.draw import document

MOST_WEAPONS = 40  # to choose among, one by one


def heat_map(target: str, face: int, odds: Odds) -> str:
    """Each cell's chance in a hundred of being hit. Those chances follow the chance to cripple."""
    design = catalogue().workshop.design(target)
    heat = dict(enumerate(map(float, [*odds.chances.values()][1:])))
    if not any(heat.values()):
        return ""
    art, height = template(design, Marks(design.no_hits, face=face - 1, heat=heat))
    return document(WIDTH, height, art)


def pickers(form: Form) -> tuple[list[Part], dict[str, Any]]:
    from hardpoint.games.frozen_thunder.tools.odds_command import FURTHEST, Cover

    content = catalogue()
    designs = {key: content.workshop.design(key) for key in content.units}
    armed = {key: design.name for key, design in designs.items() if design.reach >= 0}
    attacker = form.choice("attacker", "Unit", armed, "badger")
    design = designs[attacker]
    form.parts.insert(0, Picture(portrait([design], 0)))
    weapons = [weapon for weapon in design.weapons if weapon.attacks][:MOST_WEAPONS]
    if form.switch("everything", "All that bears ahead", default=True):
        named = []
    else:
        weapons = [
            weapon
            for at, weapon in enumerate(weapons)
            if form.switch(f"{attacker}.{at}", weapon.name, default=at < 2)
        ]
        if not weapons:
            form.lacking = "Tick a weapon to fire."
        named = [weapon.name for weapon in weapons]
    loads = {feed.ammo.key: feed.ammo.name for weapon in weapons for feed in weapon.feeds if feed.stores}
    ammo = form.choice("ammo", "Ammunition", {"": "The strongest", **loads}) if len(loads) > 1 else ""
    parts: list[Part] = [form.group("Attacker")]

    target = form.choice("target", "Unit", {key: one.name for key, one in designs.items()}, "york")
    form.parts.insert(0, Picture(portrait([designs[target]], 1)))
    face = int(form.choice("face", "Side hit", ARCS))
    stationary = form.switch("stationary", "Stationary")
    parts.append(form.group("Target"))

    distance = form.number("range", "Range", 0, FURTHEST, min(3, design.reach), "In hexes.")
    covers = {cover.value: cover.name.capitalize() for cover in Cover}
    terrain = Cover(form.choice("terrain", "The target's hex", covers, tabs=True))
    flags = {"attacker": attacker, "target": target, "distance": distance, "face": face}
    flags |= {"weapon": named or None, "ammo": ammo, "terrain": terrain, "stationary": stationary}
    return [*parts, form.group("Circumstances")], flags
