"""A trained bot's file. It is safetensors, which holds only numbers, so loading it runs no code."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError

from hardpoint.ai.network import READING, Network, Numbers, shapes
from hardpoint.base.errors import InputError
from hardpoint.base.models import Stored

VERSION = 1
MOST_BYTES = 100_000_000
ABOUT = "about"  # the tensor that holds the JSON


class Heading(BaseModel):
    format: str
    version: int


class Columns(Stored):
    outlook: list[str]
    context: list[str]
    options: list[str]


class About(Stored):
    format: Literal["hardpoint-bot"] = "hardpoint-bot"
    version: int = VERSION
    game: str
    battles: int  # that it has learnt from
    columns: Columns


@dataclass(frozen=True, eq=False)
class Trained:
    name: str  # of its file, for messages
    about: About
    weights: Mapping[str, Numbers]

    def to_bytes(self) -> bytes:
        return packed(self.about, self.weights)

    def check_game(self, game: str) -> None:
        if game != self.about.game:
            raise InputError(f"bot {self.name}: was trained for {self.about.game}, and cannot play {game}")

    def network(self, game: str, columns: Mapping[str, list[str]]) -> Network:
        """For these columns. Any that were added since it was trained count for nothing."""
        self.check_game(game)
        weights = dict(self.weights)
        for part, known in self.about.columns:
            if known == columns[part]:
                continue
            places = {name: place for place, name in enumerate(columns[part])}
            if gone := [name for name in known if name not in places]:
                raise InputError(
                    f"bot {self.name}: was trained on the column {gone[0]!r}, which this battle lacks. "
                    "Train it again"
                )
            for name in READING[part]:
                weights[name] = np.zeros((len(places), *weights[name].shape[1:]), np.float32)
                weights[name][[places[column] for column in known]] = self.weights[name]
        return Network(weights)


def packed(about: BaseModel, arrays: Mapping[str, NDArray[Any]]) -> bytes:
    described = np.frombuffer(about.model_dump_json().encode(), np.uint8)
    tensors = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    return safetensors.numpy.save({**tensors, ABOUT: described})


def unpacked(content: bytes, name: str, kind: str, what: str) -> tuple[bytes, dict[str, NDArray[Any]]]:
    """The JSON and the arrays of a file whose format is `kind`."""
    try:
        arrays = safetensors.numpy.load(content)
        described = arrays.pop(ABOUT).tobytes()
        heading = Heading.model_validate_json(described)
    except (SafetensorError, KeyError, ValidationError):
        heading = None
    if heading is None or heading.format != kind:
        raise InputError(f"{name}: is not {what}, or is damaged")
    if heading.version > VERSION:
        raise InputError(f"{name}: is from a later Hardpoint (version {heading.version}). Update this one")
    return described, arrays


def read_trained(content: bytes, name: str) -> Trained:
    described, weights = unpacked(content, name, "hardpoint-bot", "a bot that `hardpoint train` wrote")
    try:
        about = About.model_validate_json(described)
        first, second = weights["policy.second"].shape
    except (KeyError, ValueError):
        raise InputError(f"{name}: is damaged: its description cannot be read") from None
    outlook, context, options = (len(names) for _, names in about.columns)
    if {key: array.shape for key, array in weights.items()} != shapes(
        outlook, context, options, first, second
    ):
        raise InputError(f"{name}: is damaged: its weights do not fit its columns")
    if not all(array.dtype == np.float32 and np.isfinite(array).all() for array in weights.values()):
        raise InputError(f"{name}: is damaged: some of its weights are not numbers")
    return Trained(name, about, weights)
