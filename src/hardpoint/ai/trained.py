"""Reading the networks that tools/training writes."""

import json
from functools import cache
from importlib.resources import files

from hardpoint.ai.network import Network

FILE_NAME = "networks.json"


@cache
def networks_of(package: str) -> dict[str, Network]:
    stored = json.loads(files(package).joinpath(FILE_NAME).read_text(encoding="utf-8"))
    return {kind: Network(**weights) for kind, weights in stored.items()}
