"""Stored databases open with their links still good, and a backup keeps a club whole."""

import gzip
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from hardpoint.base.errors import InputError
from hardpoint.server.storage.backups.making import back_up
from hardpoint.server.storage.backups.restoring import restore
from hardpoint.server.storage.database import FILE_NAME, Database
from tests.club.in_process import Club
from tests.server.running import Remote
from tests.server.test_backups import change, content, query, rows

SAMPLES = Path(__file__).parents[1] / "server/databases"
ANN, BO = "member.Ann", "member.Bo"  # in the second version's sample


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def unpack(version, folder):
    change(folder / FILE_NAME, gzip.decompress((SAMPLES / f"schema-{version}.sql.gz").read_bytes()).decode())


def test_the_first_version_migrates_with_its_links_still_good(folder):
    unpack(1, folder)
    links = {
        f"link-{row}": (battle, seat)
        for row, battle, seat in query(folder / FILE_NAME, "SELECT rowid, battle, seat FROM tokens")
    }
    for token in links:  # the sample's own tokens are not known
        hash = sha256(token.encode()).hexdigest()
        change(folder / FILE_NAME, f"UPDATE tokens SET hash = '{hash}' WHERE 'link-' || rowid = '{token}'")
    before = rows(folder)
    Database(folder).close()
    assert {name: found for name, found in rows(folder).items() if found} == before
    with Club(folder) as club:
        assert len(links) == 8
        for token, (battle, seat) in links.items():
            assert club.get(f"battles/{battle}/status", token)["seat"] == seat
        listed = club.get("battles")
        assert [battle["damaged"] for battle in listed] == [""] * 3
        (under_way,) = [battle for battle in listed if battle["started"] and not battle["result"]]
        seat = under_way["waiting"][0]
        tokens = {at: token for token, (battle, at) in links.items() if battle == under_way["id"]}
        battle = Remote(
            club, {"id": under_way["id"], "tokens": [tokens.get(0), tokens.get(1)], "spectator": None}
        )
        assert battle.see(seat)["version"] < battle.act(seat)["version"]
        assert club.start(seats=[club.invite("Ann"), "random"]).see(0)["options"]


def check_the_sample_club(folder):
    with Club(folder) as club:
        assert [(it["name"], it["active"]) for it in club.get("members")] == [
            ("Ann", True),
            ("Bo", True),
            ("Cy", False),
        ]
        home = club.get("me", ANN)
        assert [battle["title"] for battle in home["finished"]] == ["Won"]
        assert home["record"][0]["people"] == {"won": 1, "drawn": 0, "lost": 0}
        (battle,) = [battle for battle in home["unfinished"] if battle["title"] == "Under way"]
        assert club.get(f"battles/{battle['id']}/clock", BO)["running"] == battle["wanted"] != []
        (league,), (campaign,) = club.get("leagues", ANN), club.get("me/campaigns", ANN)
        assert len(club.get(f"leagues/{league['id']}", BO)["battles"]) == 1
        assert club.get(f"campaigns/{campaign['id']}", ANN)["person"] == 0
        assert club.post(f"challenges/{home['challenges'][0]['id']}/accept", BO)["battle"]


def test_the_second_version_opens_whole(folder, tmp_path):
    unpack(2, folder)
    for each in (folder, tmp_path):
        Database(each).close()
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(folder / FILE_NAME, schema) == query(tmp_path / FILE_NAME, schema), "a step was edited"
    check_the_sample_club(folder)


def test_a_backup_keeps_every_table_and_each_library(folder, tmp_path):
    unpack(2, folder)
    Database(folder).close()
    library = (
        folder
        / "content/members"
        / query(folder / FILE_NAME, "SELECT id FROM members")[0][0]
        / "battlechrome"
    )
    library.mkdir(parents=True)
    (library / "mine.toml").write_text('name = "Mine"\nframe = "Medium Normal"\n')
    had = rows(folder), content(folder)
    assert [name for name, found in had[0].items() if not found] == ["tracker_steps"]
    back_up(folder, backup := tmp_path / "club.sqlite3", pytest.fail)
    shutil.rmtree(folder)
    for _ in range(2):
        assert restore(backup, folder).failures == []
        assert (rows(folder), content(folder)) == had
    check_the_sample_club(folder)


def test_a_restore_brings_back_no_revoked_link_spent_challenge_or_second_turn(folder, tmp_path):
    with Club(folder) as club:
        ann, bo = club.invite("Ann"), club.invite("Bo")
        battle = club.start(seats=[ann, bo])
        club.post("challenges", ann.token, {"game": "battlechrome", "seats": ["human", bo.seat]})
        back_up(folder, backup := tmp_path / "club.sqlite3", pytest.fail)
        battle.post("concede", 0)
        club.post(f"challenges/{club.get('me', bo.token)['challenges'][0]['id']}/accept", bo.token)
        club.ask("DELETE", f"players/{bo.id}/link")
        home = club.get("me", ann.token)
        assert restore(backup, folder).added["battle"] == 1
        assert club.get("me", ann.token) == home
        club.get("me", bo.token, expect=401)


def test_a_restore_leaves_out_a_withdrawn_challenge_and_names_a_battle_that_it_brings_back(folder, tmp_path):
    with Club(folder) as club:
        ann, bo = club.invite("Ann"), club.invite("Bo")
        battle = club.start(seats=[ann, bo])
        club.post("challenges", ann.token, {"game": "battlechrome", "seats": ["human", bo.seat]})
        back_up(folder, backup := tmp_path / "club.sqlite3", pytest.fail)
        (challenge,) = club.get("me", bo.token)["challenges"]
        club.ask("DELETE", f"challenges/{challenge['id']}", ann.token)
        club.ask("DELETE", f"battles/{battle.id}")
        back, left_out = restore(backup, folder).notes
        assert battle.id in back and left_out.startswith(f"Left out: challenge {challenge['id']}")
        assert club.get("me", bo.token)["challenges"] == []


def test_names_that_were_once_accepted_still_open(folder):
    with Club(folder) as club:
        ann, bo, _, _ = map(club.invite, ["Ann", "Bo", "Cy", "Di"])
        body = {"game": "battlechrome", "seats": ["human", bo.seat], "title": "Cup"}
        club.post("challenges", ann.token, body)
    for old, new in (("Bo", "Ann"), ("Cy", "\u200b"), ("Di", "\u202eDi")):
        change(folder / FILE_NAME, f"UPDATE members SET name = '{new}' WHERE name = '{old}'")
    change(folder / FILE_NAME, "UPDATE challenges SET terms = replace(terms, 'Cup', '\u202eCup')")
    with Club(folder) as club:
        assert [it["name"] for it in club.get("members")] == ["Ann", "Ann (2)", "Member", "Di"]
        (challenge,) = club.get("me", bo.token)["challenges"]
        assert club.post(f"challenges/{challenge['id']}/accept", bo.token)["battle"]


def test_a_backup_of_members_is_not_replaced_by_one_without(folder, tmp_path):
    with Club(folder) as club:
        club.invite("Ann")
    back_up(folder, backup := tmp_path / "club.sqlite3", pytest.fail)
    change(folder / FILE_NAME, "DELETE FROM members")
    with pytest.raises(InputError, match="it holds members"):
        back_up(folder, backup, pytest.fail)
