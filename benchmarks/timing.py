"""Timing by the processor's clock, which other work on the machine disturbs least."""

import time
from collections.abc import Callable
from dataclasses import dataclass

Work = Callable[[int], int]  # does the nth piece of work, and says how many things that held

TURNS = 10


@dataclass(frozen=True)
class Plan:
    games: list[str]
    seconds: float


class Rate:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.calls = 0
        self.things = 0
        self.seconds = 0.0

    def run_until(self, seconds: float) -> None:
        began = time.process_time() - self.seconds
        while self.seconds < seconds:
            self.calls += 1
            self.things += self.work(self.calls)
            self.seconds = time.process_time() - began

    @property
    def calls_a_second(self) -> float:
        return self.calls / self.seconds

    @property
    def things_a_second(self) -> float:
        return self.things / self.seconds


def side_by_side(yardstick: Work, ours: Work, seconds: float) -> tuple[Rate, Rate]:
    """They take short turns, so that a change in the machine's speed falls on both."""
    rates = Rate(yardstick), Rate(ours)
    for rate in rates:
        rate.work(0)  # loads the content
    for turn in range(1, TURNS + 1):
        for rate in rates:
            rate.run_until(seconds * turn / TURNS)
    return rates


def figure(value: float) -> str:
    """Three significant digits, which is more than a timing can bear."""
    return f"{float(f'{value:.3g}'):,.0f}" if value >= 100 else f"{value:.3g}"
