"""What each stock game tells the common tests, in its tests/GAME/inherited.py."""

from importlib import import_module
from importlib.metadata import distribution

from hardpoint.testing.sampling import cases_of

GAMES = sorted(distribution("hardpoint").entry_points.select(group="hardpoint.games").names)
SUITES = [import_module(f"tests.{game.replace('-', '_')}.inherited").SUITE for game in GAMES]
CASES = [case for suite in SUITES for case in cases_of(suite)]
