"""A log that can be kept and passed round: it holds no token, no key and no channel's address."""

import logging
import re
import time
from collections.abc import Iterable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hardpoint.base.terminal import PlainFormatter

log = logging.getLogger("hardpoint")

HIDDEN = "[hidden]"
_TOKEN = re.compile(r"(?<![\w-])[\w-]{32}(?![\w-])", re.ASCII)  # as `new_token` makes them
_ID = re.compile("[0-9a-f]{16}")


class Discreet(PlainFormatter):
    """Nothing sets out to log a secret, but an error may quote whatever it was given."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z")
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return _TOKEN.sub(HIDDEN, text)


def keep_log(secrets: Iterable[str]) -> None:
    """On stderr: our own lines, and every library's warnings."""
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    log.setLevel(logging.INFO)


class RequestLog:
    """A line for each request, but for the page's files and a health check that passes."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.monotonic(), 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        finally:
            path = scope["path"]
            if status >= 400 or (path.startswith("/api/") and path != "/api/health"):
                address = (scope.get("client") or "-")[0]
                took = (time.monotonic() - began) * 1000
                log.info("%s %s %s %d %.0f ms", address, scope["method"], _route(scope), status, took)


def _route(scope: Scope) -> str:
    """The route's own words and our ids. The rest of an address is the caller's, and may be anything."""
    route: str = getattr(scope.get("route"), "path", "-")
    for name, value in scope.get("path_params", {}).items():
        if _ID.fullmatch(str(value)):
            route = route.replace(f"{{{name}}}", str(value))
    return route
