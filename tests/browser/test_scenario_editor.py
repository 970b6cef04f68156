"""Making a scenario on its board by mouse, keys and fingers, and trying it out."""

from playwright.sync_api import expect

from hardpoint.geometry import hexes
from tests.browser.test_workshop import press, settled


def start(browser, game, kind="scenario"):
    page = browser.go(f"workshop/{game}/{kind}")
    page.get_by_role("button", name=f"New {kind}").click()
    settled(page)
    return page


def on_screen(page, x, y):
    script = """(svg, [x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
        return [point.x, point.y];
    }"""
    return page.locator(".plan .paper > svg").last.evaluate(script, [x, y])


def drag(page, *points):
    page.mouse.move(*on_screen(page, *points[0]))
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*on_screen(page, *point), steps=2)
    page.mouse.up()
    settled(page)


def centre(label):
    return hexes.centre(hexes.from_label(label), 40)


def field(page, name):
    return page.get_by_role("spinbutton", name=name)


def test_an_obstacle_is_placed_turned_and_deleted_and_the_scenario_is_tried(browser):
    page = start(browser, "car-combat")
    press(page, "Table", "Add: container")
    drag(page, (616, 466), (316, 216))  # ten board units to a cm, inside a wall of 16
    page.locator(".chosen .handle").hover()
    page.mouse.down()
    page.mouse.move(*on_screen(page, 316, 400), steps=2)
    page.mouse.up()
    settled(page)
    page.get_by_role("button", name="Container, obstacle 1").press("ArrowRight")
    page.keyboard.press("r")
    settled(page)
    assert [field(page, name).input_value() for name in ("From the west,", "From the north", "Heading")] == [
        "31", "20", "105",
    ]  # fmt: skip
    page.keyboard.press("Delete")
    expect(page.locator(".thing")).to_have_count(2)
    press(page, "Undo", "Rules")
    expect(page.locator(".thing")).to_have_count(3)
    field(page, "Turn limit").fill("1")
    press(page, "Save", "Is it fair?")
    expect(page.locator(".fairness")).to_contain_text("A typical battle lasts 1 turn.")
    expect(page.locator(".fairness li")).to_have_count(3)
    page.locator("dialog .buttons").get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Play it").click()
    page.wait_for_url("**/#/battle/*")
    expect(browser.go("setup/car-combat").locator("main")).to_contain_text("New Scenario")


def test_an_area_is_painted_by_mouse_and_keys(browser):
    page = start(browser, "fire-and-steel")
    press(page, "Areas", "+ Area")
    drag(page, centre("0403"), centre("0406"))
    for key in ("ArrowRight", "Space"):
        page.get_by_role("application").press(key)
    expect(page.get_by_label("Hexes")).to_have_value("0403-0406 0506")
    press(page, "Undo")
    expect(page.get_by_label("Hexes")).to_have_value("0403-0406")


def test_a_finger_drags_a_structure(open_browser):
    browser = open_browser(phone=True)
    page = start(browser, "frame-zero", "battlefield")
    press(page, "Add: silo")
    page.locator(".plan").evaluate("plan => plan.scrollIntoView({block: 'center'})")
    fingers = browser.context.new_cdp_session(page)
    for kind, units in (("touchStart", 14), ("touchMove", 10), ("touchMove", 6), ("touchEnd", None)):
        points = [on_screen(page, 16 + 40 * units, 16 + 40 * 14)] if units else []
        touches = [{"x": x, "y": y} for x, y in points]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(field(page, "At: east")).to_have_value("6")
