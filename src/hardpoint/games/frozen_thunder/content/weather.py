"""The environments of 7.2 by name."""

from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.games.frozen_thunder.content.scenario_specs import WeatherSpec

# The book leaves its last two rows blank. These tables, by d6, are house rules.
SECOND_ROLLS = {
    "hostile": ["toxic", "toxic", "low-gravity", "low-gravity", "cold", "vacuum"],
    "deadly": ["radiation-1"] * 3 + ["radiation-2"] * 2 + ["radiation-3"],
}
CONDITIONS: dict[str, dict[str, Any]] = {
    "fair": {},
    "night": {"night": True},
    "bad": {"fog": True},
    "terrible": {"storm": True},
    "toxic": {"toxic": True},
    "low-gravity": {"low_gravity": True},
    "cold": {"cold": True},
    "vacuum": {"vacuum": True},
    "radiation-1": {"radiation": 1},
    "radiation-2": {"radiation": 2},
    "radiation-3": {"radiation": 3},
}


def weather_for(environment: str) -> WeatherSpec:
    if environment in SECOND_ROLLS:
        choices = ", ".join(dict.fromkeys(SECOND_ROLLS[environment]))
        raise InputError(
            f'settings: environment: only the scenario "random" rolls for {environment}. Pick: {choices}'
        )
    return WeatherSpec(**CONDITIONS[environment])
