"""Telling a file's kind, even with a mistake in it, by the model that its keys fit best."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import ValidationError

from hardpoint.base.models import FileModel, key_spelling
from hardpoint.content.sources import BUNDLE_FORMAT, CAMPAIGN_FORMAT
from hardpoint.engine.record import FORMAT as RECORD_FORMAT

ANY_KINDS_KEYS = {"format", "id", "name", "source"}


def own_keys(data: Mapping[str, Any]) -> dict[str, Any]:
    if data.get("format") in (RECORD_FORMAT, BUNDLE_FORMAT, CAMPAIGN_FORMAT):  # none is a kind of content
        return {}
    spelt = {key_spelling(key): value for key, value in data.items()}
    return {key: value for key, value in spelt.items() if key not in ("game", "$schema")}


def meant(keys: Collection[str], known: Collection[str]) -> list[str]:
    """The known keys that these are, or are slips for."""
    slips = [get_close_matches(key, known, n=1, cutoff=0.79) for key in keys if key not in known]
    return [key for key in keys if key in known] + [match[0] for match in slips if match]


def best_fit(models: Mapping[str, type[FileModel]], data: Mapping[str, Any]) -> str:
    """Of two that fit equally well, the first that the content is valid for."""
    data = own_keys(data)
    names = [name for name, model in models.items() if data.keys() <= model.model_fields.keys()] or [*models]
    if len(names) > 1:
        misfits = {name: _misfit(models[name], data) for name in names}
        names = [name for name in names if misfits[name] == min(misfits.values())]
    if len(names) > 1:
        names.sort(key=lambda name: not _is_valid(models[name], data))
    return names[0]


def is_telling(model: type[FileModel], data: Mapping[str, Any]) -> bool:
    """False if it has no key of the model's but those that any file may have."""
    return bool(set(meant(own_keys(data), model.model_fields)) - ANY_KINDS_KEYS)


def _misfit(model: type[FileModel], data: Mapping[str, Any]) -> tuple[int, int, int, int]:
    """How many keys are unknown, misspelt and missing, and all these in the first table of each list."""
    fields = model.model_fields
    known = meant(data, fields)
    missing = sum(field.is_required() and key not in known for key, field in fields.items())
    inner = sum(
        sum(_misfit(item, own_keys(value[0])))
        for key, value in data.items()
        if key in fields and isinstance(value, list) and value and isinstance(value[0], dict)
        for item in get_args(fields[key].annotation)
        if isinstance(item, type) and issubclass(item, FileModel)
    )
    return len(data) - len(known), len(data.keys() - fields.keys()), missing, inner


def _is_valid(model: type[FileModel], data: Mapping[str, Any]) -> bool:
    try:
        model.model_validate(data)
    except ValidationError:
        return False
    return True
