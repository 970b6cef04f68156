from collections import Counter

import pytest

from hardpoint.games.car_combat.play.decks.cards import WITH_TABLES
from hardpoint.games.car_combat.tools.sheets.decks import table
from tests.sheets.reading import WIDE, WORDY, assert_clean, assert_framed, printed, sized, squeezed

BORDER = (40, 59)
SIDES = ("front", "right", "rear", "left")
PUT_BACK = {  # the rows on which the book returns the card to its deck
    "Engine": "12345",
    "Machinegun": "1245",
    "Autocannon": "1245",
    "Cannon": "1245",
    "Flame thrower": "15",
    "Mine": "1",
    "Spikes": "1",
    "Oil dispenser": "14",
    "Smoke generator": "1234",
    "Steering": "1234",
    "Fuel tank": "12",
    "Oil leak": "123",
    "Turret": "1234",
}


@pytest.mark.parametrize("kind", WITH_TABLES)
def test_a_card_says_to_put_it_back_where_the_book_does(kind):
    spans = [rolls for rolls, text in table(kind) if text.endswith("Put back.")]
    said = [roll for rolls in spans for roll in range(int(rolls[0]), int(rolls[-1]) + 1)]
    assert "".join(map(str, said)) == PUT_BACK.get(kind, "")


@pytest.mark.parametrize(("paper", "name"), [("a4", WIDE), ("letter", WORDY)], ids=["a4", "letter"])
def test_a_fully_laden_rig_has_every_card(paper, name):
    rig = {
        "name": name,
        "note": "Wide " * 60,
        "chassis": "Rig",
        "front": ["Cannon", "Autocannon", "Missile"],
        "right": ["Flame thrower"],
        "rear": ["Mine", "Spikes", "Oil dispenser", "Smoke generator"],
        "center": [
            "Driver",
            "Gunner",
            "Passenger",
            "Nitro",
            "Radio",
            "Targeting computer",
            "Fire extinguisher",
        ],
        "turret": ["Machinegun"],
        "armor": dict.fromkeys(SIDES, 7),
        "reactive": dict.fromkeys(SIDES, 1),
    }
    record, *decks = printed("car-combat", rig, paper=paper, settings={"budget": 300})
    assert_clean([record, *decks], paper, smallest=1.25)
    [counter] = sized(record.frames, 110, 38)
    assert record.within(counter) == squeezed(name)
    text = squeezed(record.text + decks[0].text)  # so long a record runs on to a second page
    assert all("".join(map(str, range(first, first + 20))) in text for first in (1, 21))
    faces = []
    for sheet in decks:
        assert_framed(sheet, sized(sheet.frames, *BORDER))
        faces += [sheet.within(border) for border in sized(sheet.frames, *BORDER)]
    assert all(face.endswith(squeezed(name)) for face in faces)
    held = Counter(face.removesuffix(squeezed(name)).rpartition(".")[2] for face in faces)
    # The chassis's 10 or 12, then armor, then parts. A missile has no card.
    assert held == {"FRONT": 10 + 8 + 2, "RIGHT": 19, "REAR": 22, "LEFT": 18, "CENTER": 12 + 9, "SPARE": 4}
    [cannon] = [face for face in faces if face.startswith("CannonD6")]
    assert squeezed("2 It jams until a quick repair. Put back. 3 The gun is wrecked. 4") in cannon
