"""The lab's jobs, on a real server."""

import csv
import io
import time

import pytest

from hardpoint.lab.matchup import arrange
from hardpoint.server.access import limits
from tests.server.running import KEY, Server

LANCER = {"name": "<b>Lancer</b>", "frame": "Medium Normal NT", "systems": ["Cannon H"]}
SIM = {"game": "battlechrome", "bots": ["random", "random"], "seed": 3}
RANK = {"game": "battlechrome", "bot": "random", "forces": ["phantom", "tiger", LANCER], "seed": 3}


class Lab:
    def __init__(self, server):
        self.server = server

    def call(self, method, path, body=None, expect=200):
        reply = self.server.call(method, f"lab/{path}".rstrip("/"), KEY, body)
        assert reply.status_code == expect, reply.text
        return reply

    def start(self, kind, body, **more):
        return self.call("POST", kind, {**body, **more}).json()["id"]

    def wait(self, job, until=lambda job: job["state"] not in ("queued", "running")):
        for _ in range(3000):
            if until(seen := self.call("GET", f"jobs/{job}").json()):
                return seen
            time.sleep(0.1)
        pytest.fail("it never happened")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lab"), shared=True) as server:
        yield Lab(server)


def test_a_simulation_of_an_inline_force_plays_the_same_battles_as_the_command_line(lab):
    job = lab.start("sim", SIM, forces=[LANCER, "phantom"], battles=12)
    done = lab.wait(job)
    matchup = arrange("battlechrome", None, [LANCER, "phantom"], SIM["bots"], {}, 3)
    played = [matchup.outcome(number) for number in range(12)]
    assert (done["state"], done["done"], done["total"]) == ("done", 12, 12)
    assert done["result"]["wins"] == [sum(one.won_by(entrant) for one in played) for entrant in range(2)]

    download = lab.call("GET", f"jobs/{job}/csv").content
    assert download.startswith(b"\xef\xbb\xbfbattle,")
    rows = list(csv.DictReader(io.StringIO(download.decode("utf-8-sig"))))
    assert [int(row["seed"]) for row in rows] == [one.seed for one in played]
    html = lab.call("GET", f"jobs/{job}/report").json()["html"]
    assert "&lt;b&gt;Lancer" in html and "<b>Lancer" not in html
    assert html in lab.call("GET", f"jobs/{job}/page").text


def test_a_ranking_whose_forces_are_illegal_fails_with_the_reason(lab):
    failed = lab.wait(lab.start("rank", RANK, settings={"budget": 15}))
    assert (failed["state"], failed["has_report"]) == ("failed", False)
    assert "Phantom: Budget" in failed["error"]


def test_the_page_is_told_what_can_be_ranked_and_why_the_rest_cannot(lab):
    found = lab.call("POST", "entrants", {"game": "battlechrome", "settings": {"budget": 20}}).json()
    assert {one["id"]: one["cost"] for one in found if not one["refusal"]} == {
        "phantom": 20,
        "gladiator": 8,
        "barbarian": 19,
    }
    assert "Budget: it costs 54" in found[0]["refusal"]


def test_a_cancelled_job_reports_what_it_has_and_a_table_plays_meanwhile(lab):
    job = lab.start("rank", RANK, battles=10_000, settings={"budget": 25})
    lab.wait(job, lambda job: job["done"] > 0)
    assert lab.server.start().play(5)["version"] > 0
    lab.call("GET", f"jobs/{job}/report", expect=409)
    lab.call("POST", f"jobs/{job}/cancel")
    stopped = lab.wait(job)
    _, *rows = lab.call("GET", f"jobs/{job}/csv").text.splitlines()
    assert stopped["state"] == "stopped" and 0 < stopped["done"] == len(rows) < stopped["total"] == 10_000
    html = lab.call("GET", f"jobs/{job}/report").json()["html"]
    assert "was stopped after" in html and "left out: Tiger" in html and "Budget: it costs 36" in html
    assert stopped["title"] == "2 forces, ranked"


def test_jobs_queue_up_to_a_limit(lab):
    jobs = [lab.start("sim", SIM, battles=limits.JOB_BATTLES) for _ in range(limits.JOBS_UNFINISHED)]
    assert "at a time" in lab.call("POST", "sim", SIM, expect=429).text
    assert lab.call("POST", f"jobs/{jobs[-1]}/cancel").json()["state"] == "stopped"
    states = [job["state"] for job in lab.call("GET", "").json()["jobs"]]
    assert states.count("running") == limits.JOBS_RUNNING
    for job in reversed(jobs):
        lab.call("DELETE", f"jobs/{job}")
    lab.call("GET", f"jobs/{jobs[0]}", expect=404)


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        ("sim", {**SIM, "battles": limits.JOB_BATTLES + 1}, "battles"),
        ("sim", {**SIM, "bots": ["my_bots:Sly"]}, "unknown player"),
        ("sim", {**SIM, "game": "chess"}, "unknown game"),
        ("sim", {**SIM, "until": 0}, "until"),
        ("rank", {**RANK, "bot": "my_bots:Sly"}, "unknown player"),
        ("rank", {**RANK, "forces": ["tiger"]}, "forces"),
        ("rank", {**RANK, "battles": 20_000}, "60,000 battles"),
    ],
)
def test_what_is_refused(lab, kind, body, words):
    assert words in lab.call("POST", kind, body, expect=422).json()["detail"]


def test_no_path_is_read(lab, tmp_path):
    (unit := tmp_path / "unit.toml").write_text('name = "Lancer"\nframe = "Medium Normal NT"')
    (scenario := tmp_path / "scenario.toml").write_text('name = "Mine"')
    forces = {"forces": [str(unit), "tiger"]}
    assert "unknown unit" in lab.call("POST", "sim", {**SIM, **forces}, expect=422).text
    assert "unknown unit" in lab.call("POST", "rank", {**RANK, **forces}, expect=422).text
    assert "unknown scenario" in lab.call("POST", "sim", {**SIM, "scenario": str(scenario)}, expect=422).text
    assert "unknown scenario" in lab.wait(lab.start("rank", RANK, scenario=str(scenario)))["error"]


def test_only_the_host_may_use_the_lab(lab):
    token = lab.server.start().tokens[0]
    asked = [("GET", "lab", None), ("POST", "lab/sim", SIM), ("POST", "lab/rank", RANK)]
    asked += [("GET", f"lab/jobs/1{tail}", None) for tail in ("", "/report", "/page", "/csv")]
    asked += [("POST", "lab/jobs/1/cancel", None), ("DELETE", "lab/jobs/1", None)]
    assert {lab.server.call(method, path, token, body).status_code for method, path, body in asked} == {401}
