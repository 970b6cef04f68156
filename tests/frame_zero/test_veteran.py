"""The veteran plays for the score."""

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frame_zero.play.measure import cover_of
from tests.frame_zero.helpers import SOLDIER, table, volley, wall


def choice(game):
    return hardpoint.bot("veteran", seed=1).choose(game.battle, game.seat).to_json()


def follow(game, *rolls):
    action = choice(game)
    return game.play(action.pop("type"), *rolls, **action)


def evenly(game):
    game.state.per_asset = [5] * game.battle.seats
    return game


def test_it_walks_round_a_wall_to_take_a_station():
    game = evenly(table((0, "Rd", 5, 5), (1, "WW", 28, 28), stations=[(1, 9.5, 5)], pieces=[wall(7, 5)]))
    assert follow(game.begin(0, 6, 1)).owners() == [0]


def test_it_holds_a_station_that_an_enemy_could_take():
    game = evenly(table((0, "Rd", 5, 5), (1, "Rh", 11, 5), stations=[(0, 6.5, 5)]))
    x, y = follow(game.begin(0, 6, 1, defend=1)).frame(0)["at"]
    assert (x - 6.5) ** 2 + (y - 5) ** 2 <= 1.9**2


def test_it_gets_into_cover():
    game = evenly(table((0, "B", 5, 5), (1, "2Ra", 25, 5), pieces=[wall(8, 8)], clock=2))
    state = referee_of(follow(game.begin(0, 1, 1, 1, 5, defend=2)).battle).state
    assert cover_of(state, state.frames[0], state.frames[1])


def test_it_shoots_at_the_spotted_frame_and_spends_the_spot():
    game = table((0, "Rd", 5, 5), (1, SOLDIER, 10, 5), (1, SOLDIER, 5, 10)).stand(1, 4).stand(2, 4, spot=5)
    assert choice(evenly(game).play("activate", frame=0))["target"] == 2
    game.begin(0, 1, 1, 3, 1, target=2, range="direct").play("attack", die=2)
    assert choice(game) == {"type": "use-spot"}


def test_it_spots_for_a_friend_who_can_use_it():
    game = table((0, "Rd Y", 10, 10), (0, "Rd", 24, 10), (1, "WW", 4, 10), (1, "WW", 17, 10))
    assert choice(game.begin(0, 1, 1, 6).play("stay"))["target"] == 3


def test_it_gives_ground_to_save_a_frame():
    game = evenly(volley([6, 6], target="WW", stations=[(1, 9.2, 5)], pieces=[wall(11.8, 5, length=6)]))
    assert not follow(game).frame(1)["destroyed"]


def test_it_runs_the_clock_only_when_ahead():
    game = table((0, "WW", 2, 2), (1, "WW", 28, 28)).stand(1, 0).begin(0, 1, 1, 1).play("stay")
    assert [choice(game), choice(follow(game))] == [{"type": "run-clock"}, {"type": "pass"}]


def test_it_does_not_shuffle_about_a_station_that_it_holds():
    """The listed place by the station is 0.1 nearer to the enemy, and no better in any way that counts."""
    game = evenly(table((0, "Rd G", 8.15, 5), (1, "Rh", 19, 5), stations=[(0, 6.5, 5)])).begin(
        0, 1, 1, 6, defend=1
    )
    assert [[8.25, 5]] in [form["path"] for form in game.forms("move")]
    assert choice(game) == {"type": "stay"}


def test_it_takes_a_short_step_that_wins_a_station():
    game = evenly(table((0, "Rd", 8.5, 5), (1, "WW", 28, 28), stations=[(1, 6.5, 5)]))
    assert follow(game.begin(0, 1, 1, defend=1)).owners() == [0]


def test_it_stays_when_no_move_is_better():
    game = evenly(table((0, "Rd G", 5, 5), (1, "WW", 28, 28), clock=1)).stand(1, 0)
    assert choice(game.begin(0, 1, 1, 6, defend=1)) == {"type": "stay"}
