"""Which of the host's channels each member wants. Until they say, it is all that need no address."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError, unknown
from hardpoint.server.club.notices.channels import Channel
from hardpoint.server.storage.damage import legible
from hardpoint.server.storage.database import Database


class ChannelChoice(TypedDict):
    """`asks` labels the handle or address, if the channel takes one. A `personal` one needs it."""

    id: str
    label: str
    personal: bool
    asks: str
    on: bool
    address: str


class Choices:
    def __init__(self, database: Database, channels: Sequence[Channel]) -> None:
        self._database = database
        self._channels = {channel.id: channel for channel in channels}

    def of(self, member: str) -> list[ChannelChoice]:
        return [self.at(member, channel) for channel in self._channels.values()]

    def at(self, member: str, channel: Channel) -> ChannelChoice:
        """A stored address is checked again, since the host's URL may have changed."""
        query = "SELECT wanted, CAST(address AS BLOB) FROM member_channels WHERE member = ? AND channel = ?"
        wanted, stored = next(iter(self._database.rows(query, [member, channel.id])), (True, b""))
        address = legible(stored) if channel.takes(legible(stored)) else ""
        return {
            "id": channel.id,
            "label": channel.label,
            "personal": channel.personal,
            "asks": "" if channel.asks is None else channel.asks.label,
            "on": bool(wanted and (address or not channel.personal)),
            "address": address,
        }

    def choose(self, member: str, id: str, on: bool, address: str) -> None:
        channel = self._channels.get(id)
        if channel is None:
            raise unknown("channel", id, self._channels)
        if address:
            channel.check(address)
        elif on and channel.personal:
            raise InputError(f"{channel.label} needs to know where to reach you.")
        with self._database.writing() as sql:
            sql.execute("REPLACE INTO member_channels VALUES (?, ?, ?, ?)", (member, id, on, address))
