"""The battles and moments that the common tests run on. Budgets count decisions, never seconds."""

import random
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

ENDLESS = 100_000  # decisions, after which a battle is taken never to end

# A game may override any of these in tests/<game>/inherited.py.
DEFAULTS = {
    "MORE_CASES": {},  # a name, and keywords for `hardpoint.new`
    "SHORTER": {},  # settings for every case but the default one, such as a low turn limit
    "MOMENTS": 90,  # decisions to examine closely, over all the cases
    "VETERAN_BATTLES": 10,
    "BOTS_ONLY": (),  # types of listed action that a person makes in some other way
}


def folder_of(game):
    return Path(__file__).parent.parent / game.replace("-", "_")


def supplied(game, name):
    folder = folder_of(game)
    if not (folder / "inherited.py").exists():
        return DEFAULTS[name]
    return getattr(import_module(f"tests.{folder.name}.inherited"), name, DEFAULTS[name])


@dataclass(frozen=True)
class Case:
    game: str
    name: str
    keywords: dict = field(compare=False)

    def __str__(self):
        return f"{self.game}:{self.name}"

    def new(self, seed, record=True):
        return hardpoint.new(self.game, seed=seed, record=record, **self.keywords)


def _takes(game, scenario, players):
    try:
        game.prepare(Request(scenario.id, settings={"players": players}))
    except InputError:
        return False
    return True


@cache
def cases_of(game_id):
    """Each scenario as it comes, then a full table and an odd number of seats where they are allowed."""
    game = find_game(game_id)
    shorter = supplied(game_id, "SHORTER")
    default, *others = game.scenarios()
    found = {default.id: {}} | {other.id: {"scenario": other.id, "settings": shorter} for other in others}
    for players, scenarios in ((game.most_seats, [default, *others]), (3, [*reversed(others), default])):
        fitting = next((s for s in scenarios if s.players != players and _takes(game, s, players)), None)
        if fitting is not None:
            settings = {**shorter, "players": players}
            found[f"{fitting.id}-{players}-seats"] = {"scenario": fitting.id, "settings": settings}
    found |= supplied(game_id, "MORE_CASES")
    return [Case(game_id, name, keywords) for name, keywords in found.items()]


GAMES = hardpoint.game_ids()
CASES = [case for game in GAMES for case in cases_of(game)]


def decisions(battle, seed, limit=ENDLESS):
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


def play_on(battle, seed, limit=ENDLESS):
    """Plays at random, and returns what was played."""
    return [(seat, action.to_json()) for seat, action in decisions(battle, seed, limit)]


@dataclass(frozen=True)
class Moment:
    """A battle waiting for `seat`, who went on to play `action`."""

    number: int
    kind: str
    seat: int
    action: object
    _battle: Battle

    def battle(self):
        print(f"decision {self.number}: {self.kind}, seat {self.seat}")  # shown if the test fails
        return self._battle.copy()


@dataclass(frozen=True)
class Playthrough:
    seed: int
    moves: list
    kinds: dict  # up to three moments of each kind of decision, chosen evenly
    ended: Battle


@cache
def playthrough(case):
    seed = cases_of(case.game).index(case) + 1
    battle, chance = case.new(seed), random.Random(seed)
    moves, kinds, seen = [], {}, {}
    for number, (seat, action) in enumerate(decisions(battle, seed)):
        moves.append((seat, action))
        kind = type(referee_of(battle).decision).__name__
        seen[kind] = seen.get(kind, 0) + 1
        kept = kinds.setdefault(kind, [])
        slot = len(kept) if len(kept) < 3 else chance.randrange(seen[kind])
        if slot < 3:
            kept[slot : slot + 1] = [Moment(number, kind, seat, action, battle.copy())]
    return Playthrough(seed, moves, kinds, battle)


def moments(case, share=1.0):
    """The case's part of its game's moments. Each case begins with different kinds of decision."""
    cases = cases_of(case.game)
    count = max(2, round(share * supplied(case.game, "MOMENTS") / len(cases)))
    kinds = playthrough(case).kinds
    earlier = playthrough(cases[0]).kinds
    start = cases.index(case) * count % len(kinds)
    names = [*sorted(kinds)[start:], *sorted(kinds)[:start]]
    names.sort(key=lambda name: name in earlier)  # those that the default case lacks come first
    in_turn = [kinds[name][depth] for depth in range(3) for name in names if depth < len(kinds[name])]
    whole = case == cases[0] and share >= 1
    return in_turn[: max(count, len(kinds)) if whole else count]


def spread(things, most):
    """At most `most` of them, evenly spaced."""
    return things[:: -(-len(things) // most) or 1]


def outlook(battle):
    """All that the seats are told of the present, the log apart."""
    return {
        "waiting": battle.waiting,
        "result": battle.result,
        "views": [battle.view(seat) for seat in [None, *range(battle.seats)]],
        "options": [[(str(o), o.to_json()) for o in battle.options(seat)] for seat in battle.waiting],
    }


def audit(battle):
    referee = referee_of(battle)
    return referee.rules.audit(referee.state)
