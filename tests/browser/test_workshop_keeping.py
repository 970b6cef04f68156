"""What is typed in the workshop is kept: without a server, through a reload, and when files replace files."""

from urllib.parse import urljoin

import tomli
from playwright.sync_api import expect

from tests.browser.test_workshop import press, settled, start

HALBERD = (
    'name = "Halberd"\nnote = "one\\ntwo"\nframe = "Medium Normal"\nsystems = [\n    "Shield",  # first\n]\n'
)


def import_file(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files(path)


def test_what_is_typed_while_the_server_is_away_arrives_later(browser, server):
    page = start(browser, "battlechrome", "Frame")
    name, note = page.get_by_label("Name", exact=True), page.get_by_label("Note")
    page.route("**/api/**", lambda route: route.abort())
    name.fill("Offline")
    note.fill("Typed in a tunnel")
    page.get_by_label("Budget").fill("45")
    settled(page)
    expect(page.locator(".away")).to_be_visible()
    expect(name).to_have_value("Offline")
    page.unroute("**/api/**")
    expect(page.locator(".summary h1")).to_have_text("Offline")
    expect(page.locator(".away")).to_be_hidden()

    page.route("**/workshop/work", lambda route: route.abort())
    name.fill("Reloaded")
    settled(page)
    page.goto("about:blank")
    page.unroute("**/workshop/work")
    page.go_back()
    press(page, "Save")
    file = server.call("POST", "games/battlechrome/library/open", None, {"id": "reloaded"}).json()
    assert (file["design"]["note"], file["settings"]) == ("Typed in a tunnel", {"budget": 45})


def test_limits_are_saved_with_the_design(browser, server):
    trio = {"name": "Trio", "frames": [{"systems": ["direct"], "rockets": 1}] * 3}
    server.call("POST", "games/frame-zero/library/save", None, {"design": trio})
    page = browser.go("design/frame-zero/trio")
    page.get_by_label("Players").fill("4")
    expect(page.locator(".state")).to_have_text("Legal")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_visible()
    press(page, "Save")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_label("Players")).to_have_value("4")
    page.get_by_role("link", name="Library").click()
    with page.expect_response("**/api/battles") as started:
        page.locator("[data-design=trio]").get_by_role("button", name="Battle").click()
    assert len(started.value.request.post_data_json["seats"]) == 4
    assert browser.settle() == "ready"


def test_an_edited_export_replaces_its_design_or_gets_another_name(browser, tmp_path):
    path = tmp_path / "halberd.toml"
    path.write_text(HALBERD)
    page = browser.go("workshop/battlechrome")
    import_file(page, path)
    page.get_by_label("Note").press("Control+End")
    page.keyboard.type("!")
    press(page, "Add Cannon M", "Save")
    with page.expect_download() as download:
        press(page, "Export")
    exported = download.value.path().read_text(encoding="utf-8")
    assert tomli.loads(exported)["note"] == "one\ntwo!"
    assert exported.endswith('    "Shield",  # first\n    "Cannon M",\n]\n')
    for cannon, choice, names in (
        ("H", "Replace", ["Halberd"]),
        ("L", "Keep both", ["Halberd", "Halberd 2"]),
    ):
        path.write_text(exported.replace("Cannon M", f"Cannon {cannon}"))
        page.get_by_role("link", name="Library").click()
        import_file(page, path)
        page.get_by_role("button", name=choice).click()
        expect(page.get_by_role("button", name=f"Remove Cannon {cannon}")).to_be_visible()
        library = page.request.get(urljoin(page.url, "api/games/battlechrome/workshop")).json()["library"]
        assert sorted(design["name"] for design in library if "Halberd" in design["name"]) == names


def test_deleting_a_counter_says_which_force_uses_it(browser, server):
    game = "games/fire-and-steel"
    counter = server.call("POST", f"{game}/workshop/copy", None, {"id": "rifles"}).json()["design"]
    for design in ({**counter, "name": "Scout"}, {"name": "Rounds", "units": ["scout"]}):
        server.call("POST", f"{game}/library/save", None, {"design": design})
    assert server.call("POST", f"{game}/library/delete", None, {"id": "scout"}).status_code == 409
    page = browser.go("workshop/fire-and-steel")
    page.locator("[data-design=scout]").get_by_role("button", name="Delete").click()
    expect(page.locator("dialog")).to_contain_text("It is used by rounds.toml")
    page.get_by_role("button", name="Delete anyway").click()
    expect(page.locator("[data-design=scout]")).to_have_count(0)
