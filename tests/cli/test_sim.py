import json

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.lab import matchup

RANDOM = ["sim", "battlechrome", "--bot", "random", "--bot", "random"]


def test_json_has_the_promised_keys_and_adds_up(cli):
    done = cli(*RANDOM, "-n", 20, "--seed", 1, "--workers", 1, "--json")
    totals = json.loads(done.stdout)
    assert {"battles", "wins", "intervals", "draws", "turn_limit", "decisions"} <= set(totals)
    assert sum(totals["wins"]) + totals["draws"] == totals["battles"] == 20
    assert all(
        low < won / 20 < high for won, (low, high) in zip(totals["wins"], totals["intervals"], strict=True)
    )
    assert "20/20" in done.stderr


def test_wins_follow_the_entrant_from_seat_to_seat(cli):
    forces = ["--force", "gladiator", "--force", "supergorsky"]  # costing 8 and 140
    totals = json.loads(cli(*RANDOM, *forces, "-n", 40, "--seed", 1, "--workers", 1, "--json").stdout)
    assert totals["wins"][1] > 3 * totals["wins"][0]
    assert min(totals["seat_wins"]) > 10


def test_an_unseeded_run_names_a_seed_that_repeats_it(cli):
    first = cli(*RANDOM, "-n", 4, "--workers", 1).stdout
    seed = first.splitlines()[0].split()[-1]
    assert cli(*RANDOM, "-n", 4, "--workers", 1, "--seed", seed).stdout == first


def test_settings_reach_the_battles(cli):
    done = cli(*RANDOM, "-n", 5, "--seed", 1, "--workers", 1, "--set", "turn_limit=1", "--json")
    assert json.loads(done.stdout)["turn_limit"] == 5  # six Terrain cards apart, nobody falls in one turn


def test_an_illegal_force_exits_1(cli):
    done = cli(*RANDOM, "--force", "phoenix", "--force", "phantom", "--set", "budget=30")
    assert (done.exit_code, done.stdout) == (1, "")
    assert "Phoenix" in done.stderr


def test_a_crash_is_reported_with_a_seed_that_plays_the_same_battle(cli, monkeypatch):
    finished = []

    def crash_in_the_second(battle, bots):
        decisions = play_out(battle, bots)
        finished.append(battle.view(0))
        if len(finished) == 2:
            raise KeyError("boom")
        return decisions

    monkeypatch.setattr(matchup, "play_out", crash_in_the_second)
    done = cli(*RANDOM, "-n", 3, "--seed", 1, "--workers", 1, "--json")
    totals = json.loads(done.stdout)
    assert (done.exit_code, totals["battles"], totals["crashed"]) == (3, 2, 1)
    assert "Battle 1 crashed" in done.stderr and "KeyError: 'boom'" in done.stderr

    seed = int(done.stderr.split("(seed ")[1].split(",")[0])
    again = hardpoint.new("battlechrome", seed=seed, record=False)
    play_out(again, [hardpoint.bot("random", seed + seat) for seat in range(2)])
    assert again.view(0) == finished[1]


def test_allies_are_named(cli):
    three = [*RANDOM, "--bot", "random", "-n", 1, "--workers", 1]
    assert "The 1st and 3rd seats are allies" in cli(*three).stdout
    assert "allies" not in cli(*three, "--scenario", "free-for-all").stdout
