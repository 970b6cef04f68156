"""The pages for a damaged battle, forces that clash in the lobby, and a replaced link."""

from playwright.sync_api import expect

from tests.server.running import KEY, Server
from tests.server.test_damage import spoil


def test_the_home_page_lists_a_damaged_battle_beside_a_sound_one(open_browser, tmp_path):
    with Server(tmp_path) as server:
        server.start(seed=1)
        spoilt = server.start(seed=2)
        spoil(tmp_path, [("UPDATE battles SET summary = substr(summary, 1, 9) WHERE id = ?", spoilt.id)])
        for phone in (False, True):
            page = open_browser(server, phone=phone).go()
            expect(page.locator(".battles .damaged")).to_have_count(1)
            expect(page.locator(".battles li", has_text="Under way")).to_have_count(1)
            page.locator(".battles .damaged").scroll_into_view_if_needed()


def test_a_guest_whose_force_clashes_with_an_allys_chooses_again(open_browser, tmp_path):
    with Server(tmp_path, shared=True) as server:
        battle = server.start(
            seats=["veteran", "guest", "veteran", "guest"],
            scenario="tournament",
            teams=[0, 1, 0, 1],
            settings={"budget": 100},
        )
        battle.post("join", 1, {"name": "Ann", "force": "raiden"})
        battle.post("join", 3, {"name": "Bo", "force": "ronin"}, expect=422)
        guest = open_browser(server, phone=True)
        page = guest.go(f"battle/{battle.id}/{battle.tokens[3]}")
        expect(page.get_by_text("legal alone")).to_be_visible()
        assert "Raiden" not in page.inner_text(".people")
        page.get_by_label("Force").select_option("phantom")
        guest.press("I am ready")
        page.wait_for_selector("[data-state=ready], [data-state=waiting]")


def test_the_host_replaces_the_spectators_link(open_browser, tmp_path):
    with Server(tmp_path, shared=True) as server:
        battle = server.start(seats=["guest", "guest"])
        host = open_browser(server)
        host.go(f"host/{KEY}").wait_for_selector(".battles li")
        page = host.go(f"battle/{battle.id}")
        page.locator(".people li").last.get_by_role("button", name="Link").click()
        host.press("Issue it")
        token = page.get_by_label("The link", exact=True).input_value().rsplit("/", 1)[1]
        assert battle.call("GET", "", None).status_code == 401
        assert server.call("GET", f"battles/{battle.id}", token).status_code == 200
