import base64
import tomllib

import pytest

from tests.hex_maps.test_tmx import write_sample

GAME = "games/fire-and-steel"
CHART = {"columns": 2, "rows": 2, "first_column": 0, "layers": {"terrain": "..F."}}


def test_an_imported_tiled_map_is_saved_as_toml_and_played_on(server, tmp_path):
    raw = write_sample("fire-and-steel", tmp_path).read_bytes()
    upload = {"name": "vale.tmx", "base64": base64.b64encode(raw).decode()}
    file = server.call("POST", f"{GAME}/workshop/import", body=upload).json()
    saving = {key: file[key] for key in ("kind", "design", "text")}
    saved = server.call("POST", f"{GAME}/library/save", body=saving).json()
    written = server.folder / "content" / "fire-and-steel" / f"{saved['id']}.toml"
    assert tomllib.loads(written.read_text())["routes"] == file["design"]["routes"] != {}
    server.start("fire-and-steel", scenario="skirmish", settings={"map": saved["id"]})
    written.unlink()


@pytest.mark.parametrize(
    ("route", "change", "more", "cause"),
    [
        ("flip", {"layers": {}}, {"axis": "half-turn"}, "the layer 'terrain' needs one of its own"),
        ("art", {"layers": {"terrain": "..?."}}, {"chunks": []}, "the layer 'terrain' needs one of its own"),
        ("resize", {"layers": {"terrain": "....", "route:canal": "0000"}}, {}, "unknown layer 'route:canal'"),
        ("resize", {}, {"west": -2}, "That would leave no hexes."),
        ("generate", {}, {"recipe": "Moon", "seed": 1}, "unknown kind of country 'Moon'"),
        ("sight", {}, {"viewer": "On the ground", "start": 0, "end": 4}, "The map has only 4 hexes."),
    ],
)
def test_a_bad_request_is_told_why(server, route, change, more, cause):
    reply = server.call("POST", f"{GAME}/maps/{route}", body={"chart": CHART | change, **more})
    assert reply.is_client_error
    assert cause in reply.json()["detail"]


def test_only_the_host_of_a_hex_game_has_the_editor(server, shared):
    assert server.call("GET", f"{GAME}/maps/kit").is_success
    assert server.call("GET", "games/battlechrome/maps/kit").is_client_error
    assert shared.call("POST", f"{GAME}/maps/resize", body={"chart": CHART}).status_code in (401, 403)
