"""Company and battlefield files, the dice notation, and the commands that read them."""

import itertools
import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import hardpoint
from hardpoint.cli.app import app
from hardpoint.games.frame_zero.content.catalogue import catalogue
from hardpoint.games.frame_zero.content.notation import loadout_of, notation, read_notation
from hardpoint.games.frame_zero.play.model.systems import SYSTEM_NAMES
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.frame_zero.helpers import BARE_FIELD, company, wall

GAME = find_game("frame-zero")
SOLDIER = ["defense", "direct", "movement", "spotting"]


def problems(frame=None, frames=4, **settings):
    file = company(frames)
    file["frames"][1:2] = [frame] if frame else file["frames"][1:2]
    return " ".join(GAME.check(file, settings).problems)


@pytest.mark.parametrize(
    ("written", "systems", "rockets"),
    [
        ("WWBYGRdRdR8rR8r", SOLDIER, 2),
        ("wwbygrdrd", SOLDIER, 0),
        ("Rd B Y G", SOLDIER, 0),
        ("RdRd", ["direct"], 0),
        ("Rd Rd", ["direct", "direct"], 0),
        ("2Rh 2B", ["defense", "defense", "hand-to-hand", "hand-to-hand"], 0),
        ("WWRaRaR8a", ["artillery", "artillery"], 0),
        ("WW RhRh Rh8 G8", ["hand-to-hand", "hand-to-hand"], 0),
        ("WW", [], 0),
    ],
)
def test_notation(written, systems, rockets):
    read = read_notation(written)
    assert (sorted(read[0]), read[1]) == (systems, rockets)


def test_printed_notation_reads_back():
    for systems in itertools.combinations_with_replacement(SYSTEM_NAMES, 3):
        read, rockets = read_notation(notation(loadout_of(list(systems)), 2))
        assert (sorted(read), rockets) == (sorted(systems), 2)


@pytest.mark.parametrize(
    "frame",
    [
        "WWBYGRdRd",
        {"systems": "WWBYGRdRd"},
        {"Dice": "WWBYGRdRd"},
        {"loadout": "Soldier"},
        {"systems": ["Direct Fire", "DEFENCE", "Y", " movement "]},
        {"systems": "direct, defense, spotting, movement"},
    ],
)
def test_ways_to_write_a_frame(frame):
    file = company(4)
    file["frames"][1] = frame
    view = hardpoint.new("frame-zero", forces=[file, "raiders"]).view(0)
    assert sorted(view["frames"][1]["systems"]) == SOLDIER


@pytest.mark.parametrize(
    ("frame", "why"),
    [
        (
            {"systems": ["defnse"]},
            "frames, item 2, systems, item 1: unknown system 'defnse'. Did you mean 'defense'",
        ),
        ({"systems": "WWRd"}, "one weapon is RdRd"),
        ({"systems": "WWQ"}, "not dice notation"),
        ({"systems": "WB"}, "2 white dice"),
        ({"systems": "WWRdRdG8"}, "sprint die"),
        ({"systems": "WWR8r", "rockets": 2}, "says otherwise"),
        ({"loadout": "soldeir"}, "frames, item 2: unknown loadout"),
        ({"loadout": "tank", "systems": ["direct"]}, "not both"),
        ({"rockets": -1}, "frames, item 2, rockets"),
        ({"rocket": 1}, "unknown key"),
    ],
)
def test_a_bad_frame_is_named_with_its_place(frame, why):
    with pytest.raises(hardpoint.InputError, match=why):
        problems(frame)


def test_design_rules():
    assert problems({"systems": []}) == ""
    assert "5 systems" in problems({"systems": "Rd B B Y G"})
    assert "3 defense systems" in problems({"systems": "3B"})
    assert problems({"systems": "2Rd 2Ra"}) == ""
    assert "exactly 3 single-shot rockets, not 4" in problems({"rockets": 1})
    assert problems({"rockets": 5}, rockets=8) == ""


def test_split_and_environmental_systems_need_their_switches():
    assert "split_range" in problems({"systems": ["direct/artillery"]})
    assert problems({"systems": "Rd Rh/d Rd/a"}, split_range=True) == ""
    assert "2.5 direct systems" in problems({"systems": "2Rd Rd/a"}, split_range=True)
    assert "3 direct/artillery" in problems({"systems": "3Rd/a"}, split_range=True)
    assert "hazardous_terrain" in problems({"systems": ["environmental"]})
    assert problems({"systems": ["environmental"]}, hazardous_terrain=True) == ""


@pytest.mark.parametrize(
    ("players", "skirmish", "battle", "stations"),
    [(2, (4, 6), (5, 8), 3), (3, (3, 5), (4, 7), 2), (4, (3, 4), (4, 6), 2), (5, (3, 4), (3, 5), 1)],
)
def test_company_sizes(players, skirmish, battle, stations):
    for size, (fewest, most) in {"skirmish": skirmish, "battle": battle}.items():
        legal = [n for n in range(1, 10) if not problems(frames=n, players=players, size=size)]
        assert legal == list(range(fewest, most + 1))
        view = hardpoint.new("frame-zero", settings={"players": players, "size": size}).view(0)
        assert [entry["stations_to_place"] for entry in view["companies"]] == [stations] * players


def test_the_stock_loadouts():
    printed = (
        "Soldier: Rd B Y G; Close Combat: Rh B Y G; Binary: Ra B Y G; Brawler: 2Rh 2B; Swarmer: 2Rh B Y; "
        "Tank: 2Rd 2B; Artillerist: 2Ra 2B; Delegator: Ra B 2Y; Sniper: Ra B G; Closer: Rd 2Rh B; "
        "Scout: 2B Y G; Recon: 2Y 2G"
    )
    rows = [row.split(": ") for row in printed.split("; ")]
    assert {spec.name: sorted(spec.systems) for spec in catalogue().loadouts.values()} == {
        name: sorted(read_notation(written)[0]) for name, written in rows
    }


def test_stock_companies_are_legal_with_any_number_of_rockets():
    assert len(GAME.units()) >= 6
    for unit, rockets in itertools.product(GAME.units(), (0, 3, 8)):
        assert not GAME.check(unit.id, {"rockets": rockets}).problems


def test_illegal_forces_and_teams_are_refused():
    with pytest.raises(hardpoint.InputError, match="takes 4 to 6 frames, not 8"):
        hardpoint.new("frame-zero", scenario="skirmish", forces=["legion", "raiders"])
    assert hardpoint.new("frame-zero", forces=["legion", "raiders"]).seats == 2  # so it is a battle
    with pytest.raises(hardpoint.InputError, match="no teams"):
        hardpoint.new("frame-zero", teams=[0, 1, 0, 1])


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"size": 40}, "4 to 6 rulers"),
        ({"ruler": 7}, "8 units, or 6"),
        ({"pieces": [wall(5, 29)]}, "pieces, item 1: it reaches off the table"),
        ({"pieces": [wall(5, 5, kind="wal")]}, "pieces, item 1: unknown structure 'wal'"),
        ({"pieces": [wall(5, float("nan"))]}, "pieces, item 1, at, item 2"),
        ({"scatter": {"hedge": 2}}, "scatter: unknown structure"),
    ],
)
def test_a_bad_battlefield(change, why):
    with pytest.raises(hardpoint.InputError, match=why):
        hardpoint.new("frame-zero", settings={"battlefield": BARE_FIELD | change})


def test_a_battlefield_file_is_read_afresh_but_never_for_a_remote_caller(tmp_path):
    path = tmp_path / "field.toml"
    for x in (5, 6):
        path.write_text(f'name = "Mine"\n[[pieces]]\nkind = "silo"\nat = [{x}, 5]\n')
        view = hardpoint.new("frame-zero", settings={"battlefield": str(path)}).view(0)
        assert [piece["at"] for piece in view["field"]["pieces"]] == [[x, 5]]
    for request in (
        Request(settings={"battlefield": str(path)}, allow_paths=False),
        Request({"name": "Mine", "battlefield": str(path)}, allow_paths=False),
    ):
        with pytest.raises(hardpoint.InputError, match="unknown battlefield"):
            GAME.prepare(request)


def test_the_set_up_screen_offers_every_stock_battlefield():
    offered = GAME.settings.model_json_schema()["properties"]["battlefield"]["enum"]
    assert offered == list(catalogue().battlefields)


def test_the_users_folder_adds_content(data_folder):
    folder = data_folder / "content" / "frame-zero"
    folder.mkdir(parents=True)
    (folder / "mine.json").write_text(json.dumps(company(4, name="Mine")))
    (folder / "moor.toml").write_text('name = "Moor"\nscatter = { tree = 3 }\n')
    battle = hardpoint.new("frame-zero", forces=["mine", "raiders"], settings={"battlefield": "moor"})
    assert len(battle.view(0)["field"]["pieces"]) == 3


def test_the_users_folder_takes_a_lone_scenario(data_folder):
    folder = data_folder / "content" / "frame-zero"
    folder.mkdir(parents=True)
    (folder / "dawn.toml").write_text('name = "Dawn Raid"\nclock = 4\nbattlefield = "plain.toml"\n')
    (folder / "plain.toml").write_text('name = "Plain"\nlook = "moss"\n')
    view = hardpoint.new("frame-zero", scenario="dawn").view(0)
    assert (view["clock"], view["field"]["pieces"]) == (4, [])


def test_the_bid_command(tmp_path):
    files = []
    for name, size in {"Most": (5, 4), "Middling": (4, 4), "Fewest": (4, 3)}.items():
        files.append(str(tmp_path / f"{name}.json"))
        (tmp_path / f"{name}.json").write_text(json.dumps(company(*size, name=name)))

    def run(*arguments):
        return CliRunner().invoke(app, ["bid", *arguments])

    assert json.loads(run(*files, "--json").stdout) == [
        {"name": "Most", "per_asset": 3, "score": 21},
        {"name": "Middling", "per_asset": 6, "score": 36},
        {"name": "Fewest", "per_asset": 7, "score": 42},
    ]
    assert run(files[0], files[0]).stdout.count("Most: 40 points, tied for defender") == 2
    assert run(files[0]).exit_code == run(files[0], "nowhere.toml").exit_code == 2


def test_the_manuals_files_are_played(data_folder):
    manual = (Path(__file__).parents[2] / "docs/games/frame-zero-files.md").read_text(encoding="utf-8")
    folder = data_folder / "content" / "frame-zero"
    folder.mkdir(parents=True)
    paths = [
        folder / "second.toml",
        data_folder / "pumps.toml",
        data_folder / "raid.toml",
        data_folder / "duel.toml",
        folder / "pack.toml",
    ]
    for path, text in zip(paths, re.findall("```toml\n(.*?)```", manual, re.DOTALL), strict=True):
        path.write_text(text, encoding="utf-8")
    settings = {"battlefield": paths[1], "difficult_terrain": True}
    view = hardpoint.new("frame-zero", forces=["second", "raiders"], settings=settings).view(0)
    assert view["frames"][1]["notation"] == "WWBYGRaRaR8r"
    assert [len(view["field"]["pieces"]), len(view["field"]["zones"])] == [9, 1]
    assert hardpoint.new("frame-zero", scenario=paths[2]).view(0)["clock"] == 7
    assert hardpoint.new("frame-zero", scenario=paths[3]).waiting == [0]
    assert "pipeline" in catalogue().structures
