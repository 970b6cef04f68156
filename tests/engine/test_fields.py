"""Copying and concealing follow from a state's declared fields."""

from typing import Final

import pytest

from hardpoint.engine.copy_source import copy_functions
from hardpoint.engine.fields import Fixed, InSight, Public, Shared, Stateful
from tools.write_copies import modules


class Player(Stateful):
    def __init__(self, seat: int, hand: list[str]) -> None:
        self.seat: Fixed[int] = seat
        self.hand: list[str] = hand
        self.score: Public[int] = 0
        self.place: InSight[int | None] = None
        self.plan = "none"
        self.notes = []


class Game(Stateful):
    def __init__(self, players: list[Player]) -> None:
        self.players: Public[list[Player]] = players
        self.leader: Final = players[0]
        self.piles: Public[dict[str, list[int]]] = {}
        self.history: Public[Shared[list[int]]] = []
        self.deck: list[str] = []


def dealt():
    game = Game([Player(0, ["ace"]), Player(1, ["king"])])
    game.piles, game.history, game.deck = {"left": [1]}, [7], ["two"]
    for player in game.players:
        player.score, player.place, player.plan, player.notes = 3, 5, "bluff", [["mine"]]
    return game


def test_a_copy_has_every_field_and_shares_only_what_is_declared_shared():
    game = dealt()
    twin = copy_functions(Game)[0](game)
    assert [vars(player) for player in twin.players] == [vars(player) for player in game.players]
    assert (twin.piles, twin.deck) == ({"left": [1]}, ["two"])
    assert twin.leader is twin.players[0]
    assert twin.history is game.history
    twin.piles["left"].clear(), twin.deck.clear(), twin.players[0].hand.clear()
    twin.players[0].notes[0].clear()
    assert (game.piles, game.deck) == ({"left": [1]}, ["two"])
    assert (game.players[0].hand, game.players[0].notes) == (["ace"], [["mine"]])


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_field_with_no_mark_is_known_only_to_its_owner(seat):
    known = copy_functions(Game)[1](dealt(), seat)
    assert (known.deck, known.piles) == ([], {"left": [1]})
    for player, card in zip(known.players, ["ace", "king"], strict=True):
        secrets = ([card], 5, "bluff", [["mine"]]) if player.seat == seat else ([], None, "none", [])
        assert (player.hand, player.place, player.plan, player.notes) == secrets
        assert player.score == 3


def test_being_in_sight_shows_only_what_is_marked_so():
    seen = copy_functions(Player)[1](dealt().players[0], 1, in_sight=True)
    assert (seen.place, seen.hand, seen.plan) == (5, [], "none")


def test_a_secret_argument_with_nothing_to_stand_for_it_is_refused():
    class Spy(Stateful):
        def __init__(self, name: str) -> None:
            self.name: str = name

    with pytest.raises(TypeError, match=r"Spy\.name is secret"):
        copy_functions(Spy)


def test_each_games_copies_are_up_to_date():
    written = modules()
    assert len(written) >= 5
    for path, text in written.items():
        assert path.read_text(encoding="utf-8") == text, "run `.venv/bin/python tools/write_copies.py`"
