"""The workshop's routes."""

import base64
import json
from itertools import product
from xml.etree import ElementTree

import pytest

import hardpoint
from tests.server.running import KEY
from tests.workshop.bench import everything

GAME = "games/battlechrome"
DESIGN = {"name": "Über <b>", "frame": "Small Normal", "systems": ["Cannon M"]}
HOST_ONLY = {
    "workshop/work": {"design": DESIGN},
    "workshop/copy": {"id": "tiger"},
    "workshop/match": {"design": DESIGN},
    "workshop/import": {"name": "a.json", "base64": base64.b64encode(json.dumps(DESIGN).encode()).decode()},
    "workshop/export": {"design": DESIGN},
    "library/save": {"design": DESIGN},
    "library/open": {"id": "über-b"},
    "library/delete": {"id": "über-b"},
    "odds": {},
}


def post(server, route, body, expect=200):
    reply = server.call("POST", f"{GAME}/{route}", None, body)
    assert reply.status_code == expect, reply.text
    return reply.json()


def test_the_workshop_is_the_hosts_alone(shared):
    assert [shared.call("GET", f"{GAME}/workshop", key).status_code for key in (None, KEY)] == [401, 200]
    for route, body in HOST_ONLY.items():
        statuses = [shared.call("POST", f"{GAME}/{route}", key, body).status_code for key in (None, KEY)]
        assert statuses == [401, 200], route


def test_a_saved_design_is_a_unit_with_the_same_verdict_everywhere(server):
    edit = {"op": "add", "path": ["systems"], "value": "Cannon VH"}
    shown = post(server, "workshop/work", {"design": DESIGN, "edit": edit, "settings": {"budget": 10}})
    saved = post(server, "library/save", {"design": shown["design"]})
    units = {unit["id"]: unit for unit in server.call("GET", GAME).json()["units"]}
    assert (units[saved["id"]]["source"], units[saved["id"]]["cost"]) == ("user", 4 + 2 + 8)
    checked = post(server, "force", {"force": saved["id"], "settings": {"budget": 10}})
    assert checked["problems"] == [problem["text"] for problem in shown["problems"]] != []
    assert post(server, "workshop/export", {"design": shown["design"]})["text"] == saved["text"]
    assert "has changed" in post(server, "library/save", {**saved, "text": ""}, 409)["detail"]
    post(server, "library/delete", {"id": saved["id"]})
    assert server.call("GET", f"{GAME}/workshop").json()["library"] == []


def test_a_match_starts_a_battle(server):
    match = post(server, "workshop/match", {"design": DESIGN})
    del match["rival"]
    assert server.start(**match).see()["options"]


@pytest.mark.parametrize(("game", "kind"), [("fire-and-steel", "counter"), ("frozen-thunder", "unit")])
def test_a_design_cannot_name_a_file(server, game, kind, tmp_path):
    stock = server.call("GET", f"games/{game}").json()["units"][-1]["id"]
    design = server.call("POST", f"games/{game}/workshop/copy", None, {"id": stock}).json()["design"]
    (tmp_path / "unit.json").write_text(json.dumps(design))
    path = str(tmp_path / "unit.json")
    force = {"design": {"name": "A", "units": [path]}}
    for route in ("workshop/work", "workshop/match", "workshop/export", "library/save", "workshop/copy"):
        reply = server.call("POST", f"games/{game}/{route}", None, {"id": path} if "copy" in route else force)
        refusal = f"unknown {'unit' if 'copy' in route else kind} '"
        assert (reply.status_code, refusal in reply.text) == (422, True), route


def test_a_bad_import_names_the_file(server):
    text = b'name = "A"\nframe = "Small"\nsystems = ["Sheild"]'
    said = post(server, "workshop/import", {"name": "a.toml", "base64": base64.b64encode(text).decode()}, 422)
    assert said["detail"].startswith(
        "a.toml: systems, item 1: unknown System 'Sheild'. Did you mean 'Shield'"
    )


def test_anyone_may_fetch_a_schema(shared):
    assert shared.call("GET", f"{GAME}/schemas/unit.json").json()["required"] == ["name", "frame"]
    assert "Did you mean 'unit'" in shared.call("GET", f"{GAME}/schemas/unti").json()["detail"]


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_any_character_in_any_field_is_saved_or_refused_in_words(server, game):
    def call(route, body):
        reply = server.call("POST", f"games/{game}/{route}", None, body)
        assert reply.status_code in (200, 422), reply.text
        return reply.json()

    for blank in server.call("GET", f"games/{game}/workshop").json()["blanks"].values():
        bench = call("workshop/work", {"design": blank})["bench"]
        fields = [part for part in everything(bench) if part.get("kind") == "Text"]
        for field, odd in product(fields, ["\v\n", "\0", "\x1b", "\x7f\n", "\x85", "\uffff"]):
            shown = call("workshop/work", {"design": blank, "edit": {**field["edit"], "value": f"a{odd}b"}})
            if "design" not in shown:
                assert "control characters" in shown["detail"]
                continue
            ElementTree.fromstring(shown["portrait"])
            saved = call("library/save", {"design": shown["design"]})
            assert call("library/open", {"id": saved["id"]})["design"] == shown["design"]
            assert call("workshop/export", {"design": shown["design"]})["text"] == saved["text"]
            call("library/delete", {"id": saved["id"]})
