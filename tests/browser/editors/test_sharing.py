"""Sharing a bundle from the workshop, importing it, and choosing its pack for a battle."""

from playwright.sync_api import expect

from tests.bundles.makers import battlechrome
from tests.server.running import Server


def test_a_bundle_goes_out_and_comes_in_and_its_pack_can_be_chosen(open_browser, tmp_path):
    maker, friend, _ = battlechrome()
    folder = tmp_path / "content" / "battlechrome"
    folder.mkdir(parents=True)
    for name, text in maker.items():
        (folder / name).write_text(text)
    with Server(tmp_path) as server:
        browser = open_browser(server, size={"width": 1366, "height": 650})
        page = browser.go("workshop/battlechrome")
        page.locator("[data-design=gem]").get_by_role("button", name="Share…").click()
        expect(page.get_by_role("dialog")).to_contain_text("Unit gem")
        browser.press("Done")
        page.locator(".heading").get_by_role("button", name="Share…").click()
        page.get_by_role("checkbox", name="Ambush").check()
        with page.expect_download() as download:
            browser.press("Download")
        download.value.save_as(bundle := tmp_path / download.value.suggested_filename)
        browser.press("Done")

        for name in maker:
            (folder / name).unlink()
        for name, text in friend.items():
            (folder / name).write_text(text)
        with page.expect_file_chooser() as chooser:
            browser.press("Import a file")
        chooser.value.set_files(bundle)
        browser.press("Keep both")
        expect(page.get_by_role("dialog")).to_contain_text("Scenario ambush-2: added, since ambush is taken")
        browser.press("Done")
        expect(page.locator("[data-design=gem-2]")).to_be_visible()

        browser.go("setup/battlechrome")
        own, theirs = (page.get_by_role("checkbox", name=name, exact=True) for name in ("Deck", "Deck 2"))
        expect(own).to_be_checked()
        expect(theirs).not_to_be_checked()
        page.get_by_role("button", name="Ambush", exact=True).click()
        expect(theirs).to_be_checked()
        own.check()
        with page.expect_request("**/api/battles") as request:
            browser.press("Start the battle")
        assert request.value.post_data_json["settings"] == {"packs": ["deck-2", "deck"]}
        assert request.value.response().ok
