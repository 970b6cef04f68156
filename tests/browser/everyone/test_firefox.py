"""Each game's lesson is played to its end in Firefox."""

import pytest

from hardpoint import game_ids
from tests.browser.everyone.firefox import launched

BY_MOUSE = 4  # decisions that are clicked, with animation. The rest go by Suggest, which is quicker.
ENTER = "\ue007"  # as WebDriver spells it
SET_PACE = "(pace) => localStorage.setItem('hardpoint.pace', pace)"
# One of the page's own listeners throws, and another rejects.
BREAK = """async () => {
    document.querySelector = document.querySelectorAll = null;
    for (const type of ["pointerdown", "hashchange"]) window.dispatchEvent(new Event(type));
    await new Promise((done) => setTimeout(done, 200));
}"""
SENT = "() => document.querySelector('#app > div').dataset.sent ?? null"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with launched(tmp_path_factory.mktemp("firefox")) as running:
        yield running


def test_an_error_on_the_page_is_noticed(firefox, server):
    firefox.load(server.url)
    firefox.find(".games")
    firefox.evaluate(BREAK)
    assert ["TypeError" in error for error in firefox.errors()] == [True, True]


def click_the_suggestion(firefox, battle):
    """As far as things can be clicked for it."""
    wanted = battle.post("suggestion", 0)["action"]
    ways = [way for way in battle.post("table", 0)["scene"]["choices"] if way["action"] == wanted]
    for id in ways[0]["clicks"] if ways else []:
        if "selected" not in firefox.find(f'[data-id="{id}"]').get_attribute("class").split():
            assert firefox.click(id), f"{id} cannot be clicked"


@pytest.mark.parametrize("game", game_ids())
def test_the_lesson_is_played_to_its_end(firefox, server, game):
    battle = server.start(game, scenario="learn", seed=1)
    firefox.load(f"{server.url}#/battle/{battle.id}/{battle.tokens[0]}")
    firefox.evaluate(SET_PACE, 0.2)
    state, made = firefox.settle(), 0
    firefox.evaluate("() => document.querySelector('dialog.briefing')?.close()")
    while state != "over":
        assert made < 120
        sent = firefox.evaluate(SENT)
        if made < BY_MOUSE:
            click_the_suggestion(firefox, battle)
        elif made == BY_MOUSE:
            firefox.evaluate(SET_PACE, 0)
        if firefox.evaluate(SENT) == sent:
            firefox.evaluate("() => document.activeElement.blur()")
            firefox.press("s")
            firefox.find(".confirm:focus")
            firefox.press(ENTER)
        state, made = firefox.settle(), made + 1
    won = 0 in battle.see()["result"]["winners"]
    assert firefox.find(".verdict").text == ("You won" if won else "You lost")
    assert firefox.errors() == []
