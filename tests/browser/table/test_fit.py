"""Whatever a decision asks you to click is wholly in view and uncovered, on a laptop and on a phone."""

import pytest

from tests.browser.table.moments import BATTLES, moments

LAPTOPS = [{"width": 1366, "height": 650}, {"width": 1280, "height": 800}]
PHONE = {"width": 390, "height": 720}

# It measures what the browser has drawn, and shares no code with the page.
FAULTS = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const boxOf = (thing) => (thing.querySelector(".halo") ?? thing).getBoundingClientRect();
    const nameOf = (thing) => thing.ariaLabel || thing.firstChild?.ariaLabel || thing.textContent;
    const inside = (a, b) =>
        a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
    const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const whole = (thing) => {
        for (let holder = thing.parentElement; holder; holder = holder.parentElement) {
            const clips = getComputedStyle(holder).overflowY !== "visible";
            if (clips && !inside(boxOf(thing), holder.getBoundingClientRect())) return false;
        }
        return boxOf(thing).width > 0 && inside(boxOf(thing), new DOMRect(0, 0, innerWidth, innerHeight));
    };
    const covers = all(".top, .goal, .bar, .lesson, .side, .hand, .column, .zoom, .signposts button, .throw");
    const faults = [];
    const page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");

    const lit = all(".lit[data-id]").filter((thing) => thing.checkVisibility());
    const pieces = all(".piece.lit");
    const choosingAmongUnits = !document.querySelector("[data-layout=cards], .piece.selected");
    const signposted = all(".signposts .wanted").map(nameOf).join();
    const fixed = all(":is(.bar button, .lesson, .top button, .tracks .stat, .goal):not([hidden])");
    for (const thing of [...lit, ...all(".piece.selected"), ...fixed]) {
        if (!whole(thing)) {
            const excused = choosingAmongUnits && pieces.some(whole) && signposted.includes(nameOf(thing));
            if (!excused) faults.push(`${nameOf(thing)} is cut off`);
            continue;
        }
        for (const cover of covers.filter((cover) => !cover.contains(thing))) {
            const box = cover.getBoundingClientRect();
            if (meet(box, boxOf(thing))) faults.push(`${nameOf(thing)} is under ${cover.className}`);
        }
        const size = Math.max(boxOf(thing).width, boxOf(thing).height);
        const target = pieces.includes(thing) && !choosingAmongUnits;
        if (innerWidth < 500 && lit.includes(thing) && !target && size < 30)
            faults.push(`${nameOf(thing)} is ${Math.round(size)} px`);
    }
    return faults;
}"""
UNDER_THE_TIP = """async (id) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const b = document.querySelector(".tip").getBoundingClientRect();
    const kept = document.querySelectorAll(`.bar, .lesson, .goal, .tracks, .armed, [data-id="${id}"]`);
    return [...kept].filter((thing) => {
        const a = (thing.querySelector(".halo") ?? thing).getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).map((thing) => thing.dataset.id ?? thing.className);
}"""


def faults_in(browser, sizes, seen=lambda step: None):
    """With the lesson showing: at the decision's start, and after the first of two clicks."""
    page, found = browser.page, []
    page.evaluate("""document.querySelector("[aria-label='Explain this decision']")?.click()""")

    def look(step):
        for size in sizes:
            page.set_viewport_size(size)
            found.extend(f"{size['width']} px, {step}: {fault}" for fault in page.evaluate(FAULTS))
            seen(step)
        sizes.reverse()

    look("at first")
    scene = browser.scene()
    firsts = {c["clicks"][0] for c in scene["choices"] if len(c["clicks"]) > 1 and c["manner"] == "lit"}
    firsts |= {pointer["piece"] for pointer in scene["pointers"]}
    spots = browser.lit_spots()
    if first := next((id for id in spots if id in firsts), None):
        browser.tap(spots[first])
        look(f"with {first} selected")
        spots = browser.lit_spots()
    if last := next((id for id in spots if id not in firsts), None):
        if browser.phone:
            browser.tap(spots[last])
            page.wait_for_selector(".armed, .selected")
        else:
            page.mouse.move(*spots[last])
        page.wait_for_selector(".tip[aria-busy=true]", state="detached")
        seen("tip")
        found.extend(f"the tip of {last} covers {name}" for name in page.evaluate(UNDER_THE_TIP, last))
    return found


@pytest.mark.parametrize("game", BATTLES)
def test_what_is_to_be_clicked_is_in_view_at_each_kind_of_decision(open_browser, server, game):
    screens = [(open_browser(size=LAPTOPS[0]), [*LAPTOPS]), (open_browser(phone=True, size=PHONE), [PHONE])]
    found, faults = moments(game), {}
    assert len(found) >= 4
    for kind, moment in found.items():
        battle = moment.open(server)
        for browser, sizes in screens:
            browser.sit(battle, moment.seat)
            assert browser.settle() == "ready"
            faults |= {f"{kind}, {fault}": None for fault in faults_in(browser, sizes)}
    assert list(faults) == []
