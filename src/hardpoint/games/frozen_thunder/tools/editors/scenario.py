"""The scenario editor: zones, placed units, minefields and fires on the map."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, get_args

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.objectives.model import Objectives
from hardpoint.games.frozen_thunder.content.areas import read_hex, read_zone
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.maps import KEY
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTION_NAMES, MISSIONS
from hardpoint.games.frozen_thunder.content.specs import UnitType
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.turn.zones import POINTS, WHOLE_EDGES
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.games.frozen_thunder.scene import tokens
from hardpoint.games.frozen_thunder.words.places import COMPASS
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.scenario_editor.board import Movable, Point
from hardpoint.plugin.scenario_editor.editor import tabs
from hardpoint.plugin.scenario_editor.hex_board import TOOL, HexScenarioEditor, Layer
from hardpoint.plugin.widgets.edits import Edit, Path, no_longer_there, put
from hardpoint.plugin.widgets.fields import Options, words_for
from hardpoint.plugin.widgets.parts import Button, Group, Part, Text
from hardpoint.scene.hex_art import WINTER
from hardpoint.scene.hex_shapes import spot, tag
from hardpoint.scene.teams import COLOURS

MOST_ZONES = 4
FIRE = "#ff5d4d"
WAYS = {str(way): name.capitalize() for way, name in enumerate(COMPASS, 1)}
TYPES = (*get_args(get_args(UnitType)[0]), "artillery")
WORDS = {
    "faction": FACTION_NAMES,
    "mission": {mission: words_for(mission) for mission in (*MISSIONS, "rolled")},
    "forbid": {kind: words_for(kind) for kind in TYPES},
    "victory": {"points": "The higher score wins", "field": "The last side on the map wins"},
}


class FrozenThunderScenarios(HexScenarioEditor):
    always = ("name", "sides")
    tabs = tabs({"Map": ("map", "fires", "neutral", "weather")}, ("sides", "players", "budget"))
    labels = {
        "neutral": "Neutral units",
        "neutral.": "Neutral unit",
        "roster.": "Design",
        "forbid": "Types that no force may have",
        "generated": "Roll the map, forces and missions for each battle",
        "enemy_edge_destroys": "Leaving by an enemy's edge destroys a unit",
        "forbid.": "Type",
        "guidance.": "Guidance",
        "turn_limit": "Round limit",
        "quiet_limit": "Rounds without a fight that end it",
        "cloak_from": "First round for cloaks",
        "hide_infantry": "Where infantry may hide",
    }
    first = ("unit", "count", "name", "at", "facing", "zone", "arrives", "units", "fixtures", "budget")
    map_key, palette = KEY, WINTER

    def blanks(self) -> dict[str, Json]:
        sides = [{"name": name, "zone": f"{name.lower()}-edge"} for name in ("North", "South")]
        return {
            "scenario": {
                "name": "New Scenario",
                "map": "last-stand",
                "budget": 250,
                "sides": sides,
            }
        }

    def objectives_in(self, rules: FrozenThunderRules) -> Objectives:
        return rules.scenario.stakes.objectives

    def side_names(self, design: Json) -> list[str]:
        """Allies go by the name of the first of them."""
        with suppress(InputError):
            rules = self.probed(design)
            return [rules.force_names[rules.teams.index(team)] for team in sorted(set(rules.teams))]
        return [side["name"] for side in design["sides"]]

    def zone_names(self, land: HexMap) -> list[str]:
        return [*land.zones, *POINTS, *WHOLE_EDGES]

    def choices(self, design: Json) -> dict[str, Options]:
        units, ways = self.names_on("unit"), dict.fromkeys(("facing", "wind", "direction"), WAYS)
        return {"map": self.names_on("map"), "unit": units, "roster": units, **ways, **WORDS}

    def seeds(self, design: Json) -> Json:
        taken = [zone for side in design["sides"] for zone in side["zone"]]
        zone = next((edge for edge in WHOLE_EDGES if edge not in taken), "centre")
        return {"sides": {"name": f"Side {len(design['sides']) + 1}", "zone": zone}}

    def own_layers(self, design: Json) -> Iterator[Layer]:
        for seat, side in enumerate(design["sides"]):
            name, colour, zones = side["name"], COLOURS[seat], side["zone"]
            for n, zone in enumerate([*zones, None][:MOST_ZONES]):
                called = f"{name}: zone {n + 1}" if n else f"{name}: zone"
                yield Layer(("sides", seat, "zone", n), called, colour, zone, needed=len(zones) == 1)
            yield Layer(
                ("sides", seat, "hide_infantry"), f"{name}: hiding places", colour, side["hide_infantry"]
            )
        for path, team, entry in _entries(design):
            yield Layer((*path, "zone"), _called(entry), tokens.paint_of(team), entry["zone"])
        yield Layer(("fires",), "Fires", FIRE, design["fires"])

    def hexes_in(self, land: HexMap, layer: Layer) -> list[int]:
        return read_zone(land, layer.value).hexes

    def own_field(self, design: Json, path: Path, label: str, value: Any) -> list[Part] | None:
        if path[-1] != "at":
            return super().own_field(design, path, label, value)
        there = Text("Its hex, if the scenario places it", value or "", put(*path), settles=True)
        place = Button("Put it on the map", Edit("place", path, then={TOOL: "move"}))
        return [Group("", [there, Button("Take it off", put(*path)) if value else place], columns=0)]

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op != "place":
            super().change(design, edit)
            return
        land, (team, entry) = self.land(design), _entry_at(design, edit.path[:-1])
        own = [entry["zone"]] if entry["zone"] else [] if team == NOBODY else design["sides"][team]["zone"]
        zone, taken = read_zone(land, [*own, "centre"][0]), {it["at"] for _, _, it in _entries(design)}
        nearest = min(
            zone.hexes, key=lambda hex: (hexes.label(hex) in taken, hexes.distance(hex, zone.anchor))
        )
        entry["at"] = hexes.label(nearest)

    def units(self, design: Json, land: HexMap) -> list[Movable]:
        things = []
        for path, team, entry in _entries(self.playable(design)):
            with suppress(InputError):
                if entry["at"]:
                    art, turns = _look(entry, team)
                    angle = 60 * ((entry["facing"] or 1) - 1) if turns else None
                    things.append(
                        Movable(path, _called(entry), spot(read_hex(land, entry["at"])), art, 34, angle)
                    )
        return things

    def move(self, design: Json, path: Path, at: Point, angle: int) -> None:
        _, entry = _entry_at(design, path)
        entry["at"], facing = self.label_under(self.land(design), at), round(angle / 60) % 6 + 1
        if "unit" in entry and facing != (entry["facing"] or 1):
            entry["facing"] = facing


def _entries(design: Json) -> Iterator[tuple[Path, int, Json]]:
    """All that may have a hex or a zone, each with its side."""
    for seat, side in enumerate(design["sides"]):
        for key in ("units", "fixtures", "minefields"):
            yield from ((("sides", seat, key, n), seat, entry) for n, entry in enumerate(side[key]))
    yield from ((("neutral", n), NOBODY, entry) for n, entry in enumerate(design["neutral"]))


def _entry_at(design: Json, path: Path) -> tuple[int, Json]:
    for where, team, entry in _entries(design):
        if where == path:
            return team, entry
    raise no_longer_there()


def _called(entry: Json) -> str:
    unit = entry.get("unit", "mines")
    return entry.get("name") or words_for(str(unit.get("name", "unit") if isinstance(unit, dict) else unit))


def _look(entry: Json, team: int) -> tuple[str, bool]:
    """Its art, and whether that turns."""
    if "unit" not in entry:
        return tag("Mines", 0, 0, tokens.paint_of(team), 18), False
    found = catalogue().unit(entry["unit"], allow_paths=False)
    design = catalogue().workshop.build(found.spec, found.where)
    return tokens.whole(design, team), tokens.faces_anywhere(design)
