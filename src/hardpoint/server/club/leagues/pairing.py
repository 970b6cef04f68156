"""Who meets whom, in which round and in which seat. Players are listed with the best seed first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

REPLAYS = 2  # of a level tie in a knock-out
WIN, DRAW = 2, 1  # points


class Outcome(BaseModel):
    """It is stored, so new fields need defaults. A forfeit with no winner is lost by both."""

    winner: str | None
    scores: dict[str, int] = {}
    forfeit: bool = False
    note: str = ""

    def points(self, player: str) -> int:
        if self.winner is None:
            return 0 if self.forfeit else DRAW
        return WIN if self.winner == player else 0

    def margin(self, player: str) -> int:
        return sum(score if whose == player else -score for whose, score in self.scores.items())


Outcomes = Mapping[str, Outcome]  # by fixture


@dataclass(frozen=True)
class Fixture:
    """One battle that is to be fought. `number` counts those of the same pair in the same round."""

    round: int
    seats: tuple[str, str]
    number: int = 1

    @property
    def id(self) -> str:
        return ".".join([str(self.round), *sorted(self.seats), str(self.number)])


@dataclass
class Tie:
    """A meeting in a round. One player alone has a bye, and None is whoever wins an earlier tie."""

    players: list[str | None]
    fixtures: list[Fixture] = field(default_factory=list)
    through: str | None = None  # to a knock-out's next round
    level: str = ""  # what decided it, if the battles did not
    nobody: bool = False  # goes through, since both have forfeited or none got this far


Rounds = list[list[Tie]]


def fixtures_of(rounds: Rounds) -> list[Fixture]:
    return [fixture for ties in rounds for tie in ties for fixture in tie.fixtures]


def round_robin(players: Sequence[str], legs: int) -> Rounds:
    """The circle method, with seats that alternate as far as they can. A second leg swaps them all."""
    circle = list(players[: len(players) - 1 + len(players) % 2])
    size, rounds = len(circle), Rounds()
    for leg in range(legs):
        for turn in range(size):
            ways = [(step if step % 2 else -step) for step in range(1, size // 2 + 1)]
            pairs = [(circle[(turn + way) % size], circle[(turn - way) % size]) for way in ways]
            if size < len(players):
                pairs.append((players[-1], circle[turn]) if turn % 2 else (circle[turn], players[-1]))
            seated = [(second, first) if leg % 2 else (first, second) for first, second in pairs]
            ties = [Tie([*seats], [Fixture(len(rounds) + 1, seats)]) for seats in seated]
            rounds.append(ties if size < len(players) else [*ties, Tie([circle[turn]])])
    return rounds


def knock_out(players: Sequence[str], legs: int, outcomes: Outcomes) -> Rounds:
    """The best seeds have the byes, and meet as late as they can."""
    seeds = [0]
    while len(seeds) < len(players):
        seeds = [seed for better in seeds for seed in (better, 2 * len(seeds) - 1 - better)]
    ties = [
        Tie([players[seed] for seed in seeds[at : at + 2] if seed < len(players)])
        for at in range(0, len(seeds), 2)
    ]
    rounds, firsts = Rounds(), Counter[str]()  # how much more often each has opened in the first seat
    while True:
        rounds.append(ties)
        for tie in ties:
            known = sorted((player for player in tie.players if player is not None), key=players.index)
            if len(tie.players) < 2:
                tie.through, tie.nobody = next(iter(known), None), not tie.players
            elif len(known) == 2:
                first, second = sorted(known, key=firsts.__getitem__)
                firsts.update({first: 1, second: -1})
                _play_out(tie, Fixture(len(rounds), (first, second)), legs, outcomes, known[0])
        if len(ties) == 1:
            return rounds
        pairs = [ties[at : at + 2] for at in range(0, len(ties), 2)]
        ties = [Tie([tie.through for tie in pair if not tie.nobody]) for pair in pairs]


def _play_out(tie: Tie, opening: Fixture, legs: int, outcomes: Outcomes, better_seed: str) -> None:
    """A level tie is replayed, with the seats swapped each time, unless both have just forfeited."""
    first, second = opening.seats
    for number in range(1, legs + REPLAYS + 1):
        tie.fixtures.append(
            Fixture(opening.round, (first, second) if number % 2 else (second, first), number)
        )
        if number < legs:
            continue
        if any(fixture.id not in outcomes for fixture in tie.fixtures):
            return
        results = [outcomes[fixture.id] for fixture in tie.fixtures]
        if lead := sum(result.points(first) - result.points(second) for result in results):
            tie.through = first if lead > 0 else second
            return
        if results[-1].forfeit and results[-1].winner is None:
            tie.nobody = True
            return
    if margin := sum(outcomes[fixture.id].margin(first) for fixture in tie.fixtures):
        tie.through, tie.level = first if margin > 0 else second, "scores"
    else:
        tie.through, tie.level = better_seed, "seeding"
