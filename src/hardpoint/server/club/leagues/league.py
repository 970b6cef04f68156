"""One league: its terms, what has been entered for each fixture, and what follows from those."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, Field

from hardpoint.server.club.leagues import pairing
from hardpoint.server.club.leagues.pairing import Fixture, Outcome, Outcomes, Rounds
from hardpoint.server.tables import clock_state
from hardpoint.server.tables.table_state import Plan, Ruling

Format = Literal["round-robin", "knock-out"]

BOTS_BATTLES = 2  # at once, with no person in them, so that they leave the server to the people


class Terms(BaseModel):
    """It is stored, so new fields need defaults."""

    game: str
    title: str
    format: Format
    players: list[str] = Field(min_length=2)  # members' ids and bots' own, the best seed first
    bots: dict[str, str]  # the kind of each player that is one
    legs: int = Field(ge=1, le=2)
    at_once: int  # the most battles that a player has under way
    plan: Plan
    scenario_name: str
    seats: int  # the veteran has any beyond the first two
    free_forces: bool
    clock: clock_state.Terms | None
    withdrawn: list[str] = []
    announced: dict[str, int] = {}  # the final ranks that the players have been told, with 0 for a winner


@dataclass(frozen=True)
class Entry:
    """The host's ruling is kept beside the battle's own result, so that it can be taken back."""

    battle: str | None = None  # only if it is in the database
    played: Outcome | None = None
    ruled: Outcome | None = None
    over: bool = False
    in_lobby: bool = False
    waited: float = 0  # seconds in the lobby, while the server ran
    marked: Ruling | None = None  # what the battle itself says that it counts as
    paused_until: float = 0


@dataclass(frozen=True)
class League:
    id: str
    terms: Terms
    entries: dict[str, Entry]  # by fixture, with any that a correction has since made void

    @property
    def is_knock_out(self) -> bool:
        return self.terms.format == "knock-out"

    @cached_property
    def outcomes(self) -> Outcomes:
        return {id: outcome for id, it in self.entries.items() if (outcome := it.ruled or it.played)}

    @cached_property
    def rounds(self) -> Rounds:
        if self.is_knock_out:
            return pairing.knock_out(self.terms.players, self.terms.legs, self.outcomes)
        return pairing.round_robin(self.terms.players, self.terms.legs)

    @cached_property
    def fixtures(self) -> dict[str, Fixture]:
        return {fixture.id: fixture for fixture in pairing.fixtures_of(self.rounds)}

    @cached_property
    def undecided(self) -> dict[str, Fixture]:
        return {id: fixture for id, fixture in self.fixtures.items() if id not in self.outcomes}

    @property
    def finished(self) -> bool:
        return not self.undecided

    def entry(self, fixture: Fixture) -> Entry:
        return self.entries.get(fixture.id, Entry())

    def ruling_on(self, fixture_id: str) -> Ruling | None:
        """What the fixture's battle is to count as. None if its own result stands."""
        if (fixture := self.fixtures.get(fixture_id)) is None:
            return Ruling()
        if (ruled := self.entry(fixture).ruled) is None:
            return None
        return Ruling(
            winners=[at for at, player in enumerate(fixture.seats) if player == ruled.winner],
            scores=[ruled.scores.get(player, 0) for player in fixture.seats],
            forfeit=ruled.forfeit,
        )

    def with_result(self, fixture: Fixture, ruled: Outcome | None) -> "League":
        return replace(self, entries={**self.entries, fixture.id: replace(self.entry(fixture), ruled=ruled)})

    def round_name(self, number: int) -> str:
        last = dict(enumerate(["Final", "Semi-finals", "Quarter-finals"])) if self.is_knock_out else {}
        return last.get(len(self.rounds) - number, f"Round {number}")

    def due(self) -> list[Fixture]:
        """Those that can start now, the earliest first."""
        under_way = [fixture for fixture in self.undecided.values() if self.entry(fixture).battle]
        busy = Counter(player for fixture in under_way for player in fixture.seats)
        unmanned, due = sum(map(self.is_between_bots, under_way)), []
        for fixture in self.undecided.values():
            if self.entry(fixture).battle or max(map(busy.__getitem__, fixture.seats)) >= self.terms.at_once:
                continue
            unmanned += self.is_between_bots(fixture)
            if unmanned <= BOTS_BATTLES or not self.is_between_bots(fixture):
                busy.update(fixture.seats)
                due.append(fixture)
        return due

    def is_between_bots(self, fixture: Fixture) -> bool:
        return all(player in self.terms.bots for player in fixture.seats)
