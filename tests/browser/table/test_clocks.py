"""Two people meet in a lobby, and one of them runs out of time."""

from playwright.sync_api import expect


def test_a_lobby_a_pause_a_claim_and_a_rematch_without_the_leaver(open_browser):
    host, guest = open_browser(), open_browser(phone=True)
    page = host.go("setup/battlechrome")
    page.get_by_text("Thirty-minute Mission").click()
    expect(page.locator("[name=turn_limit]")).to_have_value("")
    page.locator("[name=nickname]").first.fill("Ann")
    page.locator("[name=player]").nth(1).select_option("guest")
    page.select_option("[name=clock]", "own")
    page.get_by_label("Bank: unit").select_option("seconds")
    page.get_by_label("Bank", exact=True).fill("0.001")
    page.get_by_label("Increment", exact=True).fill("0")
    with page.expect_response("**/api/battles") as started:
        host.press("Start the battle")
    battle = started.value.json()
    guest.go(f"battle/{battle['id']}/{battle['tokens'][1]}")

    host.press("Change my force")
    guest.page.get_by_label("Message").fill("Ready when you are")
    guest.press("Send")
    guest.page.get_by_label("Your name").fill("Bob")
    guest.press("I am ready")
    expect(page.locator(".said p")).to_have_text("Bob Ready when you are")
    page.get_by_label("Force").select_option("tiger")
    host.press("I am ready")
    expect(page.locator(".clock-call")).to_contain_text("run out")
    late, rival = (host, guest) if "Your time" in page.inner_text(".clock-call") else (guest, host)

    rival.press("Wait")
    late.press("OK")
    late.page.click(".clocks")
    late.press("Ask for a pause")
    rival.press("Agree")
    expect(rival.page.locator(".clock-call")).to_contain_text("paused until")
    rival.press("Go on now")
    late.press("Go on now")
    rival.press("Claim the win")
    rival.page.get_by_role("dialog").get_by_role("button", name="Claim the win").click()
    expect(late.page.locator(".verdict")).to_have_text("You lost")
    expect(late.page.locator(".prompt")).to_contain_text("forfeited on time.")

    first = page.url
    host.press("Rematch")
    expect(guest.page.locator(".awaited")).to_contain_text("The rematch waits for you.")
    host.press("Seat a bot for Bob")
    page.wait_for_url(lambda url: url != first)
