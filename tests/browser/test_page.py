"""The home page, the set-up screen, and what every game's table shares."""

import json
from pathlib import Path

from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=alert(1)> & Жук"
TILED_MAP = Path(__file__).parents[2] / "examples" / "tiled" / "fire-and-steel-sample.tmj"


def card_of(page):
    return page.locator("[data-game=battlechrome]")


def play_until(browser, words):
    while words not in browser.page.inner_text(".prompt"):
        browser.play_one()


def test_one_click_starts_a_battle_that_can_be_resumed_from_another_browser(browser, open_browser):
    card_of(browser.go()).get_by_text("Quick battle").click()
    assert browser.settle() == "ready"
    assert "Your turn" in browser.page.title()
    other = open_browser()
    other.go().get_by_role("link", name="Resume").first.click()
    other.settle()
    assert other.page.url == browser.page.url
    assert other.page.inner_text(".prompt") == browser.page.inner_text(".prompt")


def test_a_guided_battle_explains_each_kind_of_decision_once(browser):
    card_of(browser.go()).get_by_text("Learn").click()
    expect(browser.page.locator("dialog")).to_contain_text("Be the last side")
    browser.press("Begin")
    shown = []
    while shown.count("Movement") == 0 or "Turn 3" not in browser.page.inner_text(".log"):
        assert browser.settle() == "ready"
        lesson = browser.page.locator(".lesson b")
        if lesson.is_visible():
            shown.append(lesson.inner_text())
            browser.press("Got it")
        if browser.take_suggestion() == "over":
            break
    assert {"Movement", "Going Online"} <= set(shown)
    assert len(shown) == len(set(shown))


def test_the_set_up_screen_gives_the_cause_of_a_refusal_and_then_starts_a_hot_seat(browser):
    page = browser.go("setup/battlechrome")
    page.locator("[name=player]").nth(1).select_option("human")
    page.get_by_label("Force").first.select_option("phoenix")
    page.fill("[name=budget]", "5")
    browser.press("Start the battle")
    expect(page.locator(".launch .problem")).to_contain_text("budget")
    page.fill("[name=budget]", "")
    browser.press("Start the battle")
    curtains = set()
    while len(curtains) < 2:
        if browser.settle() == "curtain":
            assert page.locator(".card, .log").count() == 0
            curtains.add(page.inner_text("h1"))
            page.click(".curtain .main")
        else:
            browser.take_suggestion()
    assert "Pass the table to Phoenix" in curtains


def test_hovering_gives_odds_a_refusal_gives_its_rule_and_a_log_line_opens(browser):
    page = browser.page
    browser.start("battlechrome", forces=["gorsky", "gorsky"], seed=1)
    play_until(browser, "Move up to")
    refused = next(
        c for c in browser.scene()["choices"] if c["manner"] == "refused" and "place" in c["action"]
    )
    browser.thing(refused["clicks"][0]).click(position={"x": 20, "y": 20})
    expect(page.locator(".toast")).to_contain_text("Rule: ")
    play_until(browser, "Attack:")
    attack = next(choice for choice in browser.scene()["choices"] if choice["badge"])
    if not page.locator(".card.selected").count():
        browser.click(attack["clicks"][0])
    browser.hover(attack["clicks"][1])
    expect(page.locator(".tip")).to_contain_text("To Hit")
    expect(page.locator(".tip .chart")).to_be_visible()
    page.locator(".log summary", has_text="moves to").first.click()
    expect(page.locator(".log details[open]")).to_contain_text("Speed")
    expect(page.locator(".log details[open] .rule")).to_be_visible()


def test_the_keyboard_picks_undoes_and_follows_a_suggestion(browser):
    page = browser.page
    battle = browser.start("battlechrome", seed=1)
    play_until(browser, "Control left")
    before = battle.see()["view"]
    page.keyboard.press("ArrowRight")
    while not page.locator(".card:focus").count():
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    browser.settle()
    assert battle.see()["view"] != before
    page.keyboard.press("u")
    browser.settle()
    assert battle.see()["view"] == before
    page.keyboard.press("s")
    page.wait_for_selector(".armed")
    page.keyboard.press("Enter")
    browser.settle()
    assert battle.see()["view"] != before


def test_the_other_sides_turn_plays_back_and_can_be_skipped(open_browser):
    browser = open_browser(animated=True)
    battle = browser.server.start(seed=1, seats=["veteran", "human"])
    battle.play(25)
    browser.go(f"battle/{battle.id}/{battle.tokens[1]}").wait_for_selector(".air > *")
    browser.press("Skip")
    assert browser.settle() == "ready"
    assert browser.page.locator(".log .line").count() == int(battle.post("table", 1)["cursor"].split(".")[0])
    expect(browser.page.locator(".throw .die").first).to_be_visible()


def test_a_map_opens_whole_and_units_out_of_sight_are_signposted(browser):
    page = browser.page
    browser.start("car-combat", seed=1)
    browser.settle()
    sheet, window = (page.locator(part).bounding_box() for part in (".sheet", ".window"))
    assert sheet["height"] <= window["height"] + 1
    signs = page.locator(".signposts button")
    expect(signs).to_have_count(0)
    for _ in range(3):
        browser.press("Zoom in")
    expect(signs).to_have_count(2)
    browser.press("Show Jackal B")
    expect(page.get_by_role("button", name="Show Jackal B")).to_have_count(0)


def test_a_games_screens_lead_to_one_another_and_a_choice_shows_under_the_pointer(browser):
    page = browser.go("odds/frozen-thunder")
    for name in ("Lab", "Print", "Tracker", "Set up"):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator("[aria-current=page]")).to_have_text(name)
    ridge = page.locator(".scenarios button", has_text="Raven Ridge")
    ridge.click()
    expect(page.locator(".seat header")).to_have_text(["Assault Group", "Garrison"])
    expect(ridge).to_have_css("border-top-color", "rgb(255, 212, 94)")


def test_real_dice_are_typed_on_a_phone(open_browser):
    phone = open_browser(phone=True)
    battle = phone.start("battlechrome", real_dice=True)
    phone.page.get_by_label("Die 1").fill("9")
    phone.page.get_by_label("Die 2").fill("2")
    with phone.page.expect_response("**/rolls"):
        phone.press("Enter")
    assert [roll[2] for roll in battle.call("GET", "record", 0).json()["moves"][0]["rolls"][:2]] == [9, 2]


def test_a_record_is_downloaded_uploaded_stepped_through_and_played_on_from(browser):
    battle = browser.server.start(seed=3, settings={"turn_limit": 2})
    result = battle.play()["result"]
    page = browser.go()
    with page.expect_download() as download:
        browser.press("Download")
    assert json.loads(download.value.path().read_text())["moves"][-1]["checkpoints"][-1]["result"] == result
    with page.expect_file_chooser() as chooser:
        browser.press("Upload a record")
    chooser.value.set_files(download.value.path())
    expect(page.locator(".prompt")).to_contain_text("Move 0 of")
    page.get_by_label("Move", exact=True).fill("12")
    expect(page.locator(".prompt")).to_contain_text("Move 12 of")
    browser.press("Forward")
    expect(page.locator(".prompt")).not_to_contain_text("Move 12 of")
    browser.press("Play on from here")
    browser.press("Play on")
    assert browser.settle() == "ready"


def test_a_units_name_stays_text(browser):
    unit = {"name": HOSTILE, "frame": "Medium Normal NT", "systems": ["Cannon H"]}
    browser.start("battlechrome", forces=[unit, "phoenix"], seed=1)
    browser.play_one()
    for screen in (".table", "main > .battles:not(.latest)"):
        expect(browser.page.locator(screen)).to_contain_text(HOSTILE)
        assert browser.page.locator("img[src=x]").count() == 0
        browser.go()


def test_a_map_is_picked_from_a_tiled_file(browser):
    page = browser.go("setup/fire-and-steel")
    page.locator(".scenarios").get_by_text("Skirmish", exact=True).click()
    with page.expect_file_chooser() as chooser:
        page.select_option("[name=map]", label="From a file…")
    chooser.value.set_files(TILED_MAP)
    expect(page.locator(".settings")).to_contain_text(TILED_MAP.name)
    with page.expect_response("**/api/battles") as started:
        browser.press("Start the battle")
    assert "layers" in started.value.request.post_data_json["settings"]["map"]
    assert browser.settle() == "ready"
