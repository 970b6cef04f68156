"""A campaign as its file writes it. See docs/campaign-files.md."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from hardpoint.base.errors import unknown
from hardpoint.base.models import AnyCase, FileModel, Name
from hardpoint.content.objectives.spec import Briefing, ObjectiveSpecs
from hardpoint.content.shelves import Kind
from hardpoint.content.sources import ChoosesPacks, Origin, OwnId, id_of

CAMPAIGN = "campaign"
MOST_STAGES = 12
MOST_CHOICES = 3  # of missions at one stage
MOST_UNITS = 30  # on a roster, and in a list of recruits
MOST_MONEY = 1_000_000
NAMING_UNITS = ("unit", "units", "recruits", "loans")  # the keys that do

Named = str | dict[str, Any]  # an id, a path, or the content itself
Money = Annotated[int, Field(ge=0, le=MOST_MONEY)]
Risk = Annotated[Literal["low", "even", "high"], AnyCase]


def _for_both(value: object) -> object:
    both = value if isinstance(value, list | tuple) else [value, value]
    if len(both) != 2 or any(isinstance(one, bool) or "," in str(one) for one in both):
        raise ValueError("should be one whole number, or a list of two such as [2, 3]")
    return both


def _pair(item: Any, description: str) -> Any:
    """A value for each side, the player's first. One value does for both."""
    pair = Annotated[list[item], Field(min_length=2, max_length=2)]
    both = BeforeValidator(_for_both, json_schema_input_type=item | pair)
    return Annotated[pair, both, Field(description=f"{description}. A list gives the player's first")]


Limits: Any = _pair(Annotated[int, Field(ge=1, le=MOST_MONEY)], "The most value that a side may field")
Counts: Any = _pair(Annotated[int, Field(ge=1, le=MOST_UNITS)], "A number of units")
Worths: Any = _pair(Annotated[int, Field(ge=1, le=9)], "How far a side's victory moves the war meter")


class EntrySpec(FileModel):
    unit: Named
    name: Name | None = Field(None, description="Its own name. By default, its design's")
    pilot: Name | None = Field(None, description="By default, a call sign is drawn")
    edges: list[Name] = Field([], max_length=3, description="Those that its pilot starts with")
    rival: bool = Field(default=False, description="Its pilot is the enemy who keeps coming back")


def _entry(written: object) -> object:
    return {"unit": written} if isinstance(written, str) else written


Entry = Annotated[EntrySpec, BeforeValidator(_entry, json_schema_input_type=str | EntrySpec)]


class CampaignSideSpec(FileModel):
    name: Name
    funds: Money = 0
    units: list[Entry] = Field(min_length=1, max_length=MOST_UNITS)
    recruits: list[Entry] = Field([], max_length=MOST_UNITS, description="Each can be bought once")
    loans: list[Named] = Field(min_length=1, max_length=6, description="Designs lent to a side that is short")
    victory: Briefing = Field("", description="The last words of the story if this side wins")


class StakeSpec(FileModel):
    name: Name
    worth: Worths = [1, 1]


class MissionSpec(FileModel):
    name: Name
    stage: int = Field(
        ge=1, le=MOST_STAGES, description="The battle, counted from 1, for which it is offered"
    )
    briefing: Briefing = ""
    scenario: Named
    changes: dict[str, Any] = Field({}, description="Keys that replace the scenario's own")
    objectives: ObjectiveSpecs = Field([], description="They follow the scenario's own")
    side: int = Field(1, ge=1, le=2, description="Which of the scenario's sides the player takes")
    limit: Limits
    fewest: Counts = [1, 1]
    most: Counts = [4, 4]
    risk: Risk = Field("even", description="At a higher risk the chooser meets a larger force")
    reward: Money = Field(description="What the winner is paid")
    stake: Name | None = Field(None, description="What is fought over. Without one, the meter moves by 1")
    rival: bool = Field(default=False, description="The rival takes part")

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if any(fewest > most for fewest, most in zip(self.fewest, self.most, strict=True)):
            raise ValueError("`fewest` is more than `most`")
        return self


class CampaignSpec(ChoosesPacks):
    format: Literal[1] = 1
    id: OwnId = None
    name: Name
    source: Origin | None = None
    summary: str = Field("", max_length=400)
    briefing: Briefing = ""
    meter: int = Field(4, ge=1, le=99, description="The war is won at this lead")
    shortest: int = Field(5, ge=1, le=MOST_STAGES, description="The meter ends nothing before this battle")
    stakes: list[StakeSpec] = Field([], max_length=6)
    sides: list[CampaignSideSpec] = Field(min_length=2, max_length=2, description="The player's is the first")
    missions: list[MissionSpec] = Field(min_length=1, max_length=MOST_STAGES * MOST_CHOICES)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        stages = [mission.stage for mission in self.missions]
        for stage in range(1, max(stages) + 1):
            if not 1 <= (offered := stages.count(stage)) <= MOST_CHOICES:
                raise ValueError(f"missions: stage {stage} has {offered}, and needs 1 to {MOST_CHOICES}")
        stakes = [stake.name for stake in self.stakes]
        if len(set(map(id_of, stakes))) < len(stakes):
            raise ValueError("stakes: two have the same name")
        for number, mission in enumerate(self.missions, 1):
            if mission.stake and id_of(mission.stake) not in map(id_of, stakes):
                raise ValueError(f"missions, item {number}: {unknown('stake', mission.stake, stakes)}")
        player, enemy = self.sides
        rivals = [entry for entry in enemy.units if entry.rival]
        if len(rivals) > 1 or any(it.rival for it in (*player.units, *player.recruits, *enemy.recruits)):
            raise ValueError("sides: only one of the second side's `units` can be the rival")
        return self


def campaign_kind() -> Kind[CampaignSpec]:
    return Kind(CAMPAIGN, CampaignSpec, alone=True, packed=False, marks=("missions", "meter", "shortest"))
