"""The scenario editor: obstacles, starts and gunmen on the table."""

from collections.abc import Iterator
from contextlib import suppress

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.objectives.model import Objectives
from hardpoint.games.car_combat.art import ground
from hardpoint.games.car_combat.art.shapes import SCALE
from hardpoint.games.car_combat.art.vehicles import pedestrian_art, vehicle_art
from hardpoint.games.car_combat.content.catalogue import catalogue
from hardpoint.games.car_combat.content.setup import ROUND, make_design, make_obstacle
from hardpoint.games.car_combat.content.specs import STARTING_FAULTS, ObstacleSpec
from hardpoint.games.car_combat.play.decks.vehicle import build
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.scenario_editor.board import Layout, Movable
from hardpoint.plugin.scenario_editor.editor import ScenarioEditor, tabs
from hardpoint.plugin.scenario_editor.measured import free_spot, regions, terrain_tile
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.plugin.widgets.fields import Fields, Options
from hardpoint.plugin.widgets.parts import Part, Tiles
from hardpoint.scene.draw import placed
from hardpoint.scene.hex_shapes import tag
from hardpoint.scene.teams import COLOURS, emblem

OBSTACLES: list[Json] = [
    {"kind": "barrier", "length": 13},
    {"kind": "container", "length": 15, "width": 6},
    {"kind": "building", "length": 22, "width": 10},
    {"kind": "tank", "length": 8},
    {"kind": "tires", "length": 5},
]


class CarScenarios(ScenarioEditor):
    always = ("name", "starts")
    tabs = tabs(
        {"Table": ("obstacles", "ground", "width", "height", "finish")},
        ("players", "free_for_all", "budget", "forces", "starts", "start_speed", "gunmen"),
    )
    labels = {
        "x": "From the west, in cm",
        "y": "From the north, in cm",
        "finish": "Finish line, in cm from the west",
        "forces": "Vehicles, by seat",
        "forces.": "Vehicle",
        "gunmen.": "Gunman",
        "lost": "Cards lost, by deck",
    }
    area_note = "Here an area is a disc, or with a width, a rectangle."
    scale, margin, step = SCALE, ground.KERB, 1.0

    def blanks(self) -> dict[str, Json]:
        starts = [{"x": 12, "y": 60}, {"x": 108, "y": 30, "heading": 180}]
        cars = [next(iter(self.forces()))] * 2
        return {"scenario": {"name": "New Scenario", "forces": cars, "starts": starts}}

    def objectives_in(self, rules: CarCombatRules) -> Objectives:
        return rules.mission.stakes.objectives

    def choices(self, design: Json) -> dict[str, Options]:
        return {"forces": self.forces(), "faults": {fault: fault.capitalize() for fault in STARTING_FAULTS}}

    def _spot(self, design: Json) -> Json:
        taken = [(it["x"], it["y"]) for key in ("obstacles", "starts", "gunmen") for it in design[key]]
        return dict(zip("xy", free_spot((design["width"], design["height"]), taken), strict=True))

    def seeds(self, design: Json) -> Json:
        spot = self._spot(design)
        return {"starts": spot, "gunmen": {"seat": 1, **spot}, "obstacles": OBSTACLES[0] | spot}

    def change(self, design: Json, edit: Edit) -> None:
        super().change(design, edit)
        if edit.path == ("players",):
            while len(design["starts"]) < self.spec(design).players:
                design["starts"].append(self._spot(design))

    def new_area(self, design: Json) -> Json:
        taken = [area["at"] for area in design["areas"].values()]
        return {"at": free_spot((design["width"], design["height"]), taken), "length": 24}

    def tools(self, design: Json, tab: str, fields: Fields) -> list[Part]:
        if tab != "Table":
            return []
        new = [one | self._spot(design) for one in OBSTACLES]
        tiles = [
            terrain_tile(design, "obstacles", one, _obstacle(one, 0), one["length"] * SCALE) for one in new
        ]
        return [Tiles(tiles, "chip")]

    def layout(self, design: Json) -> Layout:
        table = (design["width"], design["height"])
        floor = placed(ground.surface(design["ground"], table, design["finish"]), self.margin, self.margin)
        size = (table[0] * SCALE + 2 * self.margin, table[1] * SCALE + 2 * self.margin)
        return Layout(size, floor, [*regions(self, design), *self._things(design)])

    def _things(self, design: Json) -> Iterator[Movable]:
        for n, one in enumerate(design["obstacles"]):
            name, at = f"{one['kind'].capitalize()}, obstacle {n + 1}", self.on_board(one["x"], one["y"])
            angle = None if one["kind"] in ROUND else one["heading"]
            yield Movable(("obstacles", n), name, at, _obstacle(one, n), one["length"] * SCALE / 2, angle)
        for n, one in enumerate(design["gunmen"]):
            at, art = self.on_board(one["x"], one["y"]), pedestrian_art(one["seat"], dead=False)
            yield Movable(("gunmen", n), f"Gunman {n + 1}", at, art, 16)
        for seat, one in enumerate(design["starts"]):
            team = seat if design["free_for_all"] else seat % 2
            art = (
                f'<g opacity="{1 if seat < design["players"] else 0.45}">{self._car(design, seat, team)}</g>'
            )
            art += placed(tag(str(seat + 1), 0, -44, COLOURS[team], 22), angle=-one["heading"])
            at, spare = self.on_board(one["x"], one["y"]), len(design["starts"]) > 2
            yield Movable(("starts", seat), f"Start {seat + 1}", at, art, 48, one["heading"], spare)

    def _car(self, design: Json, seat: int, team: int) -> str:
        cars = self.playable(design)["forces"] or [catalogue().units.first()]
        with suppress(InputError):
            car = make_design(catalogue().blueprint(cars[seat % len(cars)], allow_paths=False))
            return vehicle_art(car, build(car.layout), team)
        return emblem(team, 0, 0, 24)


def _obstacle(entry: Json, number: int) -> str:
    unplaced = ObstacleSpec.model_validate(entry | {"x": 0, "y": 0, "heading": 0})
    return ground.obstacle_art(make_obstacle(unplaced), number)
