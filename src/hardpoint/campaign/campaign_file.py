"""A campaign under way, as it is stored and saved."""

from typing import Literal

from hardpoint.base.errors import BrokenGame, InputError
from hardpoint.base.file_text import decode, parse
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored, validate
from hardpoint.base.outputs import Kind, starts_with
from hardpoint.campaign.audit import faults
from hardpoint.campaign.model import Plan, State
from hardpoint.campaign.planning import check_missions
from hardpoint.campaign.war import War
from hardpoint.content.sources import CAMPAIGN_FORMAT
from hardpoint.engine.record_reader import check_version
from hardpoint.plugin.registry import find_game

VERSION = 1
MOST_BYTES = 32_000_000
SAVED = Kind(
    "a saved campaign", (".json",), starts_with(rb'\{\s*"format":\s*"%b"' % CAMPAIGN_FORMAT.encode())
)


class _Saved(Stored):
    format: str
    version: Literal[1]
    game: str
    plan: Plan
    state: State


def to_json(war: War) -> Json:
    plan, state = war.plan.model_dump(mode="json"), war.state.model_dump(mode="json")
    return {"format": CAMPAIGN_FORMAT, "version": VERSION, "game": war.game.id, "plan": plan, "state": state}


def from_json(data: Json, where: str) -> War:
    """Raises `InputError` for anything that does not hold together."""
    if data.get("format") != CAMPAIGN_FORMAT:
        raise InputError(f"{where}: is not a saved campaign")
    damaged = f"{where}: damaged campaign"
    try:
        check_version(data.get("version"), VERSION, "campaign")
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
    saved = validate(_Saved, data, damaged)
    try:
        war = War(find_game(saved.game), saved.plan, saved.state)
        fault = next(faults(war), None)
    except BrokenGame:
        raise
    except InputError as error:
        fault = str(error).removeprefix("damaged campaign: ")
    except LookupError:
        fault = "a part of it names something that is not there"
    if fault is not None:
        raise InputError(f"{damaged}: {fault}")
    return war


def from_bytes(raw: bytes, where: str) -> War:
    """A file from outside. Its missions are tried too, so that none fails in mid-campaign."""
    damaged = f"{where}: damaged campaign"
    war = from_json(parse(decode(raw, damaged), damaged, as_json=True), where)
    try:
        check_missions(war.game, war.plan, damaged)
    except (LookupError, TypeError):
        raise InputError(f"{damaged}: a mission names something that is not there") from None
    return war
