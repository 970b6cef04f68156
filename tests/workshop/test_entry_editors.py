"""The editors of cards and parts, used only through the controls that they offer."""

import tomllib
from contextlib import suppress
from random import Random

import pytest

from hardpoint.base.errors import InputError
from hardpoint.content.sources import content_folder
from hardpoint.games.battlechrome.content.card_specs import StepSpec
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.workshop.library import InUse
from hardpoint.workshop.pack_library import library_of
from hardpoint.workshop.work import copy_of, editor_of, stock_of, try_out, work
from tests.workshop.bench import Bench, as_edit, chance_edit, everything, sent

pytestmark = pytest.mark.usefixtures("data_folder")

BC, CAR = "battlechrome", "car-combat"
KINDS = [(BC, "card"), (BC, "terrain"), (BC, "system"), (BC, "frame"), (CAR, "part"), (CAR, "chassis")]
PACK = """# My cards
[[cards]]
name = "Rummage"  # the first
colour = "gold"
windows = ["move"]
effects = { draw = 2, discard = 1 }  # in this order

# Ground
[[terrain]]
name = "Quarry"
zone = "transit"
sequence = [4, 1, 6, 2, 5, 3]
strategic = 2
armor = 2
burned = 5
"""


class Entry(Bench):
    def __init__(self, game, kind, start=None):
        """`start` is a design or a stock id. By default it is the first blank."""
        self.game, self.kind, self.editor = find_game(game), kind, editor_of(find_game(game), kind)
        if not isinstance(start, dict):
            start = copy_of(self.game, start, kind) if start else next(iter(self.editor.blanks().values()))
        self.shown = {"design": start, "view": {}}
        self.send(None)

    def send(self, edit):
        self.shown = sent(work(self.game, self.design, self.shown["view"], {}, edit, self.kind))
        return self

    def save(self):
        return library_of(self.game, self.kind).save(self.design, None, "")

    def words(self):
        notes = [part["text"] for part in everything(self.shown["bench"]) if part.get("kind") == "Note"]
        return " ".join([*notes, *self.shown["notes"]])


def own_file(game, name, text):
    path = content_folder(game) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def meaning(spec):
    """With the order of each table, and without where it came from."""
    return spec.model_dump_json(exclude={"source"})


@pytest.mark.parametrize(("game_id", "kind"), KINDS)
def test_every_stock_item_opens_and_saves_with_the_same_meaning(game_id, kind):
    game, editor = find_game(game_id), editor_of(find_game(game_id), kind)
    stock, library = game.catalogue.stock().shelves[editor.kind], library_of(game, kind)
    texts = {}
    for id, spec in stock.items():
        entry = Entry(game_id, kind, stock_of(editor, id))
        assert f"place of the stock {spec.name}" in entry.words() and "no longer legal" not in entry.words()
        texts[id] = library.export(entry.design, None, "")[1]
    for number, text in enumerate(texts.values()):
        own_file(game_id, f"{number}.toml", text)
    now = editor.shelf
    assert all(found.file for found in now.found.values())
    assert {id: meaning(spec) for id, spec in now.items()} == {
        id: meaning(spec) for id, spec in stock.items()
    }


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_any_use_of_the_controls_leaves_an_entry_that_can_be_saved_and_played(game, kind):
    random, entry, taken = Random(1), Entry(game, kind), 0
    for _ in range(150 if kind == "card" else 40):
        controls = [part for part in entry.controls() if part["kind"] != "Upload"]
        controls = [part for part in controls if not part.get("name", "").startswith("Picture")]
        with suppress(InputError):
            entry.send(chance_edit(random.choice(controls), random))
            taken += 1
    assert taken > (120 if kind == "card" else 30)
    saved = entry.save()
    assert meaning(entry.editor.shelf[saved["id"]]) == meaning(entry.editor.spec(entry.design))


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_a_saved_entry_is_in_the_battle_that_tries_it(game, kind):
    for blank in editor_of(find_game(game), kind).blanks().values():
        entry = Entry(game, kind, blank).use("Name", "Zugzwang")
        tried = try_out(entry.game, entry.save()["design"], kind)
        assert tried["seats"] == ["human", "human" if blank.get("manual") else "veteran"]
        rules = entry.game.prepare(Request(tried["scenario"], tried["forces"], settings=tried["settings"]))
        assert "Zugzwang" in str(tried) and "Zugzwang" in str(rules.setup_json())


def test_every_kind_of_part_can_be_tried():
    for id in find_game(CAR).catalogue.stock().parts:
        entry = Entry(CAR, "part", id)
        assert entry.design["name"] in str(try_out(entry.game, entry.save()["design"], "part")["forces"][0])


@pytest.mark.parametrize(("game", "kind"), KINDS[1:])
def test_every_key_has_a_control(game, kind):
    editor = editor_of(find_game(game), kind)
    entries = [Entry(game, kind, blank) for blank in editor.blanks().values()]
    if kind == "system":
        entries.append(Entry(game, kind).use("Its price", "frame_share"))
    reached = {step for entry in entries for part in entry.controls() for step in part["edit"]["path"]}
    models = [editor.schema, *editor.schema.get("$defs", {}).values()]
    assert {key for model in models for key in model.get("properties", ())} - reached <= {"blanks"}


def test_a_composed_card_is_built_with_every_key():
    card = Entry(BC, "card").use("Name", "Barge").use("Source", "house").use("Colour", "gold")
    card.use("X stands", "moved").use("Attack: Accuracy: fixed", "X").use("Copies", 3).use(
        "Own text", "Shove."
    )
    card.use("Add a condition", "range").use("Bound", "at_most").use("The Range, at most", 0)
    card.use("Add a condition", "weapons").use("Melee", True).use("Cannon", False).use("It has", "do")
    card.use("Picture: charge").use("Or a shape", "M0 0H9L4 9Z").use("+ Step")
    card.use("Effect", "push").use("On whom", "foe", nth=1).use("Add a condition", "foe_saves", nth=1)
    card.use("Add a condition", "turn", nth=1).use("Move up").use("+ Otherwise").use(
        "It has", "choose", nth=2
    )
    card.use("+ Option").use("Effect", "armor", nth=1).use("Lasts", "2", nth=1)
    card.use("Add a condition", "you_save", nth=3)
    draw = {"effects": {"draw": 1}}
    choice = {"choose": [draw, draw, {"you_save": 3, "effects": {"armor": 1}, "turns": 2}]}
    push = {"at_least": {"turn": 1}, "foe_saves": 3, "whom": "foe", "effects": {"push": 1}}
    assert card.design == {
        **{"name": "Barge", "source": "house", "colour": "gold", "copies": 3, "art": "charge"},
        **{"picture": "M0 0H9L4 9Z", "text": "Shove.", "windows": ["attacking"], "weapons": ["melee"]},
        **{"at_most": {"range": 0}, "x": "moved"},
        "do": [{"effects": {"accuracy": "X"}}, {**push, "otherwise": [choice]}, draw],
    }
    assert all(f"'{key}'" in str(card.design) for key in StepSpec.model_fields)
    assert "Shove." in card.shown["portrait"] and "In play: +X Accuracy." in card.words()
    card.save()
    written = tomllib.loads((content_folder(BC) / "my-cards.toml").read_text(encoding="utf-8"))
    assert written["cards"] == [card.design]


def test_an_edit_takes_with_it_what_the_card_needs():
    card = Entry(BC, "card").use("X stands", "moved").use("Attack: Accuracy: fixed", "-X").use("X stands", "")
    assert card.design["effects"] == {"accuracy": -1}
    assert card.use("Colour", "green").use("Before you move", True).design["turns"] == 1
    assert "windows" not in card.use("Colour", "blue").design
    card.use("Add a condition", "you_save").use("+ Otherwise").use("Remove", nth=0)
    assert "otherwise" not in card.design
    assert card.use("It has", "manual").design["text"] == "−1 Accuracy in each Attack made this turn."
    card.use("It has", "choose").send(Edit("remove", ("choose", 0)))
    assert card.design["do"] == [{"effects": {"draw": 1}}]


def test_an_edit_that_would_spoil_a_card_is_refused():
    card = Entry(BC, "card", "weak point").use("Colour", "gold")
    with pytest.raises(InputError, match="needs a moment"):
        card.use("When Attacking", False)
    with pytest.raises(InputError, match="speaks of an Attack"):
        card.use("At Recovery", True)
    with pytest.raises(InputError, match="should be SVG path data"):
        card.use("Or a shape", "<script>")


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_an_edit_from_a_stale_page_is_refused_in_words(game, kind):
    entry = Entry(game, kind)
    for edit in {part["edit"]["op"]: part["edit"] for part in entry.controls()}.values():
        for changes in ({"path": ("do", 7, "x")}, {"path": ()}, {"value": ["?"]}, {"value": None}):
            with suppress(InputError):
                work(entry.game, entry.design, {}, {}, as_edit(edit, **changes), kind)
    with pytest.raises(InputError, match="no longer there"):
        entry.send(Edit("remove", ("do", 7)))


def test_a_pack_keeps_its_comments_its_other_entries_and_the_order_of_effects():
    path, library = own_file(BC, "mine.toml", PACK), library_of(find_game(BC), "card")
    opened = library.open("rummage")
    card = Entry(BC, "card", opened["design"]).use("Effect", "repair")
    library.save(card.design, "rummage", opened["text"])
    text = path.read_text(encoding="utf-8")
    assert list(tomllib.loads(text)["cards"][0]["effects"].items()) == [("repair", 2), ("discard", 1)]
    assert "".join(text.split()) == "".join(PACK.replace("draw", "repair").split())


@pytest.mark.parametrize("asked", ["", "change = true\n"])
def test_an_entry_that_changes_one_value_opens_whole(asked):
    own_file(BC, "mine.toml", f'[[cards]]\nname = "Charge"\n{asked}copies = 9  # more\n')
    library = library_of(find_game(BC), "card")
    opened = library.open("charge")
    card = Entry(BC, "card", opened["design"]).use("Remove")
    library.save(card.design, "charge", opened["text"])
    now = card.editor.shelf["charge"]
    assert (now.copies, now.at_least, now.at_most) == (9, {}, {"range": 1})


def test_a_copy_is_new_until_it_is_told_to_replace():
    system = Entry(BC, "system", "missile mattress h")
    original = system.game.catalogue.stock().system("Heavy Missile Mattress")
    assert original.aliases and "aliases" not in system.design and "takes the place" not in system.words()
    system.use("Save it as", original.name).use("Mass", 50)
    assert f"takes the place of the stock {original.name}" in system.words()
    assert "no longer legal" in system.words()
    system.use("Save it as", f"My {original.name}").save()
    assert system.game.catalogue.current().system(original.aliases[0]) == original
    assert f"and not {original.name}" in system.use("Alias 1", original.aliases[0]).words()


@pytest.mark.parametrize(("game", "kind", "blank"), [(BC, "system", "Frame"), (CAR, "part", "car")])
def test_a_saved_part_is_fitted_in_the_designer_and_is_then_in_use(game, kind, blank):
    entry = Entry(game, kind).use("Name", "Pea Shooter")
    id = entry.save()["id"]
    unit = Bench(game, blank).use("Add Pea Shooter")
    assert not unit.problems
    library_of(entry.game).save(unit.design, None, "")
    with pytest.raises(InUse):
        library_of(entry.game, kind).delete(id)


def test_terrain_and_chassis_tables():
    terrain = Entry(BC, "terrain").use("First", "4").use("All", -1).use("Melee", 0)
    assert (terrain.design["sequence"], terrain.design["cover"]) == (
        [4, 2, 3, 1, 5, 6],
        {"all": -1, "melee": 0},
    )
    chassis = Entry(CAR, "chassis", "buggy").use("Blow-through, left", 0).use("Nothing happens, left", 9)
    assert (chassis.design["left"], chassis.design["blanks"]["left"]) == (["Tires"], 9)
