"""The debrief, and playing on from a record."""

from playwright.sync_api import expect


def players(browser):
    """Of the battle that the page has gone to."""
    battle = browser.page.url.rpartition("/battle/")[2]
    moment = browser.server.call("POST", f"battles/{battle}/review", body={"move": 0}).json()
    return [seat["player"] for seat in moment["seats"]]


def test_the_graph_steps_the_replay_and_a_better_choice_is_tried_against_the_same_bot(browser):
    battle = browser.server.start(seats=["human", "random"], seed=3, settings={"turn_limit": 2})
    battle.play()
    page = browser.go(f"debrief/{battle.id}")
    expect(page.locator(".debrief")).to_have_attribute("data-working", "false")
    findings = battle.call("GET", "debrief", 0).json()["findings"]
    expect(page.locator(".prompt")).to_contain_text(f"Move {findings['graph'][-1]['move']} of")
    graph = page.get_by_role("slider", name="Chance to win")
    graph.click(position={"x": 5, "y": 50})
    expect(page.locator(".prompt")).to_contain_text(f"Move {findings['graph'][0]['move']} of")
    graph.press("ArrowRight")
    expect(page.locator(".prompt")).to_contain_text(f"Move {findings['graph'][1]['move']} of")

    better = findings["advice"][0]["better"][0]
    expect(page.locator(".better").first).to_have_text(better["better"])
    page.get_by_role("button", name="Try it from here").first.click()
    assert browser.settle() == "ready" and players(browser) == ["human", "random"]
    expect(page.locator(".prompt")).to_contain_text(better["asked"])
    expect(page.locator(".lesson")).to_contain_text("A new battle")
    expect(page.locator(".lesson")).to_contain_text(better["better"])


def test_an_unfinished_upload_asks_who_plays_on(browser, tmp_path):
    path = tmp_path / "battle.json"
    path.write_bytes(browser.server.start(seats=["human", "ace"]).call("GET", "record", 0).content)
    page = browser.go()
    with page.expect_file_chooser() as chooser:
        browser.press("Upload a record")
    chooser.value.set_files(path)
    opponent = page.locator("dialog select").last
    expect(opponent).to_have_value("ace")
    opponent.select_option("random")
    browser.press("Play on")
    assert browser.settle() == "ready" and players(browser) == ["human", "random"]
