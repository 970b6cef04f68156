"""Importing this registers every game with OpenSpiel, as `hardpoint_` and its id. See docs/rl.md."""

from importlib.util import find_spec

from hardpoint.plugin.registry import from_each_game

if find_spec("pyspiel") is None:
    raise ModuleNotFoundError(
        "hardpoint.openspiel needs OpenSpiel, which comes with the openspiel extra. "
        "In Hardpoint's folder, run: pip install '.[openspiel]'",
        name="pyspiel",
    )

from hardpoint.openspiel.games import register

from_each_game(register)
