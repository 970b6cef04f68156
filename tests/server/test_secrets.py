"""What a table lets slip: through who is waited for, through undo, with real dice, and in a review."""

import pytest

from hardpoint.base.errors import IllegalAction
from hardpoint.bots.players import bot
from hardpoint.engine.actions import Pass
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.games.battlechrome.play.model.deck import MOVED
from hardpoint.plugin.registry import find_game
from hardpoint.server.routes.battles import standing
from hardpoint.server.routes.people import status_of
from hardpoint.server.tables import autoplay, table_setup
from hardpoint.server.tables.seat_log import SeatLog
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import Plan, Seat, TableState
from hardpoint.testing.sampling import moments
from tests.common.suites import CASES

TWO = ["human", "human"]


def table_at(battle, players=None):
    referee = referee_of(battle)
    seats = [Seat(player=player) for player in players or ["human"] * battle.seats]
    return Table("t", find_game(referee.rules.game), referee.rules, TableState(seats=seats, seed=1), referee)


def new_table(game, players, seed=1, real_dice=False, **plan):
    table = table_setup.new_table(find_game(game), Plan(**plan), players, seed, False, real_dice)
    autoplay.play_on(table, 60)
    return table


def act(table, seat, action=None):
    table.play(seat, action or autoplay.choice_of(table, seat, "veteran"))
    autoplay.play_on(table, 60)


def play_until(table, reached):
    while not reached(table):
        act(table, table.waiting[0])


def asking(kind):
    return lambda table: type(table.referee.decision).__name__ == kind


def passing(table, seat):
    return next((option for option in table.options(seat) if isinstance(option, Pass)), None)


def received(table, seat):
    """All that the routes and the socket make their replies from."""
    seat_log = SeatLog(seat)
    seat_log.catch_up(table.record.moves)
    can_undo = seat is not None and table.can_undo(seat)
    return standing(table, seat), status_of(table, seat), seat_log.cursor, can_undo


def with_other_secrets(battle, seat, seed):
    """The same record and dice, with all that `seat` cannot know dealt anew."""
    twin = referee_of(battle.imagine(seat, seed))
    real = referee_of(battle.copy())
    twin.record, twin.flow.dice = real.record, real.flow.dice
    return Battle(twin)


def may_differ(tables, since):
    """A secret has been turned up, or both have come to dice and cards."""
    played = [table.record.moves[since:] for table in tables]
    revealed = any(event.reveals for moves in played for move in moves for event in move.events)
    return revealed or all(any(move.rolls for move in moves) for moves in played)


@pytest.mark.parametrize("case", [case for case in CASES if find_game(case.game).has_secrets], ids=str)
def test_tables_that_differ_in_a_rivals_secret_give_the_same_replies(case):
    for moment in moments(case, 1):
        for me in {moment.seat, (moment.seat + 1) % moment.battle().seats}:
            battle = moment.battle()
            tables = [table_at(battle), table_at(with_other_secrets(battle, me, moment.number))]
            since = len(tables[0].record.moves)
            for table in tables:
                if me == moment.seat:
                    table.play(me, moment.action.to_json())
                autoplay.play_on(table, 60)
            for _ in range(8):
                if may_differ(tables, since) or tables[0].over:
                    break
                for seat in (me, None):
                    assert received(tables[0], seat) == received(tables[1], seat)
                seat = tables[0].waiting[0]
                if passing(tables[0], seat) is None:
                    break
                for table in tables:
                    act(table, seat, passing(table, seat))


def deal(table, seat, playable):
    """Change a BattleChrome hand for cards that can be played when a foe has moved, or that cannot."""
    state = table.referee.state
    hand = state.pilots[seat].hand
    state.deck += hand
    hand[:] = [card for card in state.deck if bool(card.windows & MOVED) == playable][:6]
    for card in hand:
        state.deck.remove(card)


def just_moved(playable, order=""):
    """BattleChrome: a person has moved while the next seat holds cards."""
    table = new_table("battlechrome", TWO)
    play_until(
        table, lambda t: asking("MoveFrame")(t) and t.waiting == [0] and t.referee.state.pilots[1].hand
    )
    table.table_state.seats[1].order = order
    deal(table, 1, playable)
    act(table, 0, table.options(0)[0])
    return table


def test_a_rival_is_asked_whatever_the_hand_and_a_pass_ends_undo():
    held = set()
    for playable in (True, False):
        table = just_moved(playable)
        assert (table.waiting, table.can_undo(0)) == ([1], True)
        held.add(len(table.options(1)) > 1)
        act(table, 1, passing(table, 1))
        assert not table.can_undo(0)
        table.undo(1)
        assert not table.can_undo(0)
    assert held == {True, False}


def test_a_quicker_order_skips_the_question_but_cannot_be_probed():
    tables = [just_moved(playable, "answer") for playable in (True, False)]
    assert [table.waiting for table in tables] == [[1], [0]]
    assert not any(table.can_undo(0) for table in tables)


@pytest.mark.parametrize("game", ["battlechrome", "frozen-thunder"])
def test_the_quick_order_is_the_default_only_against_bots_and_says_what_it_gives_away(game):
    orders = {order.id: order for order in find_game(game).table.standing_orders}
    assert orders[new_table(game, ["human", "veteran"]).order_of(0)].gives_away
    assert new_table(game, TWO).order_of(0) == "always"


@pytest.mark.parametrize("player", ["veteran", "ace"])
def test_between_people_a_bots_hand_is_as_secret(player):
    held = set()
    for playable in (True, False):
        table = new_table("battlechrome", ["human"] * 4, teams=[0, 1, 0, 1])
        play_until(table, lambda t: asking("MoveFrame")(t) and all(p.hand for p in t.referee.state.pilots))
        mover = table.waiting[0]
        table.play(mover, next(o for o in table.options(mover) if getattr(o, "distance", 0)))
        (asked,) = table.waiting
        deal(table, asked, playable)
        held.add(len(table.options(asked)) > 1)
        table.table_state.seats[asked].player = player
        autoplay.play_on(table, 60)
        assert not table.can_undo(mover)
        if player == "ace":
            assert autoplay.question(table).unhurried
    assert held == {True, False}


def test_secret_orders_are_undone_whatever_the_rival_has_written():
    table = new_table("frozen-thunder", TWO)
    play_until(table, asking("WriteOrders"))
    before = standing(table, 0)["view"]
    act(table, 0)
    mine = received(table, 0)
    act(table, 1)
    theirs = received(table, 1)
    assert received(table, 0) == mine
    table.undo(0)
    assert standing(table, 0)["view"] == before
    assert received(table, 1) == theirs
    assert not table.can_undo(0)


@pytest.mark.parametrize("players", [TWO, ["human", "veteran"]])
def test_holding_fire_cannot_be_undone_once_the_next_phase_is_seen(players):
    table = new_table("frozen-thunder", players)
    table.table_state.seats[0].order = "always"
    play_until(table, asking("Declare"))
    for _ in range(6):
        decision = table.referee.decision
        while table.referee.decision is decision:
            act(table, table.waiting[-1], passing(table, table.waiting[-1]))
        assert not table.can_undo(0)


def shots(table):
    return [move.action for move in table.record.moves if move.seat == 0 and move.action["type"] == "fire"]


def test_between_people_enter_fires_as_the_fire_orders_would():
    asked, unasked = new_table("frozen-thunder", TWO), new_table("frozen-thunder", TWO)
    for seat in unasked.table_state.seats:
        seat.order = "will"
    for table in (asked, unasked):
        while len(shots(table)) < 3:
            seat, main = table.waiting[0], None
            if table is asked and table.referee.decision.is_interrupt():
                scene = table.game.table.scene(table.referee.view(seat), table.options(seat))
                (main,) = [choice.action for choice in scene.choices if choice.manner == "main"]
            act(table, seat, main or bot("veteran", 1).choose(Battle(table.referee), seat))
    assert shots(asked)[:3] == shots(unasked)[:3]


def real_rolls(game, actions):
    """Each table at which a real die is asked for, in a battle between veterans."""
    table = new_table(game, TWO, real_dice=True)
    for count in range(actions):
        if table.over:
            return
        if (asked := table.table_state.asked) is None:
            act(table, table.waiting[0])
        else:
            yield table
            table.roll(asked.roller, [asked.sides - count % asked.sides])
            autoplay.play_on(table, 60)


def test_real_dice_cannot_take_back_a_shot_or_a_die_that_has_drawn_a_card():
    seen = set()
    for table in real_rolls("car-combat", 600):
        asked = table.table_state.asked
        if " card is drawn" in asked.purpose and asked.values and table.can_undo(asked.roller):
            draft = table.draft()
            draft.undo(asked.roller)
            assert " card is drawn" in draft.table_state.asked.purpose, (
                "only an earlier card's die may be retyped"
            )
        seen.add((" card is drawn" in asked.purpose, table.can_undo(asked.roller)))
    assert {(True, False), (False, True)} <= seen


def test_real_dice_cannot_take_back_what_has_turned_up_secret_orders():
    first_dice = 0
    for table in real_rolls("frozen-thunder", 250):
        asked = table.table_state.asked
        if not asked.values and asked.action["type"] in ("seal", "pass", "fire"):
            first_dice += 1
            with pytest.raises(IllegalAction, match="nothing to undo"):
                table.undo(asked.roller)
    assert first_dice > 2


def review(battle, seat, token=None):
    return battle.server.call("POST", f"battles/{battle.id}/review", token, {"move": 0, "seat": seat})


@pytest.mark.parametrize("game", ["battlechrome", "frozen-thunder"])
def test_other_seats_eyes_open_when_the_battle_is_over(server, game):
    alone, together = server.start(game), server.start(game, TWO)
    assert [review(alone, seat).status_code for seat in (None, 0, 1)] == [200, 200, 403]
    assert [review(together, seat).status_code for seat in (None, 0, 1)] == [200, 403, 403]
    assert [review(together, seat, together.tokens[1]).status_code for seat in (0, 1)] == [403, 200]
    assert review(alone, 0, alone.tokens[None]).status_code == 403
    for battle in (alone, together):
        battle.post("concede", 0)
        assert review(battle, 1).json()["eyes"] == [0, 1]


def test_a_branch_puts_nobody_in_anothers_seat_until_the_battle_is_over(server):
    alone, together = server.start(), server.start(seats=TWO)
    swapped = {"move": 0, "seats": ["veteran", "human"]}
    for battle in (alone, together):
        battle.as_host("branch", swapped, expect=403)
    alone.as_host("branch", {"move": 0, "seats": ["human", "random"]})
    alone.post("concede", 0)
    alone.as_host("branch", swapped)


def test_a_game_without_secrets_is_open_throughout(server):
    battle = server.start("fire-and-steel")
    assert review(battle, 1).status_code == 200
    battle.as_host("branch", {"move": 0, "seats": ["veteran", "human"]})
