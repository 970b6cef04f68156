"""The editor of Terrain cards."""

from hardpoint.base.json_types import Json
from hardpoint.games.battlechrome.content.making import make_terrain
from hardpoint.games.battlechrome.play.model.parts import DAMAGE_KINDS, WEAPON_KINDS
from hardpoint.games.battlechrome.scene import faces
from hardpoint.games.battlechrome.tools.editors.common import by_kind, duel, pictures
from hardpoint.plugin.entry_editor.controls import labelled
from hardpoint.plugin.entry_editor.editor import EntryEditor, TryOut
from hardpoint.plugin.widgets.edits import Edit, no_longer_there
from hardpoint.plugin.widgets.fields import Fields, value_at
from hardpoint.plugin.widgets.parts import Group, Part, Select
from hardpoint.scene.draw import document

PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
NUMBERS = [(str(number), str(number)) for number in range(1, 7)]
RATINGS = {
    "zone": "Zone: Where it may lie in The Assault",
    "strategic": "Strategic value: What it is worth in Victory points",
    "armor": "Armor: Taken off each hit on the card itself",
    "burned": "Burned: The Damage that burns it",
}
BONUSES = {
    "vantage": "Accuracy: Of its own shots",
    "speed": "Speed: If its move starts here",
    "control": "Control: If its move ends here",
    "draw": "Cards: More at Recovery",
}


class TerrainEditor(EntryEditor):
    kind, title, noun = "Terrain", "Terrain cards", "Terrain card"
    referring = ("terrain", "initiative")

    def blanks(self) -> dict[str, Json]:
        ratings = {"zone": "transit", "sequence": [1, 2, 3, 4, 5, 6], "strategic": 1, "armor": 1, "burned": 4}
        return {self.noun: {"name": "New Terrain", **ratings}}

    def portrait(self, design: Json) -> str:
        return document(*faces.TERRAIN, faces.terrain_face(make_terrain(self.spec(design))))

    def sections(self, design: Json, fields: Fields) -> list[Part]:
        sequence = [
            Select(place, str(number), Edit("swap", ("sequence", at)), NUMBERS)
            for at, (place, number) in enumerate(zip(PLACES, design["sequence"], strict=True))
        ]
        cover, absorbs = design.get("cover", {}), design.get("absorbs", {})
        return [
            Group("Ratings", labelled(fields, design, RATINGS), columns=2),
            by_kind(
                "Cover",
                "Added to the Accuracy of shots at a Frame here",
                cover,
                ("cover",),
                WEAPON_KINDS,
                -99,
            ),
            by_kind("Absorbs", "Taken off each hit on a Frame here", absorbs, ("absorbs",), DAMAGE_KINDS),
            Group("A Frame here gains", labelled(fields, design, BONUSES), columns=2),
            Group("Initiative Sequence", sequence, "The order of the pilots' numbers", columns=0),
        ]

    def palette(self, design: Json, fields: Fields) -> list[Part]:
        return pictures(design, landscapes=True)

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op != "swap":
            return super().change(design, edit)
        if edit.value not in [number for number, _ in NUMBERS]:
            raise no_longer_there()
        old, new = value_at(design, edit.path), int(edit.value)
        design["sequence"] = [new if n == old else old if n == new else n for n in design["sequence"]]
        return None

    def try_out(self, design: Json) -> TryOut:
        return TryOut(duel(design["name"], ground=design["name"]))
