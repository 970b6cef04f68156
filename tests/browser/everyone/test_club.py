"""The host invites two people, who design, challenge and play with no more help."""

from playwright.sync_api import expect

from tests.server.running import KEY, Server


def invite(host, name):
    host.get_by_label("Invite someone by name").fill(name)
    host.get_by_role("button", name="Invite").click()
    link = host.get_by_label("The link", exact=True).input_value()
    host.get_by_role("button", name="Close").click()
    expect(host.locator("[data-member]", has_text=name)).to_be_visible()
    return link


def test_two_members_meet_by_challenge(open_browser, tmp_path):
    with Server(tmp_path, shared=True) as server:
        host = open_browser(server).go(f"host/{KEY}")
        host.get_by_role("link", name="Club").click()
        ann, bo = open_browser(server).page, open_browser(server, phone=True).page
        for page, name in ((ann, "Ann"), (bo, "Bo <b>")):
            page.goto(invite(host, name))
            expect(page.get_by_role("heading", name=name)).to_be_visible()
            assert page.url.endswith("#/me")

        ann.locator("[data-game=battlechrome]").get_by_role("link", name="Workshop").click()
        ann.locator("[data-unit=phoenix]").click()
        ann.get_by_role("button", name="Save", exact=True).click()
        ann.wait_for_url("**/my-phoenix")
        ann.get_by_role("link", name="Hardpoint: home").click()
        ann.locator("[data-game=battlechrome]").get_by_role("link", name="Challenge").click()
        ann.get_by_label("Force").first.select_option("my-phoenix")
        ann.locator("[name=player]").nth(1).select_option(label="Bo <b>")
        ann.get_by_role("button", name="Send the challenge").click()
        expect(ann.locator("[data-challenge]")).to_contain_text("Waiting for Bo <b>")

        bo.reload()
        expect(bo).to_have_title("(1) Bo <b> · Hardpoint")
        bo.get_by_role("button", name="Accept").click()
        expect(bo.get_by_label("Force")).not_to_contain_text("My Phoenix")
        bo.get_by_role("button", name="I am ready").click()
        bo.wait_for_selector(".table[data-state]")
        ann.reload()
        ann.locator("[data-battle] a").click()
        expect(ann.locator(".table")).to_contain_text("My Phoenix")

        host.locator("[data-member]", has_text="Bo").get_by_role("button", name="Revoke").click()
        host.locator("dialog").get_by_role("button", name="Revoke").click()
        expect(bo.get_by_role("heading", name="This link no longer works")).to_be_visible()
