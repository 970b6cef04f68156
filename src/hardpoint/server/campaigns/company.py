"""What the server keeps about a campaign beside the campaign. It is stored, so new fields need defaults."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from hardpoint.campaign.model import Report, Side
from hardpoint.campaign.war import War

Way = Literal["table", "bots", "miniatures"]
Stage = Literal["between", "due", "table", "miniatures", "over"]


class Person(BaseModel):
    side: Side
    member: str = ""  # or else a link of their own lets them in


class Company(BaseModel):
    people: list[Person] = Field(min_length=1, max_length=2)  # whoever started it is the first
    shared: bool = False
    versions: tuple[int, int] = (0, 0)  # by side, so that neither's change makes the other's stale
    ways: list[Way | None] = Field([None, None], min_length=2, max_length=2)  # each side's wish
    picks: list[list[int] | None] = Field([None, None], min_length=2, max_length=2)  # lineups in the making
    battle: str = ""  # the table of the battle that is due. It is named before it is made
    tracker: str = ""
    proposal: Report | None = None  # a result from miniatures, which the other side has yet to confirm
    proposer: Side = 0
    disputed: bool = False  # the proposal took the place of a different one of the other side's
    records: list[str] = []  # the table of each battle that has been fought, if it had one

    @property
    def sides(self) -> list[int]:
        """Those that people play."""
        return sorted({person.side for person in self.people})

    def outdate(self, *sides: int) -> None:
        self.versions = self.versions[0] + (0 in sides), self.versions[1] + (1 in sides)


@dataclass(eq=False)
class Running:
    id: str
    war: War
    company: Company
    revision: int = 0  # how often it has been stored

    def draft(self) -> "Running":
        return Running(self.id, self.war.copy(), self.company.model_copy(deep=True), self.revision)

    @property
    def stage(self) -> Stage:
        """A battle is "due" until each side has said how to fight it. Miniatures need both to agree."""
        ways = {self.company.ways[side] for side in self.company.sides}
        if self.war.state.fielded is None:
            return "over" if self.war.result else "between"
        if None in ways or ("miniatures" in ways and len(ways) > 1):
            return "due"
        return "miniatures" if "miniatures" in ways else "table"

    def waits_for(self, side: int) -> bool:
        """Away from the table."""
        war, company = self.war, self.company
        if self.stage == "miniatures":
            return company.proposal is None or company.proposer != side
        if self.stage == "due":
            return (
                company.ways[side] != "miniatures" if "miniatures" in company.ways else not company.ways[side]
            )
        return side in war.waiting and (war.state.mission is not None or side == war.chooser)
