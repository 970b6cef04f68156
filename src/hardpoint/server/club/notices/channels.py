"""The host's `--notify` URLs, and the little that a member may add to one."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import quote

from hardpoint.base.errors import InputError

if TYPE_CHECKING:
    from apprise import NotifyBase

PLACEHOLDER = "{address}"
SEND_SECONDS = 30
# After the host's name, as a whole step of the path or as the recipient. So it cannot choose who is called.
_PLACED = re.compile(
    r"\w+://[^/?{]+(/([^?{]*/)?\{address\}([/?][^{]*)?|[^?{]*\?([^{]*&)?to=\{address\}(&[^{]*)?)"
)
# A scheme's colon, and the dots of a host's name or address, which many services link with no scheme.
_LINKING = re.compile(r":(?=[/\\])|(?<=\S)[.\u3002\uff0e\uff61](?=[^\W\d_]{2}|\d+\.\d)")


@dataclass(frozen=True)
class Asked:
    """What a member gives for a channel."""

    label: str
    pattern: str
    rule: str
    mention: str = ""  # for a handle, how a message begins with it


_WORD = r"[A-Za-z0-9_][A-Za-z0-9_+-]*"
EMAIL = Asked("Your e-mail address", rf"{_WORD}(\.{_WORD})*@{_WORD}(\.{_WORD})+", "one address")
ADDRESS = Asked(
    "Your topic or address",
    rf"[A-Za-z0-9_+-]+|{EMAIL.pattern}",
    "letters, digits, +, - and _, or an e-mail address",
)
# By service. None of these forms can stand for a role or a whole room.
HANDLES = {
    "Discord": Asked("Your Discord user ID", r"[0-9]{5,25}", "digits", "<@{}>"),
    "Telegram": Asked("Your Telegram username", r"(?i)(?!everyone$)[a-z]\w{4,31}", "a name with no @", "@{}"),
    "Matrix": Asked("Your Matrix ID", r"(?!room\b)[a-z0-9._=-]+:[a-z0-9.-]+", "name:server", "@{}"),
}


@dataclass(frozen=True)
class Channel:
    """Its `id` holds nothing of its URL but the scheme, so it outlasts a change of password."""

    id: str
    label: str
    asks: Asked | None
    url: str = field(repr=False)

    @property
    def personal(self) -> bool:
        return PLACEHOLDER in self.url

    def takes(self, address: str) -> bool:
        return self.asks is not None and re.fullmatch(self.asks.pattern, address, re.ASCII) is not None

    def url_for(self, address: str) -> str:
        return self.url.replace(PLACEHOLDER, quote(address, safe=""))

    def check(self, address: str) -> None:
        if self.asks is None:
            raise InputError(f"{self.label} takes no handle or address.")
        if not self.takes(address) or _service(self.url_for(address)) is None:
            raise InputError(f"{self.asks.label} for {self.label} must be {self.asks.rule}.")

    def body(self, address: str, text: str, link: str) -> str:
        mention = self.asks.mention.format(address) if self.asks and self.takes(address) else ""
        return "\n".join(filter(None, [f"{mention} {defused(text)}".strip(), link]))

    def send(self, address: str, text: str, link: str) -> bool:
        from apprise import Apprise, NotifyFormat

        service = _service(self.url_for(address))
        if service is None:
            return False
        body = self.body(address, text, link)
        return bool(
            Apprise(service).notify(body, "Hardpoint", body_format=NotifyFormat.TEXT, timeout=SEND_SECONDS)
        )


def defused(text: str) -> str:
    """Names and titles are anyone's. Without these signs no service reads a mention or a link."""
    text = _LINKING.sub(r"(\g<0>)", text)
    return " ".join(text.replace("@", "(at)").translate(str.maketrans("<>[]", "‹›()")).split())


def quoted(title: str) -> str:
    """It cannot close the quotation itself, and go on in the server's voice."""
    return "“" + re.sub('[“”„‟"]', "'", title) + "”"


def _service(url: str) -> "NotifyBase | None":
    from apprise import Apprise, AppriseAsset  # slow to import, and most servers have no channel

    logging.getLogger("apprise").propagate = False  # its warnings can quote a URL or a reply
    return Apprise.instantiate(url, AppriseAsset(app_id="Hardpoint", app_desc="Hardpoint", async_mode=False))


def _try_out(url: str, place: str) -> tuple[str, Asked | None]:
    """The service's name, and what it asks of a member. An error never quotes the URL."""
    if PLACEHOLDER not in url:
        if (service := _service(url)) is not None:
            return str(service.service_name), HANDLES.get(str(service.service_name))
    elif not _PLACED.fullmatch(url):
        raise InputError(
            f"{place}: {PLACEHOLDER} must come once, after the host's name, as a step of the path or as "
            f"to={PLACEHOLDER}"
        )
    else:
        for sample in ("15550100123", "a%40example.org"):
            if (service := _service(url.replace(PLACEHOLDER, sample))) is not None:
                return str(service.service_name), EMAIL if service.service_name == "E-Mail" else ADDRESS
    raise InputError(f"{place}: Apprise cannot read this URL. Its manual gives each service's form")


def read_channels(urls: Sequence[str]) -> list[Channel]:
    channels: list[Channel] = []
    schemes, labels = Counter[str](), Counter[tuple[str, bool]]()
    for number, url in enumerate(dict.fromkeys(urls), 1):
        label, asks = _try_out(url, f"--notify, URL {number}")
        scheme = url.partition(":")[0].lower() + "-own" * (PLACEHOLDER in url)
        schemes[scheme] += 1
        labels[label, PLACEHOLDER in url] += 1
        nth = labels[label, PLACEHOLDER in url]
        channels.append(
            Channel(f"{scheme}-{schemes[scheme]}", f"{label} {nth}" if nth > 1 else label, asks, url)
        )
    return channels
