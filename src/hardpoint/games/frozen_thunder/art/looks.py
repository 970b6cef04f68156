"""Which picture stands for a design, and for each of its cells."""

from functools import lru_cache

from hardpoint.games.frozen_thunder.art.fittings import fitting
from hardpoint.games.frozen_thunder.art.machines import Block, Build, Machine, machine
from hardpoint.games.frozen_thunder.play.model.design import ONLY, Design, Weapon
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.scene.art_files import load_art

SMALL_RADIUS = 26.0


def sprite(path: str) -> str:
    return load_art(__package__, path)


def weapon_look(weapon: Weapon) -> str:
    return weapon.family if fitting(weapon.family) else "gauss"


@lru_cache(maxsize=48)
def cell_looks(design: Design) -> list[str]:
    looks = ["other"] * len(design.cells)
    for index, cell in enumerate(design.cells):
        if cell.part.solid:
            looks[index] = "rock" if "rock" in cell.part.name.lower() else "armour"
    for look, cells in (
        ("magazine", [store.cell for store in design.stores]),
        ("control", design.controls),
        ("power" if design.move_type.fixed else "drive", design.drives),
        ("shield", design.generators + design.flickers + design.ghosts),
        ("point-defense", design.batteries),
        ("sensor", design.scanners + design.ecm),
        ("bay", design.bays),
        ("cargo", design.cargo),
        *((weapon_look(weapon), weapon.cells) for weapon in design.weapons),
    ):
        for index in cells:
            if index >= 0:
                looks[index] = look
    return looks


@lru_cache(maxsize=48)
def figure(design: Design) -> Machine:
    if not design.cells:
        return Machine(sprite(f"units/{_small_look(design)}"), "", SMALL_RADIUS)
    aims = {cell: weapon.direction for weapon in design.weapons for cell in weapon.cells}
    blocks = (
        Block(cell.q, cell.r, look, cell.turret, aims.get(index, 0))
        for index, (cell, look) in enumerate(zip(design.cells, cell_looks(design), strict=True))
    )
    build: Build = "base" if design.move_type.fixed else "ship" if design.move_type.naval else "grav"
    return machine(build, tuple(blocks))


def _small_look(design: Design) -> str:
    """Judged by what it is and what it carries, so that a player's own unit gets a fitting picture too."""
    move_type, weapon = design.move_type, design.weapons[0] if design.weapons else None
    missiles = weapon is not None and weapon.family == "missile"
    if move_type is move_types.FOOT:
        return "heavy-weapon" if design.reach > 0 else "infantry"
    if move_type is move_types.WHEELED:
        return "missile-lav" if missiles else "gun-lav" if design.reach > 1 else "lav"
    if move_type is move_types.TRACKED:
        artillery = weapon is not None and weapon.indirect is ONLY
        return "missile-tank" if missiles else "mobile-gun" if artillery else "crawler"
    if move_type is move_types.DRONE:
        if weapon is not None:
            return "drone-anti-vehicle" if missiles else "drone-anti-infantry"
        return (
            "drone-point-defense" if design.batteries else "drone-recon" if design.paints else "drone-repair"
        )
    if move_type is move_types.AIRCRAFT and design.least_speed == 0:
        return "helicopter"
    if move_type.fixed:
        if move_type is move_types.OBJECT:
            return "artifact"
        return "bridge" if design.cuts_routes else "bunker" if design.points <= 50 else "building"
    return (
        "ship"
        if move_type.naval
        else {"jump": "jump-infantry", "battle-tank": "mbt"}.get(move_type.name, move_type.name)
    )
