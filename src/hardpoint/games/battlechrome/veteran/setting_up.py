"""The Assault's and The Battery's set-up: which ground to lay, and where to stand on it."""

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.battlechrome.play.actions import Deploy, LayTerrain
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.table import Frame, Table


def _shelter(terrain: Terrain) -> float:
    return terrain.vantage - sum(terrain.cover.values()) / 5 + sum(terrain.absorbs.values()) * 0.7


def _toughness(terrain: Terrain) -> float:
    return terrain.burned * (1 + terrain.armor) / 4


def choose_terrain(table: Table, options: list[Action], dice: Dice) -> Action:
    """Ground to fight from, or in The Battery ground that is slow to burn, with some variety."""
    values = []
    for option in options:
        assert isinstance(option, LayTerrain)
        value = _toughness(option.terrain) if table.mission.battery else _shelter(option.terrain)
        values.append(value + dice.roll(10, "jitter") * 0.3)
    return options[values.index(max(values))]


def choose_start(table: Table, frame: Frame, options: list[Action]) -> Action:
    """A Defender cannot know which way the enemy will come, so it favours the middle."""
    middle = (table.mission.places - 1) / 2
    values = []
    for option in options:
        assert isinstance(option, Deploy)
        value = _shelter(option.terrain)
        if frame.side == table.defender:
            value -= abs(option.place - middle) * (3 if table.mission.battery else 1)
        elif table.mission.battery:
            value += 2 * min([table.range(option.place, foe.place) for foe in table.foes_of(frame)])
        values.append(value)
    return options[values.index(max(values))]
