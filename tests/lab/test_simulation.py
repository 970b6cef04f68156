import csv
import json
from pathlib import Path

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.lab.matchup import arrange
from hardpoint.lab.outcome import Crash, Outcome
from hardpoint.lab.simulation import Tally
from tests.lab.helpers import RANDOM, matchup


def test_each_entrant_takes_its_force_to_each_seat():
    names = ["Phoenix", "Tiger", "Ronin"]
    three = matchup([name.lower() for name in names], scenario="free-for-all")
    assert [three.seating(number) for number in range(4)] == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]
    for number in range(4):
        assert three.rules(number).names == [names[entrant] for entrant in three.seating(number)]


def test_an_entrant_keeps_its_name_where_the_scenario_names_the_seats():
    duel = arrange("frozen-thunder", None, ["badger", "rhino"], [], {}, 1)
    assert (duel.forces(0), duel.forces(1)) == (("Badger", "Rhino"), ("Rhino", "Badger"))


def test_a_mirror_match_is_told_by_seat():
    assert matchup(["tiger", "tiger"]).by_seat and not matchup(["tiger", "tiger"], ["random"]).by_seat


def test_what_an_entrant_is_not_given_comes_from_the_scenario():
    arena = matchup(["phantom"], ["random"], "arena")
    assert arena.bots == ("random", "veteran", "veteran")
    assert arena.rules(0).names == ["Phantom", *matchup(scenario="arena").rules(0).names[1:]]
    assert len(matchup(["phantom", "tiger"], players=4).bots) == 4
    assert len(matchup(bots=["random"] * 4).rules(0).names) == 4


def test_a_force_file_is_read_once(tmp_path):
    (path := tmp_path / "lancer.toml").write_text('name = "Lancer"\nframe = "Medium Normal NT"\nsystems = []')
    entered = matchup([str(path), "phoenix"])
    path.unlink()
    assert all(isinstance(one, Outcome) for one in (entered.outcome(0), entered.outcome(1)))


def test_neighbouring_seeds_share_no_battle():
    seeds = [matchup(seed=seed).battle_seed(number) for seed in range(3) for number in range(50)]
    assert len(set(seeds)) == 150


def test_a_tally_counts_teams_draws_limits_and_crashes():
    tally = Tally(4)
    tally.add(Outcome(1, 0, [1, 2, 3, 0], [0, 2], [0] * 4, "last side standing", 10))
    tally.add(Outcome(2, 0, [2, 3, 0, 1], [], [0] * 4, "turn limit", 5))
    tally.add(Crash(3, 0, [3, 0, 1, 2], "KeyError"))
    totals = tally.to_json()
    assert (totals["wins"], totals["seat_wins"]) == ([0, 1, 0, 1], [1, 0, 1, 0])
    assert [totals[key] for key in ("battles", "draws", "turn_limit", "decisions", "crashed")] == [
        2,
        1,
        1,
        15,
        1,
    ]


def sim(cli, *flags):
    done = cli("sim", "battlechrome", *RANDOM, "--seed", 1, "--workers", 1, "--json", *flags)
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)


def widest(totals):
    return max(high - low for low, high in totals["intervals"]) / 2


def test_until_stops_at_the_first_full_rotation_that_is_precise_enough(cli):
    forces = ["--force", "phantom", "--force", "warthog"]
    totals = sim(cli, *forces, "--until", "12%")
    assert totals["precise"] and widest(totals) <= 0.12 and totals["battles"] % 2 == 0
    assert widest(sim(cli, *forces, "-n", totals["battles"] - 2)) > 0.12
    capped = sim(cli, *forces, "--until", "0.12", "-n", 6)
    assert (capped["battles"], capped["precise"]) == (6, False)


def test_each_row_of_the_csv_is_a_battle_that_its_seed_plays_again(cli):
    Path("sly.toml").write_text(
        'name = "=1+1, \\"Sly\\""\nframe = "Medium Normal NT"\nsystems = ["Cannon H"]'
    )
    totals = sim(cli, "--force", "sly.toml", "--force", "phantom", "-n", 6, "--csv", "rows.csv")
    with Path("rows.csv").open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["battle"] for row in rows] == list("012345")
    assert {row["force_1"] for row in rows} == {'\'=1+1, "Sly"'}  # a spreadsheet must not run it
    assert [sum(int(row[f"won_{n}"]) for row in rows) for n in (1, 2)] == totals["wins"]
    for row in rows:
        seed, seat = int(row["seed"]), int(row["seat_1"])
        forces = ["sly.toml", "phantom"][:: -1 if seat else 1]
        battle = hardpoint.new("battlechrome", forces=forces, seed=seed)
        decisions = play_out(battle, [hardpoint.bot("random", seed + seat) for seat in range(2)])
        turns = [event["turn"] for event in battle.events(None) if event["kind"] == "turn"]
        assert (int(row["decisions"]), int(row["rounds"])) == (decisions, turns[-1])
        assert (row["reason"], int(row["score_1"])) == (battle.result.reason, battle.result.scores[seat])


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--until", "1"], "--until takes"),
        (["--until", "0%"], "--until takes"),
        (["--until", "nan"], "--until takes"),
        (["--until", "soon"], "--until takes"),
        (["--report", "nowhere/report.html"], "cannot be written"),
        (["--report", ""], "cannot be written"),
        (["--csv", "."], "not a file"),
        (["--csv", "out", "--report", "./out"], "named twice"),
        (["--force", "mine.toml", "--report", "mine.toml"], "would be overwritten"),
        (["--resume", "mine.toml"], "not a file that --resume made"),
        (["--cluster", ""], "--cluster takes an address"),
        (["--cluster", "127.0.0.1"], "--cluster takes an address"),
        (["--cluster", "http://127.0.0.1:8787"], "--cluster takes an address"),
        (["--cluster", "127.0.0.1:99999"], "--cluster takes an address"),
        (["--cluster", "127.0.0.1:1", "--workers", "2"], "--workers is for this machine"),
    ],
)
def test_a_bad_flag_is_refused_before_any_battle(cli, flags, words):
    (mine := Path("mine.toml")).write_text(unit := 'name = "Mine"\nframe = "Medium"\n')
    done = cli("sim", "battlechrome", "-n", 10**9, *flags)
    assert (done.exit_code, done.stdout) == (2, "") and words in done.stderr
    assert mine.read_text() == unit and [path for path in Path().iterdir() if path.is_file()] == [mine]


def test_the_csv_says_what_each_entrant_fielded_in_either_seat(cli):
    def rows(*command):
        cli(*command, "--bot", "random", "-n", 2, "--workers", 1, "--csv", "rows.csv")
        with Path("rows.csv").open(newline="", encoding="utf-8-sig") as file:
            heading, *found = csv.reader(file)
        assert heading[18:] == ["damage_2", "fielded_1", "cost_1", "fielded_2", "cost_2"]
        return [row[19:] for row in found]

    tanks = {"name": "Tanks", "units": ["bulldog", "bulldog"]}
    Path("tanks.json").write_text(json.dumps(tanks))
    short = ["fire-and-steel", "--set", "turns=1"]
    first, second = rows("sim", *short, "--force", "tanks.json", "--force", "tiger")
    assert first == second and first[::2] == ["2 × Bulldog Tank", "Tiger"]
    prices = {it["id"]: it["cost"] for it in json.loads(cli("units", "fire-and-steel", "--json").stdout)}
    assert list(map(float, first[1::2])) == [2 * prices["bulldog"], prices["tiger"]]
    first, second = rows("rank", *short, "bulldog", "tiger")
    assert first == second and float(first[1]) == int(first[0].split()[0]) * prices["bulldog"]
    assert rows("sim", "frame-zero", "--bot", "random") == [[""] * 4] * 2
