"""Finding what turns a game's views into numbers."""

from typing import Any

from hardpoint.ai.advice import AdviceWriter, PlainAdviser
from hardpoint.ai.observation import Observation
from hardpoint.base.errors import InputError
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game


def observer_of(rules: Rules[Any, Any]) -> Observation[Any]:
    if (observation := find_game(rules.game).bots.observation) is not None:
        return observation(rules)
    # Only a game that is built on these should have to import them.
    from hardpoint.plugin.simple import SimpleRules
    from hardpoint.plugin.simple.observation import DeclaredObservation

    if isinstance(rules, SimpleRules):
        return DeclaredObservation(rules)
    raise InputError(f"{rules.game} cannot be an environment until it has Bots(observation=...)")


def advice_writer(rules: Rules[Any, Any]) -> AdviceWriter:
    observer, adviser = observer_of(rules), find_game(rules.game).bots.adviser
    return AdviceWriter(observer, PlainAdviser(observer) if adviser is None else adviser(rules))
