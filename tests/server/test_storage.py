"""Never a lost battle: kills, full disks, backups, old databases, and records."""

import gzip
import json
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

import hardpoint
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.refusals import NotStored
from hardpoint.server.storage import database
from hardpoint.server.storage.database import FILE_NAME, Database
from hardpoint.server.storage.store import Store
from hardpoint.server.storage.trackers import Trackers
from hardpoint.server.tables import table_setup
from hardpoint.server.tables.battle_cache import BattleCache
from hardpoint.server.tables.table_state import Plan
from tests.server.running import Server

SAMPLES = Path(__file__).with_name("databases")


def open_cache(folder):
    return BattleCache(Store(Database(folder)), announce=lambda battle: None)


def seat_table(battle_cache, players=("human", "veteran"), play_on=True):
    table = table_setup.new_table(find_game("battlechrome"), Plan(), list(players), 1, False, False)
    return table_setup.admit(battle_cache, table, play_on)["id"]


def act(battle_cache, battle):
    with battle_cache.enter(battle) as cached:
        draft = cached.table.draft()
        draft.play(0, draft.options(0)[0])
        battle_cache.commit(cached, draft)


def record_of(battle_cache, battle):
    with battle_cache.enter(battle) as cached:
        return json.dumps(cached.table.referee.record_json())


def test_no_acknowledged_action_is_lost_when_the_server_is_killed(tmp_path):
    server = Server(tmp_path)
    battle = server.start(seats=["human", "human"], forces=["gorsky", "gorsky"], seed=1)
    acknowledged = 0
    for kills in (1, 2):
        killer = threading.Timer(0.003 * kills, server.process.kill)
        with suppress(httpx.TransportError):
            for played in range(200):
                if played == 7:
                    killer.start()
                battle.play(1)
                acknowledged += 1
        server.stop(kill=True)
        server = battle.server = Server(tmp_path)
        moves = battle.call("GET", "record", 0).json()["moves"][1:]
        chosen = len([move for move in moves if not move.get("automatic")])
        assert acknowledged <= chosen <= acknowledged + 1
        acknowledged = chosen
    with server:
        assert battle.play(3)["waiting"]


def test_bots_carry_on_after_a_restart_without_being_visited(tmp_path):
    battle = seat_table(open_cache(tmp_path), ["veteran", "random"], play_on=False)
    done = threading.Event()
    store = Store(Database(tmp_path))
    battle_cache = BattleCache(store, announce=lambda _: store.listing(1, 0)[0]["result"] and done.set())
    battle_cache.open()
    assert done.wait(120)
    battle_cache.close()
    assert store.load(battle).over


def test_a_full_disk_gives_an_error_and_leaves_the_battle_sound(tmp_path):
    battle_cache = open_cache(tmp_path)
    battle = seat_table(battle_cache)
    battle_cache.store.database.rows(
        "PRAGMA max_page_count = 1"
    )  # SQLite keeps what it has, and can add nothing
    with pytest.raises(NotStored, match="disk is full"):
        while True:
            before = record_of(battle_cache, battle)
            act(battle_cache, battle)
    assert record_of(battle_cache, battle) == before == record_of(open_cache(tmp_path), battle)
    battle_cache.store.database.rows("PRAGMA max_page_count = 100000")
    act(battle_cache, battle)
    assert before != record_of(battle_cache, battle) == record_of(open_cache(tmp_path), battle)


def test_idle_battles_leave_memory_and_come_back_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BATTLES_IN_MEMORY", 2)
    battle_cache = open_cache(tmp_path)
    battle = seat_table(battle_cache)
    act(battle_cache, battle)
    before = record_of(battle_cache, battle)
    for _ in range(3):
        seat_table(battle_cache)
    assert len(battle_cache) == 2
    battle_cache.evict(idle_seconds=0)
    assert len(battle_cache) == 0
    assert record_of(battle_cache, battle) == before


def test_a_locked_table_holds_up_no_other(tmp_path):
    battle_cache = open_cache(tmp_path)
    busy, free = seat_table(battle_cache), seat_table(battle_cache)
    before = record_of(battle_cache, free)
    with battle_cache.enter(busy):
        act(battle_cache, free)
    assert record_of(battle_cache, free) != before


def test_backup_copies_a_live_database(server, tmp_path):
    battle = server.start(seed=1)
    battle.play(5)
    command = [sys.executable, "-m", "hardpoint", "backup", str(tmp_path / FILE_NAME), "--data"]
    subprocess.run([*command, str(server.folder)], check=True, capture_output=True)
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
    assert json.loads(record_of(open_cache(tmp_path), battle.id)) == battle.call("GET", "record", 0).json()
    missing = subprocess.run([*command, str(tmp_path / "nowhere")], capture_output=True, text=True)
    assert (missing.returncode, "there is no database" in missing.stderr) == (2, True)


def test_each_schema_has_a_sample():
    versions = range(1, len(database.MIGRATIONS) + 1)
    assert {path.name for path in SAMPLES.iterdir()} == {f"schema-{version}.sql.gz" for version in versions}


def test_a_database_of_the_first_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(gzip.decompress((SAMPLES / "schema-1.sql.gz").read_bytes()).decode())
    store = Store(Database(tmp_path))
    tables = {row["id"]: store.load(row["id"]) for row in store.listing(10, 0)}
    states = sorted(
        (table.referee is not None, table.over, table.table_state.notice) for table in tables.values()
    )
    assert states == [(False, False, ""), (True, False, ""), (True, True, "")]
    assert [line["text"] for battle in tables for line in store.chat(battle)] == ["Good luck"]
    assert all(0 in store.tokens(battle).values() for battle in tables)
    trackers = Trackers(store.database)
    for game in ("car-combat", "frame-zero", "frozen-thunder"):
        (saved,) = [trackers.load(row["id"]) for row in trackers.listing(game)]
        assert saved.steps == 1
        assert len(saved.state.page().sections) == 2


def test_a_migration_is_all_or_nothing(tmp_path, monkeypatch):
    battle = seat_table(open_cache(tmp_path))
    released = database.MIGRATIONS
    monkeypatch.setattr(database, "MIGRATIONS", [*released, "DELETE FROM moves; NOT SQL;"])
    with pytest.raises(hardpoint.InputError, match="cannot be opened"):
        Database(tmp_path)
    monkeypatch.setattr(database, "MIGRATIONS", [*released, "CREATE TABLE later (x);"])
    store = Store(Database(tmp_path))
    assert store.database.rows("PRAGMA user_version") == [(len(released) + 1,)]
    assert store.load(battle).referee is not None


def test_a_too_new_or_damaged_database_is_refused_by_name_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    for content, said in ((path.read_bytes(), "too new"), (b"not a database" * 99, "cannot be opened")):
        path.write_bytes(content)
        with pytest.raises(hardpoint.InputError, match=f"{FILE_NAME}: .*{said}"):
            Database(tmp_path)
        assert path.read_bytes() == content


def test_a_record_is_uploaded_stepped_through_and_played_on_from(server):
    battle = server.start(seed=3, settings={"turn_limit": 2})
    battle.play()
    record = battle.call("GET", "record", 0)
    uploaded = server.http.post("records", content=record.content).json()["id"]
    assert server.call("GET", f"battles/{uploaded}/record").json() == record.json()
    for move in range(len(record.json()["moves"])):
        assert server.call("POST", f"battles/{uploaded}/review", body={"move": move, "seat": 1}).json()[
            "scene"
        ]
    branch = server.call(
        "POST", f"battles/{uploaded}/branch", body={"move": 5, "seats": ["human"] * 2}
    ).json()
    assert (
        server.call("GET", f"battles/{branch['id']}/record").json()["moves"][:6] == record.json()["moves"][:6]
    )
    assert server.call("GET", f"battles/{branch['id']}", branch["tokens"][0]).json()["result"] is None
    assert server.call("DELETE", f"battles/{uploaded}").status_code == 200
    assert server.call("GET", f"battles/{uploaded}/record").status_code == 404


def test_a_damaged_upload_is_refused_by_name(server):
    reply = server.http.post("records?name=old.json", content=b'{"format": "hardpoint-rec')
    assert (reply.status_code, reply.json()["detail"][:24]) == (422, "old.json: damaged record")
