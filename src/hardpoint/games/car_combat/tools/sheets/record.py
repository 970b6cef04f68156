"""A vehicle's record sheet, with a counter to stand for it on the table."""

from collections.abc import Iterator

from hardpoint.games.car_combat.art.cards import DECK_ORDER
from hardpoint.games.car_combat.art.shapes import SCALE
from hardpoint.games.car_combat.art.vehicles import vehicle_art
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.setup import Entrant, make_design
from hardpoint.games.car_combat.content.specs import Settings
from hardpoint.games.car_combat.content.wear import worn
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.play.model.edges import BRAWLER
from hardpoint.games.car_combat.play.model.mission import Design
from hardpoint.games.car_combat.words.card_text import part_troubles, tallied, vehicle_troubles
from hardpoint.scene.paper.cutting import lay_out
from hardpoint.scene.paper.flow import Block, Heading, Paragraph, Table, Tally, continued, pour, strips_of
from hardpoint.scene.paper.greys import greyed
from hardpoint.scene.paper.page import BLACK, DARK, Box, Page, Paper, polyline
from hardpoint.scene.paper.parts import figures, head

KIND = "Vehicle record"
TURNS = Settings().turn_limit
TURNS_A_ROW = 20
NAME_PLATE = 4.5  # mm


def record_sheet(paper: Paper, plan: Blueprint, entrant: Entrant | None = None) -> Iterator[Page]:
    design, name = make_design(plan, entrant), (entrant or plan.unit).name
    vehicle = worn(design.layout, entrant.damage if entrant else {}, name)
    page = Page(paper, f"{KIND}: {name}")
    room = head(page, name, f"{KIND} · {design.chassis}")
    handling = {
        "Top speed": design.top_speed,
        "Acceleration": design.acceleration,
        "Maneuverability": f"{design.maneuverability}°",
        "Grip": design.grip,
        "Weight": design.weight,
        "Cost": plan.cost(),
    }
    figures(page, room.band(0, 12), list(handling.items()))
    room = room.below(14)
    size = design.length * 10, design.width * 10
    counter = room.part(0, size[0] + 8)
    rest = lay_out(page, counter, [lambda page, box: _counter(design, vehicle, name, page, box)], size)
    note = " ".join(plan.unit.note.split())
    words = f"{note}\nThe counter is true to size: {design.length:g} by {design.width:g} cm.".strip()
    page.fit(words, room.band(0, size[1] + 7).after(counter.width + 3), 9, ink=DARK)
    room = room.below(rest.y - room.y + 2)
    strips = strips_of(_records(design, vehicle), room.width, 9)
    return continued(page, pour(page, [room], strips), name, KIND)


def _counter(design: Design, vehicle: Vehicle, name: str, page: Page, box: Box) -> None:
    length, width = design.length * SCALE, design.width * SCALE
    art = greyed(vehicle_art(design, vehicle, 0), darkest=0.5)
    page.picture(art, Box(-length / 2, -width / 2, length, width), box, crop=True)
    page.frame(box, BLACK, 0.2)
    plate = box.inset(0.2 * box.width, 0.5).below(box.height - NAME_PLATE - 1)
    page.frame(plate, BLACK, 0.2, fill=0, radius=1)
    page.fit(name, plate.inset(1, 0.3), 9, "middle", bold=True)
    x, y = box.right, box.centre[1]
    page.path(polyline([(x - 3, y - 2), (x, y), (x - 3, y + 2)]) + "Z", BLACK, 0.2, fill=0)


def _records(design: Design, vehicle: Vehicle) -> Iterator[Block]:
    layout = design.layout
    if design.pilot:
        yield Paragraph(design.pilot, "Driver:")
    for edge in design.edges:
        yield Paragraph(edge.text + " The figures here include it." * (edge is not BRAWLER), f"{edge.name}:")
    if wrong := vehicle_troubles(vehicle):
        yield Paragraph(f"{', '.join(wrong)}.", "Faults:")
    yield Heading("Crew and parts")
    rows = [
        [part.name, part.place(), part.damage or "–", f"{part.reach} cm" if part.reach else "–", wrong_with]
        for part in [*layout.crew, *(part for part in layout.parts if part.kind not in cards.CREW)]
        for wrong_with in [", ".join(part_troubles(vehicle, part))]
    ]
    headings = ["Part", "Where", "Damage", "Range", "What is wrong with it"]
    yield Table(headings, rows, 5.2, (4, 1.5, 1.6, 1.6, 7))
    if loaded := [part for part in layout.parts if vehicle.ammo[part.number]]:
        yield Heading("Rounds")
        yield from (Tally(part.name, part.ammo) for part in loaded)
    yield Heading("The decks, as dealt")
    held = [tallied(sorted(card.name for card in deck)) for deck in vehicle.decks]
    rows = [[LOCATIONS[at].capitalize(), len(vehicle.decks[at]), held[at]] for at in DECK_ORDER]
    yield Table(["Deck", "Cards", "Holds"], rows)
    yield Heading("Speed, and faults of the vehicle")
    for first in range(1, TURNS + 1, TURNS_A_ROW):
        turns = [str(turn) for turn in range(first, first + TURNS_A_ROW)]
        yield Table(["Turn", *turns], [["Speed", *[""] * TURNS_A_ROW]], 6, (2, *[1] * TURNS_A_ROW))
    yield Table(["Engine", "Steering and tires", "Fuel", "Fires"], [[""] * 4], 14, (1, 1, 1, 1))
