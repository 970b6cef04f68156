"""A damaged row costs only itself."""

import sqlite3
from contextlib import closing

import pytest

from hardpoint.server.storage.database import FILE_NAME
from tests.server.running import Server

NOT_UTF8 = "CAST(x'7bff7d' AS TEXT)"
BATTLES = [
    *(
        f"UPDATE {table} SET {column} = {value} WHERE {key} = ?"
        for table, column, key in [
            ("battles", "summary", "id"),
            ("battles", "sitting", "id"),
            ("battles", "game", "id"),
            ("headers", "header", "battle"),
            ("moves", "move", "number = 1 AND battle"),
        ]
        for value in (f"substr({column}, 1, 9)", NOT_UTF8, "'[]'", "'{}'")
    ),
    f"UPDATE battles SET id = {NOT_UTF8} WHERE id = ?",
    "DELETE FROM headers WHERE battle = ?",
    "DELETE FROM moves WHERE battle = ?",
    "DELETE FROM moves WHERE number = 1 AND battle = ?",
]
TRACKERS = [
    *(
        f"UPDATE trackers SET {column} = {value} WHERE id = ?"
        for column in ("setup", "game")
        for value in ("'{'", NOT_UTF8, "'{}'")
    ),
    *(f"UPDATE tracker_steps SET ledger = {value} WHERE tracker = ?" for value in ("'{'", NOT_UTF8, "'{}'")),
]


def spoil(folder, changes):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("UPDATE battles SET due = 1")
        for statement, id in changes:
            assert database.execute(statement, [id]).rowcount


def played(server):
    battle = server.start(seed=1)
    battle.play(2)
    return battle


def tracked(server):
    id = server.call("POST", "games/car-combat/trackers", body={"forces": ["jackal"] * 2}).json()["id"]
    acted = server.call("POST", f"trackers/{id}/acts", body={"version": 0, "act": 0})
    assert acted.json()["version"] == 1
    return id


def test_damaged_battles_are_listed_as_such_and_can_be_deleted(tmp_path):
    with Server(tmp_path) as server:
        sound, *spoilt = [played(server) for _ in range(len(BATTLES) + 1)]
    spoil(tmp_path, zip(BATTLES, (battle.id for battle in spoilt), strict=True))
    with Server(tmp_path) as server:
        rows = server.call("GET", "battles").json()
        mended = {battle.id for battle, how in zip(spoilt, BATTLES, strict=True) if "summary" in how}
        assert len(rows) == len(BATTLES) + 1
        assert {row["id"] for row in rows if not row["damaged"]} - mended == {sound.id}
        for battle in spoilt:
            battle.server = server
            assert battle.call("GET", "", 0).status_code in ([200] if battle.id in mended else [404, 422])
        for row in rows:
            if row["id"] != sound.id:
                assert server.call("DELETE", f"battles/{row['id']}").status_code == 200
        assert [row["id"] for row in server.call("GET", "battles").json()] == [sound.id]
        sound.server = server
        assert sound.act(0)["version"]


def test_a_battle_whose_summary_is_cut_short_plays_on_and_is_mended(server):
    battle = played(server)

    def row():
        return next(row for row in server.call("GET", "battles").json() if row["id"] == battle.id)

    spoil(server.folder, [(BATTLES[0], battle.id)])
    assert (row()["damaged"], row()["opens"]) == ("This battle is damaged: its summary cannot be read.", True)
    battle.act(0)
    assert not row()["damaged"]


def test_a_damaged_token_or_line_of_chat_spares_the_battle(tmp_path):
    with Server(tmp_path) as server:
        battle = played(server)
        battle.post("chat", 0, {"text": "Hello"})
    tokens = f"UPDATE tokens SET hash = {NOT_UTF8} WHERE seat IS NULL AND battle = ?"
    spoil(tmp_path, [(tokens, battle.id), (f"UPDATE chat SET text = {NOT_UTF8} WHERE battle = ?", battle.id)])
    with Server(tmp_path) as battle.server, battle.listen(0) as socket:
        assert "{\ufffd}" in socket.recv(timeout=60)


@pytest.mark.parametrize("statement", TRACKERS)
def test_a_damaged_tracker_is_listed_as_such_and_can_be_deleted(server, statement):
    sound, spoilt = tracked(server), tracked(server)
    spoil(server.folder, [(statement, spoilt)])

    def listed():
        return {
            row["id"]: "damaged" in row
            for row in server.call("GET", "games/car-combat/trackers").json()["saved"]
        }

    assert (listed()[sound], listed()[spoilt]) == (False, True)
    assert server.call("GET", f"trackers/{spoilt}").status_code == 422
    server.call("DELETE", f"trackers/{spoilt}")
    server.call("DELETE", f"trackers/{sound}")
    assert spoilt not in listed()
