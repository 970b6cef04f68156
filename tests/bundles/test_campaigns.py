"""A campaign travels with all that it names."""

import json
from pathlib import Path

import pytest

import hardpoint
from tests.bundles.makers import FOLDERS, first, stock
from tests.bundles.test_bundles import files_in, imported

BC, FS = "battlechrome", "fire-and-steel"


def war(unit, *missions, **more):
    side = {"units": [unit, {"unit": unit, "name": "gem"}], "recruits": [unit], "loans": [unit]}
    terms = {"limit": 2000, "most": 1, "reward": 10}
    return json.dumps(
        {
            "name": "War",
            "sides": [{"name": name, **side} for name in ("Us", "Them")],
            "missions": [{"name": "Gem", "stage": n, **terms, **it} for n, it in enumerate(missions, 1)],
            **more,
        }
    )


def played(game, source):
    """For each battle, the player's roster and the log of its first 30 moves."""
    campaign, seen = hardpoint.new_campaign(game, source, seed=5), []
    while campaign.result is None:
        while campaign.waiting:
            campaign.play(0, campaign.suggest(0))
        battle, player = campaign.battle(), hardpoint.bot("random", seed=1)
        for _ in range(30):
            for seat in battle.waiting[:1]:
                battle.play(seat, player.choose(battle, seat))
        seen.append((campaign.view(0)["sides"][0]["units"], battle.events(0)))
        campaign.enter({"winner": 0})
    return seen


def folders(game):
    maker, friend, holds = FOLDERS[game]()
    unit, changes = "gem", {"name": "Changed"}
    if game == BC:
        unit = "gem.toml"
    elif game == FS:
        unit, changes = "./gem.json", {"map": "Ambush.tmj"}
    elif game == "frame-zero":
        unit, changes = "lone.toml", {"battlefield": "yard.json"}
        maker[unit] = 'name = "Lone"\nframes = [{ name = "Lone", systems = ["direct", "defense"] }]'
        friend[unit] = maker[unit].replace("direct", "artillery")
        holds |= {"company lone"}
    inline = json.loads(stock(game, "scenarios", usual := first(game, "scenarios"))) | changes
    maker["war.json"] = war(
        unit,
        {"scenario": "ambush", "objectives": [{"when": {"round": 1}, "then": {"points": 1}}]},
        {"scenario": usual, "changes": changes},
        {"scenario": inline},
    )
    friend["war.json"] = stock(game, "campaigns", first(game, "campaigns"))
    return maker, friend, {it.replace("ambush-extras", "war-extras") for it in holds} | {"campaign war"}


@pytest.mark.parametrize("game", FOLDERS)
def test_it_plays_the_same_where_its_ids_are_taken(game, user, run):
    maker, friend, holds = folders(game)
    if game == FS:  # the stock hexes are not on the maker's map
        content = json.loads(maker["war.json"])
        sides = json.loads(maker["ambush.json"])["sides"]
        plain = {"sides": sides, "flags": ""}
        content["missions"][1]["changes"] |= plain
        content["missions"][2]["scenario"] |= plain
        maker["war.json"] = json.dumps(content)
    user("maker", game, maker)
    battles = played(game, "war")
    made = json.loads(run("bundle", game, "war", "-o", "out.toml", "--json"))
    assert ({f"{it['kind']} {it['id']}" for it in made["files"]}, made["notes"]) == (holds, [])
    folder = user("friend", game, friend)
    own = files_in(folder)
    assert not [note for note in imported(run)[1] if "exactly" in note]
    assert played(game, "war-2") == battles
    assert own.items() <= (after := files_in(folder)).items()
    if game == FS:
        assert {one["result"] for one in imported(run)[0].values()} == {"unchanged"}
        assert files_in(folder) == after


def test_a_path_starts_from_its_file_and_a_scenario_with_no_forces_is_written_in(user, run):
    user("maker", FS)
    sides = [{"name": it, "force": {}, "start": it} for it in ("west", "east")]
    ground = {"name": "Ground", "map": "land.json", "turns": 2, "sides": sides}
    files = {
        "far/deep/ground.json": json.dumps(ground),
        "far/deep/land.json": stock(FS, "maps", "three-bells"),
        "far/land.json": stock(FS, "maps", "wolf-pass"),
        "far/war.json": war(
            "rifles",
            {"scenario": "deep/ground.json", "changes": {"turns": 3}},
            {"scenario": "deep/ground.json", "changes": {"map": "land.json"}},
        ),
    }
    Path("far/deep").mkdir(parents=True)
    for name, text in files.items():
        Path(name).write_text(text)
    battles = played(FS, "far/war.json")
    run("bundle", FS, "far/war.json", "-o", "out.toml")
    folder = user("friend", FS)
    imported(run)
    assert played(FS, "war") == battles
    kept = {path.stem: json.loads(path.read_text()) for path in folder.iterdir()}
    assert kept[kept["war"]["missions"][0]["scenario"]["map"]]["name"] == "Three Bells"
    assert kept[kept["war"]["missions"][1]["changes"]["map"]]["name"] == "Wolf Pass"


def test_missions_keep_their_own_packs(user, run):
    maker, friend, _ = FOLDERS[BC]()
    maker["odd.toml"] = 'optional = true\n[[cards]]\nname = "Target Lock"\ncopies = 23\n'
    maker["war.json"] = war("gem", {"scenario": "ambush"}, {"scenario": {"name": "Odd", "packs": ["odd"]}})
    user("maker", BC, maker)
    battles = played(BC, "war")
    assert json.loads(run("bundle", BC, "war", "-o", "out.toml", "--json"))["notes"] == []
    user("friend", BC, {**friend, "odd.toml": friend["deck.toml"]})
    imported(run)
    assert played(BC, "war") == battles


def test_a_strangers_campaign_can_give_no_path(user, run):
    user("maker", FS, {"war.json": war("rifles", {"scenario": "skirmish", "changes": {"map": "wolf-pass"}})})
    run("bundle", FS, "war", "-o", "out.toml")
    Path("land.json").write_text(stock(FS, "maps", "wolf-pass"))
    text = Path("out.toml").read_text()
    Path("out.toml").write_text(text.replace("wolf-pass", Path("land.json").resolve().as_posix()))
    folder = user("friend", FS)
    assert "is a path" in run("import", "out.toml", status=2) and not folder.exists()
