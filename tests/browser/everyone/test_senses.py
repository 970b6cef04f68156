"""Sound, reduced motion, and the briefing."""

import re
from pathlib import Path

from playwright.sync_api import expect

import hardpoint

RENDER = """async () => {
    const {SOUNDS, outlet, synthesise} = await import("./static/js/table/sound/voices.js");
    async function peaks(names) {
        const context = new OfflineAudioContext(1, 2 * 22050, 22050), into = outlet(context);
        for (const name of names) synthesise(into, name, 0);
        const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
        return [levels, levels.slice(1.6 * 22050)].map((part) => part.reduce((a, b) => Math.max(a, b)));
    }
    const names = Object.keys(SOUNDS);
    const each = await Promise.all(names.map(async (name) => [name, await peaks([name])]));
    return [Object.fromEntries(each), await peaks(Array(10).fill(names).flat())];
}"""
LISTEN = """{
    window.started = 0;
    const {start} = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { started++; start.call(this, when); };
    window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
}"""
HEARD = """async () => {
    const {sound, hush} = await import("./static/js/table/sound/speaker.js"), before = started;
    hush();
    sound("turn");
    return started > before;
}"""
WATCH_MOTION = """{
    window.moved = new Set();
    const {animate} = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        if (animation.effect.getTiming().duration > 0) moved.add(this.classList[0]);
        return animation;
    };
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => moved.add("css"));
}"""
SET_PACE = "(pace) => localStorage.setItem('hardpoint.pace', pace)"


def test_every_sound_is_audible_quiet_and_short_and_a_din_stays_under_the_ceiling(browser):
    each, (din, _) = browser.go().evaluate(RENDER)
    assert {"shell", "missile", "beam", "net", "strike", "hit", "dice", "won", "lost"} < set(each)
    for name, (peak, tail) in each.items():
        assert 0.01 < peak < 0.25 and tail < 1e-4, name
    assert din <= 0.3


def test_sound_waits_for_a_gesture_and_stops_for_a_hidden_tab_and_for_the_switch(browser):
    page = browser.page
    page.add_init_script(LISTEN)
    browser.start("battlechrome")
    assert not page.evaluate(HEARD) and page.evaluate("window.audio") is None
    browser.press("Menu")
    page.wait_for_function("() => window.audio?.state === 'running'")
    assert page.evaluate(HEARD)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true}).title")
    assert not page.evaluate(HEARD)
    page.evaluate("delete document.hidden")
    page.get_by_label("Sound").uncheck()
    assert not page.evaluate(HEARD)
    page.reload()
    browser.settle()
    browser.press("Menu")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    assert not page.evaluate(HEARD)


def test_a_skipped_playback_is_silent_and_a_watched_one_is_not(browser):
    page = browser.page
    page.add_init_script(LISTEN)
    browser.start("fire-and-steel", scenario="learn", seed=1)
    for pace, heard in [(0, False), (0.1, True)]:
        page.evaluate(SET_PACE, pace)
        shots = page.locator(".throw .die")
        page.evaluate("document.querySelector('.throw').replaceChildren()")
        while not shots.count():
            assert browser.take_suggestion() == "ready"
        assert (page.evaluate("started") > 0) == heard


def test_with_reduced_motion_nothing_moves_and_a_playback_asked_for_keeps_the_view_still(browser):
    page = browser.page
    page.add_init_script(WATCH_MOTION)
    browser.start("frozen-thunder", scenario="learn", seed=1)
    for _ in range(4):
        browser.take_suggestion()
    assert page.evaluate("[...moved]") == []
    page.evaluate(SET_PACE, 0.1)
    for _ in range(4):
        browser.take_suggestion()
    moved = set(page.evaluate("[...moved]"))
    assert "piece" in moved and not moved & {"sheet", "window", "css"}


def test_a_briefing_opens_once_with_the_introduction_and_again_when_asked_for(browser):
    page, told = browser.page, ["Hold the <b>bridge</b>.", "Help comes at dawn."]

    def add_briefing(route):
        table = route.fetch().json()
        table["scene"]["briefing"] = told
        route.fulfill(json=table)

    page.route("**/table", add_briefing)
    browser.go().locator("[data-game=battlechrome]").get_by_role("button", name="Learn").click()
    box = page.get_by_role("dialog")
    expect(box).to_contain_text("".join(told))
    expect(box).to_contain_text("At the table")
    browser.press("Begin")
    page.reload()
    browser.settle()
    expect(box).to_have_count(0)
    for name in ("Briefing", "Rules"):
        browser.press(name)
        expect(box).to_contain_text("".join(told))
        browser.press("Close")
    page.unroute_all(behavior="ignoreErrors")


def test_user_select_has_the_prefix_that_safari_needs():
    sheets = {path.name: path.read_text("utf-8") for path in Path(hardpoint.__file__).parent.rglob("*.css")}
    assert "table.css" in sheets
    for name, text in sheets.items():
        plain, prefixed = (
            re.findall(rf"{start}user-select: (\w+)", text) for start in ("(?<!-)", "-webkit-")
        )
        assert plain == prefixed, name
