"""The Lab screen, under the server's security policy."""

import re

from playwright.sync_api import expect

PATIENCE = {"timeout": 120_000}


def open_lab(browser):
    page = browser.go()
    page.locator("[data-game=battlechrome]").get_by_role("link", name="Lab").click()
    return page


def test_a_simulation_is_run_read_replayed_and_saved(browser, tmp_path):
    page = open_lab(browser)
    page.get_by_label("Force").first.select_option("gladiator")
    page.get_by_label("Force").last.select_option("supergorsky")
    page.get_by_label("Battles").first.fill("8")
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Run the battles").click()
    expect(page.locator(".report .finding")).to_contain_text("SuperGorsky", **PATIENCE)
    expect(page.locator(".report .tiles > div").first).to_have_css("border-radius", "14px", **PATIENCE)

    step = page.locator(".step:visible")
    expect(step).to_contain_text("Step 1 of")
    step.get_by_text("Next").click()
    page.keyboard.press("ArrowRight")
    expect(step).to_contain_text("Step 3 of")

    with page.expect_download() as download:
        page.get_by_role("button", name="Save the page").click()
    download.value.save_as(saved := tmp_path / "report.html")

    (browser.server.folder / "lab" / page.url.rsplit("/", 1)[1] / "rows.csv.gz").write_bytes(b"damaged")
    page.get_by_role("button", name="Save as CSV").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible(**PATIENCE)

    page.get_by_role("button", name="Step through at the table").first.click()
    page.wait_for_url(re.compile("#/review/"))

    asked = []
    page.goto("about:blank")
    page.on("request", lambda request: asked.append(request.url))
    page.goto(saved.as_uri())
    page.locator(".step:visible").get_by_text("Next").click()
    expect(page.locator(".step:visible")).to_contain_text("Step 2 of")
    assert asked == [saved.as_uri()]


def test_a_ranking_shows_its_progress_and_can_be_stopped_on_a_phone(open_browser):
    page = open_lab(open_browser(phone=True))
    page.get_by_role("button", name="What is a bargain?").click()
    expect(page.get_by_label("Phantom")).to_be_checked(**PATIENCE)
    page.get_by_label("Played by").select_option("random")
    page.get_by_label("Battles for each pair").fill("10000")
    page.get_by_role("button", name="Rank them").click()
    expect(page.locator(".launch .problem")).to_contain_text("limit is 50,000", **PATIENCE)

    page.get_by_role("button", name="None").click()
    for name in ("Phantom", "Tiger", "Raiden"):
        page.get_by_label(name).check()
    page.get_by_role("button", name="Rank them").click()
    expect(page.locator(".lead")).to_have_text(re.compile(r"[1-9][\d,]* of 30,000 battles"), **PATIENCE)
    page.get_by_role("button", name="Stop, and report").click()
    expect(page.locator(".report .warning")).to_be_visible(**PATIENCE)
    expect(page.locator(".matrix tbody tr")).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("link", name="The lab").click()
    job = page.locator(".jobs li", has_text="3 forces, ranked")
    expect(job).to_contain_text("Stopped after", **PATIENCE)
    job.get_by_role("button", name="Delete").click()
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(job).to_have_count(0, **PATIENCE)
