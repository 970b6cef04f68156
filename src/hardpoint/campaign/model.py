"""What a campaign stores: its plan, which holds all its content and never changes, and its state.

A unit, a pilot or an offer is its place in its side's list. None is ever taken out.
"""

from typing import Annotated, Literal

from pydantic import Field

from hardpoint.base.json_types import Json
from hardpoint.base.models import AnyCase, FileModel, Name, Stored
from hardpoint.plugin.campaigns.designs import Fate

Count = Annotated[int, Field(ge=0, le=10**9)]
Side = Annotated[int, Field(ge=0, le=1)]
Pair = Annotated[list[Annotated[int, Field(ge=1, le=10**9)]], Field(min_length=2, max_length=2)]
Points = dict[str, Count]  # a `Damage`
Words = Annotated[str, Field(max_length=2000)]


class Entry(Stored):
    """A unit that has yet to join a roster. Names that are empty are drawn when it does."""

    design: Count
    name: Words = ""
    pilot: Words = ""
    edges: list[str] = []
    rival: bool = False


class SidePlan(Stored):
    name: Name
    funds: Count
    units: list[Entry]
    recruits: list[Entry]
    loans: list[Count] = Field(min_length=1)
    victory: Words


class Stake(Stored):
    name: Name
    worth: Pair


class Mission(Stored):
    name: Name
    stage: Count
    briefing: Words
    terms: Count
    team: Side  # the player's, in the scenario
    limit: Pair
    fewest: Pair
    most: Pair
    risk: Literal["low", "even", "high"]
    reward: Count
    stake: Count | None
    rival: bool


class Plan(Stored):
    name: Name
    summary: Words
    briefing: Words
    meter: int = Field(ge=1)
    shortest: Count
    stakes: list[Stake]
    sides: list[SidePlan] = Field(min_length=2, max_length=2)
    missions: list[Mission] = Field(min_length=1)
    designs: list[Json]  # from `CampaignRules.design`
    terms: list[Json]  # from `CampaignRules.terms`

    @property
    def stages(self) -> int:
        return max(mission.stage for mission in self.missions)


class Note(Stored):
    battle: Count  # how many had been fought by then
    text: Words


class Unit(Stored):
    name: Name
    design: Count  # the plan's are numbered first, and then the refits
    damage: Points = {}
    pilot: Count | None = None
    status: Literal["active", "destroyed", "captured", "sold"] = "active"
    battles: Count = 0
    kills: Count = 0
    scars: list[Note] = []
    history: list[Note] = []


class Pilot(Stored):
    name: Name
    rival: bool = False
    alive: bool = True
    hurt: Count = 0  # the battles still to miss
    experience: Count = 0
    edges: list[str] = []
    battles: Count = 0
    kills: Count = 0
    history: list[Note] = []


class Offer(Entry):
    damage: Points = {}
    hulk_of: Words = ""  # the name of the captured unit that it was
    open: bool = True


class Payment(Stored):
    battle: Count
    what: Words
    amount: int


class Roster(Stored):
    units: list[Unit] = []
    pilots: list[Pilot] = []
    offers: list[Offer] = []
    accounts: list[Payment] = []
    lineup: list[Count] | None = None  # once the side is ready for the next battle

    @property
    def funds(self) -> int:
        return sum(payment.amount for payment in self.accounts)

    def active(self) -> list[int]:
        return [id for id, unit in enumerate(self.units) if unit.status == "active"]

    def unit_of(self, pilot: int) -> int | None:
        return next((id for id in self.active() if self.units[id].pilot == pilot), None)

    def spare_pilots(self) -> list[int]:
        """The rival first, and then the most experienced."""
        spare = [id for id, pilot in enumerate(self.pilots) if pilot.alive and self.unit_of(id) is None]
        return sorted(spare, key=lambda id: (not self.pilots[id].rival, -self.pilots[id].experience))

    def flown_by(self, unit: int) -> int | None:
        """None while a nameless stand-in takes the place of a hurt pilot."""
        pilot = self.units[unit].pilot
        return None if pilot is None or self.pilots[pilot].hurt else pilot


class Fielded(Stored):
    """A unit as it went into a battle."""

    name: Name
    design: Count
    damage: Points = {}
    unit: Count | None = None  # None for a loan
    pilot: Count | None = None
    pilot_name: Words = ""
    edges: list[str] = []


Armies = Annotated[list[list[Fielded]], Field(min_length=2, max_length=2)]


class UnitReport(FileModel):
    fate: Annotated[Fate, AnyCase] = Fate.SURVIVED
    damage: Points | None = None  # None for what it came with
    kills: Count = 0


class Report(FileModel):
    """All that a campaign learns of a battle, however it was fought."""

    winner: Side | None
    withdrew: bool = False  # the loser did
    units: dict[str, UnitReport] = {}  # by name


class Fought(Stored):
    mission: Count
    fielded: Armies
    report: Report
    meter: int  # afterwards
    news: list[list[Words]] = Field(min_length=2, max_length=2)  # what came of it, for each side


class State(Stored):
    seed: Words  # as text, since JavaScript would round it
    level: Literal["easy", "normal", "hard"] | None  # None if people play both sides
    rosters: list[Roster] = Field(min_length=2, max_length=2)
    refits: list[Json] = []
    mission: Count | None = None
    fielded: Armies | None = None  # while a battle is being fought
    fought: list[Fought] = []
