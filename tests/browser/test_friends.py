"""Two browsers play each other through a shared server."""

from playwright.sync_api import expect

from tests.server.running import KEY, Server

HOSTILE = "<img src=x onerror=alert(1)>"


def link_for(host, row):
    row.get_by_role("button", name="Link").click()
    expect(host.page.locator(".qr svg")).to_be_visible()
    link = host.page.get_by_label("The link", exact=True).input_value()
    host.press("Close")
    return link


def turns(host, guest):
    """Whichever browser is being asked, until the battle is over."""
    while True:
        states = [browser.page.get_attribute(".table", "data-state") for browser in (host, guest)]
        if states == ["over", "over"]:
            return
        if "ready" in states:
            yield (host, guest)[states.index("ready")]
        host.page.wait_for_timeout(10)


def test_a_host_invites_a_guest_and_they_play_talk_and_meet_again(open_browser, tmp_path):
    with Server(tmp_path, shared=True) as server:
        host, guest, watcher = open_browser(server), open_browser(server, phone=True), open_browser(server)
        expect(guest.go().locator("h1")).to_have_text("Welcome")
        page = host.go(f"host/{KEY}")
        page.locator("[data-game=battlechrome]").get_by_text("Set up").click()
        page.locator("[name=player]").nth(1).select_option("guest")
        page.fill("[name=turn_limit]", "1")
        host.press("Start the battle")
        invite = link_for(host, page.locator("[data-seat='1']"))
        watcher.page.goto(link_for(host, page.locator(".people li").last))

        guest.page.goto(invite)
        guest.page.get_by_label("Your name").fill(HOSTILE)
        guest.page.get_by_label("Force").select_option("tiger")
        expect(page.locator("[data-seat='1']")).to_contain_text("Connected")
        guest.press("I am ready")
        expect(page.locator(".panels.other h3")).to_have_text(HOSTILE)
        expect(page.locator(".panels.other .subtitle")).to_contain_text("Tiger")
        expect(watcher.page.locator(".panels.other h3")).to_have_count(2)
        assert watcher.page.locator(".panels.hand .card").count() == 0

        guest.page.get_by_role("tab", name="Chat").click()
        guest.page.get_by_label("Message").fill(HOSTILE)
        guest.press("Send")
        page.locator(".tabs .unread").click()
        expect(page.locator(".said p")).to_have_text(f"{HOSTILE} {HOSTILE}")
        assert page.locator("img[src=x]").count() == 0

        server.stop(kill=True)
        expect(page.locator(".offline")).to_have_count(1)
    with Server(tmp_path, shared=True, port=server.port):
        page.wait_for_selector(".offline", state="detached")
        guest.page.reload()
        for browser in turns(host, guest):
            assert "Your turn" in browser.page.title()
            browser.confirm_suggestion()
        verdicts = {page.inner_text(".verdict"), guest.page.inner_text(".verdict")}
        assert verdicts in ({"You won", "You lost"}, {"A draw"})  # nobody chooses a shared battle's seed
        expect(watcher.page.locator(".verdict")).to_be_visible()

        first = page.url
        host.press("Rematch")
        guest.press("Accept the rematch")
        page.wait_for_url(lambda url: url != first)
        guest.page.wait_for_selector("[data-state=ready], [data-state=waiting]")
        guest.press("Menu")
        guest.press("Concede")
        guest.page.get_by_role("dialog", name="Concede?").get_by_role("button", name="Concede").click()
        expect(page.locator(".prompt")).to_contain_text(f"{HOSTILE} conceded.")
