"""The numbers in words, on cards and in rankings are those that the rules use."""

from hardpoint.games.battlechrome.scene.faces import system_face
from hardpoint.lab.ranking import Ranking
from hardpoint.plugin.registry import find_game
from tests.battlechrome.helpers import GAME, Bench, unit
from tests.sheets.reading import printed, squeezed


def prompt(bench):
    return bench.referee.rules.prompt(bench.referee.view(bench.seat))


def test_a_number_below_one_is_given_whole():
    """Accuracy 5, less 4 for each Sepia."""
    target = unit("Sepia", "Sepia", "Shield M")
    bench = Bench(unit("Cannon M", frame="Titan Normal"), target).ready(["Cannon M"], target["systems"])
    bench.attack("Cannon M")
    bench.do("defend", system="Sepia")
    bench.do("defend", system="Sepia")
    assert "needs −3 or less, so it cannot hit without +4" in prompt(bench)
    bench.do("pass", [1])
    roll = bench.referee.rules.read_event(bench.last("roll"))
    assert "needs −3 or less" in bench.referee.rules.narrate(roll).text
    assert "−3 or less" in repr(find_game(GAME).table.effects(bench.referee.view(0), roll))


def test_a_number_above_nine_is_given_whole():
    """Accuracy 9, and 2 for a Large Frame."""
    bench = Bench(unit("Laser L", frame="Titan Normal"), unit("Shield M", frame="Large Normal"))
    bench.ready(["Laser L"], ["Shield M"]).attack("Laser L")
    assert "hits on 9 or less (its number is 11, but a ten misses)" in prompt(bench)


def test_the_point_blank_bonus_is_told_while_cards_can_be_played():
    """Accuracy 5, 2 for a Large Frame and 4 for Point Blank."""
    bench = Bench(unit("Cannon M", frame="Titan Normal"), unit("Shield M", frame="Large Normal"), at=(0, 0))
    bench.ready(["Cannon M"], ["Shield M"]).attack("Cannon M")
    assert "needs 7 or less, or 11 with Point Blank" in prompt(bench)


def test_armor_that_stops_more_of_some_weapons_says_so():
    bench = Bench(unit("Reactive Armor", frame="Titan Normal"), unit())
    assert "Stops 1–2" in system_face(bench.frame(0).passive[0])


def test_the_arenas_prices_are_printed_and_ranked():
    assert "47withSystems" in squeezed(printed(GAME, "tanto", settings={"prices": "generation"})[0].text)
    for scenario in ("arena", {"name": "Pit", "Prices": "generation"}):
        assert Ranking(GAME, scenario, ["tanto", "tanto"], "random", {"budget": 50}, 1, 1).costs == [
            47,
            47,
        ]
