"""The pickers of the odds page."""

from typing import Any

from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter, problems
from hardpoint.games.fire_and_steel.play.model.counters import (
    MELEE,
    WEAPON_NAMES,
    WEAPONS,
    WEB,
    Ratings,
    Weapon,
)
from hardpoint.games.fire_and_steel.tools.designer.counters import faces
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Part

FURTHEST = 30
MOST_COVER = 6


def pickers(form: Form) -> tuple[list[Part], dict[str, Any]]:
    from hardpoint.games.fire_and_steel.tools.odds import RedFlag

    flags: dict[str, Any] = {}
    ratings = _counter(form, "attacker", "phoenix", 0, flags)
    armed = {arm.weapon.value: WEAPON_NAMES[arm.weapon] for arm in ratings.arms}
    weapon = flags["weapon"] = Weapon(form.choice("weapon", "Weapon", armed or WEAPONS, "laser", tabs=True))
    if ratings.is_red(weapon) and weapon is not WEB:
        uses = {"": "Whichever is best", **{use.value: f"For {use.value}" for use in RedFlag}}
        flags["red"] = RedFlag(use) if (use := form.choice("red", "Red number", uses)) else None
    parts: list[Part] = [form.group("Attacker")]
    _counter(form, "target", "bulldog", 1, flags)
    parts.append(form.group("Target"))
    if weapon is not MELEE:
        flags["distance"] = form.number(
            f"range.{WEAPONS.index(weapon)}", "Range", 0, FURTHEST, int(weapon is not WEB), "In hexes."
        )
    flags["cover"] = form.number("cover", "Cover", 0, MOST_COVER, 0, "What terrain adds to the Silhouette.")
    flags["opportunity"] = form.switch("opportunity", "Opportunity Fire")
    return [*parts, form.group("Circumstances")], flags


def _counter(form: Form, role: str, default: str, team: int, flags: dict[str, Any]) -> Ratings:
    specs = {key: spec for key, spec in catalogue().counters.items() if not problems(spec)}
    flags[role] = form.choice(role, "Counter", {key: spec.name for key, spec in specs.items()}, default)
    counter, side = make_counter(specs[flags[role]]), 0
    own = f"{role}.{flags[role]}"  # one counter's Damage is not another's
    if len(counter.modes) > 1:
        names = [mode.name for mode in counter.modes]
        side = names.index(form.choice(f"{own}.mode", "Mode", names, tabs=True))
        flags[f"{role}_mode"] = names[side] if side else None
    damage = flags[f"{role}_damage"] = form.number(f"{own}.damage", "Damage taken", 0, counter.dots - 1, 0)
    form.show(faces(counter, side, range(damage, damage + 1), team))
    return counter.modes[side].steps[damage]
