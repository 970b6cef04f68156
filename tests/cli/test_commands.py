"""Each command's output. The figures are the book's, or worked by hand from it."""

import json
from pathlib import Path

import pytest

import hardpoint
from hardpoint.base.english import percent
from hardpoint.bots.driver import play_out
from hardpoint.cli.flags import read_settings
from hardpoint.plugin.registry import command_summaries, find_game

CANNON = ["--attacker", "phantom", "--weapon", "Cannon H", "--target", "phoenix", "--range", 2]


def write_unit(path, name, systems=("Bi-Phase Armor", "Shield", "Cannon H")):
    lines = [f"name = {json.dumps(name)}", 'frame = "Medium Normal NT"', f"systems = {json.dumps(systems)}"]
    Path(path).write_text("\n".join(lines))
    return path


def finished_battle():
    battle = hardpoint.new("battlechrome", forces=["phoenix", "excalibur"], seed=7)
    play_out(battle, [hardpoint.bot("random", seat) for seat in range(2)])
    battle.save("battle.json")
    return battle


def test_games_lists_every_installed_game(cli):
    assert [game["id"] for game in json.loads(cli("games", "--json").stdout)] == hardpoint.game_ids()
    assert "BattleChrome" in cli("games").stdout


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_listings_have_the_promised_keys_and_a_line_for_each_entry(cli, game):
    for command, keys in (("units", ["id", "name", "cost", "source"]), ("scenarios", ["id", "name"])):
        entries = json.loads(cli(command, game, "--json").stdout)
        assert entries and all(list(entry) == keys for entry in entries)
        lines = cli(command, game).stdout.splitlines()[1:]
        assert all(line.startswith(entry["id"]) for entry, line in zip(entries, lines, strict=False))
        assert len(lines) >= len(entries)


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_every_game_can_be_checked_simulated_and_asked_for_odds(cli, game):
    unit = json.loads(cli("units", game, "--json").stdout)[0]
    assert json.loads(cli("check", game, unit["id"], "--json").stdout)[0]["name"] == unit["name"]
    assert json.loads(cli("sim", game, "-n", 1, "--seed", 1, "--json").stdout)["battles"] == 1
    assert "--json" in cli("odds", game, "--help").stdout


def test_check_gives_the_books_price(cli):
    done = cli("check", "battlechrome", "phoenix", "--json")
    assert done.exit_code == 0
    assert json.loads(done.stdout) == [
        {"name": "Phoenix", "legal": True, "cost": 54, "problems": [], "kind": "unit"}
    ]


def test_an_illegal_design_exits_1_and_lists_each_problem(cli):
    done = cli("check", "battlechrome", "phantom", "phoenix", "--set", "budget=30")
    assert done.exit_code == 1
    assert done.stdout.splitlines()[:2] == ["Phantom: legal, cost 20", "Phoenix: not legal, cost 54"]
    assert "budget is 30" in done.stdout


def test_a_users_text_is_neither_markup_nor_emoji(cli, data_folder):
    name = "[/bold] [red]x :smile:"
    (data_folder / "content/battlechrome").mkdir(parents=True)
    write_unit(data_folder / "content/battlechrome/mine.toml", name)
    bots = ["--bot", "random", "--bot", "random"]
    assert name in cli("units", "battlechrome").stdout
    assert name in cli("check", "battlechrome", "mine").stdout
    assert name in cli("sim", "battlechrome", "--force", "mine", *bots, "-n", 1).stdout
    assert name in cli("check", "battlechrome", f"{name}.toml").stderr


def test_a_file_name_cannot_steer_the_terminal(cli):
    assert "\x1b" not in cli("check", "battlechrome", "\x1b[2J.toml").stderr


def test_odds(cli):
    odds = json.loads(cli("odds", "battlechrome", *CANNON, "--json").stdout)
    assert odds == {"damage": {"0": "4/5", "2": "1/5"}, "mean": 0.4, "exact": True}
    rows = [line.split()[:4] for line in cli("odds", "battlechrome", *CANNON).stdout.splitlines()]
    assert ["0", "80.0%", "4/5", "100.0%"] in rows
    assert ["2", "20.0%", "1/5", "20.0%"] in rows


def test_replay_prints_the_log_and_the_result(cli):
    battle = finished_battle()
    text = cli("replay", "battle.json").stdout
    assert all(event["text"] in text for event in battle.events(None))
    assert battle.result.reason in text.splitlines()[-1]
    assert "Rule: " in cli("replay", "battle.json", "--working").stdout
    shown = json.loads(cli("replay", "battle.json", "--seat", 1, "--json").stdout)
    assert shown["result"] == battle.result.to_json()
    assert [event["text"] for event in shown["events"]] == [event["text"] for event in battle.events(1)]


def test_replay_says_who_an_unfinished_battle_waits_for(cli):
    hardpoint.new("battlechrome", seed=1).save("begun.json")
    assert cli("replay", "begun.json").stdout.splitlines()[-1].startswith("Unfinished: waiting for")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:500], "damaged"),
        (lambda text: json.dumps({**json.loads(text), "version": 99}), "too new"),
    ],
)
def test_a_spoilt_record_is_refused_by_name_and_left_alone(cli, spoil, cause):
    finished_battle()
    spoilt = spoil(Path("battle.json").read_text())
    Path("battle.json").write_text(spoilt)
    done = cli("replay", "battle.json")
    assert (done.exit_code, done.stdout) == (2, "")
    assert "battle.json" in done.stderr and cause in done.stderr
    assert Path("battle.json").read_text() == spoilt


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sin", "Did you mean 'sim'"),
        ("units batlechrome", "'battlechrome'"),
        ("odds batlechrome", "'battlechrome'"),
        ("odds battlechrome", "--attacker"),
        ("check battlechrome phenix", "'phoenix'"),
        ("check battlechrome one.toml two.toml", "two.toml: cannot be read"),
        ("check battlechrome phoenix --set budget", "KEY=VALUE"),
        ("check battlechrome phoenix --set buget=3", "'budget'"),
        ("check battlechrome phoenix --set budget=lots", "budget"),
        ("check battlechrome phoenix --set budget=1 --set budget=2", "twice"),
        ("sim battlechrome --bot vetran", "'veteran'"),
        ("sim battlechrome --scenario arenna", "'arena'"),
        ("sim battlechrome --scenario junk-yard --force phoenix", "takes no forces"),
        ("sim battlechrome -n 0", "-n"),
        ("sim battlechrome --workers 0", "--workers"),
        ("replay .", "cannot be read"),
        ("serve --port 70000", "--port"),
    ],
)
def test_bad_input_exits_2_with_its_cause_on_stderr(cli, arguments, message):
    done = cli(*arguments.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_settings_are_numbers_truth_values_lists_or_text():
    pairs = ["a=3", " b = 2.5", "c=true", "d=[1, 2]", "e=maps/my map.toml", "f=x=y"]
    assert read_settings(pairs) == {
        "a": 3,
        "b": 2.5,
        "c": True,
        "d": [1, 2],
        "e": "maps/my map.toml",
        "f": "x=y",
    }


def test_only_the_impossible_and_the_certain_print_as_such():
    shares = [0, 0.0001, 0.5, 0.9999, 1]
    assert list(map(percent, shares)) == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]


def test_help_lists_every_games_own_commands_in_full(cli):
    listed = cli("--help").stdout
    theirs = [name for game in hardpoint.game_ids() for name in find_game(game).tools.commands]
    summaries, faults = command_summaries()
    assert (sorted(summaries), faults) == (sorted(theirs), {})
    assert all(f"\n  {name} " in listed for name in theirs)
    assert "...\n" not in listed.partition("Commands:")[2]


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_a_record_in_place_of_a_unit_is_called_a_record(cli, game):
    hardpoint.new(game, seed=1).save("battle.json")
    done = cli("check", game, "battle.json")
    assert done.exit_code == 2 and "battle.json: is a battle's record" in done.stderr


def test_a_plot_is_not_written_under_another_formats_name(cli):
    done = cli("rank", "battlechrome", "tiger", "mongul", "--plot", "plot.png")
    assert done.exit_code == 2 and "plot.png: would hold an SVG picture" in done.stderr


def test_survivors_do_not_replace_their_record(cli):
    hardpoint.new("frozen-thunder", seed=1).save("battle.json")
    done = cli("survivors", "battle.json", "-o", "./battle.json")
    assert done.exit_code == 2 and "would be overwritten" in done.stderr


def test_odds_list_only_the_cells_that_can_be_hit(cli):
    flags = ["odds", "frozen-thunder", "--attacker", "lancer", "--target", "hayden", "--range", 2]
    chances = json.loads(cli(*flags, "--json").stdout)["chances"]
    cells = [chance for name, chance in chances.items() if name != "cripple"]
    printed = cli(*flags).stdout
    assert "\nCripple " in printed and printed.count("\nHit on ") == len(cells) - cells.count("0") > 0
    assert f"Not listed: {cells.count('0')} outcomes at 0%." in printed
