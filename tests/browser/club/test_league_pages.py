"""The host founds a league and enters a result, and a member follows it."""

from playwright.sync_api import expect

from tests.server.running import KEY, Server


def test_a_knock_out_is_founded_played_and_ruled_on_in_the_page(open_browser, tmp_path):
    with Server(tmp_path, shared=True) as server:
        names = ("Ann", "<b>Bo</b>", "Cy")
        ann, _, cy = (server.call("POST", "players", KEY, {"name": name}).json() for name in names)
        host, member = open_browser(server), open_browser(server, phone=True)
        host.go(f"host/{KEY}").get_by_role("link", name="Club").click()
        page = host.page
        page.get_by_role("link", name="New league").click()
        page.get_by_label("Title").fill("Winter cup")
        page.get_by_label("Format").select_option("knock-out")
        host.press("Seed Cy higher")
        host.press("Seed Cy higher")
        host.press("Start the league")
        expect(page.locator(".bye")).to_have_text("Cy has a bye")

        host.press("Enter a result: Ann against <b>Bo</b>")
        page.get_by_label("Score of Ann").fill("7")
        host.press("Save the result")
        expect(page.locator("dialog .problem")).to_have_text("For the scores, give both players' or neither")
        page.get_by_label("Score of <b>Bo</b>").fill("3")
        host.press("Save the result")
        expect(page.locator(".fixture .won")).to_have_text("Annwins7")

        league = server.call("GET", f"leagues/{page.url.rpartition('/')[2]}", KEY).json()
        assert league["clock"] == {"bank": 259_200, "increment": 86_400, "cap": 432_000}
        server.call("POST", f"battles/{league['battles'][0]}/concede", cy["token"])
        page = member.go(f"me/{ann['token']}")
        expect(page.locator(".leagues li")).to_contain_text("Won by AnnYou came 1st")
        page.get_by_role("link", name="Standings of Winter cup").click()
        expect(page.locator(".standings tbody .name")).to_have_text(["Ann", "Cy", "<b>Bo</b>"])
        expect(page.get_by_role("button")).to_have_count(0)
        page.get_by_role("link", name="Replay").click()
        page.wait_for_selector("[data-state=waiting]")
