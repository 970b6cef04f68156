"""Making the changes that `--change` and `--sweep` ask for."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from hardpoint.base.errors import InputError
from hardpoint.base.models import key_spelling
from hardpoint.lab import values
from hardpoint.lab.fielded import market_of
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.pricing.rebuying import bought_again
from hardpoint.plugin.registry import find_game

Arranger = Callable[[Mapping[str, Any]], Matchup]  # from settings


class Changed(NamedTuple):
    matchup: Matchup
    words: dict[str, str]  # by key, such as "Tiger.cost is 50, not 45"
    remarks: list[str]  # on buying the forces again


def with_changes(
    arranged: Arranger,
    settings: Mapping[str, Any],
    changes: Mapping[str, Any],
    *,
    as_given: bool = False,
    swept: str = "",
) -> Changed:
    """Prices change last, and then the forces are bought again, unless they are to play `as_given`.

    Only the `swept` key may be given the value that it has already.
    """
    before = arranged(settings)
    chosen, words, others = changed_settings(before.game, settings, changes)
    matchup, market = arranged(chosen) if words else before, market_of(before.rules(0))
    if len(matchup.bots) != len(before.bots):
        raise InputError("--change: the battles cannot be paired if the number of players changes")
    if words and swept not in words and matchup.setups == before.setups:
        raise InputError(f"--change: {' and '.join(words.values())} already")
    price_keys = () if market is None else market.price_keys
    prices = {key: new for key, new in others.items() if key_spelling(key.rpartition(".")[2]) in price_keys}
    rest = {key: new for key, new in others.items() if key not in prices}
    (unpriced,), said = changed_values([matchup], rest, swept)
    (matchup,), said_of_prices = changed_values([unpriced], prices, swept)
    matchup, remarks = bought_again(unpriced, matchup) if prices and not as_given else (matchup, [])
    words |= said | said_of_prices
    return Changed(matchup, {key: words[key] for key in changes}, remarks)


def changed_settings(
    game_id: str, settings: Mapping[str, Any], changes: Mapping[str, Any]
) -> tuple[dict[str, Any], dict[str, str], dict[str, Any]]:
    """The settings as changed, those changes in words, and the changes that are not of settings."""
    known = find_game(game_id).settings.model_fields
    own = {key: new for key, new in changes.items() if key_spelling(key) in known}
    new_settings = {key_spelling(key): new for key, new in own.items()}
    kept = {key: value for key, value in settings.items() if key_spelling(key) not in new_settings}
    words = {key: f"{key_spelling(key)} is {shown(new)}" for key, new in own.items()}
    return kept | new_settings, words, {key: new for key, new in changes.items() if key not in own}


def changed_values(
    matchups: Sequence[Matchup], changes: Mapping[str, Any], swept: str = ""
) -> tuple[list[Matchup], dict[str, str]]:
    """Each value is changed in all of the matchups that use it."""
    words = {}
    for key, new in changes.items():
        matchups, label, olds = values.changed_in_all(matchups, key, new)
        if olds == [new] and key != swept:
            raise InputError(f"--change: {key} is {shown(new)} already")
        words[key] = f"{label} is {shown(new)}, not {' or '.join(map(shown, olds))}"
    return list(matchups), words


def shown(value: object) -> str:
    """As `--change` would take it."""
    if isinstance(value, bool | list):
        return json.dumps(value, ensure_ascii=False)
    return "unset" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
