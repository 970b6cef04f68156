"""The scenario editor: starts, exits and flags on the map."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.objectives.model import Objectives
from hardpoint.games.fire_and_steel.art.counter import face
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.content.maps import KEY, hexes_of, starting_hexes, zones
from hardpoint.games.fire_and_steel.content.specs import MOST_UNITS, CounterSpec
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.games.fire_and_steel.scene.board import ALONE
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.scenario_editor.board import Movable, Point
from hardpoint.plugin.scenario_editor.editor import tabs
from hardpoint.plugin.scenario_editor.hex_board import HexScenarioEditor, Layer
from hardpoint.plugin.widgets.edits import Edit, Path, no_longer_there
from hardpoint.plugin.widgets.fields import Fields, Options
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Group, Part, Select
from hardpoint.scene.draw import INK, placed
from hardpoint.scene.hex_art import SUMMER
from hardpoint.scene.hex_shapes import spot
from hardpoint.scene.teams import COLOURS

KEPT = "="  # the option that leaves a counter as it is


class FireAndSteelScenarios(HexScenarioEditor):
    always = ("name", "turns", "map", "sides")
    tabs = tabs({"Map": ("map", "flags", "objective_points")}, ("sides", "attacker"))
    labels = {"turns": "Turn limit", "objective_points": "Points for a flag", "convoy.": "Convoy unit"}
    map_key, palette = KEY, SUMMER

    def blanks(self) -> dict[str, Json]:
        force = catalogue().ids.id("force", catalogue().forces.first())
        sides = [{"name": name, "force": force, "start": name.lower()} for name in ("West", "East")]
        return {"scenario": {"name": "New Scenario", "turns": 12, "map": "port-amber", "sides": sides}}

    def objectives_in(self, rules: FireAndSteelRules) -> Objectives:
        return rules.scenario.stakes.objectives

    def side_names(self, design: Json) -> list[str]:
        return [side["name"] for side in design["sides"]]

    def zone_names(self, land: HexMap) -> list[str]:
        return [name for name in zones(land) if name != "center"]

    def choices(self, design: Json) -> dict[str, Options]:
        sides = {name: name for name in self.side_names(design)}
        shelves = {"map": self.names_on("map"), "convoy": self.names_on("counter")}
        return {"force": self.forces(), "attacker": sides, **shelves}

    def fields(self, design: Json, form: Form) -> Fields:
        """A side's force is followed by its counters."""
        plain = super().fields(design, form)

        def own(path: Path, label: str, value: Any) -> list[Part] | None:
            if path[::2] != ("sides", "force"):
                return plain.own(path, label, value)
            return [*plain.one({}, value, path), *self._counters(value, path)]

        return replace(plain, own=own)

    def _counters(self, force: Any, path: Path) -> list[Part]:
        try:
            counters = catalogue().force(self.playable({"force": force})["force"], allow_paths=False).counters
        except InputError:  # it is among the problems
            return []
        stock, parts = list(self.names_on("counter").items()), list[Part]()
        for n, counter in enumerate(counters):
            options = [(KEPT, counter.name), *[("", "Take it out")] * (len(counters) > 1), *stock]
            parts.append(Select(f"Counter {n + 1}", KEPT, Edit("counter", (*path, n)), options))
        if len(counters) < MOST_UNITS:
            parts.append(
                Select("Add: counter", "", Edit("counter", (*path, len(counters))), [("", "Add…"), *stock])
            )
        return [Group("Its counters", parts, "A change makes the force this scenario's own")]

    def change(self, design: Json, edit: Edit) -> None:
        match edit.op, edit.path:
            case "counter", ("sides", 0 | 1 as seat, "force", int(number)):
                if edit.value != KEPT:
                    self._change_force(design["sides"][seat], number, edit.value)
            case "counter", _:
                raise no_longer_there()
            case _:
                super().change(design, edit)

    def _change_force(self, side: Json, number: int, counter: object) -> None:
        """A force that is only named is first written out, so that its own file stays as it is."""
        force = self.playable(side)["force"]
        spec = catalogue().find_force(force, allow_paths=False).spec
        if isinstance(spec, CounterSpec):
            side["force"] = {"units": [side["force"]]}
        elif isinstance(force, str):
            side["force"] = {"units": spec.model_dump(mode="json")["units"]}
        side["force"]["units"][number : number + 1] = [counter] if counter else []

    def own_layers(self, design: Json) -> Iterator[Layer]:
        for seat, side in enumerate(design["sides"]):
            name, colour = side["name"], COLOURS[seat]
            yield Layer(
                ("sides", seat, "start"), f"{name}: start", colour, side["start"], needed=True, ordered=True
            )
            yield Layer(("sides", seat, "exits"), f"{name}: exits", colour, side["exits"])
        yield Layer(("flags",), "Flags", INK, design["flags"], ordered=True)

    def hexes_in(self, land: HexMap, layer: Layer) -> list[int]:
        return (starting_hexes if layer.path[-1] == "start" else hexes_of)(land, layer.value)

    def _line_up(self, design: Json, land: HexMap, seat: int) -> list[tuple[CounterSpec, int]]:
        side, content = self.playable(design)["sides"][seat], catalogue()
        counters = content.force(side["force"], allow_paths=False).counters
        counters = counters + [content.counter(unit, allow_paths=False) for unit in side["convoy"]]
        starts = starting_hexes(land, side["start"])
        return [(counter, starts[n % len(starts)]) for n, counter in enumerate(counters) if starts]

    def units(self, design: Json, land: HexMap) -> list[Movable]:
        things: list[Movable] = []
        waiting = self.bound(design).reserves()
        for seat, side in enumerate(design["sides"]):
            with suppress(InputError):
                for n, (counter, hex) in enumerate(self._line_up(design, land, seat)):
                    art, name = placed(face(make_counter(counter), 0, seat), scale=ALONE), counter.name
                    if len(things) in waiting:
                        art, name = f'<g opacity="0.45">{art}</g>', f"{name}, which arrives later"
                    path = ("sides", seat, "start", n)
                    things.append(
                        Movable(path, f"{side['name']}: {name}", spot(hex), art, 34, removable=False)
                    )
        return things

    def move(self, design: Json, path: Path, at: Point, angle: int) -> None:
        """Units take their side's hexes in order, so each of them is given its own."""
        match path:
            case ("sides", 0 | 1 as seat, "start", int(number)):
                land = self.land(design)
                starts = [hexes.label(hex) for _, hex in self._line_up(design, land, int(seat))]
                starts[number : number + 1] = [self.label_under(land, at)]
                design["sides"][seat]["start"] = " ".join(starts)
            case _:
                raise no_longer_there()
