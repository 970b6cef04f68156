def test_quick_battle_is_against_the_bot_that_was_picked(browser):
    page = browser.go()
    page.get_by_role("group", name="Opponent").get_by_role("button", name="Hard").click()
    page.reload()
    assert page.locator(".opponents [aria-pressed=true]").inner_text() == "Hard"
    assert page.locator(".opponents button").all_inner_texts() == ["Easy", "Normal", "Tough", "Hard"]
    page.locator("[data-game=battlechrome]").get_by_text("Quick battle").click()
    assert browser.settle() == "ready"
    newest = browser.server.call("GET", "battles").json()[0]
    assert [seat["player"] for seat in newest["seats"]] == ["human", "ace"]
