import csv
import json
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hardpoint.base.errors import InputError
from hardpoint.cli.lab import rank
from hardpoint.lab.ranking import Ranking
from hardpoint.lab.report.price_plot import price_plot

RANK = ["rank", "battlechrome", "--bot", "random", "--workers", 1, "--seed", 1, "--set", "turn_limit=8"]


def test_the_matrix_is_the_battles_that_the_csv_lists(cli):
    done = cli(
        *RANK, "gladiator", "supergorsky", "tiger", "-n", 12, "--json", "--csv", "rows", "--report", "page"
    )
    found, rows = json.loads(done.stdout), list(csv.DictReader(Path("rows").read_text().splitlines()))
    names = [one["name"] for one in found["ranking"]]
    assert found["battles"] == len(rows) == len({row["seed"] for row in rows}) == 36
    assert set(Counter((row["force_1"], row["force_2"], row["seat_1"]) for row in rows).values()) == {6}

    beat = Counter(
        (row[f"force_{a}"], row[f"force_{b}"])
        for row in rows
        for a, b in ("12", "21")
        if row[f"won_{a}"] == "1"
    )
    assert found["wins"] == [[beat[row, column] for column in names] for row in names]
    assert {one["name"]: one["cost"] for one in found["ranking"]} == {
        "Gladiator": 8,
        "SuperGorsky": 140,
        "Tiger": 36,
    }
    points = [one["wins"] + one["draws"] / 2 for one in found["ranking"]]
    assert points == sorted(points, reverse=True)  # as ratings must be when all have played alike
    for one in found["ranking"]:
        assert one["interval"][0] < one["rating"] < one["interval"][1]
        assert one["wins"] + one["draws"] + one["losses"] == 24
    assert all(
        part in Path("page").read_text() for part in ("Strength against price", "Ratings", "Who beats whom")
    )


def test_with_no_force_named_all_the_legal_ones_play(cli):
    done = cli(*RANK, "--set", "budget=20", "-n", 1, "--json")
    assert {one["name"] for one in json.loads(done.stdout)["ranking"]} == {
        "Phantom",
        "Gladiator",
        "Barbarian",
    }
    assert "left out: Phoenix, Tiger" in done.stderr


def test_a_force_may_meet_itself_and_two_have_no_trend(cli):
    found = json.loads(cli(*RANK, "tiger", "tiger", "-n", 2, "--json", "--plot", "plot.svg").stdout)[
        "ranking"
    ]
    assert {(one["name"], one["verdict"]) for one in found} == {("Tiger (1)", None), ("Tiger (2)", None)}
    assert "Tiger (2)" in "".join(ElementTree.parse("plot.svg").getroot().itertext())


def test_what_cannot_be_ranked(cli):
    assert "2 to 64" in cli(*RANK, "tiger").stderr
    assert cli(*RANK, "tiger", "phantom", "--set", "budget=25").exit_code == 1
    assert cli(*RANK, "tiger", "phantom", "--set", "players=3").exit_code == 2
    assert "takes no forces" in cli(*RANK, "--scenario", "junk-yard").stderr


def test_a_bargain_beats_dearer_forces_by_more_than_luck():
    ranking = Ranking("battlechrome", None, ["phantom", "tiger", "beauregard", "warthog"], "random", {}, 1, 1)
    assert ranking.costs == [20, 36, 36, 63]
    ranking.wins = [[0, 50, 10, 20], [50, 0, 10, 20], [90, 90, 0, 70], [80, 80, 30, 0]]
    standings, trend = ranking.standings()
    verdicts = {one.name: one.verdict for one in standings}
    assert (verdicts["Beauregard"], verdicts["Tiger"]) == ("bargain", "overpriced")
    ElementTree.fromstring(price_plot(standings, trend))

    ranking.wins = [[wins // 50 for wins in row] for row in ranking.wins]
    assert {one.verdict for one in ranking.standings()[0]} == {""}


def ranked(game, forces, **terms):
    return Ranking(game, None, forces, "random", {}, 1, 2, **terms)


def test_units_meet_at_equal_points():
    ranking = ranked("fire-and-steel", ["gorsky", "rifles", "medved"])
    for matchup, numbers in zip(ranking.pairs.values(), [(4, 19), (3, 6), (15, 6)], strict=True):
        for seats in (0, 1):
            assert [len(side.units) for side in matchup.rules(seats).setup.sides] == [*numbers][
                :: 1 - 2 * seats
            ]
    ranking.wins = [[0, 5, 10], [95, 0, 55], [90, 45, 0]]
    found = ranking.to_json()
    assert [one["verdict"] for one in found["ranking"]] == ["bargain", "bargain", "overpriced"]
    assert found["fielded"][2][0] == {"name": "Gorsky", "units": "4 × Gorsky", "cost": 192}

    alone = ranked("fire-and-steel", ["gorsky", "rifles", "medved"], as_given=True)
    alone.wins = [[0, 100, 90], [0, 0, 0], [10, 100, 0]]
    assert {one["verdict"] for one in alone.to_json()["ranking"]} == {None}


def test_a_lead_in_points_is_not_taken_for_value():
    forces = [{"name": f"{size}", "units": ["hussar"] * size} for size in (7, 6, 6)]
    ranking = ranked("fire-and-steel", forces)
    ranking.wins = [[0, 700, 700], [300, 0, 500], [300, 500, 0]]
    standings, trend = ranking.standings()
    assert ranking.costs == [105, 90, 90] and standings[0].rating.low > 0
    assert trend is None and not {one.verdict for one in standings} & {"bargain", "overpriced"}


def test_an_army_of_one_design_is_shown_at_its_whole_cost():
    ranking = ranked("frozen-thunder", ["gun-lav", "arbiter", "bridge"], lenient=True)
    assert ranking.left_out == [("Bridge", "Only a scenario can bring a Bridge")]
    assert (ranking.costs, ranking.points(0, 1), ranking.points(1, 0)) == ([24, 130], 264, 260)
    assert ranked("frozen-thunder", ["gun-lav", "arbiter"], as_given=True).costs == [240, 130]


def test_a_changed_price_changes_the_numbers_and_the_costs():
    ranking = ranked("fire-and-steel", ["gorsky", "rifles"], changes={"Gorsky.cost": 72})
    assert (ranking.costs, ranking.numbers[0, 1]) == ([72, 10], (2, 14))
    assert ranking.pairs[0, 1].rules(1).setup.sides[1].units[0].cost == 72
    tanks = ranked("frozen-thunder", ["gun-lav", "arbiter"], changes={"Gun LAV.cost": 65})
    assert tanks.numbers[0, 1] == (4, 2) and tanks.pairs[0, 1].rules(0).scenario.entries[0].value == 65
    frames = ranked("battlechrome", ["phantom", "tiger", "mongul"], changes={"Bi-Phase Armor.cost": 16})
    assert frames.costs == [28, 36, 38]
    with pytest.raises(InputError, match="Gorsky would cost nothing"):
        ranked("fire-and-steel", ["gorsky", "rifles"], changes={"Gorsky.cost": 0})


def test_a_run_that_began_with_the_forces_as_given_goes_on_so(cli):
    command = [
        "rank",
        "fire-and-steel",
        "gorsky",
        "rifles",
        *RANK[2:-2],
        "-n",
        2,
        "--resume",
        "run",
        "--json",
    ]
    first, again = cli(*command, "--as-given"), cli(*command)
    assert again.stdout == first.stdout and "2 of them read back" in again.stderr


def test_a_closed_pipe_does_not_cost_the_files(cli, monkeypatch):
    def closed(*_):
        raise BrokenPipeError

    monkeypatch.setattr(rank, "say", closed)
    done = cli(*RANK, "tiger", "phantom", "-n", 2, "--report", "page", "--csv", "rows")
    assert done.exit_code == 141 and Path("page").exists() and len(Path("rows").read_text().splitlines()) == 3
