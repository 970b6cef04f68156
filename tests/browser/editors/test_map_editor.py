"""Painting a map by mouse, keyboard and touch, judged by the file that is saved."""

import tomllib

from playwright.sync_api import expect

from hardpoint.content.hex_maps import MapSpec, build_map
from hardpoint.content.sources import read_as
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.geometry import hexes
from hardpoint.scene.hex_shapes import corner, spot

TO_SCREEN = """([x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(document.querySelector(".ground > svg").getScreenCTM());
    return [at.x, at.y];
}"""


class Editor:
    def __init__(self, browser, game="fire-and-steel"):
        self.browser, self.game = browser, game
        self.page = browser.go(f"workshop/{game}/map")
        self.press = browser.press
        self.press("New map")
        self.settle()

    def settle(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.page.wait_for_selector(".easel[aria-busy=false]")

    def at(self, place):
        point = spot(hexes.from_label(place)) if isinstance(place, str) else place
        return self.page.evaluate(TO_SCREEN, point)

    def drag(self, first, *others, button="left"):
        self.page.mouse.move(*self.at(first))
        self.page.mouse.down(button=button)
        for place in others:
            self.page.mouse.move(*self.at(place))
        self.page.mouse.up(button=button)

    def saved(self):
        self.press("Save")
        expect(self.page.get_by_role("button", name="Saved")).to_be_visible()
        path = self.browser.server.folder / "content" / self.game / f"{self.page.url.split('/')[-1]}.toml"
        self.id = path.stem
        return build_map(read_as(MapSpec, tomllib.loads(path.read_text()), path.name, self.game), KEY)


def labels(members):
    return " ".join(map(hexes.label, sorted(members)))


def of(ground, terrain):
    return labels(hex for hex in ground.hexes if ground.terrain[hex] == terrain)


def test_painting_with_the_mouse(browser):
    editor = Editor(browser)
    page, press, drag = editor.page, editor.press, editor.drag
    press("Dense forest")
    with page.expect_request("**/maps/art") as asked:
        drag("0303")
    assert asked.value.post_data_json["chunks"] == [{"across": 0, "down": 0}]
    drag("0303", "0306")
    drag("0306", button="right")
    press("Town")
    press("Fill")
    drag("0304")
    press("Sight")
    drag("0301", "0308")
    expect(page.locator(".readout")).to_have_text("Blocked: 0301 to 0308, range 7. 0303 is Town.")
    press("Lines")
    press("Road")
    drag("0601", "0604")
    press("Stream")
    drag(*(corner(hexes.from_label("0602"), index) for index in (2, 3, 4)))
    press("Zones")
    page.get_by_label("New zone").fill("Camp")
    press("Add")
    press("Brush 3 across")
    drag("1505")
    press("Map")
    page.get_by_label("west", exact=True).fill("1")
    press("Resize")
    expect(page.locator("output")).to_have_text("20 × 12")
    expect(page.get_by_label("west", exact=True)).to_have_value("0")
    press("Undo")
    expect(page.locator("output")).to_have_text("19 × 12")
    press("Redo")
    page.reload()
    editor.settle()
    ground = editor.saved()
    assert (ground.columns, ground.first_column, of(ground, "town")) == (20, 1, "0503 0504 0505")
    assert list(map(labels, ground.courses("road"))) == ["0801 0802 0803 0804"]
    assert ground.border_sides("stream") == [(hexes.from_label("0802"), side) for side in (2, 3)]
    assert labels(ground.zones["camp"]) == labels(hexes.disc(hexes.from_label("1705"), 1))
    browser.go("setup/fire-and-steel")
    expect(page.locator(f"option[value='{editor.id}']")).to_be_attached()


def test_painting_by_keyboard_with_symmetry(browser):
    editor = Editor(browser)
    page = editor.page
    editor.press("City")
    page.get_by_label("Symmetry").select_option("west-east")
    page.mouse.move(*editor.at("0202"))
    page.locator(".easel").focus()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Shift+d", "Shift+s", "Control+z", "Control+y"):
        page.keyboard.press(key)
    assert of(editor.saved(), "city") == "0202 0204 0305 0306 1705 1706 1802 1804"


def test_one_finger_paints_and_two_zoom(open_browser):
    browser = open_browser(phone=True)
    editor = Editor(browser)
    editor.press("Town")
    touch = browser.context.new_cdp_session(editor.page)

    def fingers(kind, *points):
        listed = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": listed})

    top, bottom, west, east = map(editor.at, ("0903", "0906", "0209", "1609"))
    fingers("Start", top)
    fingers("Move", bottom)
    fingers("End")
    fingers("Start", editor.at("0809"))
    fingers("Start", editor.at("0809"), editor.at("1009"))
    fingers("Move", west, east)
    fingers("End")
    editor.settle()
    assert editor.at("0906")[1] - editor.at("0903")[1] > 2 * (bottom[1] - top[1])
    assert of(editor.saved(), "town") == "0903 0904 0905 0906"
