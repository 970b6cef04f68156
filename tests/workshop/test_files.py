"""Unit, force, map and scenario files of every game, as people really save them."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest
import tomlkit

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.base.file_text import parse_typed, read_table
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.schemas import kinds_of_file, schema, schema_text
from hardpoint.workshop.work import copy_of

ROOT = Path(__file__).parents[2]
NAME = "Müller Café"
KEPT_AS_TYPED = ("name", "note", "summary", "nation", "terrain", "hull", "turret", "attacker")


def data_of(game):
    return ROOT / "src/hardpoint/games" / game.replace("-", "_") / "data"


def entry(game, file, number):
    return read_table(data_of(game) / f"{file}.toml")[file][number]


def unit(game, id):
    return copy_of(find_game(game), id)


SAMPLES = {
    "battlechrome unit": lambda game: unit(game, "phoenix"),
    "battlechrome scenario": lambda game: entry(game, "scenarios", 2),
    "car-combat unit": lambda game: unit(game, "jackal"),
    "car-combat scenario": lambda game: entry(game, "scenarios", 0),
    "fire-and-steel counter": lambda game: unit(game, "mongul"),
    "fire-and-steel force": lambda game: {"units": ["tiger", unit(game, "bulldog")]},
    "fire-and-steel scenario": lambda game: entry(game, "scenarios", 2),
    "fire-and-steel map": lambda game: read_table(data_of(game) / "maps/three-bells.toml"),
    "frame-zero company": lambda game: unit(game, "line-company"),
    "frame-zero scenario": lambda game: entry(game, "scenarios", 1),
    "frame-zero battlefield": lambda game: entry(game, "battlefields", 1),
    "frozen-thunder unit": lambda game: unit(game, "arbiter"),
    "frozen-thunder force": lambda game: {
        "units": [{"unit": "york", "count": 2}, {"unit": unit(game, "badger")}]
    },
    "frozen-thunder scenario": lambda game: entry(game, "scenarios", 0),
    "frozen-thunder map": lambda game: read_table(data_of(game) / "maps/last-stand.toml"),
}


def carelessly(value, key=""):
    """In capitals, with stray spaces, and with numbers in quotes."""
    if isinstance(value, dict):
        return {f" {key.upper()} ": carelessly(member, key) for key, member in value.items()}
    if isinstance(value, list):
        return [carelessly(member, key) for member in value]
    return f" {value} " if key in KEPT_AS_TYPED else f" {value} ".upper()


SAVINGS = {
    "a byte-order mark": lambda content: tomlkit.dumps(content).encode("utf-8-sig"),
    "UTF-16 and CRLF": lambda content: tomlkit.dumps(content).replace("\n", "\r\n").encode("utf-16"),
    "a code fence": lambda content: f"```toml\n{tomlkit.dumps(content)}```\n".encode(),
    "careless": lambda content: tomlkit.dumps(carelessly(content)).encode(),
    "separate accents": lambda content: tomlkit.dumps(content).replace("é", "e\u0301").encode(),
    "JSON": lambda content: json.dumps({"$schema": "x.json", **content}).encode(),
    "JSON with extras": lambda content: f"// mine\n{json.dumps(content)[:-1]}, /* end */ }}".encode(),
}


def opening(sample, path):
    """What the first seat sees of a battle that uses the file."""
    game, kind = sample.split()
    skirmish = {"scenario": "skirmish"} if game == "fire-and-steel" else {}
    if kind == "scenario":
        terms = {"scenario": path}
    elif kind in ("map", "battlefield"):
        terms = {"settings": {kind: str(path)}, **skirmish}
    else:
        terms = {"forces": [path, path], **skirmish}
    battle = hardpoint.new(game, seed=1, **terms)
    return battle.view(0), [str(option) for option in battle.options(battle.waiting[0])]


def content_of(sample):
    return {**SAMPLES[sample](sample.split()[0]), "name": NAME}


@pytest.mark.parametrize("sample", SAMPLES)
def test_however_it_was_saved_it_is_the_same_battle(sample, tmp_path):
    content, path = content_of(sample), tmp_path / "file.toml"
    path.write_text(tomlkit.dumps(content), encoding="utf-8")
    wanted = opening(sample, path)
    for saving, save in SAVINGS.items():
        path.write_bytes(save(content))
        assert opening(sample, path) == wanted, saving


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_misspelt_key_is_named_with_its_file_and_its_right_spelling(sample, tmp_path):
    content, path = content_of(sample), tmp_path / "file.toml"
    for key in content:
        slip = key[0] + key
        path.write_text(tomlkit.dumps({slip if k == key else k: v for k, v in content.items()}), "utf-8")
        with pytest.raises(InputError, match=rf"file\.toml: unknown key '{slip}'\. Did you mean '{key}'"):
            opening(sample, path)


def test_a_slip_deep_in_a_file_is_placed(tmp_path):
    counter = unit("fire-and-steel", "bulldog")
    counter["modes"][0]["steps"][1]["lazer"] = 3
    (tmp_path / "f.json").write_text(json.dumps({"units": ["tiger", counter]}))
    said = "f.json: units, item 2: modes, item 1, steps, item 2: unknown key 'lazer'. Did you mean 'laser'?"
    with pytest.raises(InputError, match=re.escape(said)):
        find_game("fire-and-steel").check(tmp_path / "f.json", {})


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a = " + "[" * 100_000, "the limit is 32 levels"),
        ('{"a":' * 33 + "1" + "}" * 33, "the limit is 32 levels"),
        ("a." * 900_000 + "b = 1", "the limit is 32 levels"),
        (f"[{'a.' * 20}a]\n{'b.' * 20}b = 1", "the limit is 32 levels"),
        ("a = [" + "1," * 200_001 + "]", "the limit of 200,000 values"),
        ('{"a": 1, "a": 2}', "the key 'a' is given twice"),
        ('// one\n{"a": 1,\n "b": }', "is not valid JSON: .*line 3, column 7"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_past_a_limit_is_refused_with_the_limit(text, said):
    with pytest.raises(InputError, match=f"^f: .*{said}"):
        parse_typed(text.encode(), "f")


def test_what_lies_in_strings_and_comments_counts_for_nothing():
    odd = "[{" * 40 + "a." * 40 + ",] // # /*"
    strings = [f"'{odd}'", f'"\\"{odd}"', f'"""\n{odd}""""', f"'''{odd}'''", f"[{'1.5, ' * 40}]"]
    text = "".join(f"# {odd}\nkey{number} = {string}\n" for number, string in enumerate(strings))
    assert parse_typed(text.encode(), "f") == tomllib.loads(text)
    assert parse_typed(json.dumps({"a": odd}).encode(), "f") == {"a": odd}
    assert parse_typed(('{"a":' * 32 + "1" + "}" * 32).encode(), "f")


def test_true_is_not_a_number():
    with pytest.raises(InputError, match="armor: front: should be a number, not true or false"):
        find_game("car-combat").check({"name": "A", "chassis": "Van", "armor": {"front": True}}, {})


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_the_published_schemas_are_current(game):
    game = find_game(game)
    published = {path.stem: path.read_text("utf-8") for path in (ROOT / "schemas" / game.id).iterdir()}
    current = {kind: schema_text(game, kind) for kind in kinds_of_file(game)}
    assert published == current, "run tools/write_schemas.py"


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_schema_takes_a_good_file_and_no_misspelt_key(sample):
    game, kind = sample.split()
    validator = jsonschema_rs.validator_for(schema(find_game(game), kind))
    validator.validate({"game": game, **content_of(sample)})
    assert not validator.is_valid({**content_of(sample), "nmae": "x"})


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_every_stock_file_fits_a_schema(game):
    kinds = [
        jsonschema_rs.validator_for(schema(find_game(game), kind)) for kind in kinds_of_file(find_game(game))
    ]
    for path in data_of(game).rglob("*.toml"):
        if path.relative_to(data_of(game)).as_posix() != "cards.toml" or game != "car-combat":  # rules text
            errors = [[str(error)[:200] for error in kind.iter_errors(read_table(path))] for kind in kinds]
            assert not all(errors), (path, errors)
