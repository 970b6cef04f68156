"""A league's battles: checking that they can be fought, and setting one up."""

from collections import Counter
from collections.abc import Sequence

from hardpoint.base.errors import InputError
from hardpoint.base.models import folded
from hardpoint.bots.players import BOT_NAMES
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.server.club.leagues.league import League
from hardpoint.server.club.leagues.pairing import Fixture
from hardpoint.server.club.members import Members
from hardpoint.server.tables import lobby
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_setup import new_table
from hardpoint.server.tables.table_state import GUEST, HUMAN, MEMBER, Plan

ALLY = "veteran"


def entrants(named: Sequence[str], members: Members) -> tuple[list[str], dict[str, str]]:
    """Each one's id, and the kinds of the bots among them. A second "ace" is "ace-2"."""
    players, bots, copies = list[str](), {}, Counter[str]()
    for name in named:
        if (kind := folded(name)) in BOT_NAMES:
            copies[kind] += 1
            players.append(kind if copies[kind] == 1 else f"{kind}-{copies[kind]}")
            bots[players[-1]] = kind
            continue
        try:
            member = members.playing(name.removeprefix(f"{MEMBER}:"))
        except InputError as error:
            raise InputError(f"players: {error}") from None
        if member.id in players:
            raise InputError(f"players: {member.name} is entered twice")
        players.append(member.id)
    return players, bots


def bot_name(player: str) -> str:
    kind, _, number = player.partition("-")
    return f"{kind.capitalize()} bot {number}".strip()


def try_out(game: AnyGame, plan: Plan, free_forces: bool, bots: bool) -> tuple[int, str]:
    """The fewest seats that the scenario takes with the first two as rivals, and its name."""
    errors = []
    for seats in range(2, game.most_seats + 1):
        allies = [ALLY] * (seats - 2)
        try:
            table = new_table(game, plan, [GUEST if free_forces else HUMAN] * 2 + allies, None, True, False)
            if bots and not free_forces:  # a scenario may refuse a bot
                game.prepare(plan.request(seats, bots=True))
        except InputError as error:
            errors.append(error)
            continue
        if table.rules.teams[0] == table.rules.teams[1]:
            raise InputError("scenario: its first two seats are allies, and a league needs them to be rivals")
        if free_forces and lobby.force_of(table, 0) is None:
            raise InputError("forces: this scenario supplies them, so they cannot be free")
        return seats, lobby.title_of(table)
    raise errors[0]


def table_for(league: League, fixture: Fixture, members: Members) -> Table:
    terms, game = league.terms, find_game(league.terms.game)
    person, allies, plan = GUEST if terms.free_forces else MEMBER, [ALLY] * (terms.seats - 2), terms.plan
    if terms.free_forces and league.is_between_bots(fixture):  # they take what a lobby would suggest
        suggested = new_table(game, plan, [GUEST, GUEST, *allies], None, True, False)
        plan = plan.model_copy(
            update={"forces": [lobby.force_of(suggested, at) for at in range(terms.seats)]}
        )
    replay = fixture.number > terms.legs
    part = (
        ", replay" if replay else f", leg {fixture.number}" if league.is_knock_out and terms.legs > 1 else ""
    )
    return new_table(
        game,
        plan,
        [*(terms.bots.get(player, f"{person}:{player}") for player in fixture.seats), *allies],
        seed=None,
        shared=True,
        real_dice=False,
        names=[bot_name(player) if player in terms.bots else None for player in fixture.seats],
        title=f"{terms.title}: {league.round_name(fixture.round)}{part}",
        members=members,
        clock=terms.clock,
        forfeits=True,
    )


def start_without_waiting(table: Table) -> None:
    """Whoever is not ready takes the force that the lobby suggested."""
    for at, seat in enumerate(table.seats):
        if not seat.joined:
            lobby.give_up_choice(table, at)
            seat.joined = True
    lobby.start_if_ready(table)
    if (plan := table.table_state.plan) is not None:
        for at in plan.clash:
            lobby.give_up_choice(table, at)
        lobby.start_if_ready(table)


def is_untouched(table: Table) -> bool:
    """True if no person has moved in it."""
    people = [at for at, seat in enumerate(table.seats) if seat.member]
    return not table.over and not any(it.seat in people and not it.automatic for it in table.record.moves)
