"""The arguments that several commands share."""

from collections.abc import Callable
from typing import Annotated, Any

import tomli
import typer
from typer.main import get_command

from hardpoint.base.errors import InputError

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id: see `hardpoint games`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="A setting: see `hardpoint scenarios GAME`. Repeatable."),
]


def read_settings(pairs: list[str] | None, flag: str = "--set") -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for pair in pairs or []:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals and value):
            raise InputError(f"{flag} takes KEY=VALUE, not {pair!r}")
        if key in settings:
            raise InputError(f"{flag}: the key {key!r} is given twice")
        settings[key] = _value(value)
    return settings


def read_sweep(pair: str) -> tuple[str, list[Any]]:
    """The key and the values of KEY=A,B,C."""
    key, equals, values = (part.strip() for part in pair.partition("="))
    if not (key and equals and all(parts := [part.strip() for part in values.split(",")])):
        raise InputError(f"--sweep takes KEY=A,B,C, not {pair!r}")
    whole = _value(f"[{values}]")  # so that a value may be a list
    return key, whole if isinstance(whole, list) else list(map(_value, parts))


def _value(text: str) -> object:
    """A number, a truth value or a list as TOML writes it. Anything else is the text itself."""
    try:
        return tomli.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text


def as_command(name: str, function: Callable[..., None]) -> Any:
    """A command made at the last moment, from a function with Typer parameters."""
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    holder.command(name)(function)
    return get_command(holder)
