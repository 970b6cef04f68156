"""Trackers over HTTP: saved, with undo, real dice and choices."""

import json
import random

import pytest

import hardpoint
from hardpoint.plugin.registry import find_game
from tests.workshop.bench import everything

TRACKED = [game for game in hardpoint.game_ids() if find_game(game).tools.has("tracker")]


def notes(group):
    return [part["text"] for part in group["parts"] if part["kind"] == "Note"]


class Tracking:
    def __init__(self, server, game, forces=None, **settings):
        self.server = server
        forces = forces or find_game(game).tools.tracker().first_forces
        reply = server.call(
            "POST", f"games/{game}/trackers", body={"forces": forces, "settings": settings, "seed": 1}
        )
        assert reply.status_code == 200, reply.text
        self.path = f"trackers/{reply.json()['id']}"
        self.sheet = self.fetch()

    def fetch(self):
        return self.server.call("GET", self.path).json()

    def acts(self, section=None):
        sections = self.sheet["sections"] if section is None else [self.sheet["sections"][section]]
        entries = [self.sheet["table"], *(entry for each in sections for entry in each["entries"])]
        return [
            {
                **button,
                "number": button["edit"]["path"][0],
                "fields": [part for part in group["parts"] if part["kind"] == "Select"],
            }
            for group in everything(entries)
            for button in group.get("parts", [])
            if button["kind"] == "Button"
        ]

    def post(self, route, expect=200, **body):
        reply = self.server.call(
            "POST", f"{self.path}/{route}", body={"version": self.sheet["version"], **body}
        )
        assert reply.status_code == expect, reply.text
        if "version" in reply.json():
            self.sheet = {key: value for key, value in reply.json().items() if key != "pictures"}
        return reply.json()

    def do(self, label, section=None, *picks, **more):
        """`picks` are the labels to choose, and the fields after them stay as they start."""
        act = next(act for act in self.acts(section) if act["label"].startswith(label))
        chosen = [
            [words for _, words in field["options"]].index(pick)
            for field, pick in zip(act["fields"], picks, strict=False)
        ]
        chosen += [int(field["value"]) for field in act["fields"][len(picks) :]]
        return self.post("acts", act=act["number"], picks=chosen, **more)

    def tracks(self):
        return {stat["label"]: stat["value"] for stat in self.sheet["tracks"]}

    def told(self):
        return " ".join(line["text"] for line in self.sheet["history"][0]["lines"])


@pytest.mark.parametrize("game", TRACKED)
def test_any_run_of_acts_is_saved_and_can_be_undone_to_the_start(server, game):
    tracking, chance = Tracking(server, game), random.Random(1)
    sheets = []
    while len(sheets) < 25 and tracking.acts():
        sheets.append(tracking.sheet)
        act = chance.choice(tracking.acts())
        picks = [chance.randrange(len(field["options"])) for field in act["fields"]]
        body = {"act": act["number"], "picks": picks, "rolls": [] if len(sheets) % 2 else None, "answers": []}
        while "version" not in (reply := tracking.post("acts", **body)):
            if "sides" in reply:
                body["rolls"].append(chance.randint(1, reply["sides"]))
            else:
                body["answers"].append(chance.randrange(len(reply["labels"])))
        assert tracking.fetch() == tracking.sheet
    for before in reversed(sheets):
        assert {**tracking.post("undo"), "version": 0} == {**before, "version": 0}
    tracking.post("undo", expect=422)


@pytest.mark.parametrize("game", TRACKED)
def test_a_tracker_refuses_a_stale_version_a_bad_act_a_path_and_a_guest(server, shared, game, tmp_path):
    tracking = Tracking(server, game)
    tracking.post("acts", expect=409, version=7, act=0)
    tracking.post("acts", expect=422, act=9999)
    tracking.post("acts", expect=422, act=0, picks=[99] * 9)
    assert tracking.fetch() == tracking.sheet
    (tmp_path / "unit.toml").write_text("only_in_the_file = 1")
    reply = server.call("POST", f"games/{game}/trackers", body={"forces": [str(tmp_path / "unit.toml")] * 2})
    assert (reply.status_code, "only_in_the_file" in reply.text) == (422, False)
    assert shared.call("GET", f"games/{game}/trackers").status_code == 401


def company(name, frames, systems):
    return {"name": name, "frames": [{"name": f"F{n}", "systems": systems} for n in range(frames)]}


def test_frame_zero_keeps_the_bid_the_score_the_order_and_the_clock(server):
    forces = [company("Few", 4, ["direct"]), company("Many", 6, ["direct", "defense"])]
    tracking = Tracking(server, "frame-zero", forces, clock=2, rockets=0)
    tracking.do("Make the bid")
    # Fewest frames and systems: 7 points for each of 4 frames and 3 stations. Most of both: 3 for each of 9.
    assert tracking.tracks() == {"Few": "49", "Many": "27", "Doomsday": "2", "Round": "1"}
    for loss in ("direct", "a white die", "a white die"):
        tracking.do(f"Lose {loss}", 0)
    for _ in range(2):
        tracking.do("Seize a station from Few", 1)
    assert list(tracking.tracks().items())[:2] == [("Many", "33"), ("Few", "28")]
    assert notes(tracking.sheet["table"]) == ["Turn order: Many, then Few."]
    assert tracking.do("End the round")["prompt"].startswith("Many: ")
    tracking.do("End the round", answers=[0])
    assert notes(tracking.sheet["table"]) == ["Many wins."]


def test_frame_zero_tells_first_the_numbers_that_an_act_ends_on(server):
    def quoted():
        return tracking.sheet["history"][0]["lines"][0]["text"]

    forces = [company(name, 5, ["direct"]) for name in ("One", "Two")]
    tracking = Tracking(server, "frame-zero", forces, rockets=0)
    tracking.do("Make the bid", rolls=[6, 1], answers=[0])  # tied at 40, until One removes a frame
    assert quoted() == "The bid is settled: One 49, Two 24."
    tracking.do("End the round", answers=[0, 0])
    assert quoted() == "Round 2 begins, with the clock at 8."


def test_car_combat_resolves_cards_with_real_dice_and_lists_the_book_keeping(server):
    tracking = Tracking(server, "car-combat")
    assert notes(tracking.sheet["table"]) == ["Nothing carries on from this turn."]
    rolls = []
    while "sides" in (
        reply := tracking.do("Draw the cards", 0, "Rear", "3", "None", "Flame thrower", rolls=rolls)
    ):
        tracking.do("Draw the cards", 0, "Rear", "3", "None", "Flame thrower", rolls=[*rolls, 0], expect=422)
        rolls.append(1)
    assert "takes 3 in the rear" in tracking.told()
    assert reply["pictures"]
    assert "fire" in json.dumps(notes(tracking.sheet["table"])).lower()
    tracking.do("Do the book-keeping")
    assert "smoke" in json.dumps(tracking.sheet["history"][0]["to_do"]).lower()


def test_frozen_thunder_takes_the_weapon_the_side_and_the_rolls(server):
    """The book's example: two 8-point beams on Salem's 12 points of shields leave 4 to sweep the template."""
    tracking = Tracking(server, "frozen-thunder", ["salem", "scorpio"])

    def status(section):
        return " ".join(notes(tracking.sheet["sections"][section]["entries"][0]))

    assert "sides 1 to 6: 12, 12" in status(0)
    tracking.do("Resolve the damage", 0, "8", "sweep", "1 front", rolls=[])
    assert "sides 1 to 6: 4, 4" in status(0)
    asked = tracking.do("Resolve the damage", 0, "8", "sweep", "1 front", rolls=[])
    assert asked["pool"] == [["", 10], ["", 10]]
    assert asked["asking"].startswith("Roll 2 d10: Damage comes at the front of Salem A1")
    assert tracking.do("Resolve the damage", 0, "8", "sweep", "1 front", rolls=[6, 6, 1])["pictures"]
    assert "sides 1 to 6: 0, 0" in status(0)
    weapons = next(act for act in tracking.acts(1) if act["main"])["fields"][0]["options"]
    missile = next(label for _, label in weapons if "Missile III" in label)
    assert "ammunition 20" in status(0)
    tracking.do("Resolve the shot", 1, missile, "4 rear", "Roll against 60", rolls=[61])
    assert "misses" in tracking.told()
    assert "ammunition 19" in status(0)
