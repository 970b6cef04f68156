"""A rules engine and digital table for tabletop combat games.

The names in `__all__`, here and in `hardpoint.rl`, are the public surface. Other submodules are private.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

__all__ = ["IllegalAction", "InputError", "bot", "game_ids", "load", "load_campaign", "new", "new_campaign"]

if _TYPE_CHECKING:
    from hardpoint.base.errors import IllegalAction, InputError
    from hardpoint.bots.players import bot
    from hardpoint.campaign.campaign import load_campaign, new_campaign
    from hardpoint.plugin.opening import load, new
    from hardpoint.plugin.registry import game_ids
else:
    # Loaded on first use, so that `hardpoint --help` does not pay for pydantic.
    _HOMES = {
        "IllegalAction": "base.errors",
        "InputError": "base.errors",
        "bot": "bots.players",
        "game_ids": "plugin.registry",
        "load": "plugin.opening",
        "load_campaign": "campaign.campaign",
        "new": "plugin.opening",
        "new_campaign": "campaign.campaign",
    }

    def __getattr__(name: str) -> object:
        if name == "rl":
            return _import_module("hardpoint.rl")
        if name not in _HOMES:
            raise AttributeError(f"module 'hardpoint' has no attribute {name!r}")
        globals()[name] = getattr(_import_module(f"hardpoint.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
