"""Campaigns on a shared server."""

import sqlite3
from contextlib import closing

import pytest

from hardpoint.server.refusals import NotStored
from hardpoint.server.storage.backups.making import back_up
from hardpoint.server.storage.backups.restoring import restore
from tests.campaign.little_war import HALF, little_war
from tests.club.in_process import Club
from tests.server.running import KEY, Remote

FIELD = {"type": "field", "units": [0, 1]}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Club(tmp_path_factory.mktemp("campaigns")) as running:
        yield running


@pytest.fixture
def club(shared, monkeypatch):
    """One server does for all."""
    monkeypatch.setenv("HARDPOINT_DATA", str(shared.folder))
    for campaign in shared.get("campaigns"):
        shared.ask("DELETE", f"campaigns/{campaign['id']}")
    return shared


class Player:
    def __init__(self, club, id, token):
        self.club, self.id, self.token = club, id, token

    def get(self, route="", expect=200):
        return self.club.get(f"campaigns/{self.id}/{route}".rstrip("/"), self.token, expect)

    def post(self, route, expect=200, **body):
        body = {"version": self.get()["version"], **body}
        return self.club.post(f"campaigns/{self.id}/{route}", self.token, body, expect)

    def engage(self, way, action=FIELD):
        if (view := self.get()["view"])["mission"] is None:
            self.post("actions", action={"type": "mission", "mission": view["offered"][0]})
        page = self.post("actions", action=action, way=way)
        return Remote(self.club, {"id": page["battle"], "tokens": [self.token] * 2, "spectator": self.token})


def start(club, token=KEY, **more):
    started = club.post("campaigns", token, {"game": "fire-and-steel", "campaign": little_war(), **more})
    return [Player(club, started["id"], own or token) for own in started["tokens"]]


def test_a_battle_at_the_table_counts_once_across_a_failed_write_and_a_restart(club, monkeypatch):
    (player,) = start(club)
    result = player.engage("table").play()["result"]

    def full(*_):
        raise NotStored("The disk is full.")

    monkeypatch.setattr(club.services.desk.store, "save", full)
    player.get(expect=507)
    club.restart()
    for _ in range(2):
        assert [it["winner"] for it in player.get()["view"]["fought"]] == (result["winners"] or [None])


def test_a_table_that_was_never_stored_or_is_deleted_is_set_up_again(club):
    (player,) = start(club)
    battle = player.engage("table")
    first = battle.see(0)["view"]
    battle.act(0)
    club.ask("DELETE", f"battles/{battle.id}")
    assert player.get()["battle"] == battle.id and battle.see(0)["view"] == first


def test_a_double_click_acts_once(club):
    (player,) = start(club)
    player.engage("miniatures")
    version, report = player.get()["version"], {"winner": 0, "units": {"A": HALF}}
    player.post("report", version=version, report=report)
    player.post("report", 409, version=version, report=report)
    assert player.get()["view"]["sides"][0]["funds"] == 150


def test_a_side_withdraws_only_when_the_round_ends_and_cannot_concede_or_ask_for_a_rematch(club):
    (player,) = start(club)
    battle = player.engage("table")
    battle.post("concede", 0, expect=422)
    battle.post("withdrawal", 0, {"withdraws": True})
    assert battle.see(0)["result"] is None
    assert battle.play()["result"] == {"winners": [1], "scores": [0, 1], "reason": "conceded"}
    battle.post("rematch", 0, expect=409)
    assert [player.get()["view"]["fought"][0][key] for key in ("winner", "withdrew")] == [1, True]


def test_the_bot_takes_over_a_battle_and_the_story_comes_at_the_end(club):
    (player,) = start(club)
    player.engage("table")
    page = player.post("actions", way="bots")
    while page["stage"] != "over":
        if page["stage"] == "between":
            player.post("actions", action={"type": "mission", "mission": page["view"]["offered"][0]})
            player.engage("bots", {"type": "field", "units": player.get()["lineup"]["units"]})
        page = player.get()
    assert len(page["story"]["chapters"]) == len(page["records"]) == len(page["view"]["fought"]) >= 3


def test_rivals_must_agree_on_miniatures_and_on_their_result(club):
    first, second = start(club, level=None, friend="guest")
    first.engage("miniatures")
    first.get("report", 409)
    second.engage("table")
    assert [second.get()[key] for key in ("stage", "miniatures_asked", "battle")] == ["due", True, ""]
    second.post("actions", way="miniatures")
    first.post("report", report={"winner": 0})
    first.post("report", report={"winner": 0})
    second.post("report", report={"winner": 1})
    assert [first.get("report")[key] for key in ("winner", "disputed")] == [1, True]
    assert [it["winner"] for it in first.post("report", report={"winner": 1})["view"]["fought"]] == [1]


def test_rivals_by_link_get_no_secrets_no_file_and_no_seed(club):
    terms = {"game": "battlechrome", "campaign": None, "level": None, "friend": "guest"}
    club.post("campaigns", KEY, {**terms, "seed": 1}, 422)
    first, second = start(club, **terms)
    pulse = first.get("pulse")
    second.post("actions", action={"type": "sell", "unit": 0})
    assert first.get("pulse") == pulse
    first.get("pictures/1/units/0", 404)
    first.get("file", 403)
    club.get(f"campaigns/{first.id}", KEY, 401)


def test_a_link_opens_only_its_own_seats_and_a_new_one_shuts_it_out(club):
    first, second = start(club, level=None, friend="guest")
    first.engage("table")
    battle = second.engage("table")
    status = f"battles/{battle.id}/status"
    assert [club.get(status, it.token)["seat"] for it in (first, second)] == [0, 1]
    club.get(status, f"{second.token}~0", 401)
    token = club.post(f"campaigns/{first.id}/links", KEY, {"person": 1})["token"]
    club.get(status, second.token, 401)
    second.get(expect=401)
    assert club.get(status, token)["seat"] == 1


def test_allies_share_a_purse_and_members_see_whose_turn_it_is(club):
    ada, bo = club.invite("Ada"), club.invite("Bo")
    first, _ = start(club, ada.token, friend=bo.seat)
    Player(club, first.id, bo.token).post("actions", action={"type": "sell", "unit": 2})
    assert first.get()["view"]["sides"][0]["funds"] == 90
    assert [it["your_turn"] for it in club.get("me/campaigns", bo.token)] == [True]
    assert club.get("me/campaigns", club.invite("Cy").token) == []
    first.post("actions", action={"type": "mission", "mission": 0}, picks=[1, 2])
    assert Player(club, first.id, bo.token).get()["lineup"]["units"] == [1]
    battle = first.engage("table")
    assert [club.get(f"battles/{battle.id}/status", it.token)["seat"] for it in (ada, bo)] == [0, 0]
    club.ask("DELETE", f"campaigns/{first.id}", bo.token, expect=403)


def test_a_refit_is_quoted_and_the_briefing_prints(club):
    (player,) = start(club)
    edit = {"op": "set", "path": ["cost"], "value": 110}
    assert club.post(f"campaigns/{player.id}/refits/0", player.token, {"edit": edit})["price"] == 10 + 11
    player.engage("miniatures")
    assert club.call("GET", f"campaigns/{player.id}/briefing", player.token).content.startswith(b"%PDF")


@pytest.mark.parametrize("game", ["car-combat", "frame-zero", "frozen-thunder"])
def test_a_tracker_starts_with_the_damage_carried_in_and_fills_the_form(club, game):
    (player,) = start(club, game=game, campaign=None, seed=1)

    def engage():
        player.post("actions", action={"type": "mission", "mission": player.get()["view"]["offered"][0]})
        player.engage("miniatures", {"type": "field", "units": player.get()["lineup"]["units"]})
        return [unit for side in player.get("report")["sides"] for unit in side]

    scratched = {unit["name"]: {"damage": {unit["parts"][-1]["key"]: 1}} for unit in engage()}
    player.post("report", report={"winner": None, "units": scratched})
    untracked = engage()
    made = [club.post(f"campaigns/{player.id}/tracker")["id"] for _ in range(2)]
    form = player.get("report")
    assert made == [form["tracker"]] * 2 and [unit for side in form["sides"] for unit in side] == untracked
    club.post(f"trackers/{made[0]}/undo", KEY, {"version": 0}, 422)


def test_a_campaign_is_downloaded_uploaded_and_in_the_backup(club, tmp_path_factory):
    (player,) = start(club)
    player.engage("miniatures")
    view = player.post("report", report={"winner": 0, "units": {"A": HALF}})["view"]
    file = club.call("GET", f"campaigns/{player.id}/file", player.token).content
    assert "damaged campaign" in club.call("POST", "saved-campaigns", KEY, content=file[:-9]).json()["detail"]
    again = club.call("POST", "saved-campaigns", KEY, content=file).json()
    assert Player(club, again["id"], again["tokens"][0]).get()["view"] == view
    elsewhere = tmp_path_factory.mktemp("restored")
    back_up(club.folder, elsewhere / "backup.sqlite3", print)
    assert restore(elsewhere / "backup.sqlite3", elsewhere / "data").added["campaign"] == 2
    with Club(elsewhere / "data") as other:
        assert Player(other, player.id, player.token).get()["view"] == view


def test_a_damaged_campaign_is_listed_and_can_be_deleted(club):
    (player,), _ = start(club), start(club)
    with closing(sqlite3.connect(club.folder / "hardpoint.sqlite3")) as sql, sql:
        sql.execute(
            "UPDATE campaigns SET saved = substr(saved, 1, 99), changed = 0 WHERE id = ?", [player.id]
        )
    assert sorted(bool(it["damaged"]) for it in club.get("campaigns")) == [False, True]
    assert "is damaged" in player.get(expect=422)["detail"]
    club.ask("DELETE", f"campaigns/{player.id}")
    assert len(club.get("campaigns")) == 1


def test_a_members_pack_does_not_reach_a_campaign_against_another_member(club):
    ada, bo = club.invite("Ada"), club.invite("Bo")
    library = club.folder / "content/members" / ada.id / "fire-and-steel"
    library.mkdir(parents=True)
    (library / "cheap.toml").write_text('[[counters]]\nid = "phoenix"\nchange = true\ncost = 1')

    def cost_of_the_first(**terms):
        player = start(club, ada.token, campaign=None, **terms)[0]
        return player.get()["view"]["sides"][0]["units"][0]["design"]["cost"]

    assert (cost_of_the_first(), cost_of_the_first(level=None, friend=bo.seat)) == (1, 45)
