"""The host's page names the files that cannot be used."""

from playwright.sync_api import expect

from tests.content.samples import folder_with
from tests.server.running import Server


def test_each_screen_of_the_game_names_them_as_text(open_browser, tmp_path):
    folder = folder_with(tmp_path, "battlechrome", slip='name = "Slip"\nframe = "<i>Mediun</i>"')
    (folder / "odd.toml").mkdir()
    with Server(tmp_path) as server:
        browser = open_browser(server)
        for route in ("", "setup/battlechrome", "workshop/battlechrome"):
            notice = browser.go(route).locator(".left-out:visible")
            expect(notice).to_contain_text("odd.toml: is a folder")
            expect(notice).to_contain_text("<i>Mediun</i>")
