"""What the page can ask of the lab. An order is kept with its job, and is all that resuming it needs."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from hardpoint.base.json_types import Json
from hardpoint.lab.matchup import DEFAULT_BOT, Matchup, arrange
from hardpoint.lab.simulation import COARSEST, FINEST
from hardpoint.lab.sweep import MOST_VALUES
from hardpoint.server.access import limits
from hardpoint.server.bodies import Body

MOST_SEATS = 16
MOST_CHANGES = 20
LARGEST_SEED = 2**53 - 1  # JavaScript would round a larger one


def _built_in(name: str) -> str:
    from hardpoint.server.tables.table_setup import player_named  # most of the server, which a job can skip

    return player_named(name, ())


Bot = Annotated[str, AfterValidator(_built_in)]
Battles = Annotated[int, Field(ge=1, le=limits.JOB_BATTLES)]
Changes = Annotated[Json, Field(max_length=MOST_CHANGES)]
Forces = Annotated[list[str | Json], Field(max_length=limits.JOB_ENTRANTS)]


class Study(Body):
    game: str
    scenario: str | Json | None = None
    settings: Json = {}
    seed: int | None = Field(None, ge=0, le=LARGEST_SEED)


class Match(Study):
    forces: list[str | Json] = Field([], max_length=MOST_SEATS)
    bots: list[Bot] = Field([], max_length=MOST_SEATS)
    battles: Battles = 200

    def arranged(self, settings: Mapping[str, Any]) -> Matchup:
        terms = self.game, self.scenario, self.forces, self.bots
        return arrange(*terms, settings, self.seed, allow_paths=False)


class Sim(Match):
    until: float | None = Field(None, ge=FINEST, le=COARSEST)
    report: bool = True
    keep: bool = Field(True, description="If false it is a quick test: not listed, stored or reported.")


class Swept(Body):
    key: str
    values: list[Any] = Field(max_length=MOST_VALUES)


class WhatIf(Match):
    changes: Changes = {}
    sweep: Swept | None = None
    as_given: bool = False


class Rank(Study):
    forces: Forces = Field(min_length=2)
    bot: Bot = DEFAULT_BOT
    battles: Battles = Field(20, description="For each pair.")
    changes: Changes = {}
    as_given: bool = False


class Price(Study):
    units: Forces = Field([], description="Units or parts. With none, every unit is priced.")
    parts: bool = Field(False, description="Every part, in place of every unit.")
    bot: Bot = DEFAULT_BOT
    battles: Battles = Field(400, description="The most for each.")
    until: float = Field(0.05, ge=FINEST, le=COARSEST)
    keep: bool = True


class Optimize(Study):
    against: Forces = []
    budget: float | None = Field(None, ge=0)
    design: str | None = None
    as_given: bool = False
    bot: Bot = DEFAULT_BOT
    generations: int = Field(8, ge=1, le=100)
    population: int = Field(24, ge=4, le=100)
    battles: Battles = Field(8, description="For each design, at the least.")
    confirm: Battles = 400


Order = Sim | Rank | WhatIf | Price | Optimize
Kind = Literal["sim", "rank", "what-if", "price", "optimize"]
ORDERS: dict[Kind, type[Order]] = {
    "sim": Sim,
    "rank": Rank,
    "what-if": WhatIf,
    "price": Price,
    "optimize": Optimize,
}
