"""Checking data from outside against a pydantic model, with errors that a person can act on."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from types import UnionType
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from hardpoint.base.errors import InputError, unknown

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

M = TypeVar("M", bound=BaseModel)
D = TypeVar("D", bound="DataclassInstance")

MAX_ERRORS_SHOWN = 8


def folded(name: str) -> str:
    """A name with letter case, stray spaces and Unicode's variant forms ironed out, for looking it up."""
    return " ".join(unicodedata.normalize("NFKC", name).split()).casefold()


def key_spelling(written: object) -> str:
    """A key as the models spell it: a space or a hyphen does for an underscore."""
    return re.sub("[ -]", "_", folded(str(written)))


def _printable(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not 1 <= len(text) <= 60:
        raise ValueError("must have 1 to 60 characters")
    if re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise ValueError("must not hold control characters")
    return text


Name = Annotated[str, AfterValidator(_printable)]
Sentence = Annotated[str, Field(max_length=300)]
AnyCase = BeforeValidator(lambda value: folded(value) if isinstance(value, str) else value)


class FileModel(BaseModel):
    """A table that a person types: keys in any letter case, and none that is misspelt goes unnoticed."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known: dict[str, Any] = {}
        keys = _fields_by_key(cls)
        for written, value in data.items():
            key = key_spelling(written)
            if key not in keys:
                raise unknown("key", written, keys)
            if key in known:
                raise ValueError(f"the key {key!r} is given twice")
            if isinstance(value, bool) and _is_a_number(keys[key].annotation):
                raise ValueError(f"{key}: should be a number, not true or false")
            is_a_line = isinstance(value, str) and "\n" not in value
            known[key] = unicodedata.normalize("NFC", value.strip()) if is_a_line else value
        return known


@cache
def _fields_by_key(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """A field has an alias where its key is a word that Python keeps, such as `not`."""
    return {field.alias or name: field for name, field in model.model_fields.items()}


class Stored(BaseModel):
    """Something that Hardpoint wrote, and so has just the keys that it should."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


def built_from(spec: BaseModel, kind: type[D], **others: object) -> D:
    """A dataclass that takes each field from the spec's of the same name, unless it is among the `others`."""
    same = {field.name: getattr(spec, field.name) for field in fields(kind) if field.name not in others}
    return kind(**same, **others)


def _is_a_number(annotation: object) -> bool:
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return any(map(_is_a_number, get_args(annotation))) and bool not in get_args(annotation)
    return annotation in (int, float)


def validate(model: type[M], data: object, where: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(explain(error.errors(), where)) from None


def explain(errors: Iterable[ErrorDetails], where: str = "") -> str:
    lines = [f"{where and f'{where}: '}{_place(error['loc'])}{_cause(error)}" for error in errors]
    if len(lines) > MAX_ERRORS_SHOWN:
        lines[MAX_ERRORS_SHOWN:] = [f"... and {len(lines) - MAX_ERRORS_SHOWN} more"]
    return "\n".join(lines)


def _place(location: tuple[int | str, ...]) -> str:
    parts = [f"item {part + 1}" if isinstance(part, int) else part for part in location]
    parts = [part for part in parts if not part.endswith("]")]  # pydantic's names for a union's members
    return f"{', '.join(parts)}: " if parts else ""


def _cause(error: ErrorDetails) -> str:
    if error["type"] == "missing":
        return "is missing"
    if error["type"] == "value_error":
        return error["msg"].removeprefix("Value error, ")
    if error["type"] in ("model_type", "model_attributes_type"):
        return "should be a table of keys and values"
    cause = error["msg"].removeprefix("Input ")
    cause = cause.replace("greater than or equal to", "at least").replace("less than or equal to", "at most")
    given = error["input"]
    return cause if isinstance(given, dict | list) else f"{cause} (got {ascii(given)[:60]})"
