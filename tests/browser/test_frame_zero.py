"""Mobile Frame Zero, played by clicks and drags."""

import math

from hardpoint.games.frame_zero.scene.marks import on_board

FIELD = {"name": "Yard", "size": 24, "pieces": [{"kind": "wall", "at": [5, 9.5]}]}


def test_the_demo_is_played_to_its_end_by_clicks(browser):
    battle = browser.start("frame-zero", scenario="demo", seed=4, settings={"clock": 3})
    verdict = browser.play_to_the_end()
    seen = battle.see()
    assert seen["view"]["clock"] == 0
    assert verdict == f"{seen['view']['companies'][seen['result']['winners'][0]]['name']} wins"


def test_frames_and_dice_are_dragged(browser):
    battle = browser.start("frame-zero", scenario="demo", seed=2, settings={"battlefield": FIELD})
    browser.settle()
    browser.click("recruit-1")
    browser.page.wait_for_selector('[data-id="frame-1"].lit')
    browser.drag("frame-1", on_board((5.6, 12.0)))
    browser.click_point(*on_board((2.0, 2.0)))
    assert math.dist(battle.see()["view"]["frames"][1]["at"], (5.6, 12)) < 0.1

    def choose(kind, **keys):
        forms = [(c, c["action"]) for c in browser.scene()["choices"]]
        browser.choose(next(c for c, form in forms if form == {"type": kind, **keys}))

    def turn():
        return battle.see()["view"]["frames"][1]["turn"]

    choose("activate", frame=1)
    choose("declare")
    white = next(die for die in (0, 1) if turn()["actions"]["spot"]["die"] != die)
    browser.drag(f"die-{white}", "slot-spot")
    assert turn()["actions"]["spot"] == {"die": white, "settled": False}
    browser.page.locator(".choices button.main").click()
    browser.page.wait_for_selector('[data-id="frame-1"].lit')
    assert turn()["actions"]["defense"]["settled"]
    browser.drag("frame-1", on_board((5.6, 12.9)))
    assert math.dist(battle.see()["view"]["frames"][1]["at"], (5.6, 12.9)) < 0.1
