"""A menu's prices follow the settings, and a box shows what it means."""

import json

from playwright.sync_api import expect


def tanto(page):
    return page.locator("option[value=tanto]").first


def started(browser):
    with browser.page.expect_request("**/api/battles") as sent:
        browser.press("Start the battle")
    assert sent.value.response().ok
    return sent.value.post_data_json


def test_the_arena_has_its_own_prices_and_an_emptied_budget_is_none(browser):
    page = browser.go("setup/battlechrome")
    expect(tanto(page)).to_have_text("Tanto · 31")
    page.locator(".scenarios button", has=page.get_by_text("The Arena", exact=True)).click()
    expect(tanto(page)).to_have_text("Tanto · 47")
    expect(tanto(page)).to_be_disabled()
    page.locator("[name=budget]").fill("")
    expect(tanto(page)).to_have_text("Tanto · 47")
    page.get_by_label("Force").first.select_option("tanto")
    expect(page.locator("[name=budget]")).to_have_attribute("placeholder", "No limit")
    expect(page.locator(".seat .problem")).to_have_count(0)
    assert started(browser)["settings"] == {"budget": None}


def test_an_emptied_box_that_must_have_a_value_shows_it(browser):
    boxes = [
        ("setup/frozen-thunder", "budget", "250"),
        ("setup/car-combat", "budget", "100"),
        ("track/frame-zero", "clock", "11"),
        ("print/fire-and-steel", "hex_size", "25.4"),
    ]
    for route, name, usual in boxes:
        browser.go(route).reload()
        box = browser.page.locator(f"[name={name}]")
        box.fill("")
        box.blur()
        assert box.input_value() == usual


def test_a_scenario_file_brings_its_own_settings_and_forces(browser, tmp_path):
    path = tmp_path / "pit.json"
    pit = {"name": "Pit", "prices": "generation", "Budget": 50, "players": 4, "forces": ["tanto"]}
    path.write_text(json.dumps(pit), encoding="utf-8")
    page = browser.go("setup/battlechrome")
    with page.expect_file_chooser() as chooser:
        page.locator(".scenarios button").last.click()
    chooser.value.set_files(path)
    expect(tanto(page)).to_have_text("Tanto · 47")
    assert page.locator("[name=budget]").input_value() == "50"
    assert started(browser)["forces"] == ["tanto"] * 4


def test_the_lab_prices_by_its_scenario_and_shows_the_settings_that_it_uses(browser):
    page = browser.go("lab/battlechrome")
    page.locator("[name=scenario]").select_option("arena")
    expect(tanto(page)).to_have_text("Tanto · 47")
    page.get_by_role("button", name="What is a bargain?").click()
    page.locator("[name=scenario]").select_option("arena")
    left_out = page.locator("details", has_text="cannot take part here")
    expect(left_out.locator("p", has_text="Tanto")).to_contain_text("it costs 47")
    assert browser.go("lab/frame-zero").locator("[name=ties]").input_value() == "lot"


def test_a_tracker_checks_its_forces_under_its_settings(browser):
    page = browser.go("track/frame-zero")
    page.locator("[name=size]").select_option("battle")
    expect(page.locator(".seat .problem").first).to_contain_text("frames")


def test_the_odds_page_fires_nothing_when_no_weapon_is_ticked(browser):
    page = browser.go("odds/frozen-thunder")
    for name in ("All that bears ahead", "Right Rear Beam", "Right Beam"):
        page.get_by_label(name, exact=True).click()
        page.wait_for_selector(".result[aria-busy=false]")
    expect(page.locator(".result")).to_have_text("Tick a weapon to fire.")


def test_the_lobby_prices_and_judges_a_pick_as_its_battle_will(browser):
    page = browser.page
    browser.start("battlechrome", seats=["guest"] * 3, scenario="arena")
    expect(tanto(page)).to_have_text("Tanto · 47")
    page.get_by_label("Force").select_option("tanto")
    expect(page.locator(".force .problem")).to_contain_text("the budget is 45")


def bring(page, path, content):
    path.write_text(json.dumps(content))
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Force").first.select_option(label="From a file…")
    chooser.value.set_files(path)
    expect(page.locator(".facts").first).to_contain_text("Costs 12.")
    return page.locator(".force").first.locator(".problem")


THREE_FRAMES = {"name": "Three", "frames": [{"loadout": "brawler", "rockets": 1}] * 3}


def test_three_frames_are_enough_in_a_lobby_of_four(browser, tmp_path):
    browser.start("frame-zero", seats=["guest"] * 4)
    expect(bring(browser.page, tmp_path / "three.json", THREE_FRAMES)).to_have_count(0)


def test_a_designs_own_limits_count_for_printing_and_not_for_a_battle(browser, tmp_path):
    design = {**THREE_FRAMES, "limits": {"players": 4}}
    expect(bring(browser.go("print/frame-zero"), tmp_path / "three.json", design)).to_have_count(0)
    browser.go("setup/frame-zero").reload()
    expect(bring(browser.page, tmp_path / "three.json", design)).to_contain_text("for 2 players")
