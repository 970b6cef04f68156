"""Vehicles from above, with the nose along +x. Each shows its guns, its armor and its fires."""

from functools import cache

from hardpoint.games.car_combat.art.shapes import SCALE, both_sides, disc, path, slab, stroke
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, FRONT, REAR
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.play.model.mission import Design
from hardpoint.scene.draw import placed
from hardpoint.scene.teams import COLOURS, emblem

DARK, GLASS, METAL, GUN, LAMP = "#10151d", "#17283a", "#aab4c2", "#2b323d", "#fff2b8"
BURNT = "#7a6557"
DRAWN = (70, 30)  # the size at which bodies are drawn, before they are stretched to the design's


def _wheels(*axles: float, length: float = 13, width: float = 6) -> str:
    return both_sides("".join(slab(x, 13.6, length, width, DARK, 2) for x in axles))


def _cabin(back: float, roof_back: float, roof_front: float, front: float, paint: str) -> str:
    glass = f"M{back} -9.5Q{back - 2} 0 {back} 9.5L{roof_back} 11.5H{front - 3}"
    glass += f"Q{front + 3} 0 {front - 3} -11.5H{roof_back}z"
    middle, length = (roof_back + roof_front) / 2, roof_front - roof_back
    return (
        path(glass, GLASS, DARK)
        + stroke(f"M{front - 3} -7L{roof_front + 2} -1", "#9fd4ff", 1.2, 0.55)
        + slab(middle, 0, length, 18, paint, 3, DARK)
        + slab(middle, -5, length - 3, 5, "#fff", 2, opacity=0.18)
    )


def _shell(outline: str, paint: str) -> str:
    shading = stroke("M-29 11.5H26", "#000", 3, 0.2) + stroke("M-29 -11.5H26", "#fff", 2, 0.25)
    return path(outline, paint, DARK, 1.4) + shading


def _lamps(front: float, back: float) -> str:
    return both_sides(slab(front, 8.5, 2.5, 5, LAMP, 1) + slab(back, 9, 2, 5, "#e5322d", 0.6))


@cache
def _body(look: str, paint: str) -> str:
    stripes = both_sides(stroke("M-33 2.6H33", DARK, 2.6, 0.55))
    if look == "buggy":
        frame = stroke("M-22 -14V14M22 -14V14M-30 -9L-12 -13H6L33 -5V5L6 13H-12L-30 9z", GUN, 2.6)
        tub = path("M-20 -10H8L33 -5Q36 0 33 5L8 10H-20z", paint, DARK, 1.4)
        motor = slab(-25, 0, 13, 14, METAL, 2, DARK) + stroke("M-28 -5V5M-25 -5V5M-22 -5V5", GUN, 1.2)
        wing = slab(-33, 0, 5, 27, paint, 1, DARK)
        wheels = _wheels(-22, 22, length=17, width=8.5)
        return wheels + frame + tub + motor + wing + _cabin(-16, -14, 2, 10, paint)
    if look == "coupe":
        shell = _shell(
            "M-33 -13Q-18 -16 -4 -13.5Q16 -16 28 -12Q35 -9 35 0"
            "Q35 9 28 12Q16 16 -4 13.5Q-18 16 -33 13Q-36 0 -33 -13z",
            paint,
        )
        wing = slab(-32, 0, 4, 28, GUN, 1, DARK)
        return _wheels(-21, 20) + shell + stripes + _cabin(-24, -15, 1, 10, paint) + _lamps(31, -34) + wing
    if look == "pickup":
        shell = _shell("M-35 -14H29Q35 -13 35 -7V7Q35 13 29 14H-35z", paint)
        bed = slab(-19, 0, 28, 22, "#252b34", 1, DARK)
        bed += stroke("M-31 -6H-7M-31 0H-7M-31 6H-7", "#414b59", 1.4)
        hood = stroke("M21 -7H32M21 7H32", DARK, 1, 0.5)
        cabin = _cabin(-3, -2, 12, 19, paint)
        return _wheels(-21, 22, length=14) + shell + bed + hood + cabin + _lamps(33.5, -34.5)
    if look == "van":
        shell = _shell("M-35 -14H27Q35 -13 35 -5V5Q35 13 27 14H-35z", paint)
        ribs = stroke("M-28 -7V7M-22 -7V7M10 -7V7", DARK, 1, 0.45)
        return _wheels(-22, 22) + shell + _cabin(-31, -33, 18, 27, paint) + ribs + _lamps(33, -34.5)
    if look == "rig":
        cab = path("M13 -14H25L27 -10H35V10H27L25 14H13z", paint, DARK, 1.2)
        cab += path("M22 -11H25Q27 0 25 11H22z", GLASS)
        tank = slab(-12, 0, 46, 27, METAL, 6, DARK) + slab(-12, -6, 42, 6, "#fff", 3, opacity=0.35)
        bands = "".join(slab(x, 0, 3.5, 27, paint, 0, DARK) for x in (-28, 4))
        stacks = both_sides(disc(12.5, 11.5, 2, GUN, METAL))
        return _wheels(-28, -19, 6, 28, length=8) + cab + tank + bands + stacks + _lamps(34.5, -35)
    shell = _shell("M-32 -14H28Q35 -13 35 -5V5Q35 13 28 14H-32Q-35 13 -35 8V-8Q-35 -13 -32 -14z", paint)
    return _wheels(-21, 21) + shell + stripes + _cabin(-22, -16, 5, 14, paint) + _lamps(33, -34)


@cache
def weapon(kind: cards.CardKind) -> str:
    """Pointing along +x from its mount."""
    if kind == cards.MISSILE:
        body = path("M-7 -3.4L-4 -1.8H6V1.8H-4L-7 3.4z", "#e7ebf0", DARK, 0.8)
        return body + path("M6 -1.8L11 0L6 1.8z", "#e5322d", DARK, 0.8)
    if kind == cards.FLAME_THROWER:
        nozzle = path("M3 -1.2L11 -2.4V2.4L3 1.2z", GUN, METAL, 0.6)
        return slab(-1, 0, 9, 6, "#c8402a", 3, DARK) + nozzle + disc(12, 0, 1.3, "#ffb02e")
    if kind in cards.DISPENSERS:
        return slab(5, 0, 5, 7, GUN, 1, METAL) + slab(6, 0, 1.5, 4, "#f2c14e")
    barrel, bore = {cards.CANNON: (20, 3.8), cards.AUTOCANNON: (16, 2.8)}.get(kind, (12, 1.8))
    muzzle = slab(barrel - 1.5, 0, 3, bore + 1.6, GUN, 0.5, METAL) if bore > 2 else ""
    breech = slab(0, 0, 6 + bore, 3 + bore, GUN, 1.2, METAL)
    return slab(barrel / 2, 0, barrel, bore, METAL, 0.5, DARK) + muzzle + breech


def flames(x: float, y: float, size: float) -> str:
    tongue = "M0 6C-7 6-8-1-4-5C-4-2-2-2-2-4C-2-8 0-10 2-12C2-7 7-5 7 0C7 4 4 6 0 6z"
    core = placed(path(tongue, "#ffd54a"), 0, 2.4, 0.55)
    art = disc(0, 0, 11, "#ff7a1a", opacity=0.3) + path(tongue, "#ff5a1f") + core
    return f'<g class="pulse">{placed(art, round(x, 1), round(y, 1), size)}</g>'


def _half(design: Design, facing: int) -> tuple[float, float]:
    """How far out a side is, and half its length."""
    long, wide = design.length * SCALE / 2, design.width * SCALE / 2
    return (long, wide) if facing in (FRONT, REAR) else (wide, long)


def _side(design: Design, vehicle: Vehicle, facing: int) -> str:
    """One side's plates and weapons, drawn as if it faced +x."""
    out, half = _half(design, facing)
    built = sum(card.is_armor for card in design.layout.decks[facing])
    plates = sorted((card for card in vehicle.decks[facing] if card.is_armor), key=lambda card: card.kind)
    art = ""
    for number, plate in enumerate(plates):
        pitch = (2 * half - 8) / built
        colour = "#ffd166" if plate.kind == cards.REACTIVE else "#d5dde8"
        art += slab(out + 0.6, (number - (len(plates) - 1) / 2) * pitch, 2.6, pitch - 0.6, colour, 0.5, DARK)
    mounted = [part for part in design.layout.guns + design.layout.dispensers if part.location == facing]
    for number, part in enumerate(mounted):
        if vehicle.intact(part):
            across = (number - (len(mounted) - 1) / 2) * min(16, (2 * half - 6) / len(mounted))
            inset = 11 if part.kind in cards.GUNS and facing in (FRONT, REAR) else 5
            art += placed(weapon(part.kind), out - inset, round(across, 1))
    return placed(art, angle=90 * facing)


def _turret(design: Design, vehicle: Vehicle, team: int) -> str:
    guns = [gun for gun in design.layout.guns if gun.in_turret and vehicle.intact(gun)]
    barrels = [placed(weapon(gun.kind), 6, (n - (len(guns) - 1) / 2) * 7) for n, gun in enumerate(guns)]
    dome = disc(0, 0, 9.5, GUN, METAL, 1.2) + emblem(team, 0, 0, 6)
    return placed("".join(barrels), angle=90 * vehicle.turret_facing) + dome


def vehicle_art(design: Design, vehicle: Vehicle, team: int, wrecked: bool = False) -> str:
    length, width = design.length * SCALE, design.width * SCALE
    stretch = f"scale({length / DRAWN[0]:.3f} {width / DRAWN[1]:.3f})"
    art = slab(0, 0, length + 6, width + 7, "#000", 8, opacity=0.35)
    art += f'<g transform="{stretch}">{_body(design.look, BURNT if wrecked else COLOURS[team])}</g>'
    roof = {"pickup": 5, "rig": -19}.get(design.look, -6)
    if wrecked:
        scorch = path("M-18 -8L-8 -12L2 -6L14 -10L20 0L12 9L0 6L-10 11L-20 4z", "#0b0b0c", opacity=0.7)
        return art + scorch + disc(-6, 2, 2, "#ff6a1f") + disc(9, -3, 1.4, "#ffb02e") + emblem(team, 26, 0, 4)
    art += "".join(_side(design, vehicle, facing) for facing in range(4))
    if vehicle.intact(design.layout.turret):
        art += placed(_turret(design, vehicle, team), -19 if design.look == "pickup" else roof)
    else:
        art += disc(roof, 0, 7.6, "#f4f6fa", DARK) + emblem(team, roof, 0, 5.6)
    for location, deck in enumerate(vehicle.decks):
        if fires := sum(card.kind == cards.FIRE for card in deck):
            out = 0 if location == CENTER else _half(design, location)[0] - 5
            fire = placed(flames(0, 0, min(1.5, 0.7 + 0.2 * fires)), out, angle=-90)
            art += placed(fire, angle=90 * location)
    return art


def pedestrian_art(team: int, dead: bool) -> str:
    if dead:
        return disc(0, 0, 7, "#5a1616", opacity=0.6) + stroke("M-5 -5L5 5M5 -5L-5 5", COLOURS[team], 2, 0.6)
    gun, head = slab(7, 3, 9, 2.2, METAL, 0.5, DARK), disc(0.5, 0, 3.8, "#e8c39e", DARK)
    figure = gun + slab(0, 0, 8, 16, COLOURS[team], 4, DARK) + head
    return disc(0, 0, 11, "#000", opacity=0.35) + figure + emblem(team, -9, -9, 4.5)
