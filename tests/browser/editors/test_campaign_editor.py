"""Writing a campaign in the workshop, and playing it."""

from playwright.sync_api import expect


def test_a_blank_campaign_is_edited_mended_and_played(open_browser):
    browser = open_browser(size={"width": 1366, "height": 650})
    page = browser.go("workshop/fire-and-steel")
    page.get_by_role("link", name="Campaigns").click()
    browser.press("New campaign")
    page.locator(".bench [data-place='missions.0']").click()
    page.get_by_role("textbox", name="Name").fill("Over the Top")
    limit = page.locator("[data-place='missions.0.limit']").get_by_role("spinbutton", name="The Enemy")
    limit.fill("1")
    expect(page.locator(".problems")).to_contain_text("Over the Top: limit: that of The Enemy can fall")
    expect(page.locator(".bench .faulty")).to_contain_text("Over the Top")
    expect(page.get_by_role("button", name="Play it")).to_be_disabled()
    limit.fill("150")
    expect(page.locator(".state")).to_have_text("Ready")
    browser.press("Play it")
    page.wait_for_url("**/#/campaign/*")
    expect(page.get_by_text("Over the Top").first).to_be_visible()
