"""The odds page: a game's pickers, and what `hardpoint odds` gives for their answers."""

import inspect
import shlex
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import TYPE_CHECKING, Any, NotRequired, get_args

from typing_extensions import TypedDict

from hardpoint.base.english import capitalised
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.progress import watched_by
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Part
from hardpoint.workshop.work import designer_of

if TYPE_CHECKING:  # its dice library is slow to load
    from hardpoint.plugin.odds import Odds


class Figures(TypedDict):
    title: str
    working: list[str]
    exact: bool
    charts: dict[str, dict[int, float]]
    chances: dict[str, float]
    picture: str


class Progress(TypedDict):
    stage: str
    share: float


class OddsPage(TypedDict):
    parts: list[Part]
    command: NotRequired[str]
    refusal: NotRequired[str]
    odds: NotRequired[Figures]
    progress: NotRequired[Progress]  # in place of odds that are not ready


class _TakesLong(Exception):
    pass


def _stop_after(due: float, stage: str, share: float) -> None:
    if time.thread_time() >= due:
        raise _TakesLong(stage)


def odds_page(game: AnyGame, answers: Json, seconds: float | None = None) -> OddsPage:
    """Odds that need more processor time than `seconds` are given up, and the page has `progress` instead."""
    designer = designer_of(game)
    form = Form(answers)
    parts, arguments = designer.odds(form)
    if form.lacking:
        return {"parts": parts, "refusal": form.lacking}
    command = game.tools.odds_command
    if command is None:
        raise InputError(f"{game.name} gives no odds")
    typed = shlex.join(["hardpoint", "odds", game.id, *_flags(command, arguments)])
    page: OddsPage = {"parts": parts, "command": typed}
    limit = (
        nullcontext() if seconds is None else watched_by(partial(_stop_after, time.thread_time() + seconds))
    )
    try:
        with limit:
            odds = command(**arguments)
    except _TakesLong as stopped:
        return {**page, "progress": {"stage": str(stopped), "share": 0.0}}
    except InputError as refusal:
        return {**page, "refusal": str(refusal)}
    return {**page, "odds": _figures(odds, designer.odds_picture(arguments, odds))}


def _figures(odds: "Odds", picture: str) -> Figures:
    charts = {
        name.replace("_", " ").capitalize(): {value: float(chance) for value, chance in outcomes.items()}
        for name, outcomes in {"damage": odds.damage, **odds.others}.items()
    }
    return {
        "title": odds.title,
        "working": odds.working,
        "exact": odds.exact,
        "charts": charts,
        "chances": {capitalised(name): float(chance) for name, chance in odds.chances.items()},
        "picture": picture,
    }


def _flags(command: Callable[..., "Odds"], arguments: dict[str, Any]) -> Iterator[str]:
    """The same question for the command line."""
    for name, parameter in inspect.signature(command, eval_str=True).parameters.items():
        value = arguments.get(name, parameter.default)
        if value == parameter.default:
            continue
        # Inside Annotated, Typer keeps an option's first name as its `default`.
        declared = [getattr(note, "default", None) for note in get_args(parameter.annotation)[1:]]
        flag = next((text for text in declared if isinstance(text, str)), f"--{name.replace('_', '-')}")
        for one in value if isinstance(value, list) else [value]:
            yield from [flag] if one is True else [flag, str(one)]
