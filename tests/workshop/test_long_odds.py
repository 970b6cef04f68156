"""Long odds show progress, can be cancelled, and hold up nobody else."""

import multiprocessing
import time

import pytest
from typer.testing import CliRunner

from hardpoint.base.progress import COUNTING
from hardpoint.cli import odds as command_line
from hardpoint.cli.app import app
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.workshop.odds_page import odds_page
from hardpoint.workshop.work import copy_of
from tests.club.in_process import Club
from tests.workshop.bench import sent

CARS, VOLLEYS = "games/car-combat/odds", "games/frozen-thunder/odds"


def broadside(distance):
    return {"answers": {"attacker": "defiance", "target": "hayden", "range": distance}}


@pytest.fixture
def club(data_folder, monkeypatch):
    monkeypatch.setattr(limits, "QUICK_ODDS_SECONDS", 0.0)
    monkeypatch.setattr(limits, "ODDS_UNASKED_SECONDS", 600.0)
    with Club(data_folder) as running:
        yield running


def test_long_odds_come_in_the_end_and_see_the_members_library(club):
    ann, game = club.invite("Ann"), find_game("car-combat")
    saved = club.post("games/car-combat/library/save", ann.token, {"design": copy_of(game, "scorpion")})
    answers = {"weapon": "Sidearm", "facing": "rear"}
    question = {"answers": {**answers, "target": saved["id"]}}
    page = club.post(CARS, ann.token, question)
    assert page["progress"] == {"stage": COUNTING, "share": 0} and page["parts"]
    while "progress" in page:
        page = club.post(CARS, ann.token, question)
    direct = sent(odds_page(game, {**answers, "target": "scorpion"}))["odds"]
    assert page["odds"]["exact"] and page["odds"]["charts"] == direct["charts"]
    assert not club.app.state.long_odds.jobs


def test_they_hold_up_nobody_and_end_when_cancelled_or_no_longer_asked_for(club, monkeypatch):
    ann, before = club.invite("Ann"), set(multiprocessing.active_children())
    monkeypatch.setattr(limits, "LONG_ODDS_EACH", 1)
    assert "progress" in club.post(VOLLEYS, body=broadside(3))
    assert "Cancel one" in club.post(VOLLEYS, body=broadside(2), expect=429)["detail"]
    assert "odds" in club.post("games/battlechrome/odds", ann.token)
    club.post(f"{VOLLEYS}/cancel", ann.token, broadside(3))  # which is not hers
    (process,) = set(multiprocessing.active_children()) - before
    club.post(f"{VOLLEYS}/cancel", body=broadside(3))
    assert not process.is_alive()

    monkeypatch.setattr(limits, "ODDS_UNASKED_SECONDS", 0.0)
    assert "progress" in club.post(VOLLEYS, body=broadside(2))
    for _ in range(600):
        if club.app.state.long_odds.jobs:
            time.sleep(0.1)
    assert not club.app.state.long_odds.jobs


def test_the_command_shows_progress_to_a_terminal_only(monkeypatch):
    monkeypatch.setattr(command_line, "QUIET_SECONDS", 0.0)
    flags = [
        "odds",
        "car-combat",
        "--weapon",
        "sidearm",
        "--target",
        "scorpion",
        "--facing",
        "rear",
        "--json",
    ]
    piped = CliRunner().invoke(app, flags, env={"TTY_COMPATIBLE": "0"})
    shown = CliRunner().invoke(app, flags, env={"TTY_COMPATIBLE": "1", "FORCE_COLOR": "1", "TERM": "xterm"})
    assert (piped.stderr.strip(), piped.stdout) == ("", shown.stdout)
    assert COUNTING in shown.stderr and "Ctrl-C cancels" in shown.stderr
