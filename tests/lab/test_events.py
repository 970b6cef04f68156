"""`sim --events` and `--records`: the columns mean the same in every game."""

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.events import classes_of
from hardpoint.games.battlechrome.tools.part import TOOLS
from hardpoint.lab.matchup import Watch, arrange
from hardpoint.lab.watching import event_files
from hardpoint.plugin.chronicle import Doing
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.lab.helpers import matchup

ROOT = Path(__file__).parents[2]
SIM = ["sim", "battlechrome", "--force", "tiger", "--force", "phantom", "--set", "turn_limit=4", "--seed", 1]

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork.*:DeprecationWarning")


# Each gives, by seat and name, what a unit has suffered and whether it has fallen. They read the last state,
# or else kinds of event from which the columns take no damage.
def frames_suffering(state, names, log):
    struck, since = Counter(), None
    for event in log:
        since = event["kind"] if event["kind"] in ("roll", "card") else since
        struck[event.get("seat")] += event["points"] if (event["kind"], since) == ("strike", "roll") else 0
    return {
        (it.seat, names[it.seat]): (struck[it.seat], it.status == "destroyed") for it in state.table.frames
    }


def cars_suffering(state, names, log):
    hit = Counter()
    for event in log:
        hit[event.get("who")] += event["damage"] if event["kind"] in ("hit", "wound") else 0
    return {(it.seat, it.name): (hit[it.name], bool(it.out)) for it in [*state.cars, *state.pedestrians]}


def counters_suffering(state, names, log):
    webs = Counter()
    for event in log:
        webs[event.get("unit")] += event["steps"] if event["kind"] == "webbed" else 0
    return {
        (it.seat, it.piece.name): (it.damage + webs[it.piece.tag], it.status == "destroyed")
        for it in state.units
    }


def companies_suffering(state, names, log):
    return {
        (it.seat, it.name): (len(it.design.loadout.systems) + 2 - it.hits_left(), not it.whites)
        for it in state.frames
    }


def tanks_suffering(state, names, log):
    shields = Counter()  # one that burns out is marked as hit, though nothing got past it
    for event in log:
        shields[event.get("target", event.get("unit"))] += len(event.get("burnt_out", []))
    return {
        (it.seat, it.name): (
            sum(it.hits) + it.wounds - shields[it.id],
            it.status in ("crippled", "destroyed"),
        )
        for it in state.units
    }


GAMES = {
    "battlechrome": (frames_suffering, "destroyed", {}),
    "car-combat": (cars_suffering, "out", {"turn_limit": 12}),
    "fire-and-steel": (counters_suffering, "destroyed", {"turns": 4}),
    "frame-zero": (companies_suffering, "destroyed", {"clock": 7}),
    "frozen-thunder": (tanks_suffering, "lost", {"turn_limit": 5}),
}


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_the_columns_agree_with_the_battle(game, tmp_path):
    suffering, death, settings = GAMES[game]
    duel = replace(arrange(game, None, [], [], settings, 1), detailed=True, watch=Watch(True, True, 1))
    outcome = duel.play(0)
    (path := tmp_path / "battle.json").write_bytes(outcome.record)
    referee, rows = referee_of(hardpoint.load(path)), outcome.events
    log = [{**it.data, **it.secret, "kind": it.kind} for move in referee.record.moves for it in move.events]
    assert [{**json.loads(row.details), "kind": row.kind} for row in rows] == log
    assert [row.round for row in rows] == sorted(row.round for row in rows)
    assert (rows[-1].round, referee.flow.result.winners) == (outcome.rounds, outcome.winners)

    units = suffering(referee.state, referee.rules.names, log)
    blows = [row for row in rows if row.damage]
    taken, dealt = Counter(), Counter()
    for row in blows:
        taken[row.target_seat, row.target] += row.damage
        if row.actor_seat is not None:
            dealt[row.actor_seat, row.weapon] += row.damage
            assert row.actor is None or (row.actor_seat, row.actor) in units
    assert blows and set(taken) <= set(units)
    assert dealt == Counter({(seat, weapon): points for seat, weapon, points in outcome.damage})
    assert sum(row.actor_seat == 1 - row.target_seat for row in blows) > 0.7 * len(blows)
    for unit, (suffered, fell) in units.items():
        assert fell or taken[unit] == suffered, unit  # the last blow may be more than there was left to take
    fallen = {unit for unit, (_, fell) in units.items() if fell}
    assert {(row.target_seat, row.target) for row in rows if row.kind == death} == fallen

    board = find_game(game).table.scene(referee.view(None), []).board
    marks = outcome.survey.marks
    assert sum(times for (doing, _, _), times in marks.items() if doing is Doing.DIE) == len(fallen)
    assert all(-40 < x < board.width + 40 and -40 < y < board.height + 40 for _, _, (x, y) in marks)
    assert outcome.survey.taken and outcome.survey.taken <= outcome.survey.offered
    assert len(outcome.survey.leaders) == outcome.rounds - 1


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_the_manual_has_every_kind(game):
    manual = (ROOT / "docs/events.md").read_text(encoding="utf-8")
    section = manual.split(f"\n## {find_game(game).name}\n")[1].split("\n## ")[0]
    named = [
        kind for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE) for kind in cell.split(", ")
    ]
    kinds = set(classes_of(find_game(game).prepare(Request()).events)) - {"objective-met"}
    assert sorted(kind.strip("`") for kind in named) == sorted(kinds)


def test_watching_changes_no_battle():
    plain = replace(matchup(), detailed=True)
    watched = replace(plain, watch=Watch(events=True, records=True, surveyed=2))
    for number in range(2):
        assert vars(plain.play(number)).items() <= vars(watched.play(number)).items()


def test_a_game_with_no_chronicle_is_read_by_its_fields(monkeypatch):
    duel = replace(matchup(bots=["veteran"] * 2), detailed=True, watch=Watch(events=True))
    own = duel.play(0).events
    monkeypatch.setitem(vars(TOOLS), "chronicle", None)
    guessed = duel.play(0).events
    for kind, columns in (
        ("roll", slice(8)),
        ("move", slice(8)),
        ("strike", slice(6)),
        ("lost", slice(4, 6)),
    ):
        rows = [[row[columns] for row in rows if row.kind == kind] for rows in (own, guessed)]
        assert rows[0] and rows[0] == rows[1]


def test_the_files_are_the_same_from_any_workers_and_agree_with_each_other(cli, monkeypatch):
    monkeypatch.setattr(event_files, "ROWS_IN_A_GROUP", 100)
    cli(*SIM, "-n", 6, "--workers", 1, "--events", "one.csv", "--csv", "battles.csv", "--records", "kept")
    cli(*SIM, "-n", 6, "--workers", 2, "--events", "two.csv")
    cli(*SIM, "-n", 6, "--workers", 2, "--events", "two.parquet")
    assert Path("one.csv").read_bytes() == Path("two.csv").read_bytes()
    events, battles = pd.read_csv("one.csv"), pd.read_csv("battles.csv")
    pd.testing.assert_frame_equal(events, pd.read_parquet("two.parquet"))
    tigers = events[events.actor_side == "Tiger"].groupby("battle")
    assert list(tigers.damage.sum()) == list(battles.damage_1)
    assert list(tigers.actor_seat.max()) == list(battles.seat_1) == [0, 1] * 3
    scores = [hardpoint.load(path).result.scores for path in sorted(Path("kept").iterdir())]
    assert [score[seat] for score, seat in zip(scores, battles.seat_1, strict=True)] == list(battles.score_1)

    again = cli(*SIM, "-n", 2, "--workers", 1, "--records", "kept")
    assert "Wrote 2 records in kept. It also holds 4 from an earlier run." in again.stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--events", "notes.csv"], "is not a CSV file of events"),
        (["--events", "events.json"], "ends in .csv"),
        (["--events", "a.csv", "--csv", "a.csv"], "named twice"),
        (["--events", "a.parquet"], "hardpoint[parquet]"),
        (["--records", "notes.csv"], "is not a folder"),
    ],
)
def test_an_output_that_cannot_be_written(cli, monkeypatch, flags, words):
    monkeypatch.setattr(event_files, "find_spec", lambda name: None)
    Path("notes.csv").write_text("mine")
    done = cli(*SIM, *flags)
    assert (done.exit_code, done.stdout) == (2, "") and words in done.stderr
    assert [path.read_text() for path in Path().glob("*.*")] == ["mine"]


def test_the_notebook_answers_its_questions(tmp_path):
    notebook = nbformat.read(ROOT / "examples/events.ipynb", as_version=4)
    settings = next(cell for cell in notebook.cells if cell.cell_type == "code")
    settings.source += "\nBATTLES = 8\nFLAGS += ['--workers', '1']"
    notebook.cells.append(nbformat.v4.new_code_cell("print(weapons.damage.sum(), decided.battles.iloc[0])"))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    damage, with_a_leader = map(float, notebook.cells[-1].outputs[0].text.split())
    battles = pd.read_csv(tmp_path / "battles.csv")
    assert damage == (battles.damage_1 + battles.damage_2).sum() > 0
    assert 0 < with_a_leader <= 8
