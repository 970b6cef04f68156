"""A member who plays over days: their channels, the browser's notification, and the veteran in their name."""

from playwright.sync_api import expect

from tests.club.receiver import Receiver
from tests.server.running import KEY, Server

# A tab in the background, whose notifications are allowed and counted.
IN_BACKGROUND = """
    document.hasFocus = () => false;
    window.raised = [];
    window.Notification = class extends EventTarget {
        static permission = "granted";
        constructor(title, {body}) { super(); raised.push(`${title}: ${body}`); }
        close() {}
    };
"""


def test_a_member_is_told_of_their_turn_and_of_what_the_veteran_did(open_browser, tmp_path, monkeypatch):
    with Receiver() as receiver:
        monkeypatch.setenv("HARDPOINT_NOTIFY", f"{receiver.url} json://{receiver.place}/own/{{address}}")
        with Server(tmp_path, shared=True) as server:
            ann = server.call("POST", "players", KEY, {"name": "Ann"}).json()
            browser = open_browser(on=server)
            browser.context.add_init_script(IN_BACKGROUND)
            page = browser.go(f"me/{ann['token']}")
            page.get_by_label("Your topic or address").fill("ann-7")
            browser.press("Save")
            expect(page.locator(".notices input[type=checkbox]").nth(1)).to_be_checked()
            page.locator(".notices input[type=checkbox]").first.uncheck()
            expect(page.locator(".toast")).to_have_text("Saved.")
            browser.press("Send me a test")
            assert receiver.called.wait(60)

            battle = server.start(seats=[f"player:{ann['id']}", "human"])
            battle.tokens[0] = ann["token"]
            battle.play(until=lambda state: state["waiting"] == [1])
            browser.go(f"battle/{battle.id}")
            page.wait_for_selector("[data-state=waiting]")
            page.evaluate("document.querySelector('dialog.briefing')?.close()")
            browser.press("Menu")
            page.get_by_label("When I could react").select_option("veteran")
            page.get_by_label("Ask me if a unit is or could be lost").check()
            with page.expect_response(lambda reply: "keep" in (reply.request.post_data or "")):
                page.locator(".fences fieldset input").last.check()
            page.keyboard.press("Escape")
            orders = battle.post("order", 0)
            assert (orders["order"], orders["ask_if_lost"]) == ("veteran", True)
            assert orders["keep"] == orders["keepable"][-1:]

            battle.play(until=lambda state: state["waiting"] == [0])
            page.wait_for_function("() => raised.length > 0")
            assert page.evaluate("raised[0]").startswith("Your turn: BattleChrome")
            browser.go("me")
            battle.play(until=lambda state: state["waiting"] == [0] and battle.post("order", 0)["answered"])
            browser.go(f"battle/{battle.id}")
            expect(page.locator(".lesson")).to_contain_text(battle.post("order", 0)["answered"][-1])
    assert "/own/ann-7" in [path for path, _ in receiver.taken]
