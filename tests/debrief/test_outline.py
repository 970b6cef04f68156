"""A swing is explained by what went the way of the side that gained."""

import pytest

from hardpoint.debrief.outline import outline
from tests.debrief.battles import GAMES, fought


def lines_for(team, points):
    return {line for point in points[1:] for line in point.happened[team]}


def test_a_sides_own_lost_systems_do_not_explain_its_gain():
    rules, record = fought("battlechrome", 1)
    points = outline(rules, record)
    for team in (0, 1):
        losses = [line for line in lines_for(team, points) if line.endswith(("is Destroyed.", "is Webbed."))]
        assert losses
        assert [line for line in losses if line.startswith(rules.names[team])] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_side_has_its_own_account(game):
    points = outline(*fought(game, 1))
    assert lines_for(0, points) != lines_for(1, points)
