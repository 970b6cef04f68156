"""Mobile Frame Zero, played by clicks and drags."""

import math

from hardpoint.games.frame_zero.scene.marks import on_board

FIELD = {"name": "Yard", "size": 24, "pieces": [{"kind": "wall", "at": [5, 9.5]}]}


def test_the_demo_is_played_to_its_end_by_clicks(browser):
    battle = browser.start("frame-zero", scenario="demo", seed=4, settings={"clock": 3})
    verdict = browser.play_to_the_end()
    seen = battle.see()
    assert seen["view"]["clock"] == 0
    assert f"{seen['view']['companies'][seen['result']['winners'][0]]['name']} wins" in verdict


def test_the_lesson_is_won_by_clicks(browser):
    battle = browser.start("frame-zero", scenario="learn", seed=1)
    browser.play_to_the_end()
    assert battle.see()["result"]["winners"] == [0]


def asked(browser, wanted):
    """Plays the veteran's choices over HTTP, and sits down when that type of action is on offer."""
    battle = browser.server.start("frame-zero", seats=("human", "human"), seed=5)
    while True:
        seat = battle.see(None)["waiting"][0]
        seen = battle.see(seat)
        if any(option["action"]["type"] == wanted for option in seen["options"]):
            browser.sit(battle, seat)
            browser.settle()
            return battle, seat, seen
        action = battle.post("suggestion", seat)["action"]
        battle.post("actions", seat, {"version": seen["version"], "action": action})


def test_ground_is_given_by_one_click(browser):
    battle, seat, seen = asked(browser, "give-ground")
    to = seen["options"][-1]["action"]["to"]
    start = seen["view"]["frames"][seen["view"]["deciding_frame"]]["at"]
    arrow = [
        here + 1.4 * (there - here) for here, there in zip(start, to, strict=True)
    ]  # clear of its figure
    with browser.page.expect_response("**/actions"):
        browser.tap(browser.on_screen(*on_board(arrow)))
    assert math.dist(battle.see(seat)["view"]["frames"][seen["view"]["deciding_frame"]]["at"], to) < 0.1


def test_a_structure_is_cut_back_by_clicks(browser):
    battle, seat, seen = asked(browser, "remove-bricks")
    choice = browser.scene()["choices"][-1]
    browser.choose(choice)
    index = int(choice["clicks"][0].removeprefix("cover-"))
    before, after = (state["view"]["field"]["pieces"][index] for state in (seen, battle.see(seat)))
    assert (after["height"], after["bricks"]) == (before["height"], before["bricks"] - 6)


def test_small_choices_are_made_for_the_seat_that_asks_for_it_in_the_menu(browser):
    battle, seat, seen = asked(browser, "remove-bricks")
    page = browser.page
    box = page.get_by_label("Make small choices for me")

    def switch(on):
        browser.press("Menu")
        assert box.is_checked() != on
        with page.expect_response("**/order"):
            box.set_checked(on)
        return [battle.post("table", each)["orders"]["usual"] for each in (seat, 1 - seat)]

    def bricks(state):
        return sum(piece["bricks"] for piece in state["view"]["field"]["pieces"])

    assert switch(on=True) == [True, False]
    after = battle.see(seat)
    assert bricks(after) < bricks(seen)
    assert all(option["action"]["type"] != "remove-bricks" for option in after["options"])
    page.reload()
    page.wait_for_selector("[data-state=ready], [data-state=waiting]")
    assert switch(on=False) == [False, False]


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
