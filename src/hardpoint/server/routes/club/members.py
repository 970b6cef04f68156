"""The public routes for members: invitations, personal links, and each member's own battles."""

from typing_extensions import TypedDict

from hardpoint.base.shown_names import ShownName
from hardpoint.server.routes.access import Body, Host, Member, router
from hardpoint.server.tables.table import Result

routes = router("public")


class Invitation(Body):
    name: ShownName


class Invited(TypedDict):
    id: str
    token: str


class OwnBattle(TypedDict):
    id: str
    game: str
    title: str
    your_turn: bool
    result: Result | None
    seat: int


@routes.post("/players")
def invite(body: Invitation, host: Host) -> Invited:
    """The token is the member's personal link. It is given out this once. A second Ann is "Ann (2)"."""
    id, token = host.services.members.invite(body.name)
    return {"id": id, "token": token}


@routes.post("/players/{player}/link")
def reissue_link(player: str, host: Host) -> Invited:
    """The old link stops working. A member whose link was revoked is let back in."""
    token = host.services.members.reissue(player)
    host.services.connections.announce_all()  # each open socket checks its token again
    return {"id": player, "token": token}


@routes.delete("/players/{player}/link")
def revoke_link(player: str, host: Host) -> None:
    """The member's battles, record and library are kept. Their challenges are not."""
    host.services.members.revoke(player)
    host.services.connections.announce_all()
    host.services.challenges.leave_all(player)


@routes.get("/me/battles")
def own_battles(caller: Member) -> list[OwnBattle]:
    """Every battle in which the member has a seat, the last changed first."""
    return [
        {
            "id": battle["id"],
            "game": battle["game"],
            "title": battle["title"] or battle["scenario"],
            "your_turn": seat in battle["wanted"],
            "result": battle["result"],
            "seat": seat,
        }
        for seat, battle in caller.battle_cache.store.battles_of(caller.me.id)
    ]
