"""The battles that members start by themselves: against bots, against each other, or with open seats."""

from contextlib import suppress
from typing import Literal

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.base.shown_names import STORED
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.access.guest_content import brought
from hardpoint.server.club.challenges import OPEN, Challenge, Place
from hardpoint.server.refusals import Conflict, Forbidden, NotStored
from hardpoint.server.routes.access import Caller, Member, Services, router
from hardpoint.server.routes.battles import NewBattle
from hardpoint.server.tables import lobby, table_setup
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import GUEST, HUMAN, MEMBER

routes = router("page")

STOCK_RULES = (
    "Between members, only stock scenarios, maps, cards and parts count. Your own can be played against bots."
)

Begun = dict[Literal["battle"], str | None]  # None while the challenge waits for others


class ListedPlace(TypedDict):
    bot: str
    name: str
    asked: bool


class ListedChallenge(TypedDict):
    id: str
    game: str
    title: str
    scenario: str
    challenger: str  # a name
    made: float
    places: list[ListedPlace]
    limits: Json
    changes: list[str]  # the other settings that the challenger has changed, whose values may be secret
    real_dice: bool
    clock: Json | None
    role: Literal["challenger", "asked", "seated", "free"]


def _places(seats: list[str], caller: Caller) -> list[Place]:
    places, own = [], caller.me.id
    for seat in seats:
        kind, colon, id = seat.partition(":")
        if colon and folded(kind) == MEMBER:
            places.append(Place(member=caller.services.members.playing(id).id, asked=id != own))
        elif (
            player := table_setup.player_named(seat, (HUMAN, OPEN, *caller.battle_cache.thinkers.own_bots))
        ) == HUMAN:
            places.append(Place(member=own))
        else:
            places.append(Place(bot="" if player == OPEN else player))
    if sum(place.member == own for place in places) != 1:
        raise InputError("seats: you take exactly one. Each other is a member's or a bot's, or is open")
    return places


def _table(body: NewBattle, places: list[Place], challenger: str, services: Services, stock: bool) -> Table:
    """The challenger's force is chosen. The others bring theirs to the lobby."""
    seats = [
        place.bot
        or (f"{MEMBER if place.member == challenger else GUEST}:{place.member}" if place.member else GUEST)
        for place in places
    ]
    return body.model_copy(update={"seats": seats, "names": []}).table(services, stock)


def proposed(body: NewBattle, caller: Caller) -> tuple[Table, Challenge | None]:
    """The table as it would be. With only bots for company there is no challenge, and any content counts."""
    places, own, services = _places(body.seats, caller), caller.me.id, caller.services
    with caller.in_own_library():
        if all(place.settled for place in places):
            return _table(body, places, own, services, stock=False), None
        if isinstance(body.scenario, dict):
            raise InputError(f"scenario: {STOCK_RULES}")
        game = find_game(body.game)
        forces = [brought(game, force, to_stock=True) for force in body.forces or ()]
        sent = body.model_copy(update={"forces": None if body.forces is None else forces})
        try:
            table = _table(sent, places, own, services, stock=True)
        except InputError as error:
            try:
                _table(body, places, own, services, stock=False)
            except InputError:
                raise error from None
            raise InputError(f"{error}\n{STOCK_RULES}") from None
    plan = table.table_state.plan
    assert plan is not None
    return table, Challenge(
        id=table.id,
        challenger=own,
        places=places,
        set_up=sent.model_dump(mode="json"),
        scenario=lobby.title_of(table),
        limits=plan.limits,
    )


def listed_for(member: str, services: Services) -> list[ListedChallenge]:
    names = {each.id: each.name for each in services.members.all()}
    listed = [_listed(it, member, names) for it in services.challenges.all() if it.concerns(member)]
    return sorted(listed, key=lambda it: (it["role"] != "asked", it["role"] != "free"))


def _listed(challenge: Challenge, member: str, names: dict[str, str]) -> ListedChallenge:
    place, set_up = challenge.place_of(member), challenge.set_up
    role: Literal["challenger", "asked", "seated", "free"] = "free"
    if place is not None:
        role = "challenger" if member == challenge.challenger else "asked" if place.asked else "seated"
    return {
        "id": challenge.id,
        "game": set_up["game"],
        "title": set_up["title"] or "",
        "scenario": challenge.scenario,
        "challenger": names.get(challenge.challenger, ""),
        "made": challenge.made,
        "places": [
            {"bot": it.bot, "name": names.get(it.member, ""), "asked": it.asked} for it in challenge.places
        ],
        "limits": challenge.limits,
        "changes": [key for key in set_up["settings"] or () if key not in challenge.limits],
        "real_dice": set_up["real_dice"],
        "clock": set_up.get("clock"),
        "role": role,
    }


@routes.post("/challenges")
def challenge(body: NewBattle, caller: Member) -> Begun:
    """One seat is "human", the member's own. Each other is a bot's name, "player:ID" or "open"."""
    challenges, (table, made) = caller.services.challenges, proposed(body, caller)
    with challenges.lock:
        caller.may_start_battle()
        if made is not None:
            if sum(it.challenger == made.challenger for it in challenges.all()) >= limits.OPEN_CHALLENGES:
                raise Conflict(
                    f"You have the limit of {limits.OPEN_CHALLENGES} challenges. Withdraw one first."
                )
            challenges.keep(made)
            for place in made.places:
                if place.asked:
                    news = f"{caller.me.name} challenges you to {table.game.name}."
                    caller.services.notices.tell(place.member, news, "me")
            return {"battle": None}
    return {"battle": table_setup.admit(caller.battle_cache, table)["id"]}


@routes.post("/challenges/{challenge}/accept")
def accept(challenge: str, caller: Member) -> Begun:
    """Once every seat is taken, the battle opens in its lobby."""
    challenges = caller.services.challenges
    with challenges.lock:
        found = challenges.find(challenge, caller.me.id)
        found.accept(caller.me.id)
        caller.may_start_battle()
        if not found.agreed:
            challenges.keep(found)
            return {"battle": None}
        body = NewBattle.model_validate(found.set_up, context=STORED)
        table = _table(body, found.places, found.challenger, caller.services, stock=True)
        table.id = found.id
        table_setup.admit(caller.battle_cache, table)
        with suppress(NotStored):  # it is no longer listed in any case
            challenges.drop(found.id)
    return {"battle": table.id}


@routes.delete("/challenges/{challenge}")
def leave(challenge: str, caller: Member) -> None:
    """Withdraw it, decline it, or give up a seat in it."""
    challenges = caller.services.challenges
    with challenges.lock:
        challenges.leave(challenges.find(challenge, caller.me.id), caller.me.id)


@routes.post("/battles/{battle}/call-off")
def call_off(battle: str, caller: Member) -> None:
    """Any of a challenge's players may, until it starts. So nobody is kept in a lobby for good."""
    with caller.seated(battle) as (cached, _):
        if not lobby.is_challenge(cached.table):
            raise Forbidden("Only a challenge that is still in its lobby can be called off.")
        caller.battle_cache.delete(cached)
