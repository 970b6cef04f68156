"""A user's own cards at the table: a picture, a choice, and a manual card."""

from tests.battlechrome.helpers import add_cards
from tests.battlechrome.test_composed_cards import image
from tests.browser.test_battlechrome import click_for
from tests.server.running import Server

BEFORE_MOVING = {"colour": "gold", "windows": ["move"]}
STEPS = [{"effects": {"armor": 1}, "turns": 3}, {"whom": "foe", "effects": {"pull": 1}}]
CARDS = [
    {"name": "Tractor Beam", **BEFORE_MOVING, "choose": STEPS, "picture": "M0 3H6V0L12 5L6 10V7H0Z"},
    {
        "name": "Big Feet",
        **BEFORE_MOVING,
        "manual": True,
        "text": "Gain <your> shoe size.",
        "picture": image(),
    },
]
SCENARIO = {
    "name": "The Ford",
    "briefing": "The ford is the only way north.",
    "areas": {"crossing": [1, 2]},
    "objectives": [
        {"when": {"held": "crossing", "rounds": 3}, "then": {"win": True}},
        {"side": 1, "when": {"gone": 1}, "then": {"points": 3}},
    ],
    "opening": {
        "terrain": ["Marsh", "Highway", "River Ford", "Canyon", "Reactor"],
        "initiative": "Salt Flats",
        "deck": [card["name"] for card in CARDS],
        "pilots": [{"place": 0, "hand": [card["name"] for card in CARDS]}, {"place": 3}],
    },
}


def test_a_choice_and_a_manual_card_are_played_by_clicks(open_browser, tmp_path):
    add_cards(tmp_path, *CARDS)
    with Server(tmp_path) as server:
        ours, theirs = (
            open_browser(on=server, size={"width": 1366, "height": 650}),
            open_browser(on=server, phone=True),
        )
        battle = ours.start("battlechrome", seats=["human", "human"], scenario=SCENARIO, seed=1)
        ours.settle()
        ours.page.screenshot(path="/tmp/cards/s0.png")  # S
        ours.page.keyboard.press("Escape")
        assert ours.page.locator("image[href^='data:image/png']").count()
        click_for(ours, "card", card="Tractor Beam")
        ours.page.screenshot(path="/tmp/cards/s1.png")  # S
        click_for(ours, "option", number=2)
        click_for(ours, "card", card="Big Feet")
        ours.page.get_by_role("button", name="Add an adjustment").click()
        ours.page.get_by_label("What").select_option(label="Victory points")
        ours.page.screenshot(path="/tmp/cards/s2.png")  # S
        ours.press("Confirm")
        ours.wait_for_prompt("+1 Victory point")
        ours.press("Put it to the others")
        ours.wait_for_prompt("Waiting")
        theirs.sit(battle, 1)
        theirs.wait_for_prompt("Gain <your> shoe size.")
        theirs.page.keyboard.press("Escape")
        theirs.page.screenshot(path="/tmp/cards/s3.png")  # S
        theirs.press("Dispute")
        ours.wait_for_prompt("Move up to")
        view = battle.see()["view"]
        assert (view["hand"], view["frames"][1]["place"]) == (["Big Feet"], 2)
