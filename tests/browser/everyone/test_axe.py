"""axe-core finds nothing serious on any screen.

To cover another, add it to `PAGES`, or add a tour, which yields a name at each state to be checked.
"""

from pathlib import Path

import pytest

from hardpoint import game_ids
from tests.browser.driver import go_without
from tests.campaign.little_war import little_war
from tests.server.running import KEY, Server
from tests.server.test_trackers import TRACKED

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
FAULTS = """async () => {
    const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
    return violations.filter(({impact}) => ["serious", "critical"].includes(impact)).flatMap(({id, nodes}) =>
        nodes.slice(0, 4).map((node) => `${id}: ${node.html.slice(0, 140)} ${node.failureSummary}`));
}"""

# A route, and what shows that it has loaded. One with "{game}" in it is checked in each game of its tour.
PAGES = {
    "setup/{game}": ".portrait svg",
    "odds/{game}": ".result[aria-busy=false]",
    "print/fire-and-steel": ".portrait svg",
    "workshop/car-combat": ".heading button.main",
}
FEW_BATTLES = {"battles": 4, "seed": 1}


def pages(browser, game):
    for route, loaded in PAGES.items():
        if game not in route.format(game=game):
            continue
        browser.page.evaluate("document.querySelector('#app')?.replaceChildren()")
        browser.go(route.format(game=game)).wait_for_selector(loaded)
        yield route.format(game=game)


def designer(browser, game):
    page = browser.go(f"workshop/{game}")
    page.locator(".heading button.main").first.click()
    page.wait_for_selector(".designer[aria-busy=false]")
    yield "a new design"


def editors(browser, game):
    for kind in ("map", "scenario"):
        browser.go(f"workshop/{game}/{kind}")
        browser.press(f"New {kind}")
        browser.page.wait_for_selector(":is(.easel, .designer)[aria-busy=false]")
        yield f"a new {kind}"


def tracker(browser, game):
    page = browser.go(f"track/{game}")
    page.wait_for_selector(".portrait svg")
    yield "the forces"
    browser.press("Start tracking")
    page.wait_for_selector(".group button.main")
    yield "tracking"


def table(browser, game):
    page = browser.page
    battle = browser.start(game, scenario="learn", seed=1)
    browser.settle()
    browser.press("Suggest")
    page.wait_for_selector(".confirm")
    yield "deciding"
    page.click(".choices button.confirm")
    browser.settle()
    page.locator(".stat[data-note]").first.hover()
    page.wait_for_selector(".tip")
    yield "a tip"
    for name in ("Rules", "Menu") if game == game_ids()[0] else ("Rules",):
        browser.press(name)
        yield name
        browser.press("Close")
    battle.post("concede", browser.seat)
    page.wait_for_selector(".verdict")
    yield "the ending"


def afterwards(browser, game):
    battle = browser.server.start(game, seats=["human", "random"], seed=3, settings={"turn_limit": 2})
    battle.play()
    page = browser.go()
    page.wait_for_selector(f"[data-battle='{battle.id}']")
    yield "home"
    browser.go(f"review/{battle.id}").wait_for_selector("[data-state=waiting]")
    yield "review"
    browser.go(f"debrief/{battle.id}").wait_for_selector(".debrief[data-working=false]")
    yield "debrief"


def lab(browser, game):
    page = browser.go(f"lab/{game}")
    page.get_by_label("Battles").first.fill("4")
    yield "the form"
    browser.press("Run the battles")
    page.wait_for_selector(".report .finding")
    yield "the report"
    page.get_by_role("link", name="The lab").first.click()
    for question in ("What should it cost?", "What is best?"):
        page.get_by_role("button", name=question).click()
        page.wait_for_selector(".roster input")
        yield question
    page.get_by_role("button", name="What if?").click()
    page.locator(".offers button").first.click()
    yield "a change"


def fair_price(browser, game):
    """It also sees the answer go with an edit and come back with Undo."""
    page = browser.go(f"workshop/{game}")
    page.route(
        "**/lab/price", lambda it: it.continue_(post_data={**it.request.post_data_json, **FEW_BATTLES})
    )
    browser.press("New counter")
    browser.press("Find a fair price")
    page.wait_for_selector(".fair-price[data-state=found]")
    yield "a fair price"
    page.get_by_label("Name", exact=True).fill("Another")
    page.get_by_text("The last answer was for another design.").wait_for()
    assert page.locator(".worth").is_hidden()
    browser.press("Undo")
    page.wait_for_selector(".worth")


def lobby(browser, game):
    page = browser.go()
    page.wait_for_selector("h1")
    yield "a guest's home"
    browser.go(f"host/{KEY}").locator(f"[data-game={game}]").get_by_text("Set up").click()
    page.locator("[name=player]").nth(1).select_option("guest")
    browser.press("Start the battle")
    page.wait_for_selector(".lobby")
    yield "the lobby"
    page.locator("[data-seat='1']").get_by_role("button", name="Link").click()
    page.wait_for_selector(".qr svg")
    yield "an invitation"


def campaign(browser, game):
    """It also walks the whole way: a repair, a refit, a withdrawal, a result from miniatures, the story."""
    page = browser.go(f"campaigns/{game}")
    page.wait_for_selector(".scenarios")
    yield "the start"
    terms = {"game": game, "campaign": little_war(shortest=2), "seed": 1}
    started = browser.server.call("POST", "campaigns", body=terms).json()
    browser.go(f"campaign/{started['id']}/{started['tokens'][0]}")
    browser.press("Safe 1")
    browser.press("Other ways…")
    page.get_by_role("button", name="With miniatures").click()
    page.get_by_label("Steps, of 2").first.fill("1")
    page.get_by_label("The result").select_option("1")
    yield "the form"
    browser.press("Enter the result")
    browser.press("Enter it")
    page.get_by_text("Safe 1: Defeat").wait_for()
    browser.press("Safe 2")
    page.wait_for_selector(".lineup")
    yield "between battles"
    page.get_by_role("button", name="Repair: 23, for all of A").dblclick()
    page.locator("[data-unit='1']").get_by_text("Refit").click()
    page.get_by_label("Cost", exact=True).fill("110")
    browser.press("Refit for 21")
    page.locator(".purse", has_text=f"{50 + 60 - 23 - 21}").wait_for()
    browser.press("Fight")
    browser.settle()
    browser.press("Menu")
    browser.press("Withdraw")
    page.locator("dialog").get_by_role("button", name="Withdraw").click()
    page.get_by_role("button", name="Call off the withdrawal").wait_for()
    while browser.settle() != "over":
        page.click("button.chore") if page.locator("button.chore").count() else browser.confirm_suggestion()
    page.get_by_text("On with the campaign").click()
    page.get_by_role("heading", name="Victory for Them").wait_for()
    yield "the story"


TOURS = [
    (campaign, "fire-and-steel"),
    *((tour, game) for tour in (designer, table) for game in game_ids()),
    *((pages, game) for game in ("car-combat", "fire-and-steel", "frozen-thunder")),
    *((tracker, game) for game in TRACKED),
    (editors, "fire-and-steel"),
    (afterwards, "battlechrome"),
    (lab, "battlechrome"),
    (fair_price, "fire-and-steel"),
]


@pytest.fixture(scope="module")
def axe():
    return AXE.read_text("utf-8") if AXE.is_file() else go_without("axe-core is missing: run `npm ci`.")


def faults(axe, browser, tour, game):
    found = []
    for state in tour(browser, game):
        if not browser.page.evaluate("'axe' in window"):
            browser.page.evaluate(axe)
        found += [f"{state}: {fault}" for fault in browser.page.evaluate(FAULTS)]
    return "\n".join(found)


@pytest.mark.parametrize(("tour", "game"), TOURS)
def test_a_screen_has_no_serious_fault(axe, browser, tour, game):
    found = faults(axe, browser, tour, game)
    assert not found, found


def test_nor_has_the_lobby_on_a_phone(axe, open_browser, tmp_path):
    with Server(tmp_path, shared=True) as server:
        found = faults(axe, open_browser(server, phone=True), lobby, "battlechrome")
    assert not found, found


def test_a_fault_is_noticed(axe, browser):
    def spoiled(browser, _):
        browser.go().locator(".brand").evaluate("(link) => link.after(document.createElement('button'))")
        yield "home"

    assert "home: button-name" in faults(axe, browser, spoiled, None)
