"""Playing through the page with the mouse, as a person would."""

import json
import os

import pytest

SETTLED = "[data-state=ready], [data-state=over], [data-state=curtain]"
DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}

# A point of the screen at which a click lands on this thing, and not on something clickable that covers it.
FIND_SPOT = """(thing) => {
    if (!thing.closest("svg")) thing.scrollIntoView({block: "nearest"});
    const box = (thing.querySelector(".halo") ?? thing).getBoundingClientRect();
    const steps = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92];
    for (const down of steps) for (const across of steps) {
        const point = [box.left + box.width * across, box.top + box.height * down];
        if (document.elementFromPoint(...point)?.closest(".lit, .open, .selected") === thing) return point;
    }
    return null;
}"""
BOARD_TO_SCREEN = """([x, y]) => {
    const sheet = document.querySelector(".sheet > svg"), box = sheet.getBoundingClientRect();
    const {width, height} = sheet.viewBox.baseVal;
    return [box.left + box.width * x / width, box.top + box.height * y / height];
}"""


def go_without(advice):
    """Something that the test needs is not installed. CI counts that as a failure."""
    (pytest.fail if os.environ.get("HARDPOINT_REQUIRE_BROWSER") else pytest.skip)(advice)


class Browser:
    def __init__(self, chromium, server, phone=False, animated=False, size=None):
        self.server = server
        self.phone = phone
        self.context = chromium.new_context(
            viewport=size or (PHONE if phone else DESKTOP),
            has_touch=phone,
            is_mobile=phone,
            reduced_motion="no-preference" if animated else "reduce",
        )
        self.context.set_default_timeout(90_000)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on(
            "console", lambda note: "Content Security" in note.text and self.errors.append(note.text)
        )
        self.battle = None

    def close(self):
        self.context.close()

    def go(self, route=""):
        self.page.goto(f"{self.server.url}#/{route}")
        return self.page

    def start(self, game, **more):
        """Start a battle with the keys of POST /api/battles, and sit in its first person's seat."""
        self.sit(self.server.start(game, **more))
        return self.battle

    def sit(self, battle, seat=None):
        self.battle = battle
        self.seat = next(s for s, token in battle.tokens.items() if token) if seat is None else seat
        self.page.evaluate("document.querySelector('.table')?.removeAttribute('data-state')")
        self.go(f"battle/{battle.id}/{battle.tokens[self.seat]}")
        self.page.wait_for_selector(f"{SETTLED}, [data-state=waiting], .lobby")
        self.page.evaluate("document.querySelector('dialog.briefing')?.close()")

    def settle(self):
        """Wait until the page wants something, and say what: "ready", "over" or "curtain"."""
        return self.page.wait_for_selector(SETTLED).get_attribute("data-state")

    def wait_for_prompt(self, words):
        self.page.locator(".prompt", has_text=words).wait_for()

    def thing(self, id):
        return self.page.locator(f"[data-id={json.dumps(id, ensure_ascii=False)}]")

    def spot(self, id):
        """Zooms out if the thing is out of sight."""
        found = self.thing(id).evaluate(FIND_SPOT)
        if found is None:
            self.zoom_out()
            found = self.thing(id).evaluate(FIND_SPOT)
        assert found, f"{id} cannot be clicked: it is not lit, or is covered"
        return found

    def lit_spots(self):
        """Where to click each lit thing that is in sight, by id."""
        found = self.page.locator(".lit[data-id]:not(.selected)").evaluate_all(
            f"(all) => all.map((thing) => [thing.dataset.id, ({FIND_SPOT})(thing)])"
        )
        return {id: point for id, point in found if point}

    def zoom_out(self):
        for _ in range(6):
            self.page.keyboard.press("-")

    def on_screen(self, x, y):
        return self.page.evaluate(BOARD_TO_SCREEN, [x, y])

    def tap(self, point):
        (self.page.touchscreen.tap if self.phone else self.page.mouse.click)(*point)

    def click(self, id):
        self.tap(self.spot(id))

    def select(self, id):
        """Any other piece is let go first, or the click might mean "go there"."""
        if "selected" not in self.thing(id).get_attribute("class").split():
            if self.page.locator(".window.pointing .piece.selected").count():
                self.page.keyboard.press("Escape")
            self.click(id)

    def hover(self, id):
        self.page.mouse.move(*self.spot(id))

    def click_point(self, x, y):
        """A point of the board, for a Pointer. The action goes out once the server has drafted it."""
        with self.page.expect_response("**/actions"):
            self.page.mouse.click(*self.on_screen(x, y))
        return self.settle()

    def drag(self, id, to):
        """Onto another thing's id, or a point of the board."""
        self.page.mouse.move(*self.spot(id))
        self.page.mouse.down()
        start = self.spot(id)
        self.page.mouse.move(start[0] + 12, start[1] + 12)
        self.page.mouse.move(*(self.spot(to) if isinstance(to, str) else self.on_screen(*to)), steps=3)
        with self.page.expect_response("**/actions"):
            self.page.mouse.up()
        return self.settle()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).first.click()

    def scene(self):
        """The seat's scene as JSON, without its art."""
        return self.battle.post("table", self.seat)["scene"]

    def choose(self, choice):
        """Make one of the scene's choices by its clicks, confirming it if the page asks."""
        sent = self.sent()
        for step, id in enumerate(choice["clicks"]):
            if step == 0:
                self.select(id)
            elif "selected" not in self.thing(id).get_attribute("class").split():
                self.click(id)
        buttons = self.page.locator(".choices button.choice")
        while self.sent() == sent:
            actions = buttons.evaluate_all("(all) => all.map((button) => JSON.parse(button.dataset.action))")
            assert choice["action"] in actions, f"the clicks did not lead to {choice['label']}"
            buttons.nth(actions.index(choice["action"])).click()
        return self.settle()

    def sent(self):
        return self.page.get_attribute("#app > div", "data-sent")

    def confirm_suggestion(self):
        """Press Suggest, and then the button that confirms it."""
        self.press("Suggest")
        self.page.click(".choices button.confirm")

    def take_suggestion(self):
        self.confirm_suggestion()
        return self.settle()

    def play_one(self):
        """Play the veteran's choice by clicking the things themselves. A pointer's action goes by Suggest."""
        wanted = self.battle.post("suggestion", self.seat)["action"]
        ways = [c for c in self.scene()["choices"] if c["action"] == wanted and c["manner"] != "refused"]
        return self.choose(ways[0]) if ways else self.take_suggestion()

    def play_to_the_end(self, chores=True, most=600):
        """Returns what the bar says of the ending."""
        state = self.settle()
        for _ in range(most):
            if state == "over":
                return self.page.inner_text(".bar .prompt")
            if chores and self.page.locator("button.chore").count():
                self.page.click("button.chore")
                state = self.settle()
            else:
                state = self.play_one()
        raise AssertionError(f"the battle had not ended after {most} decisions")
