"""JSON for the wire and the database."""

import json
from collections.abc import Callable
from dataclasses import is_dataclass

import orjson


def encode(data: object, default: Callable[[object], object] | None = None) -> bytes:
    """orjson is several times quicker, but refuses a number past 64 bits and text that UTF-8 cannot hold."""
    try:
        return orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)
    except TypeError:
        other = default or json.JSONEncoder().default
        return json.dumps(
            data, separators=(",", ":"), default=lambda it: vars(it) if is_dataclass(it) else other(it)
        ).encode()
