"""The page's studies, and the jobs that are kept on the disk."""

import gzip
import json
import time
from pathlib import Path

import pytest

from hardpoint import game_ids
from hardpoint.lab.pricing.fair_price import Pricing
from hardpoint.lab.running.runner import Runner
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.lab_jobs import jobs
from hardpoint.server.lab_jobs.orders import Optimize, Price, WhatIf
from hardpoint.server.lab_jobs.process import MendedJournal
from hardpoint.server.lab_jobs.shelf import Shelf
from hardpoint.server.lab_jobs.status import Job
from hardpoint.server.lab_jobs.studies import prepare
from hardpoint.workshop import work
from tests.club.in_process import Club
from tests.server.running import KEY

DUEL = {"game": "battlechrome", "forces": ["tiger", "mongul"], "seed": 3}
WHAT_IF = {**DUEL, "changes": {"Missile H.accuracy": 2, "turn_limit": 3}, "battles": 4}
LANCER = {"name": "Lancer", "frame": "Medium Normal NT", "systems": ["Cannon H"]}


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    with Club(tmp_path) as running:
        yield running


def ended(club, path, token=KEY):
    while (job := club.get(path, token))["state"] in ("queued", "running"):
        time.sleep(0.1)
    return job


def played(order, journal=None):
    study, runner = prepare(order), Runner(journal=journal)
    study.run(runner)
    if journal is not None:
        journal.close()
    return study, study.report(runner)


def shelved(club, state="done", report=b"<p>Old</p>", **more):
    """A job as an earlier server left it."""
    job = Job("what-if", "battlechrome", "Old", state=state, order=WhatIf(**WHAT_IF), **more)
    job.has_report = state == "done"
    Shelf(club.folder / "lab").save(job, {"report": gzip.compress(report)} if job.has_report else None)
    return job


def test_a_job_that_was_cut_off_is_resumed_and_its_report_outlives_a_restart(club):
    job = shelved(club, "running")
    path, journal = f"lab/jobs/{job.id}", club.folder / "lab" / job.id / "battles.run"
    _, whole = played(job.order, MendedJournal(journal, 3))
    journal.write_bytes(b"".join(journal.read_bytes().splitlines(keepends=True)[:4]) + b'{"matchup":"')
    club.restart()
    found = club.get(path)
    assert (found["state"], found["done"], found["can_resume"]) == ("stopped", 3, True)

    for _ in range(2):  # a double click
        club.post(f"{path}/resume")
    found = ended(club, path)
    assert (found["state"], found["done"], found["notice"], journal.exists()) == ("done", 8, "", False)
    club.restart()
    assert club.get("lab")["jobs"] == [found]
    assert club.get(f"{path}/report")["html"] == whole and "What each side fielded" in whole
    club.post(f"{path}/resume", expect=409)
    club.ask("DELETE", path)
    assert list((club.folder / "lab").iterdir()) == []


def test_a_job_of_the_first_version_can_be_read_and_resumed():
    shelf = Shelf(Path(__file__).with_name("jobs-1"))
    (job,) = shelf.jobs()
    assert (job.title, job.done) == ("What should Tiger and Bi-Phase Armor cost?", 61)
    assert job.status().can_resume and job.order.units == ["tiger", "Bi-Phase Armor"]
    assert b"Tiger is worth about 21.9" in shelf.file(job, "report")


@pytest.mark.parametrize(("line", "recalled"), [(None, 8), (0, 0), (4, 3)])
def test_only_the_battles_after_a_damaged_line_are_played_again(tmp_path, line, recalled):
    order, file = WhatIf(**WHAT_IF), tmp_path / "battles.run"
    _, report = played(order, MendedJournal(file, 3))
    whole = file.read_bytes()
    file.write_bytes(b"\n".join(b"?" if at == line else it for at, it in enumerate(whole.split(b"\n"))))
    assert played(order, journal := MendedJournal(file, 3))[1] == report
    assert (journal.recalled, journal.mended, file.read_bytes()) == (recalled, line is not None, whole)


def test_damaged_files_are_named_and_an_edited_order_loads_no_code(club):
    garbled, torn, edited = (shelved(club, state) for state in ("done", "done", "stopped"))
    folder = club.folder / "lab"
    (folder / garbled.id / "job.json").write_text("[]")
    (folder / torn.id / "report.html.gz").write_bytes(gzip.compress(b"<p>Old</p>")[:-6])
    stored = json.loads((file := folder / edited.id / "job.json").read_text())
    file.write_text(json.dumps({**stored, "order": {**WHAT_IF, "bots": ["my_bots:Sly"]}}))
    club.restart()
    assert "job.json in the data folder is damaged" in club.get(f"lab/jobs/{garbled.id}")["error"]
    assert "is damaged" in club.get(f"lab/jobs/{torn.id}/report", expect=409)["detail"]
    assert club.get(f"lab/jobs/{torn.id}")["can_resume"]
    club.post(f"lab/jobs/{edited.id}/resume", expect=409)
    club.ask("DELETE", f"lab/jobs/{garbled.id}")
    assert not (folder / garbled.id).exists()


@pytest.mark.parametrize(("limit", "most"), [("JOBS_KEPT", 2), ("JOBS_KEPT_BYTES", 30_000)])
def test_the_oldest_reports_make_room_but_not_for_a_quick_test(club, monkeypatch, limit, most):
    old = [shelved(club, started=at).id for at in (1, 2, 3)]
    for id in old:
        (club.folder / "lab" / id / "rows.csv.gz").write_bytes(bytes(20_000))
    club.restart()
    monkeypatch.setattr(limits, limit, most)
    monkeypatch.setattr(jobs.Jobs, "_mind", lambda self, job: None)
    for kind, order in (("sim", {**DUEL, "keep": False}), ("what-if", WHAT_IF)):
        assert len(club.get("lab")["jobs"]) == 3
        new = club.post(f"lab/{kind}", KEY, order)["id"]
        club.post(f"lab/jobs/{new}/cancel")
    assert [job["id"] for job in club.get("lab")["jobs"]] == [new, old[-1]]
    assert {folder.name for folder in (club.folder / "lab").iterdir()} == {new, old[-1]}


def test_a_member_prices_a_design_from_their_own_library_and_nothing_is_stored(club):
    ann = club.invite("Ann")
    club.post("games/battlechrome/library/save", ann.token, {"design": LANCER})
    order = {"game": "battlechrome", "units": ["lancer"], "battles": 4, "seed": 1}
    for beyond in ({"battles": 201}, {"bot": "ace"}, {"units": []}, {"units": ["tiger", "mongul"]}):
        club.post("lab/price", ann.token, {**order, **beyond}, 403)
    path = f"lab/jobs/{club.post('lab/price', ann.token, order)['id']}"
    club.post(f"{path}/cancel", expect=404)
    job = ended(club, path, ann.token)
    assert (job["state"], job["done"], job["prices"][0]["name"]) == ("done", 4, "Lancer")
    assert not job["has_report"] and not (club.folder / "lab").exists()


def test_a_price_is_that_of_the_command_line():
    study, _ = played(Price(game="battlechrome", units=[LANCER], battles=16, seed=1))
    pricing = Pricing("battlechrome", None, [LANCER], "veteran", {}, 1, 16)
    pricing.run(Runner())
    (found,), (wanted,) = study.findings()["prices"], pricing.to_json()
    assert (found["price"], [found["low"], found["high"]]) == (wanted["fair"], wanted["interval"])


def test_the_design_that_a_search_finds_can_be_saved(club):
    effort = {"generations": 1, "population": 4, "battles": 1, "confirm": 2}
    study, report = played(Optimize(game="battlechrome", against=["gladiator"], seed=1, **effort))
    saved = club.post("games/battlechrome/library/save", KEY, {"design": study.design()})
    assert find_game("battlechrome").check(saved["id"], {}).cost <= 8 and "What each side fielded" in report


def test_the_forms_are_offered_what_the_studies_take(club):
    offers = {game: club.get(f"lab/games/{game}") for game in game_ids()}
    assert [game for game in offers if not offers[game]["has_prices"]] == ["frame-zero"]
    assert offers["frozen-thunder"]["design_kinds"] == ["force", "tank"]
    values = club.post("lab/what-if/values", KEY, DUEL)
    for listed in values, club.post("lab/rank/values", KEY, DUEL):
        assert {"key": "Missile H.weapon.accuracy", "now": "9"} in listed
        assert "turn_limit" in [value["key"] for value in listed]
    wares = club.post("lab/price/wares", KEY, {"game": "battlechrome"})
    assert {"id": "tiger", "name": "Tiger", "kind": "unit", "cost": 36} in wares
    assert "Bi-Phase Armor" in [ware["id"] for ware in wares]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({}, "Pick a value"),
        ({"changes": {"Missile H.accuracy": 9}}, "Missile H.accuracy is 9 already"),
        ({"changes": {"Missile H.acuracy": 8}}, "unknown value"),
        ({"sweep": {"key": "turn_limit", "values": [3]}}, "A sweep takes 2 to 40"),
        ({"sweep": {"key": "turn_limit", "values": [3, 4]}, "battles": 30_000}, "That makes 60,000"),
    ],
)
def test_a_refusal_names_no_flag(club, order, words):
    detail = club.post("lab/what-if", KEY, {**DUEL, **order}, 422)["detail"]
    assert detail.startswith(words) and "--" not in detail


def test_a_request_names_no_code_and_no_file(club):
    (unit := club.folder / "unit.json").write_text(json.dumps(LANCER))
    for bot in ("my_bots:Sly", str(unit), "ace:100"):
        for kind, key in (("what-if", {"bots": [bot]}), ("price", {"bot": bot}), ("optimize", {"bot": bot})):
            refusal = club.post(f"lab/{kind}", KEY, {"game": "battlechrome", **key}, 422)
            assert "unknown player" in refusal["detail"]
    club.post("lab/what-if", KEY, {**WHAT_IF, "forces": [str(unit), "tiger"]}, 422)
    for order in (Price, "units"), (Optimize, "against"):
        with pytest.raises(ValueError, match="unknown unit"):
            prepare(order[0](game="battlechrome", **{order[1]: [str(unit)]}))


def test_a_designer_says_which_unit_to_price_and_where_its_cost_is_typed():
    def to_price(game, design, **view):
        return work.work(find_game(game), design, view, {})["to_price"]

    counter = work.copy_of(find_game("fire-and-steel"), "tiger")
    force = {"name": "Two", "units": ["gorsky", counter]}
    assert to_price("fire-and-steel", counter) == {"unit": counter, "cost_path": ("cost",)}
    assert to_price("fire-and-steel", force, unit=1) == {"unit": counter, "cost_path": ("units", 1, "cost")}
    stock = to_price("fire-and-steel", force)
    assert (stock["unit"]["name"], stock["cost_path"]) == ("Gorsky", ())
    assert to_price("frozen-thunder", {"name": "None", "units": []})["unit"] is None
    assert to_price("frame-zero", work.copy_of(find_game("frame-zero"), "iron-wall")) is None
