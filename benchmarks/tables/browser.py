"""From a click to the changed board, on a phone's screen with the processor slowed four times."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.serving import served
from benchmarks.timing import Plan, figure
from tools.chromium import FLAGS, find_chromium

HEADINGS = ["Battle", "Clicks", "Median, ms", "95th percentile, ms", "Own turn again: 95th percentile, ms"]
SLOWED = 4
LAST_STAND = {"game": "frozen-thunder", "scenario": "last-stand", "settings": {"budget": 1000}}
ONE_CLICK = Path(__file__).with_name("one_click.js").read_text()


def open_page(chromium: Browser) -> Page:
    """With animations off, since they take their time on purpose."""
    page = chromium.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page.set_default_timeout(120_000)
    return page


def sit_down(page: Page, url: str, set_up: dict[str, Any], seed: int) -> None:
    started = page.request.post(f"{url}api/battles", data={**set_up, "seed": seed}).json()
    page.evaluate("document.querySelector('.table')?.removeAttribute('data-state')")
    page.goto(f"{url}#/battle/{started['id']}/{started['tokens'][0]}")
    page.wait_for_selector("[data-state=ready]")
    page.evaluate("document.querySelector('dialog.briefing')?.close()")


def clicks(page: Page, url: str, set_up: dict[str, Any], seconds: float) -> list[tuple[float, float]]:
    """For each click, the milliseconds until the board has changed, and until the person is asked again."""
    sit_down(page, url, set_up, seed := 1)
    page.evaluate(ONE_CLICK, True)  # the first one loads the game's code
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    waits: list[tuple[float, float]] = []
    ends = time.monotonic() + seconds
    while time.monotonic() < ends or len(waits) < 2:
        if (wait := page.evaluate(ONE_CLICK, False)) is None:
            sit_down(page, url, set_up, seed := seed + 1)
        else:
            waits.append(wait)
    return waits


def rows(plan: Plan) -> Iterator[list[str]]:
    if (path := find_chromium()) is None:
        print("No Chromium was found. Install it, or set HARDPOINT_CHROMIUM to its path.", file=sys.stderr)
        return
    battles: dict[str, dict[str, Any]] = {game: {"game": game} for game in plan.games}
    if LAST_STAND["game"] in plan.games:
        battles["The Last Stand, 1,000 CP"] = LAST_STAND
    with served() as (port, _), sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        for name, set_up in battles.items():
            page = open_page(chromium)
            seconds = plan.seconds * (8 if set_up is LAST_STAND else 4)
            changed, again = zip(*clicks(page, f"http://127.0.0.1:{port}/", set_up, seconds), strict=True)
            page.close()
            cuts = [quantiles(each, n=20, method="inclusive") for each in (changed, again)]
            yield [name, str(len(changed)), *map(figure, (cuts[0][9], cuts[0][18], cuts[1][18]))]
        chromium.close()
