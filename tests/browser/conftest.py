"""A server and the system's Chromium. Without one these tests are skipped, unless CI requires them."""

import pytest

from tests.browser.driver import Browser, go_without
from tests.server.running import Server
from tools.chromium import FLAGS, find_chromium

ADVICE = (
    "No Chromium was found, so the browser tests did not run. Install it (Debian and Ubuntu: "
    "`sudo apt install chromium`; elsewhere Chrome will do), or set HARDPOINT_CHROMIUM to its path."
)


@pytest.fixture(scope="package")
def chromium():
    path = find_chromium() or go_without(ADVICE)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def open_browser(chromium, server):
    """Opens browsers that share nothing. Any error on a page, or breach of its security policy, fails."""
    opened = []

    def open_one(on=server, **keywords):
        opened.append(Browser(chromium, on, **keywords))
        return opened[-1]

    yield open_one
    for browser in opened:
        browser.close()
    assert [error for browser in opened for error in browser.errors] == []


@pytest.fixture
def browser(open_browser):
    return open_browser()
