"""Car combat, played by clicks."""

import math

from hardpoint.games.car_combat.scene.board import on_board

GLASS_CANNON = {
    "name": "Glass",
    "chassis": "Buggy",
    "front": ["Cannon"],
    "center": ["Driver", "Targeting computer"],
}
CLOSE = {"name": "Close", "starts": [{"x": 25, "y": 45}, {"x": 85, "y": 45, "heading": 180}]}


def drive_by_dragging(browser, turn):
    """Drop the car anywhere on the line to the end of that arc: its ghost keeps to the arc."""
    car = browser.battle.see()["view"]["cars"][0]
    chord = math.radians(car["heading"] + turn / 2)
    goal = (car["at"][0] + 20 * math.cos(chord), car["at"][1] + 20 * math.sin(chord))
    browser.drag("unit-0", on_board(goal))


def test_a_duel_is_fought_to_its_end_by_clicks(browser):
    battle = browser.start("car-combat", scenario=CLOSE, forces=[GLASS_CANNON] * 2, seed=2)
    browser.settle()
    browser.page.mouse.move(*browser.on_screen(*on_board((85, 45))))
    browser.page.wait_for_selector("svg text:has-text('Cannon · 50 cm')")
    browser.choose(next(choice for choice in browser.scene()["choices"] if choice["label"] == "Speed 4"))
    drive_by_dragging(browser, 20)
    assert "Glass A turns 20° right, 8 cm." in browser.page.inner_text("body")
    verdict = browser.play_to_the_end()
    result = battle.see()["result"]
    assert result["reason"] == "last side standing"
    assert f"Glass {'AB'[result['winners'][0]]} wins" in verdict


def test_on_a_phone_the_raiders_drive_and_move_their_gunmen(open_browser):
    phone = open_browser(phone=True)
    seats = ["veteran", "human"]
    battle = phone.start("car-combat", scenario="convoy", seats=seats, seed=1, settings={"turn_limit": 2})
    phone.play_to_the_end()
    assert "Longhorn wins" in phone.page.inner_text(".bar .prompt")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    assert battle.see(1)["result"]["reason"] == "turn limit"


def test_the_lesson_is_won_by_clicks_with_a_chain_in_the_log(browser):
    battle = browser.start("car-combat", scenario="learn", seed=1)
    browser.play_to_the_end()
    assert "set off by Blow-through" in browser.page.inner_text("body")
    assert battle.see()["result"]["winners"] == [0]
