"""Who may open a campaign, and as whom."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from hardpoint.content.sources import stock_only
from hardpoint.server.campaigns.company import Running
from hardpoint.server.refusals import NoToken
from hardpoint.server.routes.access import Caller


@dataclass(frozen=True)
class Visit:
    caller: Caller
    running: Running
    person: int

    @property
    def side(self) -> int:
        return self.running.company.people[self.person].side

    @contextmanager
    def changing(self, version: int) -> Iterator[Running]:
        with self.content(), self.caller.services.desk.changing(self.running.id, self.side, version) as draft:
            yield draft

    @contextmanager
    def content(self) -> Iterator[None]:
        """Each refits from their own library. The first person, unless a member, is the host."""
        is_host = self.person == 0 and not self.running.company.people[0].member
        with stock_only(False) if is_host else self.caller.in_own_library():
            yield

    def again(self) -> "Visit":
        return Visit(self.caller, self.caller.services.desk.current(self.running.id), self.person)


def visit(caller: Caller, campaign: str) -> Visit:
    """The host's key opens no side."""
    desk, member = caller.services.desk, caller.member
    person = desk.store.person_of(desk.store.load(campaign), caller.token, member.id if member else "")
    if person is None:
        caller.count_as_stranger()
        raise NoToken("This link does not open the campaign. If it did before, ask the host for the new one.")
    if caller.services.hosting.shared:
        caller.services.throttles.seat.spend((campaign, person))
    return Visit(caller, desk.current(campaign), person)
