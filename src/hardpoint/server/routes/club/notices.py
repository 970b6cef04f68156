"""A member's choice among the host's channels, and how those channels are faring."""

from pydantic import Field, StrictBool

from hardpoint.server.club.notices.choices import ChannelChoice
from hardpoint.server.club.notices.outbox import ChannelHealth
from hardpoint.server.refusals import Conflict
from hardpoint.server.routes.access import Body, Host, Member, router

routes = router("page")


class Choosing(Body):
    channel: str = Field(max_length=100)
    on: StrictBool
    address: str = Field("", max_length=120)


@routes.get("/me/channels")
def see_channels(caller: Member) -> list[ChannelChoice]:
    return caller.services.notices.choices.of(caller.me.id)


@routes.post("/me/channels")
def choose_channel(body: Choosing, caller: Member) -> list[ChannelChoice]:
    choices = caller.services.notices.choices
    choices.choose(caller.me.id, body.channel, body.on, body.address.strip())
    return choices.of(caller.me.id)


@routes.post("/me/channels/test")
def send_test(caller: Member) -> None:
    notices = caller.services.notices
    if not any(choice["on"] for choice in notices.choices.of(caller.me.id)):
        raise Conflict("Choose a channel first.")
    caller.services.throttles.test_notice.spend(caller.me.id)
    notices.tell(caller.me.id, "This is how you will hear that it is your turn.")


@routes.get("/channels")
def see_channels_health(host: Host) -> list[ChannelHealth]:
    return host.services.notices.health()
