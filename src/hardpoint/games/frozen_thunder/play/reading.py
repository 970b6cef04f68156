"""Reading the values in an action's JSON form, which may hold anything at all."""

from collections.abc import Sequence
from typing import TypeVar

from hardpoint.base.errors import IllegalAction, MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.geometry.hexes import from_label

Word = TypeVar("Word", bound=str)


def only_keys(data: Json, keys: list[str]) -> None:
    for key in data:
        if key != "type" and key not in keys:
            raise MalformedAction(f"This action has no key {ascii(key)[:40]}. It takes: {', '.join(keys)}.")


def whole(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise MalformedAction(f'"{what}" must be a whole number from {least} to {most}.')
    return value


def one_of(value: object, what: str, words: Sequence[Word]) -> Word:
    for word in words:
        if word == value:
            return word
    raise MalformedAction(f'"{what}" must be one of: {", ".join(words)}.')


def truth(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedAction(f'"{what}" must be true or false.')
    return value


def items(value: object, what: str, least: int, most: int) -> list[object]:
    if not isinstance(value, list) or not least <= len(value) <= most:
        raise MalformedAction(
            f'"{what}" must be a list of {least if least == most else f"{least} to {most}"}.'
        )
    return value


def any_hex(value: object, what: str) -> int:
    hex = from_label(value) if isinstance(value, str) else -1
    if hex < 0:
        raise MalformedAction(f'"{what}" must name a hex by column and row, as in "0407".')
    return hex


def map_hex(state: State, value: object) -> int:
    hex = any_hex(value, "hex")
    if not state.ground.map.contains(hex):
        raise IllegalAction(f"Hex {value} is not on the map.")
    return hex


def any_unit(state: State, value: object, what: str) -> Unit:
    return state.units[whole(value, what, 0, len(state.units) - 1)]


def own_unit(state: State, seat: int, value: object) -> Unit:
    unit = any_unit(state, value, "unit")
    if unit.seat != seat:
        raise IllegalAction(f"{unit.name} is not yours.")
    return unit
