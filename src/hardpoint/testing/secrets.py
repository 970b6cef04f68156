"""Every game: what a seat cannot know changes nothing that it receives or imagines.

`imagine` supplies a battle that differs only in that seat's unknowns. That the view itself leaves each
secret out is for the game's own tests, which know what the secrets are.
"""

from collections.abc import Iterator

import hardpoint
from hardpoint.base.json_types import Json
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.plugin.registry import find_game
from hardpoint.testing.looks import scene_of
from hardpoint.testing.sampling import (
    Case,
    audit,
    decision_of,
    moments,
    outlook,
    play_on,
    playthrough,
    spread,
)


def pairs(case: Case, share: float) -> Iterator[tuple[int, Battle, Battle]]:
    """A seat, the real battle, and one that the seat cannot tell from it: the decider's, then another's."""
    for moment in moments(case, share):
        battle = moment.battle()
        for seat in (moment.seat, (moment.seat + 1) % battle.seats):
            yield seat, battle, battle.imagine(seat, moment.number)


def answer(battle: Battle, seat: int, action: Json) -> Json | str:
    try:
        return referee_of(battle).check(seat, action).to_json()
    except hardpoint.IllegalAction as refusal:
        return str(refusal)


def test_the_view_options_and_refusals_are_the_same(case: Case) -> None:
    tried = spread([action.to_json() for _, action in playthrough(case).moves], 8)
    for seat, real, other in pairs(case, 1):
        assert other.view(seat) == real.view(seat)
        assert other.view(None) == real.view(None)
        assert decision_of(other).waiting(referee_of(other).state) == real.waiting
        assert other.options(seat) == real.options(seat)
        assert list(map(str, other.options(seat))) == list(map(str, real.options(seat)))
        for action in tried:
            assert answer(other, seat, action) == answer(real, seat, action)


def test_options_that_rest_on_a_secret_say_so(case: Case) -> None:
    for seat, real, other in pairs(case, 1):
        decision = decision_of(real)
        if not find_game(case.game).has_secrets:
            assert not decision.is_secret()
            assert {**real.view(seat), "seat": None, "prompt": ""} == {
                **real.view(None),
                "seat": None,
                "prompt": "",
            }
        elif not decision.is_secret():
            assert decision.options(referee_of(other).state, decision.seat) == real.options(decision.seat)


def test_what_is_imagined_is_the_same_and_can_be_played(case: Case) -> None:
    for seat, real, other in pairs(case, 0.5):
        first, second = real.imagine(seat, 9), other.imagine(seat, 9)
        assert audit(first) == []
        assert first.events(seat) == []
        assert play_on(first, 5, 20) == play_on(second, 5, 20)
        assert outlook(first) == outlook(second)
        assert audit(first) == []


def test_the_veteran_and_the_novice_choose_the_same(case: Case) -> None:
    for seed, (seat, real, other) in enumerate(pairs(case, 1)):
        for name in ("veteran", "novice") if seat in real.waiting else ():
            choice = hardpoint.bot(name, seed).choose(real, seat)
            assert hardpoint.bot(name, seed).choose(other, seat) == choice


def test_the_scene_and_previews_are_the_same(case: Case) -> None:
    game = find_game(case.game)
    for seat, real, other in pairs(case, 0.3):
        assert scene_of(other, seat) == scene_of(real, seat)
        views = referee_of(real).view(seat), referee_of(other).view(seat)
        for option in spread(real.options(seat), 2):
            assert game.table.preview(views[0], option) == game.table.preview(views[1], option)
