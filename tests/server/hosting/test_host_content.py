"""What a stranger or a guest sends is looked up in stock content only."""

import json
import shutil
import tomllib
from importlib import resources

import pytest

from hardpoint.plugin.registry import find_game
from hardpoint.workshop.work import copy_of
from tests.content.samples import DESIGNS, design, folder_with, pack
from tests.server.running import KEY, Server

SEATS = ["human", "guest"]
THUNDER = "frozen-thunder"


def own(game, unit, **changes):
    return {**copy_of(find_game(game), unit), **changes}


def nested(game, id):
    """A force that names a part or a unit."""
    return {
        "battlechrome": {"name": "x", "frame": "Medium Normal NT", "systems": [id]},
        "car-combat": {"name": "x", "chassis": id},
        "frame-zero": {"name": "x", "frames": [{"loadout": id}]},
    }.get(game, {"name": "x", "units": [id]})


def secret_pack(game):
    """It adds a part or a unit called Hidden-Gem."""
    if game in (THUNDER, "fire-and-steel"):
        section, thing = (
            ("units", own(game, "badger")) if game == THUNDER else ("counters", own(game, "tiger"))
        )
    else:
        section = {"battlechrome": "systems", "car-combat": "chassis", "frame-zero": "loadouts"}[game]
        stock = resources.files(f"hardpoint.games.{game.replace('-', '_')}") / "data" / f"{section}.toml"
        thing = tomllib.loads(stock.read_text(encoding="utf-8"))[section][0]
    kept = {key: value for key, value in thing.items() if key not in ("id", "aliases")}
    return json.dumps({section: [{**kept, "name": "Hidden-Gem"}]})


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("library"), shared=True) as server:
        yield server


@pytest.fixture
def host(running):
    shutil.rmtree(running.folder / "content", ignore_errors=True)
    return running


def as_stranger(host, game):
    """Every answer about a game that needs no token."""
    calls = [("GET", route, None) for route in ("", "/cover", "/guide", "/schemas/pack", "/left-out")]
    forces = ["hidden-gem", "hidden-gen", nested(game, "hidden-gem"), nested(game, "hidden-gen")]
    calls += [("POST", "/force", {"force": force}) for force in [*forces, find_game(game).forces()[1].id]]
    calls.append(("POST", "/prices", {"settings": {}}))
    return [host.call(method, f"games/{game}{route}", body=body).text for method, route, body in calls]


@pytest.mark.parametrize("game", DESIGNS)
def test_a_stranger_cannot_tell_what_is_in_the_hosts_folder(host, game):
    empty = as_stranger(host, game)
    folder = folder_with(
        host.folder, game, parts=secret_pack(game), posing=f'source = "book"\n{DESIGNS[game]}'
    )
    asked = host.call("POST", f"games/{game}/force", KEY, {"force": nested(game, "hidden-gem")})
    assert asked.status_code == 200, asked.text
    assert as_stranger(host, game) == empty
    (folder / "faulty.toml").write_text(f"{pack(game)}\ncolour = 1")
    assert as_stranger(host, game) == empty
    assert "faulty.toml" in host.call("GET", f"games/{game}/left-out", KEY).text
    assert host.call("GET", f"games/{game}/cover", KEY).status_code == 200


@pytest.mark.parametrize("game", DESIGNS)
def test_a_guest_fields_a_force_of_their_own_but_nothing_of_the_hosts(host, game):
    folder_with(host.folder, game, parts=secret_pack(game))
    battle = host.start(game, SEATS)
    for id in ("hidden-gem", "hidden-gen"):
        refusal = battle.post("join", 1, {"name": "Ann", "force": nested(game, id)}, expect=422)["detail"]
        assert "unknown" in refusal
        assert "hidden-gem" not in refusal.replace(repr(id), "", 1).lower()
    force = own(game, find_game(game).scenarios()[0].forces[1] if game != THUNDER else "badger")
    battle.post("join", 1, {"name": "Ann", "force": force})
    assert battle.see(1)["view"] is not None


@pytest.mark.parametrize("game", DESIGNS)
def test_a_pack_that_breaks_during_the_lobby_shows_guests_no_path(host, game):
    battle = host.start(game, SEATS)
    folder_with(host.folder, game, faulty=f"{pack(game)}\ncolour = 1")
    force = find_game(game).scenarios()[0].forces[1]
    replies = [
        battle.call("GET", "status", 1),
        battle.call("POST", "table", 1, {}),
        battle.call("POST", "join", 1, {"name": "Ann", "force": force}),
    ]
    assert replies[-1].status_code == 409
    assert not any("faulty.toml" in reply.text or str(host.folder) in reply.text for reply in replies)


@pytest.mark.parametrize("game", DESIGNS)
def test_a_guest_gets_the_stock_force_though_a_file_of_the_hosts_has_its_id(host, game):
    id = "badger" if game == THUNDER else find_game(game).scenarios()[0].forces[1]
    rival = "sand" if game == THUNDER else own(game, find_game(game).scenarios()[0].forces[0])
    battle = host.start(game, SEATS, forces=[rival, rival])
    secret = own(game, id, name="Hidden Gem") | ({"units": ["tiger"]} if game == "fire-and-steel" else {})
    folder_with(host.folder, game, **{id: json.dumps(secret)})
    battle.post("join", 1, {"name": "Ann", "force": id})
    battle.post("concede", 1)
    setup = battle.call("GET", "record", 1).json()["setup"]
    assert "Hidden Gem" not in json.dumps(setup)
    assert game != "fire-and-steel" or len(setup["sides"][1]["units"]) > 1


def test_a_packs_parts_hold_for_the_guest_too_and_the_host_fields_a_design_of_their_own(host):
    game = "battlechrome"
    parts = secret_pack(game).replace("Hidden-Gem", "Cannon H")
    folder_with(host.folder, game, parts=parts, mine=design(game, "Mine"))
    battle = host.start(game, SEATS, forces=["mine", "mine"])
    battle.post("join", 1, {"name": "Ann", "force": tomllib.loads(design(game, "Hers"))})
    battle.post("concede", 1)
    setup = battle.call("GET", "record", 1).json()["setup"]
    assert [unit["name"] for unit in setup["units"]] == ["Mine", "Hers"]
    assert [(system["name"], system["source"]) for system in setup["systems"]] == [("Cannon H", "user")]


@pytest.mark.parametrize("scenario", [None, "random"])
def test_a_faction_buys_a_guest_none_of_the_hosts_designs(host, scenario):
    game = find_game(THUNDER)
    copies = [own(THUNDER, unit.id, name=f"Hidden Gem {unit.id}") for unit in game.units()]
    of_sand = {f"gem{n}": json.dumps(copy) for n, copy in enumerate(copies) if copy.get("faction") == "sand"}
    folder_with(host.folder, THUNDER, **of_sand, sand=DESIGNS[THUNDER])
    battle = host.start(THUNDER, SEATS, scenario=scenario, forces=["unef", "unef"])
    battle.post("join", 1, {"name": "Ann", "force": "sand"})
    battle.post("concede", 1)
    assert "Hidden Gem" not in battle.call("GET", "record", 1).text
