"""The scenario and battlefield editors, used only through the parts that they offer."""

from random import Random

import pytest

from hardpoint.base.errors import InputError
from hardpoint.content.hex_maps import read_hexes
from hardpoint.content.sources import content_folder
from hardpoint.geometry import hexes
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.scenario_editor.hex_board import written
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.workshop.library import Library
from hardpoint.workshop.work import copy_of, editor_of, stage, work
from tests.workshop.bench import Bench, as_edit, chance_edit, everything, sent

STEEL, THUNDER, CARS, ZERO, CHROME = GAMES = (
    "fire-and-steel", "frozen-thunder", "car-combat", "frame-zero", "battlechrome",
)  # fmt: skip

pytestmark = pytest.mark.usefixtures("data_folder")


class Board(Bench):
    def __init__(self, game, start=None, kind="scenario"):
        self.game, self.kind, self.editor = find_game(game), kind, editor_of(find_game(game), kind)
        design = copy_of(self.game, start, kind) if isinstance(start, str) else start
        self.shown = sent(work(self.game, design or self.editor.blanks()[kind], {}, {}, kind=kind))

    def send(self, edit):
        self.shown = sent(work(self.game, self.design, self.shown["view"], {}, edit, self.kind))
        return self

    def tab(self, name):
        return self.use("Part", name)

    def unfold(self, title):
        [group, *_] = [part for part in everything(self.shown["bench"]) if part.get("title") == title]
        return self.send(as_edit(group["choose"]))

    @property
    def plan(self):
        return next((part for part in self.shown["bench"]["parts"] if part["kind"] == "Plan"), None)

    def stroke(self, *labels, tool="stroke"):
        return self.send(as_edit(self.plan[tool], value=list(labels)))

    def drag(self, name, x, y, angle=0):
        thing = next(thing for thing in self.plan["things"] if thing["name"].startswith(name))
        return self.send(as_edit(thing["move"], value=[x, y, angle]))

    def notes(self):
        return [
            part["text"] for part in everything(self.shown["bench"]["palette"]) if part.get("kind") == "Note"
        ]


def unnamed(setup):
    """A set-up without what a copy is meant to change."""
    own = ("name", "id", "source")
    setup = {key: value for key, value in setup.items() if key not in own}
    for key in ("scenario", "battlefield"):
        if isinstance(setup.get(key), dict):
            setup[key] = {name: value for name, value in setup[key].items() if name not in own}
    return setup


@pytest.mark.parametrize("id", GAMES)
def test_every_stock_scenario_opens_and_saves_with_the_same_meaning(id):
    game = find_game(id)
    stock = {
        listing.id: unnamed(game.prepare(Request(listing.id)).setup_json()) for listing in game.scenarios()
    }
    for key, setup in stock.items():
        board = Board(id, key).use("Name", f"Copy of {key}")
        assert board.problems == []
        saved = Library(game, "scenario").save(board.design, None, "")
        assert saved["id"] in [listing.id for listing in game.scenarios()]
        assert unnamed(game.prepare(Request(saved["id"])).setup_json()) == setup, key
        assert Library(game, "scenario").open(saved["id"])["design"] == board.design


def test_every_stock_battlefield_opens_and_saves_with_the_same_meaning():
    game = find_game(ZERO)
    for key in list(game.catalogue.current().battlefields):
        board = Board(ZERO, key, "battlefield").tab("Table").use("Name", f"Copy of {key}")
        saved = Library(game, "battlefield").save(board.design, None, "")
        setups = [
            game.prepare(Request(settings={"battlefield": id})).setup_json() for id in (key, saved["id"])
        ]
        assert unnamed(setups[0])["battlefield"] == unnamed(setups[1])["battlefield"]


@pytest.mark.parametrize(("id", "kind"), [*((id, "scenario") for id in GAMES), (ZERO, "battlefield")])
def test_a_blank_is_ready_and_every_key_has_a_field(id, kind):
    board, edited = Board(id, kind=kind), set()
    assert board.problems == []
    for tab in board.editor.tabs:
        edited |= {part["edit"]["path"][0] for part in board.tab(tab).controls() if part["edit"]["path"]}
        edited |= board.places()
    assert set(board.editor.schema["properties"]) - edited <= {"id", "source", "format", "areas"}
    saved = Library(board.game, kind).save(board.design, None, "")
    assert [entry["id"] for entry in Library(board.game, kind).shelf()] == [saved["id"]]


@pytest.mark.parametrize(("id", "kind"), [*((id, "scenario") for id in GAMES), (ZERO, "battlefield")])
def test_whatever_is_made_by_chance_can_be_saved_and_listed(id, kind):
    board, random = Board(id, kind=kind), Random(1)
    for step in range(30):
        parts = list(everything(board.shown["bench"]))
        edits = [chance_edit(part, random) for part in board.controls() if part["edit"]["path"] != ["tab"]]
        edits += [as_edit(part["choose"]) for part in parts if part.get("choose")]
        tabs = list(board.editor.tabs)
        try:
            board.send(random.choice(edits)) if step % 5 else board.tab(tabs[-1 - step // 5 % len(tabs)])
        except InputError as refusal:
            assert "no longer there" not in str(refusal)
    saved = Library(board.game, kind).save(board.design, None, "")
    assert Library(board.game, kind).open(saved["id"])["design"] == board.design
    assert board.game.scenarios()


@pytest.mark.parametrize("id", GAMES)
def test_an_objective_is_built_by_its_parts_and_said_in_words(id):
    board = Board(id).tab("Objectives").use("Add an objective", "hold").use("Whose", "2")
    board.use("Test", "all").use("Test", "not", nth=2).use("Test", "score", nth=3).use("At least", 40)
    board.tab("Areas").unfold("first area").use("Name", "ford")
    when = {"all": [{"held": "ford"}, {"not": {"score": 40}}]}
    assert board.design["objectives"] == [{"side": 2, "when": when, "then": {"points": 10}, "repeats": True}]
    assert board.problems == []
    assert (
        board.tab("Objectives")
        .notes()[0]
        .endswith("that you hold the ford and you have fewer than 40 points.")
    )


def test_a_problem_comes_from_the_set_up_and_lights_its_cause():
    board = Board(CARS).tab("Table").use("Add: building").drag("Building", 16 + 120, 16 + 600, 90)
    assert board.design["obstacles"] == [
        {"kind": "building", "x": 12, "y": 60, "length": 22, "width": 10, "heading": 90}
    ]
    assert "starts, item 1: there is no room" in board.problems[0]
    assert board.lit() == {"starts.0", "tab.Sides"}
    with pytest.raises(InputError, match="no room"):
        stage(board.game, board.design)
    Library(board.game, "scenario").save(board.design, None, "")
    assert [entry["legal"] for entry in Library(board.game, "scenario").shelf()] == [False]


def test_painting_makes_an_area_and_keeps_the_order_of_a_start():
    board = Board(STEEL, "crossroads").tab("Areas").use("+ Area")
    board.stroke("0303", "0304", "0403", "0404", "0505", "9999").stroke("0505", tool="erase")
    assert board.design["areas"] == {"first area": "0303-0404"}
    with pytest.raises(InputError, match="at least one hex"):
        board.stroke("0303", "0304", "0403", "0404", tool="erase")
    board.use("What to paint", "sides.0.start").stroke("0101").stroke("0207", tool="erase")
    assert board.design["sides"][0]["start"] == "0205 0106 0206 0108 0104 0101"
    board.drag("West", *hexes.centre(hexes.from_label("0909"), 40))
    assert board.design["sides"][0]["start"].startswith("0909 0106 0206")


def test_any_hexes_are_written_so_that_they_read_back():
    board, random = Board(THUNDER), Random(2)
    land = board.editor.land(board.design)
    for share in (0.05, 0.5, 0.95, 1):
        chosen = [hex for hex in land.hexes if random.random() < share]
        assert read_hexes(land, written(chosen)) == sorted(chosen)


def test_a_unit_is_added_placed_and_turned():
    board = Board(THUNDER).tab("Sides").unfold("North").use("Add: unit", "lancer").use("Put it on the map")
    board.drag("Lancer", *hexes.centre(hexes.from_label("0502"), 40), 180)
    assert board.design["sides"][0]["units"] == [{"unit": "lancer", "at": "0502", "facing": 4}]


def test_the_ground_is_sent_only_until_the_page_holds_it():
    board = Board(THUNDER)
    assert board.plan["ground"]
    assert not board.send(Edit("look", ("held",), board.plan["key"])).plan["ground"]
    assert board.tab("Map").use("Map", "wolf-pass").plan["ground"]


def test_terrain_cards_are_chosen_and_clicked_into_an_area():
    board = Board(CHROME).tab("Terrain").use("Choose the Terrain")
    first, second, *rest = board.design["opening"]["terrain"]
    board.use("Place 1").use(f"Lay {first}").tab("Areas").use("+ Area").use("Place 0")
    assert board.design["opening"]["terrain"] == [second, first, *rest]
    assert (board.design["areas"], board.problems) == ({"first area": [3, 0]}, [])


def test_scattered_terrain_can_be_kept_and_moved_off_the_table():
    board = Board(ZERO, "clearing", "battlefield").tab("Scatter").use("Keep this layout")
    assert (len(board.design["pieces"]), "scatter" in board.design, board.problems) == (15, False, [])
    assert board.drag("Ruin", 0, 0).lit() >= {"pieces.0"}


def test_a_table_is_resized_to_suit_its_shape_and_ruler():
    board = Board(ZERO, kind="battlefield").tab("Table")
    assert board.use("Shape", "round").design["size"] == 4 * 8
    assert board.use("Shape", "square").use("Ruler", "6").design["size"] == int(6 * 6 / 2**0.5)


@pytest.mark.parametrize("id", GAMES)
def test_an_edit_of_what_is_not_there_is_refused_in_words(id):
    board = Board(id)
    for op in ("move", "member", "paint", "test", "reinforce", "rename", "lay", "place", "remove"):
        with pytest.raises(InputError):
            board.send(Edit(op, ("objectives", 3, "when"), [1, 2, 3]))


def test_a_scenario_chooses_its_packs():
    board = Board(CARS).tab("Rules")
    assert board.use("Choose its packs").design["packs"] == []
    assert (board.use("Set aside", True).design["packs"], board.problems) == (["stock"], [])
    assert "packs" not in board.use("Use the usual").design


def test_no_turn_limit_survives_a_save():
    board = Board(CHROME).tab("Rules").use("Turn limit", None)
    saved = Library(board.game, "scenario").save(board.design, None, "")
    assert board.game.prepare(Request(saved["id"])).setup_json()["scenario"]["turn_limit"] is None


def test_a_typed_file_keeps_its_comments_and_its_paths():
    typed = """# For Friday
name = "Raid"
turns = 8  # short
map = "three-bells"

[[sides]]  # the attackers
name = "Red"
force = "mine.toml"
start = "west"

[[sides]]
name = "Blue"
force = "picket"
start = "1003"  # the village
"""
    folder = content_folder(STEEL)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mine.toml").write_text('name = "Mine"\nunits = ["rifles"]\n', encoding="utf-8")
    (folder / "raid.toml").write_text(typed, encoding="utf-8")
    library = Library(find_game(STEEL), "scenario")
    board = Board(STEEL, library.open("raid")["design"]).use("Tool", "paint")
    board.use("What to paint", "sides.1.start").stroke("1004").tab("Rules").use("Turn limit", 9)
    assert board.problems == []
    text = library.save(board.design, "raid", typed)["text"]
    assert text == typed.replace("= 8", "= 9").replace('"1003"', '"1003 1004"')


def offered(board, label):
    [field, *_] = [part for part in board.controls() if part.get("label") == label]
    return [words for _, words in field["options"]]


def test_an_objective_offers_the_units_of_the_side_that_it_means():
    board = Board(CHROME).tab("Sides").use("Frame 2", "tiger").tab("Objectives")
    board.use("Add an objective", "reach")
    assert offered(board, "Which") == ["Any unit", "No. 1: Phoenix", "Each Phoenix"]
    assert offered(board.use("Of which side", "enemy"), "Which") == ["Any unit", "No. 1: Tiger", "Each Tiger"]
    assert offered(board, "Bring on reinforcements") == ["Add…", "No. 1: Phoenix", "Each Phoenix"]
    assert "No. 1: Tiger" in offered(board.use("Of which side", "").use("Test", "lost"), "Which")
    assert "No. 1: Phoenix / Tiger" in offered(board.use("Test", "gone").use("Whose", ""), "Which")


def test_a_problem_elsewhere_is_not_blamed_on_the_objectives():
    board = Board(CARS).tab("Objectives").use("Add an objective", "destroy").use("Add an objective", "last")
    board.drag("Start 1", 0, 0).tab("Objectives")
    assert "no room" in board.problems[0]
    assert board.notes()[:2] == [
        "Its units are not known until the scenario's problem is mended.",
        "Side 2: Win when turn 6 has ended.",
    ]


@pytest.mark.parametrize(("id", "start"), [(CARS, None), (CHROME, "learn")])
def test_each_new_player_gets_a_place_to_start(id, start):
    board = Board(id, start).tab("Sides")
    for players in (4, 3):
        assert board.use("Players", players).problems == []
        assert len(stage(board.game, board.design)["teams"]) == players
    with pytest.raises(InputError):
        board.use("Players", 10**9)


def test_pilots_and_areas_keep_to_their_cards_as_the_line_is_shortened():
    board = Board(CHROME).tab("Terrain").use("Choose the Terrain").tab("Areas").use("+ Area").tab("Sides")
    a, _, c, d, e, _ = board.design["opening"]["terrain"]
    board.use("Card 6", "").use("Card 2", "").use("Card 1", e)
    assert board.design["opening"] == {"terrain": [e, c, d, a], "pilots": [{"place": 0}, {"place": 3}]}
    assert (board.design["areas"], board.problems) == ({"first area": [2]}, [])


def test_a_set_position_hides_the_fields_that_it_overrules():
    board = Board(ZERO).tab("Sides").use("+ A set position")
    assert {part["edit"]["path"][0] for part in board.controls()} <= {"tab", "position"}
