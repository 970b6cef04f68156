"""A battle's clocks as they are stored. One that runs is only a deadline, so a secret move leaves no mark."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hardpoint.server.access import limits

Seconds = Annotated[float, Field(ge=0, le=limits.CLOCK_SECONDS, strict=True)]


class Terms(BaseModel):
    """In seconds. Each person starts with `bank`, and gains `increment` after each turn, up to `cap`."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    bank: Annotated[Seconds, Field(gt=0)]
    increment: Seconds = 0
    cap: Seconds | None = None  # by default, the bank

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.cap is not None and self.cap < self.bank:
            raise ValueError(f"its cap, {self.cap:g}, is less than its bank, {self.bank:g}")
        return self

    @property
    def most(self) -> float:
        return self.bank if self.cap is None else self.cap


class Bank(BaseModel):
    left: float  # while it runs, what it held when it started to
    deadline: float | None = None  # set while it runs
    turns: list[int] = []  # how many moves the seat had made as each of its turns ended
    paid: int = 0  # increments. After an undo it is ahead of `turns`


class Clock(BaseModel):
    terms: Terms | None = None  # None if only the battle as a whole is timed
    forfeits: bool = False  # an empty bank loses at once, as in a league
    banks: list[Bank] = []  # one for each seat, once a battle with terms has started
    ends: float | None = None  # when time is called
    paused_until: float = 0  # 0 again once the pause has ended
    paused_for: float = 0  # seconds in all, with the whole of any pause that is in force
    pause_asked: float = 0  # for so many seconds
    agreed: list[int] = []  # who wants that pause, or during one, wants it to end

    @property
    def deadlines(self) -> list[float]:
        return [at for at in (self.ends, *(bank.deadline for bank in self.banks)) if at is not None]

    @property
    def alarm(self) -> float | None:
        """When the server must next step in, if nobody moves."""
        if self.paused_until:  # no deadline comes sooner
            return self.paused_until
        return min(self.deadlines, default=None) if self.forfeits else self.ends

    @property
    def pause_left(self) -> float | None:
        """In a league, a battle's pauses come to no more than a full bank."""
        return max(0, self.terms.most - self.paused_for) if self.forfeits and self.terms else None

    def longest_pause(self, now: float) -> float:
        """What is left of a pause in force is given back when another takes its place."""
        left = self.pause_left
        return limits.CLOCK_SECONDS if left is None else left + (self.running_from(now) - now)

    def left(self, seat: int, now: float) -> float:
        bank = self.banks[seat]
        return bank.left if bank.deadline is None else max(0, bank.deadline - self.running_from(now))

    def running_from(self, now: float) -> float:
        return max(now, self.paused_until)

    def pause(self, now: float, seconds: float) -> None:
        """It takes the place of any pause that is in force, so 0 seconds ends one."""
        self._put_back(added := now + seconds - self.running_from(now))
        self.paused_for += added
        self.paused_until, self.pause_asked, self.agreed = now + seconds if seconds else 0, 0, []

    def skip(self, stopped: float, resumed: float) -> float:
        """Charge nobody for this stretch. Gives how far that puts the deadlines back."""
        self._put_back(seconds := self.running_from(resumed) - self.running_from(stopped))
        return seconds

    def _put_back(self, seconds: float) -> None:
        if self.ends is not None:
            self.ends += seconds
        for bank in self.banks:
            if bank.deadline is not None:
                bank.deadline += seconds
