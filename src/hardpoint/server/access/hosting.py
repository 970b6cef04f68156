"""Where the server listens, and so whom it trusts."""

import hashlib
import hmac
import ipaddress
import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from hardpoint.base.errors import InputError

KEY_VARIABLE = "HARDPOINT_HOST_KEY"
KEY_FILE = "host.key"
_KEY = re.compile(r"[A-Za-z0-9_-]{16,}")
_KEY_RULE = "16 or more letters, digits, - or _"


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


def host_key(folder: Path) -> str:
    """The environment's, or else the folder's. That is made once, so the host's devices stay let in."""
    if chosen := os.environ.get(KEY_VARIABLE):
        if not _KEY.fullmatch(chosen):
            raise InputError(f"{KEY_VARIABLE} must have {_KEY_RULE}")
        return chosen
    path = folder / KEY_FILE
    try:
        path.touch(mode=0o600)
        if not (key := path.read_text(encoding="utf-8-sig", errors="replace").strip()):
            key = new_token()
            path.chmod(0o600)
            path.write_text(f"{key}\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: cannot be opened: {error.strerror}") from None
    if not _KEY.fullmatch(key):
        raise InputError(f"{path}: must hold {_KEY_RULE}. Delete it to get a new key")
    return key
