"""Each member's designs, which are hidden from the others and change nothing for them."""

import base64
import json
import re
import time
from pathlib import Path

import pytest

from hardpoint.server.access import limits
from tests.server.running import KEY

GAME = "games/battlechrome"
DESIGN = {"name": "Zephyr", "frame": "Small Normal", "systems": ["Cannon M"]}


@pytest.fixture
def ann(club):
    return club.invite("Ann")


@pytest.fixture
def bo(club, ann):
    return club.invite("Bo")


def save(club, token, design=DESIGN, game=GAME, expect=200, **more):
    return club.post(f"{game}/library/save", token, {"design": design, **more}, expect)


def write(club, person, name, text, game="battlechrome"):
    """Puts a file in a member's library, or with None in the host's."""
    folder = club.folder / "content" / (f"members/{person.id}" if person else "") / game
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def upload(text, name="sent.toml"):
    return {"name": name, "base64": base64.b64encode(text.encode()).decode()}


def challenge(club, person, rival, game="battlechrome", expect=200, **more):
    return club.post("challenges", person.token, {"game": game, "seats": ["human", rival], **more}, expect)


def accept(club, person):
    (listed,) = club.get("me", person.token)["challenges"]
    return club.post(f"challenges/{listed['id']}/accept", person.token)["battle"]


def forces(club, battle, person):
    status = club.get(f"battles/{battle}/status", person.token)
    assert not status["lobby"]
    return [seat["force"] for seat in status["seats"]]


@pytest.mark.parametrize(
    "id", ["battlechrome", "car-combat", "fire-and-steel", "frame-zero", "frozen-thunder"]
)
def test_one_id_is_each_owners_own_design_and_can_be_brought_to_a_challenge(club, ann, bo, id):
    game, names = f"games/{id}", {}
    units = club.get(game, None)["units"]
    unit = next(
        it["id"]
        for it in sorted(units, key=lambda it: it["cost"])
        if id != "frozen-thunder" or it["cost"] > 50
    )
    design = club.post(f"{game}/workshop/copy", ann.token, {"id": unit})["design"]
    for token, name in {KEY: "Hostling", ann.token: "Annling", bo.token: "Boling"}.items():
        file = save(club, token, {**design, "name": "Mine"}, game)
        assert (
            save(club, token, {**design, "name": name}, game, id=file["id"], text=file["text"])["id"]
            == "mine"
        )
        names[token] = name
    for token in [*names, None, *names]:  # twice, so that every cache is warm
        said = [
            club.call("GET", path, token).text for path in (game, f"{game}/workshop", f"{game}/shareable")
        ]
        said.append(club.call("POST", f"{game}/force", token, {"force": "mine"}).text)
        for text in said:
            assert [name for name in names.values() if name in text] == ([names[token]] if token else [])
            assert token == KEY or str(club.folder) not in text
    match = club.post(f"{game}/workshop/match", ann.token, {"design": {**design, "name": "Annling"}})
    terms = {"scenario": match["scenario"], "settings": match["settings"], "forces": ["mine", match["rival"]]}
    challenge(club, ann, bo.seat, id, **terms)
    battle = accept(club, bo)
    club.post(f"battles/{battle}/join", bo.token, {"name": "Bo", "force": "mine"})
    club.post(f"battles/{battle}/concede", bo.token)
    set_up = json.dumps(club.get(f"battles/{battle}/record", bo.token)["setup"])
    assert [name for name in names.values() if name in set_up] == ["Annling", "Boling"]


def test_anothers_design_is_not_found_or_suggested(club, ann, bo):
    save(club, ann.token)
    save(club, KEY, {**DESIGN, "name": "Zenith"})
    for id in ("zephyr", "zephir", "zenith", "zenit"):
        for path, body in [
            (f"{GAME}/library/open", {"id": id}),
            (f"{GAME}/library/delete", {"id": id}),
            (f"{GAME}/force", {"force": id}),
            (f"{GAME}/bundle", {"items": [{"kind": "unit", "id": id}]}),
            (f"{GAME}/sheets", {"forces": [id]}),
            ("challenges", {"game": "battlechrome", "forces": [id, "phoenix"]}),
            ("lab/sim", {"game": "battlechrome", "forces": [id, "phoenix"]}),
        ]:
            reply = club.call("POST", path, bo.token, body)
            assert reply.status_code in (403, 422), path
            assert not {"zephyr", "zenith"} & set(
                re.findall(r"\w+", reply.text.lower().replace(repr(id), ""))
            )


CHEAP_CANNON = '[[systems]]\nname = "Cannon M"\nchange = true\ncost = 0\n'


def test_a_pack_counts_only_in_its_owners_battles(club, ann, bo):
    def cost(token):
        return club.post(f"{GAME}/force", token, {"force": DESIGN})["cost"]

    def set_up_of(battle):
        club.post(f"battles/{battle}/concede", ann.token)
        return club.get(f"battles/{battle}/record", ann.token)["setup"]

    def between_members():
        challenge(club, ann, bo.seat, forces=[DESIGN, "phoenix"])
        club.post(
            f"battles/{(battle := accept(club, bo))}/join", bo.token, {"name": "Bo", "force": "phoenix"}
        )
        return set_up_of(battle)

    def against_a_bot():
        return set_up_of(challenge(club, ann, "random", forces=[DESIGN, "phoenix"])["battle"])

    stock, fair, alone = cost(None), between_members(), against_a_bot()
    write(club, None, "house.toml", CHEAP_CANNON)
    assert cost(KEY) < stock == cost(ann.token)
    assert (between_members(), against_a_bot()) == (fair, alone)
    write(club, ann, "house.toml", CHEAP_CANNON)
    assert cost(ann.token) < stock == cost(bo.token)
    assert between_members() == fair
    assert against_a_bot() != alone


def test_a_members_design_goes_to_the_hosts_lobby_and_a_faulty_pack_stops_no_battle(club, ann):
    save(club, ann.token)
    battle = club.start(seats=[f"guest:{ann.id}", "random"], forces=["phoenix", "excalibur"])
    club.post(f"battles/{battle.id}/join", ann.token, {"name": "Ann", "force": "zephyr"})
    assert forces(club, battle.id, ann) == ["Zephyr", "Excalibur"]
    write(club, ann, "house.toml", "[[systems]]\nname = 3\n")
    (cause,) = club.get(f"{GAME}/left-out", ann.token)["causes"]
    assert cause.startswith(str(Path("battlechrome/house.toml")))
    assert club.get(GAME, ann.token, expect=422)["detail"] == cause
    assert club.post(f"battles/{battle.id}/table", ann.token)["scene"]
    assert club.get(f"{GAME}/left-out", KEY)["causes"] == []


def test_a_members_own_scenario_is_for_bots(club, ann, bo):
    write(club, ann, "mine.toml", 'name = "Mine"\nforces = ["phoenix", "excalibur"]\n')
    assert challenge(club, ann, "random", scenario="mine")["battle"]
    assert "only stock scenarios" in challenge(club, ann, bo.seat, scenario="mine", expect=422)["detail"]


def test_a_members_file_names_no_other_by_path(club, ann):
    hosts = write(club, None, "zephyr.json", json.dumps(DESIGN))
    for path in (str(hosts), "../../../battlechrome/zephyr.json"):
        text = f'name = "Prying"\nforces = [{json.dumps(path)}, "phoenix"]\n'
        write(club, ann, "prying.toml", text)
        assert "Zephyr" not in club.call("GET", GAME, ann.token).text
        challenge(club, ann, "random", scenario="prying", expect=422)
        club.post(f"{GAME}/bundle", ann.token, {"items": [{"kind": "scenario", "id": "prying"}]}, 422)
    write(club, None, "prying.toml", 'name = "Prying"\nforces = ["./zephyr.json", "phoenix"]\n')
    club.start(scenario="prying")  # as the host's may


def test_a_members_map_opens_no_tile_set(club, ann):
    write(club, None, "secret.tsj", "not JSON", "fire-and-steel")
    tiled = {
        **{"type": "map", "orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd"},
        **{"width": 8, "height": 8, "tilewidth": 32, "tileheight": 28, "hexsidelength": 16},
        "layers": [{"type": "tilelayer", "name": "Ground", "width": 8, "height": 8, "data": [1] * 64}],
        "tilesets": [{"firstgid": 1, "source": "../../../fire-and-steel/secret.tsj"}],
    }
    write(club, ann, "prying.json", json.dumps(tiled), "fire-and-steel")
    (cause,) = club.get("games/fire-and-steel/left-out", ann.token)["causes"]
    assert "cannot be opened from here" in cause


def test_a_bundle_goes_from_one_library_to_another(club, ann, bo):
    save(club, ann.token)
    bundle = club.post(f"{GAME}/bundle", ann.token, {"items": [{"kind": "unit", "id": "zephyr"}]})
    assert club.post("bundles", bo.token, upload(bundle["text"]))["files"][0]["result"] == "added"
    assert [len(club.get(f"{GAME}/workshop", token)["library"]) for token in (bo.token, KEY)] == [1, 0]
    assert club.get("me", bo.token)["library"]["files"] == {"battlechrome": 1}


def test_a_library_has_a_quota_which_the_hosts_has_not(club, ann, monkeypatch):
    save(club, KEY, {**DESIGN, "name": "Other"})
    bundle = club.post(f"{GAME}/bundle", KEY, {"items": [{"kind": "unit", "id": "other"}]})
    monkeypatch.setattr(limits, "LIBRARY_FILES", 1)
    file = save(club, ann.token)
    card = club.get(f"{GAME}/editors/card", ann.token)["blanks"].popitem()[1]
    assert "limit of 1 files" in save(club, ann.token, expect=422)["detail"]
    assert "limit of 1 files" in save(club, ann.token, card, expect=422, kind="card")["detail"]
    assert "limit of 1 files" in club.post("bundles", ann.token, upload(bundle["text"]), 422)["detail"]
    monkeypatch.setattr(limits, "LIBRARY_BYTES", 10)
    larger, smaller = {**DESIGN, "name": "Zephyr the Second"}, {**DESIGN, "name": "Z"}
    assert "MB" in save(club, ann.token, larger, expect=422, id="zephyr", text=file["text"])["detail"]
    save(club, ann.token, smaller, id="zephyr", text=file["text"])
    save(club, KEY)


def test_a_member_has_one_quick_test_at_a_time_which_nobody_else_sees(club, ann, bo):
    save(club, ann.token)
    sim = {"game": "battlechrome", "forces": ["zephyr", "phoenix"], "battles": 2}
    club.post("lab/sim", ann.token, {**sim, "battles": 201}, 403)
    club.post("lab/sim", ann.token, {**sim, "bots": ["ace", "ace"]}, 403)
    first, last = (f"lab/jobs/{club.post('lab/sim', ann.token, sim)['id']}" for _ in range(2))
    for path, token in [(first, ann.token), (last, bo.token), (last, KEY)]:
        club.get(path, token, expect=404)
    assert club.get("lab")["jobs"] == []
    while (job := club.get(last, ann.token))["state"] in ("queued", "running"):
        time.sleep(0.1)
    assert (job["state"], job["result"]["battles"], job["has_report"]) == ("done", 2, False)
