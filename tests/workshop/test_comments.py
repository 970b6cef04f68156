"""Saving keeps what was typed: every comment, in its place, in TOML and in JSON."""

import json
import re
from contextlib import suppress
from itertools import count
from random import Random

import pytest
import tomli

from hardpoint.base.errors import InputError
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.library import Library
from hardpoint.workshop.writing.files import as_toml
from tests.workshop.bench import Bench, chance_edit

LANCER = """name = "Lancer"  # mine
frame = "Medium Normal"
systems = [
    # Defence
    "shield",    # for the first hit
    "Heavy Cannon",  # the main gun
]
"""
LANCER_JSON = """// Bought at the fair.
{
  "$schema": "unit.json",
  "name": "Lancer", /* mine */
  "frame": "Medium Normal",
  "systems": [
    "shield", // for the first hit
    "Heavy Cannon" // the main gun
  ]
}
"""
COMPANY = """name = "Pickets"

# The eyes.
[[frames]]
name = "Ash"  # oldest
systems = ["spotting"]

# The fist.
[[frames]]
name = "Birch"
systems = ["direct"]  # one is enough

# Still to paint.
"""
MOVED = "Comments on parts that have since been removed or rewritten:"


def saved_after(game, text, *uses):
    """The library's file, after importing the text, using these controls and saving."""
    library = Library(find_game(game))
    file = library.save(Library(find_game(game)).opened(text.encode(), "typed")["design"], None, text)
    assert file["text"] == text
    bench = Bench(game, file["design"])
    for use in uses:
        bench.use(use) if isinstance(use, str) else bench.use(*use[:2], nth=use[2])
    library.save(bench.design, file["id"], file["text"])
    assert library.open(file["id"])["design"] == bench.design
    [path] = library.folder.iterdir()
    return path.read_text(encoding="utf-8")


def test_an_added_system_is_one_more_line(data_folder):
    wanted = LANCER.replace("gun\n", 'gun\n    "Cannon M",\n')
    assert saved_after("battlechrome", LANCER, "Add Cannon M") == wanted


def test_a_removed_systems_comment_goes_to_the_end(data_folder):
    rest = LANCER.replace('    "shield",    # for the first hit\n', "")
    assert saved_after("battlechrome", LANCER, "Remove Shield") == f"{rest}\n# {MOVED}\n# for the first hit\n"


def test_json_keeps_its_comments_in_place(data_folder):
    uses = ("Add Cannon M", "Remove Shield", ("Name", "Pike", 0))
    wanted = (
        LANCER_JSON.replace("Lancer", "Pike")
        .replace('    "shield", // for the first hit\n', "")
        .replace(" // the main gun\n", ', // the main gun\n    "Cannon M"\n')
    )
    assert saved_after("battlechrome", LANCER_JSON, *uses) == f"{wanted}\n// {MOVED}\n// for the first hit\n"


def test_a_comment_stays_above_its_heading(data_folder):
    text = saved_after("frame-zero", COMPANY, ("Rockets", 3, 0), ("Rockets", 1, 1), ("Summary", "Scouts", 0))
    assert text == (
        COMPANY.replace('["spotting"]\n', '["spotting"]\nrockets = 3\n')
        .replace("enough\n", "enough\nrockets = 1\n")
        .replace('"Pickets"\n', '"Pickets"\nsummary = "Scouts"\n')
    )


def test_a_comment_stays_with_its_table_when_one_before_it_goes():
    game = find_game("frame-zero")
    design = Library(game).opened(COMPANY.encode(), "")["design"]
    design["frames"] = [{**design["frames"][1], "rockets": 2}]
    text = as_toml(game.id, game.tools.designer(), design, COMPANY)
    birch = '# The fist.\n[[frames]]\nname = "Birch"\nsystems = ["direct"]  # one is enough\nrockets = 2\n'
    assert text == f'name = "Pickets"\n\n{birch}\n# Still to paint.\n\n# {MOVED}\n# The eyes.\n# oldest\n'


def test_an_inline_table_over_several_lines_keeps_its_comments():
    game = find_game("car-combat")
    text = 'name = "A"\nchassis = "Sedan"\narmor = {\n  front = 2,  # rams\n  rear = 1,  # mines\n}\n'
    design = Library(game).opened(text.encode(), "")["design"]
    design["armor"]["front"] = 3
    assert as_toml(game.id, game.tools.designer(), design, text) == text.replace("2", "3")


@pytest.mark.parametrize(
    "frame", ['"2Rd 1B R8r"', '{ loadout = "soldier" }', '{ Name = "A", dice = "2Rd R8r" }']
)
def test_a_shorthand_is_spelt_out_only_where_it_is_edited(frame, data_folder):
    text = f'name = "A"\nframes = [\n  {frame},  # edited\n  "2Ra 1Y",  # left alone\n]\n'
    saved = saved_after("frame-zero", text, "Add movement", ("Rockets", 0, 0))
    assert saved.endswith(',  # edited\n  "2Ra 1Y",  # left alone\n]\n')


@pytest.mark.parametrize(
    "text",
    [
        'name = "A"\nframe = "Medium Normal"\nsystems = [\n"Shield" # <0>\n, "Cannon H" # <1>\n]\n',
        'name = "\\x41" # <0>\nnote = "\\e"\nframe = "Medium Normal"\nsystems = ["Shield"] # <1>',
        '{"name" /* <0> */ : "A", "frame": "Medium Normal", "systems": ["Shield" /**/ ,],} // <1>',
        '```json\n{"name": "A", // <0>\n"frame": "Medium Normal", "systems": ["Shield"\n// <1>\n]}\n```',
    ],
)
def test_an_unusual_layout_that_loads_is_saved_too(text, data_folder):
    saved = saved_after("battlechrome", text, "Add Cannon M", "Remove Shield")
    assert sorted(re.findall(r"<\d>", saved)) == ["<0>", "<1>"]


def commented(text, mark):
    """With a numbered comment after every line that is not within a picture."""
    numbers, lines, in_picture = count(), [], False
    for line in text.splitlines():
        in_picture ^= line.count('"""') == 1
        lines.append(line if in_picture else f"{line} {mark} <{next(numbers)}>")
    return "\n".join(lines) + "\n"


def toml_inline(value):
    """TOML 1.1, with a line for each member of each table."""
    if isinstance(value, dict):
        return "{\n" + "".join(f"{json.dumps(k)} = {toml_inline(v)},\n" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(toml_inline, value)) + "\n]"
    return json.dumps(value)


STYLES = {
    "headings": lambda game, design: commented(as_toml(game.id, game.tools.designer(), design), "#"),
    "inline": lambda game, design: commented(
        "\n".join(f"{key} = {toml_inline(value)}" for key, value in design.items()), "#"
    ),
    "json": lambda game, design: commented(json.dumps(design, indent=2), "//"),
    "json on a line": lambda game, design: json.dumps(design).replace("[", "[/* <0> */ "),
}
STARTS = [
    ("battlechrome", "phoenix"),
    ("car-combat", find_game("car-combat").units()[0].id),
    ("fire-and-steel", "rifles"),
    ("fire-and-steel", "bulldog"),
    ("frame-zero", find_game("frame-zero").units()[0].id),
    ("frozen-thunder", "rhino"),
    ("frozen-thunder", {"name": "Pair", "units": [{"unit": "rhino", "count": 2}, {"unit": "badger"}]}),
]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("game", "start"), STARTS)
def test_whatever_is_clicked_no_comment_is_lost(game, start, style, data_folder):
    bench, random, library = Bench(game, start), Random(style), Library(find_game(game))
    text = STYLES[style](bench.game, bench.design)
    wanted, file = sorted(re.findall(r"<\d+>", text)), library.save(bench.design, None, text)
    for _ in range(4):
        controls = bench.controls()
        kind = random.choice(sorted({part["kind"] for part in controls}))
        with suppress(InputError):
            bench.send(chance_edit(random.choice([one for one in controls if one["kind"] == kind]), random))
        file = library.save(bench.design, file["id"], file["text"])
        assert library.open(file["id"])["design"] == bench.design
        assert sorted(re.findall(r"<\d+>", file["text"])) == wanted
        assert (game in file["text"]) == (game in text), "only a file that is written anew gains a game key"


@pytest.mark.parametrize("note", ["one\ntwo\vthree", "a\0b\n\x1b[1m\x7f", '\n"""\\\r\n"', "a\x85\u2028b\n#"])
@pytest.mark.parametrize(("game", "start"), [STARTS[n] for n in (0, 1, 4, 5, 6)])
def test_a_note_is_saved_whatever_it_holds(game, start, note, data_folder):
    library, bench = Library(find_game(game)), Bench(game, start)
    key = "note" if game in ("battlechrome", "car-combat") else "summary"
    plain = library.save({**bench.design, key: "plain"}, None, "")
    for id, text in ((None, ""), (plain["id"], plain["text"])):
        saved = library.save({**bench.design, key: note}, id, text)
        assert tomli.loads(saved["text"])[key] == library.open(saved["id"])["design"][key] == note
