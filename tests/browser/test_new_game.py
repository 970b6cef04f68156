"""The game that `hardpoint new-game` writes, in the page, beside one that cannot be loaded."""

import re

from playwright.sync_api import expect

from tests.server.running import Server
from tests.starter.packages import path_with, written


def test_it_is_set_up_and_played_to_its_end_by_clicks(open_browser, tmp_path, monkeypatch):
    broken = written(tmp_path, "sunk", ("from pydantic import Field", "raise ValueError('<b>leak</b>')"))
    monkeypatch.setenv("PYTHONPATH", path_with(written(tmp_path, "my-game"), broken))
    with Server(tmp_path) as server:
        browser = open_browser(server)
        page = browser.go()
        expect(page.locator("[data-game=sunk]")).to_contain_text("cannot be loaded: ValueError: <b>leak</b>")
        browser.go("lab/my-game")
        expect(page.get_by_text("My Game has no forces to rank.")).to_be_visible()
        browser.go("setup/my-game")
        page.fill("[name=rounds]", "2")
        browser.press("+ Add a seat")
        browser.press("Start the battle")
        for _ in range(2):
            for label in ("Hook a d4 crate", "Hoist"):
                assert browser.settle() == "ready"
                with page.expect_response("**/actions"):
                    browser.press(label)
        expect(page.locator(".prompt")).to_contain_text(
            re.compile(r"Most scrap\. .*(wins?|draw)\. Scores: Player 1")
        )
        expect(browser.thing("seat-2")).to_contain_text("Player 3")
