"""Frozen Thunder, played by clicks."""

import tomllib

from hardpoint.geometry.hexes import from_label
from hardpoint.scene.hex_shapes import spot

DUEL = {
    "name": "Duel",
    "map": {"terrain": ["." * 12] * 14},
    "turn_limit": 2,
    "sides": [
        {
            "name": "North",
            "zone": "north",
            "units": [{"unit": "badger", "at": "0602", "speed": 3, "facing": 4}, "main-battle-tank"],
        },
        {"name": "South", "zone": "south", "units": [{"unit": "pillbox", "at": "0612", "facing": 1}]},
    ],
}


def at(label):
    return spot(from_label(label))


def press(browser, label):
    with browser.page.expect_response("**/actions"):
        browser.press(label)
    return browser.settle()


def test_deployment_orders_and_fire_are_given_by_clicks(browser):
    battle = browser.start("frozen-thunder", scenario=DUEL, seed=1)
    page = browser.page
    browser.settle()
    browser.click_point(*at("0802"))
    press(browser, "Finish deploying")

    browser.click("unit-0")
    page.mouse.move(*browser.on_screen(*at("0606")))
    page.wait_for_selector(".tip:has-text('4 hexes south at speed 4')")
    browser.click_point(*at("0606"))
    press(browser, "Faster: 5")
    browser.click("more-orders")
    press(browser, "Ask me to fire")
    page.click("[data-for=unit-1]")
    browser.click("more-orders")
    press(browser, "Hold fire")
    press(browser, "Seal the orders")

    assert all(words in page.inner_text(".prompt") for words in ("declare fire", "Badger A1"))
    # The tray has just opened and moved the map's middle, which must not carry the odds off their target.
    badge, target = (
        page.locator(part).bounding_box() for part in (".overlays .tag", "[data-id=unit-2] .halo")
    )
    assert -0.5 < (badge["y"] + badge["height"] - target["y"]) / target["height"] < 0.25
    browser.hover("unit-2")
    page.wait_for_selector(".tip .chart")
    assert page.locator(".tip .picture svg").count() == 1
    with page.expect_response("**/actions"):
        browser.click("unit-2")
    browser.play_to_the_end()
    assert "Badger A1 fires" in page.inner_text(".log")
    assert battle.see()["result"] is not None


def test_point_defence_is_given_battery_by_battery(browser):
    units = [{"unit": "arbiter", "at": "0608", "speed": 0, "facing": 4}]
    shooters = [{"unit": "missile-lav", "at": "0610", "speed": 0, "facing": 1}] * 2
    sides = [DUEL["sides"][0] | {"units": units}, DUEL["sides"][1] | {"units": shooters}]
    battle = browser.server.start(
        "frozen-thunder", ("human", "human"), scenario=DUEL | {"sides": sides}, seed=1
    )
    battle.post("order", 0, {"order": "answer"})
    battle.post("order", 1, {"order": "will"})
    for seat, action in ((0, "seal"), (1, "seal"), (0, "pass")):
        battle.post("actions", seat, {"version": battle.see(seat)["version"], "action": {"type": action}})
    browser.sit(battle, 0)
    browser.press("Battery by battery…")
    slots = browser.page.locator("dialog select")
    for line, option in enumerate((1, 2, 1)):
        slots.nth(line).select_option(index=option)
    browser.page.wait_for_selector(".outcome:has-text('2 batteries')")
    with browser.page.expect_response("**/actions") as sent:
        browser.press("Confirm")
    assert sent.value.ok
    assert sent.value.request.post_data_json["action"]["batteries"] == [[0, 1], [0, 1]]


def test_the_default_battle_is_played_to_its_end(browser):
    battle = browser.start("frozen-thunder", seed=3, settings={"turn_limit": 3})
    browser.play_to_the_end()
    assert battle.see()["result"] is not None
    assert "points of damage" in browser.page.inner_text(".log")


def test_the_lesson_is_won_by_suggest_and_stops_for_each_shot(browser):
    battle = browser.start("frozen-thunder", scenario="learn", seed=1)
    titles = []
    while browser.settle() != "over":
        titles.append(browser.scene()["lesson"]["title"])
        browser.take_suggestion()
    assert titles[:2] == ["Give an order", "Everyone moves at once"]
    assert {"Shields first", "A shot down a lane"} <= set(titles)
    assert battle.see()["result"]["winners"] == [0]


def test_the_playback_shows_a_shot_on_the_template_and_fits_a_phone(open_browser):
    phone = open_browser(phone=True, animated=True)
    close = {"name": "North", "zone": "north", "units": [{"unit": "arbiter", "at": "0608", "facing": 4}]}
    phone.start("frozen-thunder", scenario=DUEL | {"sides": [close, DUEL["sides"][1]]}, seed=1)
    phone.settle()
    phone.press("Seal as they are")
    phone.page.click(".choices button.main")
    phone.page.wait_for_selector(".inset .trace", state="attached")
    phone.page.keyboard.press("Escape")
    phone.settle()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_survivors_are_saved_as_a_force(browser):
    browser.start("frozen-thunder", seed=3, settings={"turn_limit": 1})
    browser.play_to_the_end()
    with browser.page.expect_download() as saved:
        browser.page.get_by_role("button", name="Save the survivors").click()
    force = tomllib.loads(saved.value.path().read_text(encoding="utf-8"))
    assert [pick["unit"] for pick in force["units"]] == ["lancer", "tempest", "corona"]


def test_command_mines_are_set_off_by_a_click(browser):
    post = {"name": "Post", "type": "base", "hull": ["CP PS ."]}
    north = {
        "units": [{"unit": "pillbox", "at": "0102"}],
        "fixtures": [{"unit": post, "at": "0101"}],
        "minefields": [{"at": "1211", "trigger": "command"}],
    }
    south = {"units": [{"unit": "lav", "at": "1212", "facing": 1}]}
    sides = [DUEL["sides"][0] | north, DUEL["sides"][1] | south]
    battle = browser.server.start(
        "frozen-thunder", ("human", "human"), scenario=DUEL | {"sides": sides}, seed=1
    )
    drive = {"type": "order", "unit": 2, "path": ["1211"]}
    for seat, action in ((1, drive), (1, {"type": "seal"}), (0, {"type": "seal"})):
        battle.post("actions", seat, {"version": battle.see(seat)["version"], "action": action})
    browser.sit(battle, 0)
    press(browser, "Set off minefield 1 under LAV B1")
    assert "mine" in browser.page.inner_text(".log")
