"""Where the server listens, and so whom it trusts."""

import hashlib
import hmac
import ipaddress
import secrets
from dataclasses import dataclass
from urllib.parse import urlsplit

from hardpoint.engine.errors import InputError

SHORTEST_KEY = 16


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """Tokens are long and random, so a plain hash hides them."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass(frozen=True)
class Hosting:
    """A shared server has a `key`. `address` is where guests reach it, if that is known."""

    key: str | None = None
    address: str | None = None

    @property
    def shared(self) -> bool:
        return self.key is not None

    def is_host(self, token: str | None) -> bool:
        return self.key is None or hmac.compare_digest(hashed(token or ""), hashed(self.key))


def host_key(chosen: str | None) -> str:
    if not chosen:
        return new_token()
    if len(chosen) < SHORTEST_KEY or not (
        chosen.isascii() and chosen.replace("-", "").replace("_", "").isalnum()
    ):
        raise InputError(f"HARDPOINT_HOST_KEY must have {SHORTEST_KEY} or more letters, digits, - or _")
    return chosen


def public_address(url: str) -> str:
    """The address as links need it, ending in a slash."""
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or parts.query or parts.fragment or parts.username:
        raise InputError(f"--public-url must look like https://games.example.org/, not {url!r}")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"
