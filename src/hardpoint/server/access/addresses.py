"""The addresses at which the server is reached."""

import ipaddress

import netifaces
from pydantic import HttpUrl, ValidationError

from hardpoint.base.errors import InputError

# For each address that means "everywhere": the one family that it listens in, and that family's loopback.
EVERYWHERE = {"0.0.0.0": (netifaces.AF_INET, "127.0.0.1"), "::": (netifaces.AF_INET6, "::1")}


def own_url(bound: str, port: int) -> str:
    """For a browser on this computer."""
    return _url(EVERYWHERE[bound][1] if bound in EVERYWHERE else bound, port)


def guest_urls(bound: str, port: int) -> list[str]:
    """For other computers. The default route's comes first, as the others are often virtual adapters'."""
    if bound not in EVERYWHERE:
        return [_url(bound, port)]
    family = EVERYWHERE[bound][0]
    default = _default_adapter(family)
    adapters = sorted(netifaces.interfaces(), key=lambda adapter: adapter != default)
    found = [
        ipaddress.ip_address(entry["addr"])
        for adapter in adapters
        for entry in netifaces.ifaddresses(adapter).get(family, [])
    ]
    usable = [one for one in found if not (one.is_loopback or one.is_link_local or one.is_unspecified)]
    return [_url(str(one), port) for one in dict.fromkeys(usable)]


def public_address(url: str) -> str:
    """The address as a browser spells it, which the Origin check needs, and ending in a slash."""
    try:
        parts = HttpUrl(url.strip())
    except ValidationError:
        parts = None
    if parts is None or parts.port == 0 or parts.username or parts.password or set("?#") & set(url):
        raise InputError(f"--public-url must look like https://games.example.org/, not {url!r}")
    return f"{str(parts).rstrip('/')}/"


def _default_adapter(family: int) -> str:
    try:
        defaults = netifaces.gateways().get("default")
    except OSError:  # some sandboxes hide the routing table
        return ""
    return defaults[family][1] if isinstance(defaults, dict) and family in defaults else ""


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
