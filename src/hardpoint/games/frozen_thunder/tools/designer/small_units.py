"""A unit with no template on the bench: infantry, a ground vehicle, an aircraft."""

from typing import get_args

from hardpoint.games.frozen_thunder.content.specs import GunSpec, UnitSpec, UnitTrait
from hardpoint.plugin.widgets import parts as ui
from hardpoint.plugin.widgets.edits import Edit, Path, put

TRAITS = get_args(get_args(UnitTrait)[0])
PROFILES = ("sweep", "drill", "scatter", "explode")
NEW_GUN = {"name": "Gun", "damage": 2, "range": 1, "profiles": ["drill"]}
MOUNTS = [("all-round", "All round"), ("standard", "120°"), ("fixed", "One row")]
INDIRECT = [("never", "Never"), ("may", "It may"), ("only", "Only")]


def small_unit_parts(spec: UnitSpec, at: Path) -> list[ui.Part]:
    figures = [
        ui.Number("Cost", spec.cost or 0, put(*at, "cost"), 0, 999),
        ui.Number("Points to destroy it", spec.points or 1, put(*at, "points"), 1, 999),
        ui.Number("Top speed", spec.top_speed or 0, put(*at, "top_speed"), 0, 24),
    ]
    traits = [
        ui.Switch(
            name.replace("-", " ").capitalize(), name in spec.traits, Edit("tick", (*at, "traits", name))
        )
        for name in TRAITS
    ]
    return [
        ui.Group(spec.type.replace("-", " ").capitalize(), figures, "It has no template.", columns=0),
        ui.Group("Traits", traits, columns=3),
        *(_gun(gun, (*at, "weapons", number)) for number, gun in enumerate(spec.weapons)),
        ui.Button("+ Add a weapon", Edit("add", (*at, "weapons"), NEW_GUN)),
    ]


def _gun(gun: GunSpec, at: Path) -> ui.Group:
    fields: list[ui.Part] = [
        ui.Text("Name", gun.name, put(*at, "name")),
        ui.Number("Damage", gun.damage, put(*at, "damage"), 1, 30),
        ui.Number("Range", gun.range, put(*at, "range"), 0, 99),
        ui.Select("Mount", gun.mount, put(*at, "mount"), MOUNTS),
        *([ui.Number("Through face", gun.arc, put(*at, "arc"), 1, 6)] if gun.mount != "all-round" else []),
        ui.Select("Indirect fire", gun.indirect, put(*at, "indirect"), INDIRECT),
        *([ui.Number("Shots", gun.shots, put(*at, "shots"), 1, 999)] if gun.shots else []),
        *(
            ui.Switch(name.capitalize(), name in gun.profiles, Edit("tick", (*at, "profiles", name)))
            for name in PROFILES
        ),
        ui.Button("Remove", Edit("remove", at)),
    ]
    return ui.Group(gun.name, fields, columns=0)
