"""Sheets over HTTP."""

import pytest

from tests.sheets.reading import read

UNSAVED = {"name": "Набросок", "frame": "Medium Normal", "systems": ["Cannon H"]}


def test_ids_and_unsaved_designs_are_printed(server):
    job = {"forces": [UNSAVED, "tanto"], "paper": "letter"}
    reply = server.call("POST", "games/battlechrome/sheets", body=job)
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/pdf")
    first = read(reply.content)[0]
    assert "Набросок" in first.text and "Tanto" in first.text


def test_a_scenario_that_is_offered_prints_as_a_briefing(server):
    offered = server.call("GET", "games/car-combat/sheets").json()["scenarios"]
    reply = server.call("POST", "games/car-combat/sheets", body={"scenario": "convoy"})
    assert f"BRIEFING {offered['convoy']}" in read(reply.content)[0].text


def test_only_the_host_may_print(shared):
    token = shared.start().tokens[0]
    assert shared.call("GET", "games/battlechrome/sheets", token).status_code == 401
    assert shared.call("POST", "games/battlechrome/sheets", token, {"forces": ["tanto"]}).status_code == 401


@pytest.mark.parametrize("game", ["fire-and-steel", "frozen-thunder"])
def test_no_path_is_opened(server, tmp_path, game):
    ground = tmp_path / "ground.toml"
    ground.write_text('name = "Private"\nterrain = """\n...\n...\n"""')
    path, inner = str(ground), str(ground) if game == "fire-and-steel" else {"unit": str(ground)}
    for job in (
        {"map": path},
        {"scenario": path},
        {"forces": [path]},
        {"forces": [{"name": "A", "units": [inner]}]},
    ):
        reply = server.call("POST", f"games/{game}/sheets", body=job)
        assert reply.status_code == 422 and "unknown" in reply.json()["detail"], job
        assert "unknown key" not in reply.json()["detail"]


@pytest.mark.parametrize(
    ("game", "job", "told"),
    [
        ("battlechrome", {"forces": ["tanto"] * 41}, "at most 40"),
        ("battlechrome", {"forces": ["phoenix"], "settings": {"budget": 1}}, "is not legal"),
        ("frozen-thunder", {"forces": [{"units": [{"unit": "infantry", "count": 1000}]}]}, "at most 200"),
        ("frozen-thunder", {"forces": [{"units": [{"unit": "defiance", "count": 200}]}]}, "print less"),
    ],
)
def test_too_much_is_refused(server, game, job, told):
    reply = server.call("POST", f"games/{game}/sheets", body=job)
    assert reply.status_code == 422 and told in reply.json()["detail"]
