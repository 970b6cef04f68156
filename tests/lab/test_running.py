"""The local pool, Ctrl-C and resuming."""

import json
import multiprocessing
import signal
import tracemalloc
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

import hardpoint
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.outcome import Crash, Outcome
from hardpoint.lab.running import kept_runs
from hardpoint.lab.running.journal import Journal
from hardpoint.lab.running.runner import Runner
from tests.lab.helpers import RANDOM, cursed, fixtures, matchup, one_by_one

# The pool forks on Linux, as it does under the command line, but pytest-xdist has a thread running.
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork.*:DeprecationWarning")

SHORT = ["--set", "turn_limit=4"]
STUDIES = {
    "sim": ["sim", "battlechrome", *RANDOM, *SHORT, "-n", 24, "--csv", "rows.csv"],
    "rank": ["rank", "battlechrome", "phantom", "tiger", "raiden", "--bot", "random", *SHORT, "-n", 12],
    "what-if": ["what-if", "battlechrome", *RANDOM, *SHORT, "--change", "turn_limit=3", "-n", 12],
    "optimize": [
        *["optimize", "battlechrome", "--bot", "random", *SHORT, "--budget", 12, "--against", "gladiator"],
        *["--generations", 2, "--population", 4, "-n", 1, "--confirm", 4],
    ],
}


@pytest.fixture
def ctrl_c_works():
    """A background job starts with it ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_a_killed_worker_loses_nothing():
    duel, before, played = matchup(turn_limit=4), set(multiprocessing.active_children()), []
    with Runner(2) as runner:
        for _, one in runner.play(fixtures(duel, 80)):
            played.append(one)
            if len(played) in (1, 10, 11, 30):
                for worker in set(multiprocessing.active_children()) - before:
                    worker.kill()
    assert played == one_by_one(duel, 80)
    assert set(multiprocessing.active_children()) == before


def test_a_battle_that_raises_or_kills_its_worker_is_reported_and_the_rest_are_played():
    duel = matchup(turn_limit=2)
    with Runner(2) as runner:
        played = [one for _, one in runner.play(fixtures(cursed(duel, deadly=True), 20))]
    expected = one_by_one(duel, 20)
    expected[3] = Crash(3, expected[3].seed, [1, 0], "KeyError: 'boom'")
    expected[7] = Crash(7, expected[7].seed, [1, 0], "every worker that played it died")
    assert (played, runner.crashed) == (expected, 2)


def test_a_billion_battles_are_not_laid_out_ahead():
    duel = matchup(turn_limit=2)
    one_by_one(duel, 1)
    tracemalloc.start()
    try:
        with Runner(2) as runner, closing(runner.play(fixtures(duel, 10**9))) as played:
            assert [next(played)[1].number for _ in range(5)] == [0, 1, 2, 3, 4]
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_ctrl_c_waits_until_a_battle_has_been_counted(ctrl_c_works):
    counted = []
    with Runner() as runner:
        for _, one in runner.play(fixtures(matchup(turn_limit=1), 9)):
            if one.number == 2:
                signal.raise_signal(signal.SIGINT)
            counted.append(one.number)
    assert (counted, runner.done, runner.interrupted) == ([0, 1, 2], 3, True)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


@pytest.mark.parametrize("study", STUDIES)
def test_a_run_that_is_stopped_and_resumed_on_other_workers_ends_as_if_it_never_was(
    cli, monkeypatch, ctrl_c_works, study
):
    played = []

    def count_and_stop(*fixture, play=Matchup.play):
        played.append(fixture)
        if len(played) == 15:
            signal.raise_signal(signal.SIGINT)
        return play(*fixture)

    with monkeypatch.context() as patch:
        patch.setattr(Matchup, "play", count_and_stop)
        stopped = cli(*STUDIES[study], "--workers", 1, "--resume", "run", "--seed", 4)
    assert stopped.exit_code == 130 and "Stopped after 14 " in stopped.stderr
    assert stopped.stdout or study == "optimize"

    with Path("run").open("a") as file:
        file.write('{"matchup":"cut off by a ki')
    resumed = cli(*STUDIES[study], "--workers", 2, "--resume", "run")
    rows = [path.read_text() for path in Path().glob("*.csv")]
    assert resumed.exit_code == 0 and "14 of them read back" in resumed.stderr
    assert resumed.stdout == cli(*STUDIES[study], "--workers", 1, "--seed", 4).stdout
    assert rows == [path.read_text() for path in Path().glob("*.csv")]


@pytest.mark.parametrize("study", STUDIES)
def test_a_run_that_asked_for_nothing_goes_on_too(cli, monkeypatch, ctrl_c_works, study):
    def stop_at_the_sixth(*fixture, play=Matchup.play, played=count(1)):  # noqa: B008
        if next(played) == 6:
            signal.raise_signal(signal.SIGINT)
        return play(*fixture)

    command = [*STUDIES[study], "--workers", 1]
    with monkeypatch.context() as patch:
        patch.setattr(Matchup, "play", stop_at_the_sixth)
        stopped = cli(*command, "--seed", 4)
    assert stopped.exit_code == 130 and "with --resume last goes on" in stopped.stderr
    cli("sim", "battlechrome", *RANDOM, "--workers", 1, "-n", 1)
    resumed = cli(*command, "--resume", "last")
    assert "5 of them read back" in resumed.stderr and not Path("last").exists()
    assert resumed.stdout == cli(*command, "--seed", 4).stdout


def test_what_a_kept_run_lacks_is_played_again(cli):
    def sim(battles, *more):
        return cli("sim", "battlechrome", *RANDOM, *SHORT, "--workers", 1, "--seed", 1, "-n", battles, *more)

    assert "starts from the beginning" in sim(2, "--resume", "last").stderr
    assert "read back" not in sim(4, "--resume", "last", "--csv", "a.csv").stderr
    assert "2 of them read back" in sim(5, "--resume", "last", "--csv", "a.csv").stderr
    sim(5, "--resume", "last", "--events", "a-events.csv")
    sim(5, "--csv", "b.csv", "--events", "b-events.csv")
    assert Path("a.csv").read_text() == Path("b.csv").read_text()
    assert Path("a-events.csv").read_text() == Path("b-events.csv").read_text()


def test_kept_runs_are_bounded_and_never_stop_a_run(cli, data_folder, monkeypatch):
    def sim(seed, *more):
        return cli("sim", "battlechrome", *RANDOM, *SHORT, "--workers", 1, "--seed", seed, "-n", 6, *more)

    (runs := data_folder / "runs").write_text("in the way")
    assert sim(1).exit_code == 0
    runs.unlink()
    monkeypatch.setattr(kept_runs, "MOST_RUNS", 2)
    monkeypatch.setattr(kept_runs, "LARGEST_RUN", 500)
    printed = [sim(seed).stdout for seed in range(5)]
    assert [500 <= file.stat().st_size < 800 for file in runs.iterdir()] == [True] * 3
    resumed = sim(4, "--resume", "last")
    assert "3 of them read back" in resumed.stderr and resumed.stdout == printed[4]
    monkeypatch.setattr(kept_runs, "MOST_BYTES", 800)
    sim(5)
    assert len(list(runs.iterdir())) == 2


def test_a_finished_simulation_can_be_made_longer_or_shorter(cli):
    def sim(battles, *more):
        return cli("sim", "battlechrome", *RANDOM, *SHORT, "--workers", 1, "--seed", 1, "-n", battles, *more)

    for battles in (4, 8, 2):
        assert sim(battles, "--resume", "run").stdout == sim(battles).stdout
    assert len(Path("run").read_text().splitlines()) == 9


@pytest.mark.parametrize(
    ("flags", "edit", "words"),
    [
        (["--seed", 2], ("", ""), "the seed 1, not 2"),
        (["--force", "tiger"], ("", ""), "other flags or other content"),
        ([], ('"version":1', '"version":2'), "newer Hardpoint"),
        ([], ('"number":1,', '"number":1,,'), "line 3 is damaged"),
        ([], ('"seating":[1,0]', '"seating":[1,7]'), "line 3 is damaged"),
    ],
)
def test_a_file_from_another_run_is_refused_and_nothing_is_overwritten(cli, flags, edit, words):
    command = [
        "sim",
        "battlechrome",
        *RANDOM,
        *SHORT,
        "--workers",
        1,
        "-n",
        3,
        "--resume",
        "run",
        "--csv",
        "rows",
    ]
    cli(*command, "--seed", 1)
    Path("run").write_text(Path("run").read_text().replace(*edit))
    before = [Path(name).read_text() for name in ("run", "rows")]
    refused = cli(*command, *flags)
    assert (refused.exit_code, refused.stdout) == (2, "") and words in refused.stderr
    assert [Path(name).read_text() for name in ("run", "rows")] == before


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_a_run_that_the_first_release_began_goes_on(cli, game):
    sample = (Path(__file__).with_name("runs-1") / f"{game}.jsonl").read_bytes()
    Path("run").write_bytes(sample)
    resumed = cli("sim", game, *RANDOM, "-n", 3, "--workers", 1, "--resume", "run")
    assert resumed.exit_code == 0 and "2 of them read back" in resumed.stderr, resumed.stderr
    assert Path("run").read_bytes().startswith(sample) and len(Path("run").read_bytes().splitlines()) == 4


def test_a_released_run_of_frame_zero_goes_on(cli):
    Path("run").write_bytes((Path(__file__).with_name("runs-1") / "frame-zero-demo.jsonl").read_bytes())
    resumed = cli("sim", "frame-zero", "--scenario", "demo", "-n", 3, "--workers", 1, "--resume", "run")
    assert resumed.exit_code == 0 and "2 of them read back" in resumed.stderr, resumed.stderr


def test_version_1_of_the_file_is_still_read(tmp_path):
    sample = Path(__file__).with_name("run-1.jsonl").read_bytes()
    (path := tmp_path / "run").write_bytes(sample)
    duel = matchup()
    vars(duel)["digest"] = json.loads(sample.splitlines()[1])["matchup"]  # today's content may differ
    with closing(Journal(str(path), None)) as journal:
        entries = [journal.recall(fixture) for fixture in fixtures(duel, 3)]
    assert journal.seed == 1
    assert [entry and entry.battle for entry in entries] == [
        Outcome(0, 157974076829889, [0, 1], [1], [1, 33], "destroyed", 255, 9, [(1, "Laser M", 8)]),
        Crash(1, 2244062864135, [1, 0], "KeyError: 'boom'"),
        None,
    ]


def test_a_run_from_before_a_repricing_keeps_the_earlier_prices_and_a_new_run_does_not(cli):
    """The default forces have Rifle Squads, which went from 6 to 10."""
    Path("run").write_bytes((Path(__file__).with_name("runs-1") / "fire-and-steel.jsonl").read_bytes())
    command = ["sim", "fire-and-steel", *RANDOM, "-n", 2, "--workers", 1, "--json"]
    old, new = (json.loads(cli(*command, *more).stdout)["fielded"] for more in (["--resume", "run"], []))
    assert [side["cost"] for side in old] != [side["cost"] for side in new]
