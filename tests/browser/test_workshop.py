"""Building, saving, reloading, printing and playing a design in each game, by clicks."""

import tomllib

import pytest
from playwright.sync_api import expect

from hardpoint.games.car_combat.content.catalogue import catalogue
from tests.sheets.reading import read

NAME = "Ледокол Ø"


def settled(page):
    page.wait_for_selector(".designer[aria-busy=false]")


def press(page, *names):
    for name in names:
        page.locator(".top, .bench, .palette").get_by_role("button", name=name).first.click()
        settled(page)


def start(browser, game, blank):
    page = browser.go()
    page.locator(f"[data-game={game}]").get_by_role("link", name="Workshop").click()
    page.get_by_role("button", name=f"New {blank}").click()
    settled(page)
    return page


def middle(page, place):
    box = page.locator(f"[data-place='{place}'] .rim").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def build_a_frame(page):
    press(page, "Add Cannon M", "Passive", "Add Bi-Phase Armor", "Add Poly-Phase Armor")
    expect(page.locator(".tile.faulty")).to_have_count(2)
    press(page, "Undo")
    return "Cost", 8 + 2 + 8


def build_a_company(page):
    press(page, "Add direct", "Add defense", "Ready-made frames", "Add a Soldier", "Add a Tank", "Copy")
    expect(page.locator(".problems")).to_contain_text("exactly 3 single-shot rockets, not 0")
    page.get_by_role("spinbutton", name="Rockets").nth(1).fill("3")
    return "Systems", 2 + 4 + 4 + 2


def build_a_force(page):
    press(page, "Your own", "+ A new counter", "Raise Laser, step 1", "Raise Cost", "Copy")
    expect(page.get_by_role("spinbutton", name="Laser, step 1")).to_have_value("6")
    return "Cost", 2 * 16


def build_a_car(page):
    press(
        page,
        "Add Cannon to the front",
        "Raise Armor",
        "Rear",
        "Add Mine to the rear",
        "Chassis",
        "Use the Coupe",
    )
    prices = {spec.name: spec.cost for spec in [*catalogue().parts.values(), *catalogue().chassis.values()]}
    return "Cost", sum(prices[name] for name in ("Coupe", "Driver", "Cannon", "Armor plate", "Mine"))


def paint_a_tank(page):
    press(page, "+ Paint a new unit")
    page.mouse.move(*middle(page, "units.0.hull 1,-1"))
    page.mouse.down()
    page.mouse.move(*middle(page, "units.0.hull 1,1"))
    page.mouse.up()
    expect(page.locator("[data-gauge=Hull] b")).to_have_text("5 / 161")
    press(page, "Undo")  # the whole stroke
    expect(page.locator("[data-gauge=Hull] b")).to_have_text("2 / 161")
    press(page, "Turret", "Energy")
    page.mouse.click(*middle(page, "units.0.turret 0,0"))
    expect(page.locator(".cell.faulty")).to_have_count(1)
    press(page, "Adjust Beam", "Front right", "Hull", "Paint", "Core", "Paint with Turret Mount")
    page.mouse.click(*middle(page, "units.0.hull 0,-1"))
    expect(page.locator(".bench")).to_contain_text("1 cell in the turret · 120° front right")
    return "CP, armed", 1 + 2 + 3 + 1


def print_it(page):
    press(page, "Print")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    assert any(NAME in sheet.text for sheet in read(download.value.path().read_bytes()))
    page.keyboard.press("Escape")


BUILDS = {
    "battlechrome": ("Frame", build_a_frame),
    "car-combat": ("car", build_a_car),
    "fire-and-steel": ("force", build_a_force),
    "frame-zero": ("company", build_a_company),
    "frozen-thunder": ("force", paint_a_tank),
}


@pytest.mark.parametrize("game", BUILDS)
def test_a_design_is_built_saved_reloaded_printed_and_played(game, browser, server):
    blank, build = BUILDS[game]
    page = start(browser, game, blank)
    page.get_by_label("Name", exact=True).first.fill(NAME)
    gauge, cost = build(page)
    expect(page.locator(".state")).to_have_text("Legal")
    press(page, "Save")
    page.evaluate("localStorage.clear()")
    page.reload()
    settled(page)
    assert page.inner_text(".summary h1") == NAME
    assert page.inner_text(f"[data-gauge='{gauge}'] b").split(" /")[0] == str(cost)
    checked = server.call("POST", f"games/{game}/force", None, {"force": "ледокол-ø"}).json()
    assert (checked["name"], checked["cost"], checked["legal"]) == (NAME, cost, True)

    print_it(page)

    with page.expect_response("**/api/battles") as started:
        page.get_by_role("button", name="Battle", exact=True).click()
    assert started.value.request.post_data_json["forces"][0]["name"] == NAME
    assert browser.settle() == "ready"
    with page.expect_response("**/actions") as played:
        browser.take_suggestion()
    assert played.value.ok


def test_an_import_comes_back_unchanged_and_is_tested_against_a_rival(browser, tmp_path):
    typed = '# Mine.\nNAME = "Café"\nframe = "medium"\nsystems = ["Heavy Cannon"]\n'
    (tmp_path / "cafe.toml").write_bytes(typed.encode("utf-16"))
    page = browser.go("workshop/battlechrome")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files(tmp_path / "cafe.toml")
    settled(page)
    with page.expect_download() as download:
        press(page, "Export")
    assert download.value.path().read_text(encoding="utf-8") == typed
    press(page, "Test against")
    expect(page.locator(".trial h4")).to_contain_text("It wins")


def test_unsaved_work_outlives_a_reload_on_a_phone(open_browser):
    page = start(open_browser(phone=True), "frozen-thunder", "unit")
    page.locator("[data-place='hull 2,-2']").evaluate("(cell) => cell.scrollIntoView({block: 'center'})")
    page.touchscreen.tap(*middle(page, "hull 2,-2"))
    expect(page.locator(".state")).to_have_text("1 problem")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.reload()
    expect(page.locator(".cell.faulty")).to_have_attribute("data-place", "hull 2,-2")
    page.get_by_role("link", name="Library").click()
    expect(page.locator(".designs.own")).to_contain_text("Not saved")


def test_the_template_is_painted_by_keyboard(browser):
    page = start(browser, "frozen-thunder", "unit")
    page.locator(".canvas").focus()
    for key in ("ArrowUp", "Space", "Shift+ArrowUp", "Shift+ArrowUp", "Delete"):
        page.keyboard.press(key)
    settled(page)
    page.keyboard.press("Control+z")
    settled(page)
    with page.expect_download() as download:
        press(page, "Export")
    hull = tomllib.loads(download.value.path().read_text(encoding="utf-8"))["hull"]
    assert hull.split() == ["AR2", "AR2", "AR2", "CK", "GD", ".", "."]


def test_the_set_up_screen_checks_a_force_under_its_settings(browser):
    page = browser.go("setup/battlechrome/phoenix")
    page.get_by_label("Budget").fill("50")
    expect(page.locator(".seat").first).to_contain_text("Budget: it costs 54, and the budget is 50.")


def test_the_odds_page_charts_what_is_chosen(browser):
    page = browser.go("odds/frame-zero")
    for side, value, number in ((0, "Attack", "5"), (1, "Defense", "2")):
        page.get_by_role("combobox", name="Frame").nth(side).select_option("")
        page.get_by_role("spinbutton", name=value).fill(number)
    expect(page.locator(".result h2")).to_have_text("Attack 5 on defense 2")
    assert page.locator(".chart small").all_inner_texts() == [
        "30%",
        "44%",
        "22%",
        "4%",
    ]  # three dice, on 5 or 6


def test_a_palette_with_nothing_legal_in_it_says_why(browser):
    page = browser.go("workshop/battlechrome")
    page.locator(".design", has_text="Phoenix").first.click()
    expect(page.locator(".palette .why")).to_contain_text("11 Systems on 10 Hardpoints")
