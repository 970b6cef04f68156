"""Pictures for the home page and the set-up screen."""

from functools import cache

from hardpoint.games.car_combat.art import ground
from hardpoint.games.car_combat.art.cards import card_art
from hardpoint.games.car_combat.art.shapes import SCALE, slab, stroke
from hardpoint.games.car_combat.art.vehicles import flames, vehicle_art
from hardpoint.games.car_combat.content.catalogue import stock_catalogue
from hardpoint.games.car_combat.content.setup import make_design
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.vehicle import build
from hardpoint.games.car_combat.play.model.mission import Design
from hardpoint.games.car_combat.play.model.state import MarkerKind
from hardpoint.scene.draw import document, placed


def portrait(design: Design, team: int) -> str:
    scale = 190 / (design.length * SCALE + 24)
    return document(200, 140, placed(vehicle_art(design, build(design.layout), team), 100, 70, scale, -20))


@cache
def cover() -> str:
    def car(id: str, team: int, x: float, y: float, angle: float) -> str:
        design = make_design(stock_catalogue().blueprint(id))
        return placed(vehicle_art(design, build(design.layout), team), x, y, 2.7, angle)

    art = slab(450, 150, 900, 300, "#343a44") + stroke("M0 150H900", ground.YELLOW, 6, 0.4, "60 46")
    kerbs = "M0 8H900M0 292H900"
    skids = "M0 222Q60 215 100 190M0 272Q80 265 125 245M250 250Q360 220 420 150M290 285Q420 250 470 185"
    art += stroke(kerbs, ground.PAINT, 16, 0.8) + stroke(kerbs, "#c7402f", 16, dash="50 50")
    art += stroke(skids, "#000", 12, 0.3)
    art += placed(ground.marker_art(MarkerKind.SMOKE, 5.0), 370, 205, 1.3)
    art += placed(ground.marker_art(MarkerKind.MINE, 1.5), 300, 245, 1.6)
    art += stroke("M270 138L440 112M272 176L450 136", "#ffe08a", 4, dash="26 18")
    art += car("jackal", 0, 160, 186, -14) + car("salamander", 1, 520, 112, -24) + flames(452, 132, 3)
    for number, kind in enumerate([cards.ARMOR, cards.ENGINE, cards.FIRE]):
        card = placed(card_art(kind, kind), -100, -330, 1)
        art += placed(card, 740 + 22 * number, 275, 0.62, 17 * (number - 1))
    return document(900, 300, art)
