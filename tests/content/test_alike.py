"""Ids, packs, references and faulty files, for every kind of file of every game."""

import json
import tomllib
from contextlib import suppress

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.workshop.checking import check_any, left_out
from hardpoint.workshop.library import Library
from tests.content.samples import DESIGNS, folder_with

CATALOGUES = {game: find_game(game).catalogue for game in DESIGNS}
KINDS = [(game, name, kind) for game in DESIGNS for name, kind in CATALOGUES[game].kinds.items()]
FILES = pytest.mark.parametrize(
    ("game", "kind"), [(game, kind.name) for game, _, kind in KINDS if kind.alone]
)
LISTS = pytest.mark.parametrize(
    ("game", "section"), [(game, name) for game, name, kind in KINDS if kind.packed]
)
GAMES = pytest.mark.parametrize("game", DESIGNS)


def sample(game, kind, name, **more):
    """The kind's last stock thing under another name."""
    stock = [spec.model_dump(mode="json", exclude_defaults=True) for spec in shelf(game, kind).values()]
    content = stock[-1] if stock else tomllib.loads(DESIGNS[game])
    return {**{key: content[key] for key in content.keys() - {"id", "source"}}, "name": name, **more}


def shelf(game, kind):
    return CATALOGUES[game].stock().shelves[kind]


def name_of(game, kind, source):
    content = CATALOGUES[game].current()
    return content.find(content.shelves[kind], source).spec.name


def added(game, kind):
    return [id for id in CATALOGUES[game].current().shelves[kind] if id not in shelf(game, kind)]


@pytest.fixture
def write(game, data_folder):
    def write(name, content):
        path = folder_with(data_folder, game) / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    return write


@FILES
def test_a_file_is_listed_with_hyphens_and_found_by_any_spelling(game, kind, write):
    write("My Duel.json", sample(game, kind, "Mine"))
    assert added(game, kind) == ["my-duel"]
    assert {name_of(game, kind, id) for id in ("my duel", "my-duel", " MY_DUEL")} == {"Mine"}


@FILES
def test_files_whose_names_differ_only_in_spelling_each_keep_theirs(game, kind, write):
    for name in ("my duel", "my-duel", "my_duel"):
        write(f"{name}.json", sample(game, kind, name))
    assert [name_of(game, kind, id) for id in added(game, kind)] == ["my-duel", "my duel", "my_duel"]


@FILES
def test_an_id_key_gives_the_id_and_the_files_name_finds_it_too(game, kind, write):
    write("draft 3.json", sample(game, kind, "Mine", id="Final Cut"))
    assert added(game, kind) == ["final-cut"]
    assert {name_of(game, kind, id) for id in ("final cut", "final-cut", "draft 3")} == {"Mine"}


@FILES
def test_of_two_files_with_one_id_key_each_is_found_by_its_name(game, kind, write):
    for name in ("one", "two"):
        write(f"{name}.json", sample(game, kind, name, id="same"))
    assert [name_of(game, kind, id) for id in ("one", "two", "same")] == ["one", "two", "two"]


@pytest.mark.parametrize(
    ("game", "kind", "replaces"),
    [("car-combat", "scenario", True), ("frame-zero", "company", True), ("frozen-thunder", "unit", False)],
)
def test_a_file_with_a_stock_name_and_an_id_of_its_own_means_what_it_always_has(game, kind, replaces, write):
    id, stock = next(iter(shelf(game, kind).items()))
    write(f"{id}.json", sample(game, kind, "Mine", id="mine"))
    assert name_of(game, kind, "mine") == "Mine"
    assert name_of(game, kind, id) == ("Mine" if replaces else stock.name)


@FILES
@pytest.mark.parametrize(
    "text", ['name = "Mine"\nid = "{}"\ncolour = 1', 'name = "Mine"\nid = "{}"\nnote = [']
)
def test_nothing_stands_in_for_a_faulty_file_with_an_id_key(game, kind, text, write):
    id = next(iter(shelf(game, kind)), "mine")
    path = write("draft.toml", text.format(id))
    with pytest.raises(InputError, match=r"draft\.toml"):
        name_of(game, kind, id)
    assert [cause.partition(": ")[0] for cause in left_out(find_game(game))] == [str(path)]
    assert find_game(game).scenarios()


@GAMES
def test_the_default_scenario_does_not_stand_in_for_a_faulty_file(game, write):
    write(f"{find_game(game).scenarios()[0].id}.json", sample(game, "scenario", "Mine", colour=1))
    with pytest.raises(InputError, match="unknown key 'colour'"):
        hardpoint.new(game)


@FILES
def test_a_file_with_any_one_key_misspelt_is_still_read_as_its_kind(game, kind):
    content = sample(game, kind, "Mine")
    for key in [key for key in content if len(key) > 4]:
        misspelt = {(f"{key}{key[-1]}" if each == key else each): content[each] for each in content}
        assert CATALOGUES[game].kind_of(misspelt) == kind


@FILES
def test_check_reads_a_file_as_its_kind_and_the_workshop_shelves_only_designs(game, kind, write):
    path = write("mine.json", sample(game, kind, "Mine"))
    is_design = kind in CATALOGUES[game].brought
    for source in (str(path), "mine", str(write("more/other.json", path.read_text()))):
        verdict = check_any(find_game(game), source, {})
        assert (verdict.name, verdict.kind) == ("Mine", kind)
    assert [entry["id"] for entry in Library(find_game(game)).shelf()] == ["mine"] * is_design


@GAMES
def test_a_file_of_another_kind_is_refused_as_that(game, write):
    path = write("more/duel.json", sample(game, "scenario", "Mine"))
    with pytest.raises(InputError, match=r"duel\.json: is a scenario, not a (unit|force|company)$"):
        hardpoint.new(game, forces=[path, path])


@LISTS
def test_a_pack_replaces_a_whole_kind(game, section, write):
    kind = CATALOGUES[game].kinds[section].name
    entry = sample(game, kind, "Packed One") | ({"id": "packed-one"} if kind == "ammunition" else {})
    path = write("more/pack.json", {"replace": [section.upper()], section: [entry]})
    assert check_any(find_game(game), str(path), {}).kind == "pack"
    path.rename(path.parent.parent / path.name)
    assert [spec.name for spec in CATALOGUES[game].current().shelves[kind].values()] == ["Packed One"]


@LISTS
def test_a_pack_that_empties_a_kind_gives_a_battle_or_a_plain_refusal(game, section, write):
    write("pack.json", {"replace": [section]})
    plugin = find_game(game)
    for listing in (plugin.units, plugin.forces, plugin.scenarios):
        with suppress(InputError):
            assert all(entry.id for entry in listing())
    with suppress(InputError):
        assert hardpoint.new(game).waiting


@GAMES
def test_a_pack_with_a_design_of_unknown_parts_fails_its_check(game, write):
    section, design = {
        "battlechrome": ("units", {"frame": "nonesuch"}),
        "car-combat": ("units", {"chassis": "nonesuch"}),
        "frame-zero": ("companies", {"frames": [{"loadout": "nonesuch"}]}),
    }.get(game, ("forces", {"units": ["nonesuch"]}))
    path = write("more/pack.json", {section: [{"name": "Mine", **design}]})
    with pytest.raises(InputError, match=r"pack\.json: Mine: .*unknown \w+ 'nonesuch'"):
        check_any(find_game(game), str(path), {})


def scenario_naming(game, path):
    """The default scenario, in which every side has the design at that path; and that design."""
    plugin = find_game(game)
    spec = next(iter(shelf(game, "scenario").values()))
    scenario = spec.model_dump(mode="json", exclude_defaults=True, exclude={"id", "source"})
    unit = "badger" if game == "frozen-thunder" else plugin.scenarios()[0].forces[0]
    design = CATALOGUES[game].stock().written_out(unit) | {"id": None, "source": None}
    if game == "fire-and-steel":
        design["units"] = design["units"][:1]
        design = design["units"][0] | {"id": None}
    side = {"force": path} if game == "fire-and-steel" else {"units": [path]}
    named = (
        {"sides": [each | side for each in scenario["sides"]]} if "sides" in scenario else {"forces": [path]}
    )
    return scenario | named, design


@GAMES
@pytest.mark.parametrize("folder", ["", "more/"])
def test_a_path_starts_from_the_file_that_names_it_and_is_read_afresh(game, folder, write):
    scenario, design = scenario_naming(game, "../parts/mine.json" if folder else "parts/mine.json")
    path = write(f"{folder}duel.json", scenario)
    for name in ("First Draft", "Second Draft"):
        write("parts/mine.json", design | {"name": name})
        rules = find_game(game).prepare(Request(str(path) if folder else "duel"))
        assert name in json.dumps(rules.setup_json())


@GAMES
def test_content_that_came_over_http_opens_no_file(game, write):
    scenario, design = scenario_naming(game, "mine.json")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(write("parts/mine.json", design).parent)
        assert find_game(game).prepare(Request(scenario)).names
        with pytest.raises(InputError, match=r"unknown \w+ 'mine\.json'"):
            find_game(game).prepare(Request(scenario, allow_paths=False))
