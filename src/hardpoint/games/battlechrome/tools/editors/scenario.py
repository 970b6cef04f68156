"""The scenario editor: the line of Terrain cards, and the areas that are made of them."""

from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.content.objectives.model import Objectives
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_terrain
from hardpoint.games.battlechrome.play.model.mission import BRANCH_LENGTH, BRANCHES, CHOSEN_ZONES, LINE_LENGTH
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.games.battlechrome.scene import faces
from hardpoint.plugin.scenario_editor.board import TAB, Layout
from hardpoint.plugin.scenario_editor.editor import AREAS, ScenarioEditor, tabs
from hardpoint.plugin.widgets.edits import Edit, Path, no_longer_there
from hardpoint.plugin.widgets.fields import OPEN, Fields, Options, with_current
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Button, Group, Note, Part, Select, Tile, Tiles
from hardpoint.scene import draw

WIDTH, HEIGHT = faces.TERRAIN
PLACE = "place"  # as in "place.2", the view's name for the card that is to be changed
NO_HANDS = "A set opening deals no first hands. Give each pilot its cards on the Sides tab."
HOW_LAID = {
    "line": "These are dealt for each battle.",
    "chosen": "The Defenders choose these.",
    "branches": "Each pilot has a branch of three, dealt for each battle. Its first card is at the middle.",
}


class BattleChromeScenarios(ScenarioEditor):
    always = ("name", "board", "scoring")
    tabs = tabs(
        {"Terrain": ("board", "burning")},
        (
            "players",
            "forces",
            "budget",
            "budget_per",
            "generation",
            "prices",
            "defender",
            "junk_yard",
            "opening",
        ),
    )
    labels = {
        "forces": "Frames, by seat",
        "forces.": "Frame",
        "opening": "A set opening",
        "terrain.": "Card",
        "hand.": "Card",
        "deck.": "Card",
        "deck": "Only these Action cards",
        "initiative": "First Initiative card",
        "unit": "A Frame of its own",
    }
    area_note = "Here an area is some Terrain cards. Open one, and click cards on the board."

    def blanks(self) -> dict[str, Json]:
        return {"scenario": {"name": "New Scenario", "forces": [next(iter(self.forces()))] * 2}}

    def objectives_in(self, rules: BattleChromeRules) -> Objectives:
        return rules.mission.objectives

    def choices(self, design: Json) -> dict[str, Options]:
        kinds = {"terrain": "Terrain", "initiative": "Terrain", "hand": "card", "deck": "card"}
        kinds |= {"frame": "Frame", "systems": "System"}
        named = {key: {name: name for name in self.names_on(kind).values()} for key, kind in kinds.items()}
        places = {str(n): f"Place {n}: {name}" for n, name in enumerate(_line(design))}
        return {"forces": self.forces(), "place": places, **named}

    def seeds(self, design: Json) -> Json:
        cards, line = list(catalogue().terrain.values()), list[str]()
        for zone in CHOSEN_ZONES:
            line += [card.name for card in cards if card.zone == zone and card.name not in line][:1]
        pilots = [{"place": (len(line) - 1) * (seat % 2)} for seat in range(design["players"])]
        return {"opening": {"terrain": line, "pilots": pilots}, "pilots": {"place": 0}}

    def own_field(self, design: Json, path: Path, label: str, value: Any) -> list[Part] | None:
        if path[-1] != "unit" or value is not None:
            return None
        return [Button("+ Write each pilot's Frame into the opening", Edit("equip"))]

    def new_area(self, design: Json) -> list[int]:
        return [0 if design["board"] == BRANCHES else len(_line(design)) // 2]

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op == "lay":
            _lay(design, edit)
        elif edit.op == "member" and edit.path[:-1] == ("opening", "terrain"):
            self._change_line(design, edit)
        elif edit.op == "equip":
            units = self.probed(design).setup_json()["units"]
            for pilot, unit in zip(design.get("opening", {}).get("pilots", ()), units, strict=False):
                pilot["unit"] = {key: unit[key] for key in ("name", "frame", "systems")}
            design["forces"] = []
        elif edit.op == "remove" and edit.path[-1:] == ("unit",):  # all have one, or none
            for pilot in design.get("opening", {}).get("pilots", ()):
                pilot["unit"] = None
        else:
            super().change(design, edit)
        if edit.path == ("opening",) and design.get("opening"):
            design |= {"board": "line", "junk_yard": False}
        if edit.path == ("players",) and (opening := design.get("opening")):
            seats = self.spec({**design, "opening": None}).players
            opening["pilots"] = opening["pilots"][:seats]
            for seat in range(len(opening["pilots"]), seats):
                opening["pilots"].append({**opening["pilots"][seat % 2], "hand": []})
        if edit.path[:2] == ("opening", "pilots") and design.get("opening"):
            design["players"] = len(design["opening"]["pilots"])
        if edit.path == ("junk_yard",) and edit.value:
            design |= {"forces": [], "budget_per": "pilot"}
        if edit.path == ("scoring",) and edit.value == "battery":
            design["burning"] = True

    def _change_line(self, design: Json, edit: Edit) -> None:
        """When a card is taken out, the pilots and areas beyond it keep to their cards."""
        place, length = int(edit.path[-1]), len(_line(design))
        if edit.value and place < length:
            _lay(design, Edit("lay", (place,), edit.value))
            return
        super().change(design, edit)
        if len(_line(design)) < length:

            def moved(at: int) -> int:
                return min(at - (at > place), length - 2)

            for pilot in design["opening"]["pilots"]:
                pilot["place"] = moved(pilot["place"])
            for members in design[AREAS].values():
                members[:] = dict.fromkeys(moved(one) if isinstance(one, int) else one for one in members)

    def layout(self, design: Json) -> Layout:
        """For its portrait."""
        line = _line(design)
        across = BRANCH_LENGTH if len(line) <= LINE_LENGTH else LINE_LENGTH
        cards = [
            draw.placed(_face(name), n % across * (WIDTH + 10), n // across * (HEIGHT + 10))
            for n, name in enumerate(line)
        ]
        return Layout((across * (WIDTH + 10), -(-len(line) // across) * (HEIGHT + 10)), "".join(cards), [])

    def board(self, design: Json, form: Form) -> list[Part]:
        opened = [name for n, name in enumerate(design[AREAS]) if form.text(OPEN) == f"{AREAS}.{n}"]
        area = opened[0] if opened and form.text(TAB) == "Areas" else None
        tiles = [self._card(design, n, name, area, form.text(OPEN)) for n, name in enumerate(_line(design))]
        rows = BRANCH_LENGTH if design["board"] == BRANCHES else LINE_LENGTH
        laid = (
            "Click a card, and then the one to lay in its place."
            if design.get("opening")
            else HOW_LAID[design["board"]]
        )
        note = f"Click a card to put it into “{area}”, or to take it out." if area else laid
        return [
            Group(
                "The board",
                [*(Tiles(tiles[at : at + rows]) for at in range(0, len(tiles), rows)), Note(note)],
            )
        ]

    def _card(self, design: Json, place: int, name: str, area: str | None, open: str) -> Tile:
        def holds(members: list[int | str]) -> bool:
            return place in members or folded(name) in [folded(str(member)) for member in members]

        pilots = design.get("opening", {}).get("pilots", ())
        here = [f"Pilot {seat + 1}" for seat, pilot in enumerate(pilots) if pilot["place"] == place]
        here += [f"◆ {called}" for called, members in design[AREAS].items() if holds(members)]
        edit, chosen = Edit("look", (OPEN,), f"{PLACE}.{place}", {TAB: "Terrain"}), open == f"{PLACE}.{place}"
        if area is not None:
            members, chosen = design[AREAS][area], holds(design[AREAS][area])
            rest = [member for member in members if not holds([member])]
            edit = Edit("set", (AREAS, area), (rest or members) if chosen else [*members, place])
        art = draw.document(WIDTH, HEIGHT, _face(name))
        return Tile(
            f"Place {place} {name}".strip(), art, edit, f"Place {place}", ", ".join(here), chosen=chosen
        )

    def tools(self, design: Json, tab: str, fields: Fields) -> list[Part]:
        if tab != "Terrain":
            return []
        if not design.get("opening"):
            return [
                Button(
                    "Choose the Terrain yourself",
                    Edit("set", ("opening",), self.seeds(design)["opening"], {OPEN: f"{PLACE}.0"}),
                )
            ]
        place = next((n for n in range(len(_line(design))) if fields.open == f"{PLACE}.{n}"), 0)
        tiles = [
            Tile(f"Lay {name}", draw.document(WIDTH, HEIGHT, _face(name)), Edit("lay", (place,), name))
            for name in self.names_on("Terrain").values()
        ]
        dealt = Button("Deal it instead, with no set opening", Edit("remove", ("opening",)))
        return [Group(f"The card for place {place}", [Tiles(tiles)]), Note(NO_HANDS), dealt]

    def area_fields(self, design: Json, name: str, fields: Fields) -> list[Part]:
        places = {str(n): f"Place {n}" for n in range(len(_line(design)))}
        options = places | {card: f"{card}, wherever it lies" for card in self.names_on("Terrain").values()}
        members = design[AREAS][name]
        spare = {"": "Take it out"} if members[1:] else {}
        return [
            *(
                Select(
                    f"Card {n + 1}",
                    str(one),
                    Edit("member", (AREAS, name, n)),
                    with_current(spare | options, one),
                )
                for n, one in enumerate(members)
            ),
            Select(
                "Add a card",
                "",
                Edit("member", (AREAS, name, len(members))),
                [("", "Add…"), *options.items()],
            ),
        ]


def _line(design: Json) -> list[str]:
    """The name of the card in each place, or nothing where it is not known."""
    if design.get("opening"):
        return list(design["opening"]["terrain"])
    return [""] * (BRANCH_LENGTH * design["players"] if design["board"] == BRANCHES else LINE_LENGTH)


def _lay(design: Json, edit: Edit) -> None:
    """There is one of each card, so one that is on the board already changes places."""
    line, name = _line(design), str(edit.value)
    if not design.get("opening") or edit.path not in [(n,) for n in range(len(line))]:
        raise no_longer_there()
    place = int(edit.path[0])
    line = [line[place] if folded(card) == folded(name) else card for card in line]
    design["opening"]["terrain"] = [*line[:place], name, *line[place + 1 :]]
    if folded(design["opening"]["initiative"] or "") == folded(name):
        design["opening"]["initiative"] = None


def _face(name: str) -> str:
    for card in catalogue().terrain.values():
        if folded(card.name) == folded(name):
            return faces.terrain_face(make_terrain(card))
    back = draw.box(1.5, 1.5, WIDTH - 3, HEIGHT - 3, faces.FACE, 9, stroke="#3d4d69", stroke_width=3)
    return back + draw.text("?", WIDTH / 2, HEIGHT / 2 + 28, 80, draw.MUTED, bold=True)
