"""The battles and moments that the common tests run on. Budgets count decisions, never seconds."""

import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.sources import stock_only
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.record import Record
from hardpoint.engine.result import Result
from hardpoint.engine.steps import Decision
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

ENDLESS = 100_000  # decisions, after which a battle is taken never to end

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Suite:
    """What the common tests need to know of one game."""

    game: str  # its id
    records: Path | None = None  # a folder of saved battles, which must always open
    more_cases: Mapping[str, Json] = field(default_factory=dict)  # a name, and keywords for `hardpoint.new`
    shorter: Json = field(default_factory=dict)  # settings for the other scenarios, such as a low turn limit
    moments: int = 90  # decisions to examine closely, over all the cases
    veteran_battles: int = 10
    bots_only: Collection[str] = ()  # types of listed action that a person makes in some other way


@dataclass(frozen=True)
class Case:
    suite: Suite
    name: str
    keywords: Json = field(compare=False)

    def __str__(self) -> str:
        return f"{self.game}:{self.name}"

    @property
    def game(self) -> str:
        return self.suite.game

    def new(self, seed: int, *, record: bool = True) -> Battle:
        return hardpoint.new(self.game, seed=seed, record=record, **self.keywords)


def _takes(game: AnyGame, scenario: str, players: int) -> bool:
    try:
        game.prepare(Request(scenario, settings={"players": players}))
    except InputError:
        return False
    return True


@cache
@stock_only()
def cases_of(suite: Suite) -> list[Case]:
    """Each scenario as it comes, then a full table and an odd number of seats where they are allowed."""
    game = find_game(suite.game)
    default, *others = game.scenarios()
    found: dict[str, Json] = {default.id: {}}
    found |= {other.id: {"scenario": other.id, "settings": suite.shorter} for other in others}
    for players, scenarios in ((game.most_seats, [default, *others]), (3, [*reversed(others), default])):
        fitting = next((s for s in scenarios if s.players != players and _takes(game, s.id, players)), None)
        if fitting is not None:
            settings = {**suite.shorter, "players": players}
            found[f"{fitting.id}-{players}-seats"] = {"scenario": fitting.id, "settings": settings}
    return [Case(suite, name, keywords) for name, keywords in {**found, **suite.more_cases}.items()]


def decisions(battle: Battle, seed: int, limit: int = ENDLESS) -> Iterator[tuple[int, Action]]:
    """Plays at random without quitting. Yields each seat and action just before it is played."""
    chance, bot = random.Random(seed), hardpoint.bot("random", seed)
    for _ in range(limit):
        if not battle.waiting:
            return
        seat = chance.choice(battle.waiting)
        action = bot.choose(battle, seat)
        yield seat, action
        battle.play(seat, action)
    assert limit < ENDLESS, "the battle does not end"


def play_on(battle: Battle, seed: int, limit: int = ENDLESS) -> list[tuple[int, Json]]:
    """Plays at random, and returns what was played."""
    return [(seat, action.to_json()) for seat, action in decisions(battle, seed, limit)]


@dataclass(frozen=True)
class Moment:
    """A battle waiting for `seat`, who went on to play `action`."""

    number: int
    kind: str
    seat: int
    action: Action
    _battle: Battle

    def battle(self) -> Battle:
        print(f"decision {self.number}: {self.kind}, seat {self.seat}")  # shown if the test fails
        return self._battle.copy()


@dataclass(frozen=True)
class Playthrough:
    seed: int
    moves: list[tuple[int, Action]]
    kinds: dict[str, list[Moment]]  # up to three moments of each kind of decision, chosen evenly
    ended: Battle


@cache
def playthrough(case: Case) -> Playthrough:
    seed = cases_of(case.suite).index(case) + 1
    battle, chance = case.new(seed), random.Random(seed)
    moves = []
    kinds: dict[str, list[Moment]] = {}
    seen: dict[str, int] = {}
    for number, (seat, action) in enumerate(decisions(battle, seed)):
        moves.append((seat, action))
        kind = type(referee_of(battle).decision).__name__
        seen[kind] = seen.get(kind, 0) + 1
        kept = kinds.setdefault(kind, [])
        slot = len(kept) if len(kept) < 3 else chance.randrange(seen[kind])
        if slot < 3:
            kept[slot : slot + 1] = [Moment(number, kind, seat, action, battle.copy())]
    return Playthrough(seed, moves, kinds, battle)


def moments(case: Case, share: float = 1.0) -> list[Moment]:
    """The case's part of its game's moments. Each case begins with different kinds of decision."""
    cases = cases_of(case.suite)
    count = max(2, round(share * case.suite.moments / len(cases)))
    kinds = playthrough(case).kinds
    earlier = playthrough(cases[0]).kinds
    start = cases.index(case) * count % len(kinds)
    names = [*sorted(kinds)[start:], *sorted(kinds)[:start]]
    names.sort(key=lambda name: name in earlier)  # those that the default case lacks come first
    in_turn = [kinds[name][depth] for depth in range(3) for name in names if depth < len(kinds[name])]
    whole = case == cases[0] and share >= 1
    return in_turn[: max(count, len(kinds)) if whole else count]


def spread(things: Sequence[T], most: int) -> Sequence[T]:
    """At most `most` of them, evenly spaced."""
    return things[:: -(-len(things) // most) or 1]


def outlook(battle: Battle) -> Json:
    """All that the seats are told of the present, the log apart."""
    return {
        "waiting": battle.waiting,
        "result": battle.result,
        "views": [battle.view(seat) for seat in [None, *range(battle.seats)]],
        "options": [[(str(o), o.to_json()) for o in battle.options(seat)] for seat in battle.waiting],
    }


def standing(battle: Battle) -> list[int]:
    referee = referee_of(battle)
    return referee.rules.standing(referee.state)


def with_rolls(battle: Battle, seat: int, action: Action | Json, rolls: list[int]) -> Battle:
    """A copy in which the action was played, and its dice fell as given."""
    return Battle(referee_of(battle).with_rolls(seat, action, rolls))


def reloaded(battle: Battle, folder: Path) -> Battle:
    battle.save(folder / "battle.json")
    return hardpoint.load(folder / "battle.json")


def decision_of(battle: Battle) -> Decision[Any]:
    decision = referee_of(battle).decision
    assert decision is not None, "the battle is over"
    return decision


def record_of(battle: Battle) -> Record:
    record = referee_of(battle).record
    assert record is not None, "the battle keeps no record"
    return record


def result_of(battle: Battle) -> Result:
    assert battle.result is not None, "the battle has not ended"
    return battle.result


def audit(battle: Battle) -> list[str]:
    referee = referee_of(battle)
    return referee.rules.audit(referee.state)
