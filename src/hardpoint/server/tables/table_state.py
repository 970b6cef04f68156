"""What the server keeps about a battle beside its record. It is stored, so new fields need defaults."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from pydantic import BaseModel

from hardpoint.base.json_types import Json
from hardpoint.content.sources import stock_only
from hardpoint.plugin.request import Request
from hardpoint.server.tables.clock_state import Clock

HUMAN = "human"
GUEST = "guest"  # asked for at set-up: a person for whom the battle waits in its lobby
MEMBER = "player"  # asked for as "player:ID". With "guest:ID", the lobby waits for that member
OWN_BOT_NAME = "[a-z][a-z0-9_-]{0,23}"


class Fences(BaseModel, frozen=True):
    """The limits that a person sets to the standing order "veteran"."""

    keep: list[str] = []
    ask_if_lost: bool = False
    ask_while_here: bool = False


class Absence(BaseModel, frozen=True):
    """What the veteran has done for a person since their own last move, and what they had lost by then."""

    answered: list[str] = []
    passed: int = 0
    lost: list[str] = []


class Seat(BaseModel):
    player: str  # HUMAN, or a bot's name
    name: str = ""  # the person's own
    member: str = ""  # the id of the member whose personal link opens it
    joined: bool = True
    order: str = ""  # the standing order, if not the game's default
    fences: Fences = Fences()
    absence: Absence = Absence()
    usual: bool = False  # small choices are answered in the usual way, unasked
    chore: str = ""  # the label of one that the veteran is still finishing for it
    chore_began: int = 0  # at this move
    version: int = 0
    seen: int = 0  # log lines that it has been shown
    faults: int = 0  # how often the host's own bot has failed here
    conceded: bool = False
    wants_rematch: bool = False
    successor: str = ""  # who has it in a rematch, if the host has said

    @property
    def human(self) -> bool:
        return self.player == HUMAN

    @property
    def next_player(self) -> str:
        """Who has it in a rematch."""
        return self.successor or (HUMAN if self.conceded else self.player)


class Plan(BaseModel):
    """The set-up of a battle that has not started. Drafts share it, so it is replaced and never changed."""

    scenario: Any = None
    forces: list[Any] | None = None
    teams: list[int] | None = None
    settings: Json = {}
    stock: bool = False  # true if members made it, so that none of the host's content applies
    guests: list[int] = []
    unchosen: list[int] | None = None  # seats whose force is only a suggestion. None until it is arranged
    changed: bool = False  # true once a force has been picked in the lobby
    clash: list[int] = []  # people whose forces are legal alone, but not together
    title: str = ""
    labels: list[str] = []  # what each seat is called, to itself
    limits: Json = {}  # the settings that bear on a pick's price and legality

    def content(self) -> AbstractContextManager[None]:
        """Set the battle up within this, whoever is asking."""
        return stock_only() if self.stock else nullcontext()

    def request(self, seats: int, *, bots: bool = False) -> Request:
        forces = None if self.forces is None else tuple(self.forces)
        settings, guests = dict(self.settings), tuple(self.guests)
        return Request(
            self.scenario, forces, self.teams, settings, seats, allow_paths=False, guests=guests, bots=bots
        )


class AskedRoll(BaseModel):
    """An action held back until a person has rolled real dice for it. The opening has no seat or action."""

    seat: int | None
    action: Json | None
    automatic: bool
    values: list[int]
    roller: int
    sides: int
    purpose: str
    pool: list[tuple[str, int]] = []  # this die, and those that are rolled with it
    final: bool = True  # the last number typed, or else the action, has led to a reveal

    @property
    def dice(self) -> list[tuple[str, int]]:
        return self.pool or [("", self.sides)]


class CampaignLink(BaseModel):
    """Of a campaign's battle. Drafts share it, so it is replaced and never changed."""

    id: str
    seats: list[list[int]]  # those that each of its people holds
    withdrawing: list[int] = []  # the teams that leave when this round ends
    looked: int = 0  # so many moves have been searched for the end of a round
    doubts: dict[int, float] = {}  # by a bot's team: see `Engagement.weigh_withdrawal`


class Ruling(BaseModel, frozen=True):
    """What a league's battle counts as, in place of its own result. With `winners` None, as nothing."""

    winners: list[int] | None = None
    scores: list[int] = []
    forfeit: bool = False


class TableState(BaseModel):
    seats: list[Seat]
    seed: int
    title: str = ""  # what the host or a challenger called it
    plan: Plan | None = None
    shared: bool = False
    real_dice: bool = False
    clock: Clock | None = None
    campaign: CampaignLink | None = None
    ruling: Ruling | None = None
    asked: AskedRoll | None = None
    rematch: str | None = None  # the next battle's id
    notice: str = ""
    settled: int | None = None  # so many of the first moves are past undoing. None stands for all

    def twin(self) -> "TableState":
        clock = None if self.clock is None else self.clock.model_copy(deep=True)
        return self.model_copy(update={"seats": [seat.model_copy() for seat in self.seats], "clock": clock})
