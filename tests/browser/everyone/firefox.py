"""A stock Firefox, driven by Mozilla's Marionette. Playwright drives only its own build of Firefox."""

import os
import shutil
import socket
import sys
from contextlib import contextmanager

from tests.browser.driver import FIND_SPOT, SETTLED, go_without

ADVICE = (
    "These tests need Linux and Firefox. Install it (Debian: `sudo apt install firefox-esr`), "
    "or set HARDPOINT_FIREFOX to its path."
)
PATIENCE = 90  # seconds
WATCH = """() => {
    window.errors = [];
    addEventListener("error", ({message}) => errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => errors.push(`${reason}`));
    addEventListener("securitypolicyviolation", ({violatedDirective}) => errors.push(violatedDirective));
    // The page catches most errors, and shows them.
    const toasts = document.getElementById("toasts");
    new MutationObserver(() => toasts.querySelector(".bad") && errors.push(toasts.textContent))
        .observe(toasts, {childList: true});
}"""
AWAIT = """async (selector) => {
    while (!document.querySelector(selector)) await new Promise((again) => setTimeout(again, 15));
    return document.querySelector(selector);
}"""


def offline(port):
    """Preferences that send all but the loopback to a proxy at this port, and look up no names."""
    return {
        "network.proxy.type": 1,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": port for scheme in ("http", "ssl")},
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }


@contextmanager
def launched(folder):
    path = os.environ.get("HARDPOINT_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not path or sys.platform != "linux":
        go_without(ADVICE)
    from marionette_driver.marionette import Marionette

    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))  # it never listens
        marionette = Marionette(
            bin=os.path.realpath(path),
            app="fxdesktop",
            port=Marionette.check_port_available(0, "127.0.0.1"),
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "gecko.log"),
            prefs=offline(dead_end.getsockname()[1]),
        )
        try:
            marionette.start_session()
            marionette.timeout.script = PATIENCE
            marionette.set_window_rect(width=1366, height=740)
            yield Firefox(marionette)
        finally:
            marionette.cleanup()


class Firefox:
    def __init__(self, marionette):
        self.marionette = marionette

    def evaluate(self, function, *arguments):
        return self.marionette.execute_script(f"return ({function})(...arguments)", arguments, sandbox=None)

    def load(self, address):
        """A fresh page, whose errors are kept from here on."""
        self.marionette.navigate("about:blank")
        self.marionette.navigate(address)
        self.evaluate(WATCH)

    def errors(self):
        return self.evaluate("() => errors")

    def find(self, selector):
        return self.evaluate(AWAIT, selector)

    def settle(self):
        return self.find(SETTLED).get_attribute("data-state")

    def press(self, key):
        self.marionette.actions.sequence("key", "keys").key_down(key).key_up(key).perform()

    def click(self, id):
        """False if the thing is not lit and in sight."""
        spot = self.evaluate(FIND_SPOT, self.find(f'[data-id="{id}"]'))
        if spot:
            mouse = self.marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
            mouse.pointer_move(*map(round, spot)).click().perform()
        return bool(spot)
