"""A vehicle on a campaign's roster, with a gauge of the cards left in each deck."""

from hardpoint.games.car_combat.art.cards import BAD
from hardpoint.games.car_combat.art.icons import icon
from hardpoint.games.car_combat.art.shapes import SCALE, disc, slab
from hardpoint.games.car_combat.art.vehicles import vehicle_art
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, FRONT, LEFT, REAR, RIGHT, Location
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.play.model.mission import Design
from hardpoint.scene.draw import document, placed

SIZE, MIDDLE = (210, 140), (105, 60)
GOOD, WORN, TRACK = "#7ddc6a", "#f5cf47", "#3a4a63"
# Each gauge's offset from the middle, its length, and its angle.
GAUGES = {FRONT: (96, 0, 76, -90), REAR: (-96, 0, 76, -90), LEFT: (0, -52, 150, 0), RIGHT: (0, 52, 150, 0)}
WARNING_LIGHTS = {
    cards.ENGINE: faults.ENGINE_DESTROYED
    | faults.HALF_ACCELERATION
    | faults.FRAGILE_ENGINE
    | faults.SMOKING_ENGINE,
    cards.OIL_LEAK: faults.SMOKE_TRAIL,
    cards.RADIATOR: faults.RADIATOR_LEAK,
    cards.STEERING: faults.UNDRIVABLE | faults.STEERING_LOCKED | faults.STEERING_WANDERS | faults.NO_SPECIALS,
    cards.FUEL_TANK: faults.TANK_DESTROYED | faults.LOSING_FUEL,
    cards.TIRES: faults.TIRES_DESTROYED,
}
MOST_LIGHTS = 10


def garage_picture(design: Design, vehicle: Vehicle, team: int) -> str:
    scale = min(168 / (design.length * SCALE + 22), 92 / (design.width * SCALE + 14))
    art = placed(vehicle_art(design, vehicle, team) + _holes(design, vehicle), 0, 0, round(scale, 3))
    for side, (x, y, length, angle) in GAUGES.items():
        art += placed(_gauge(_share_left(vehicle, side), length), x, y, angle=angle)
    art = placed(art, *MIDDLE)
    lights = _lights(vehicle)[:MOST_LIGHTS]
    for number, kind in enumerate(lights):
        art += icon(kind, MIDDLE[0] + 20 * number - 10 * (len(lights) - 1), 129, 17, BAD)
    return document(*SIZE, art)


def _share_left(vehicle: Vehicle, location: Location) -> float:
    built = len(vehicle.layout.decks[location])
    return sum(card.kind is not cards.OIL_LEAK for card in vehicle.decks[location]) / built if built else 0.0


def _gauge(share: float, length: float) -> str:
    colour, full = GOOD if share > 0.75 else WORN if share > 0.4 else BAD, round(share * length, 1)
    return slab(0, 0, length, 4, TRACK, 2) + (slab(0, 0, full, 4, colour, 2) if full else "")


def _holes(design: Design, vehicle: Vehicle) -> str:
    """One for each card of bodywork that is gone, near its side."""
    long, wide = design.length * SCALE / 2, design.width * SCALE / 2
    spots = {FRONT: (0.72, 0), REAR: (-0.72, 0), LEFT: (0, -0.68), RIGHT: (0, 0.68), CENTER: (-0.1, 0)}
    art = ""
    for location, (x, y) in spots.items():
        blank = cards.plain(cards.NOTHING, location)
        for number in range(
            design.layout.decks[location].count(blank) - vehicle.decks[location].count(blank)
        ):
            along, across = (number * 0.618 + 0.2) % 1 - 0.5, (number * 0.414 + 0.7) % 1 - 0.5
            dx, dy = (0.3 * across, 1.2 * along) if x and location is not CENTER else (along, 0.3 * across)
            art += disc(round((x + dx) * long, 1), round((y + dy) * wide, 1), 1.2, "#0b0b0c", "#d5dde8", 0.5)
    return art


def _lights(vehicle: Vehicle) -> list[cards.CardKind]:
    lit = [kind for kind, bits in WARNING_LIGHTS.items() if vehicle.has(bits)]
    lit += [card.kind for deck in vehicle.decks for card in deck if card.kind is cards.OIL_LEAK]
    lit += [part.kind for part in vehicle.layout.parts if vehicle.states[part.number]]
    return list(dict.fromkeys(lit))
