"""What every request passes first: the Host and Origin checks, the limits on its body, and our headers."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hardpoint.base.files import HEAD_BYTES, past_limit, record_limit
from hardpoint.server.access import limits
from hardpoint.server.access.hosting import Hosting, is_loopback
from hardpoint.server.refusals import Forbidden, NoToken, Refused, TooLarge

UPLOAD_PATHS = ("/api/records", "/api/records/players")
CAMPAIGN_UPLOAD = "/api/saved-campaigns"  # a member may send one too, of the usual size
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_RAW_HEADERS = {name.lower().encode(): value.encode() for name, value in HEADERS.items()}
_PROXY_HEADER = re.compile(r"via|(.*-)?(forwarded(-.*)?|(real|client|connecting)-ip)|x-original-.*")
_BROWSER_HEADERS = ("sec-fetch-site", "upgrade-insecure-requests")
_STRINGS_AND_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def bearer(headers: Headers) -> str | None:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Guard:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app = app
        self._hosting = hosting

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-store" if scope["path"].startswith("/api") else b"no-cache"
                ours = {**_RAW_HEADERS, b"cache-control": caching}
                message["headers"] = [*(it for it in message["headers"] if it[0] not in ours), *ours.items()]
            await send(message)

        headers = Headers(scope=scope)
        try:
            self._check_site(scope, headers)
            if scope["type"] == "http":
                receive = await self._read_body(scope["path"], headers, receive)
        except Refused as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            reply = JSONResponse({"detail": str(refusal)}, refusal.status)
            return await reply(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    def _check_site(self, scope: Scope, headers: Headers) -> None:
        """A private server has no key, so no proxy may talk to it, nor any other web site."""
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            site = None if origin is None else urlsplit(origin).netloc.lower()
        except ValueError:
            raise Forbidden("The Host or Origin header is malformed.") from None
        if not self._hosting.shared and (not is_loopback(name) or _is_relayed(scope, headers)):
            raise Forbidden(
                "This server is private: it answers only as localhost, and never through a proxy. "
                "To put it behind one, start it with --public-url and the address that guests use."
            )
        public = None if self._hosting.address is None else urlsplit(self._hosting.address).netloc
        if site is not None and site not in (host, public):
            raise Forbidden("This request comes from another web site.")

    async def _read_body(self, path: str, headers: Headers, receive: Receive) -> Receive:
        upload = path in UPLOAD_PATHS or (path == CAMPAIGN_UPLOAD and self._hosting.is_host(bearer(headers)))
        if upload and not self._hosting.is_host(bearer(headers)):
            raise NoToken("This needs the host's key.")
        limit = limits.RECORD_BYTES if upload else limits.BODY_BYTES
        declared = headers.get("content-length", "")
        size = int(declared) if declared.isdecimal() else 0
        _check_size(size, limit)
        body = bytearray()
        while True:
            message = await receive()
            body += message.get("body", b"")
            if upload and len(body) >= HEAD_BYTES:
                limit = record_limit(body)
            _check_size(max(size, len(body)), limit)
            if not message.get("more_body"):
                break
        if not upload:
            _check_nesting(body)
        unread: list[Message] = [{**message, "body": bytes(body)}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again


def _is_relayed(scope: Scope, headers: Headers) -> bool:
    """The client's address cannot tell: a proxy on this computer calls from loopback, as a browser does."""
    if any(_PROXY_HEADER.fullmatch(name) for name in headers):
        return True
    if scope.get("http_version") == "1.0":  # nginx's, unless it is told otherwise
        return True
    # A proxy writes a Connection header of its own. A browser's asks to keep the line, or for a socket.
    connection = headers.get("connection", "").lower()
    if "upgrade" in connection:
        return "upgrade" not in headers
    return "keep-alive" not in connection and any(name in headers for name in _BROWSER_HEADERS)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge(f"The request is {past_limit(limit)}.")


def _check_nesting(body: bytearray) -> None:
    if len(body) <= limits.BODY_PARTS and body.count(b"[") + body.count(b"{") <= limits.NESTING:
        return
    depth = 0
    for count, match in enumerate(_STRINGS_AND_BRACKETS.finditer(body)):
        depth += (match[0] in b"[{") - (match[0] in b"]}")
        if depth > limits.NESTING:
            raise Refused(f"The request is nested deeper than the limit of {limits.NESTING}.")
        if count > limits.BODY_PARTS:
            most = f"{limits.BODY_PARTS} strings and brackets"
            raise TooLarge(f"The request has more than the limit of {most}.")
