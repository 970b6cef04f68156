"""Who plays whom. A matchup settles every battle of a simulation by its number alone."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any

from hardpoint.base.english import ordinal
from hardpoint.base.errors import InputError
from hardpoint.base.models import key_spelling
from hardpoint.bots.driver import play_out
from hardpoint.bots.players import Bot, bot, check_bot
from hardpoint.content.sources import Source
from hardpoint.engine import concession
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import Referee, start
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Flow
from hardpoint.lab.labels import numbered
from hardpoint.lab.outcome import Crash, Outcome, Watched
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.opening import choose_seed
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.tools import DamageDealt

DEFAULT_BOT = "veteran"
SURVEYED = 1000  # battles, for a report. More would slow it, and hardly change a picture
SEED_BYTES = 6  # a spreadsheet or JavaScript would round a longer seed


@dataclass(frozen=True)
class Watch:
    """What to bring back from inside a detailed matchup's battles."""

    events: bool = False
    records: bool = False
    surveyed: int = 0  # how many of the first battles

    def covers(self, number: int) -> bool:
        return self.events or self.records or number < self.surveyed


@dataclass(frozen=True)
class Matchup:
    """It holds all its content, so a worker needs no file, and editing one changes nothing in mid-run."""

    game: str
    setups: tuple[str, ...]  # as JSON: one for each rotation, or a single one if the forces keep their seats
    names: tuple[tuple[str, ...], ...]  # for each set-up, each seat's
    bots: tuple[str, ...]  # by entrant
    seed: int
    detailed: bool = False  # whether its battles' events are read, for their rounds and damage
    notices: tuple[str, ...] = ()  # from its set-up, for whoever reads its figures
    watch: Watch = field(default=Watch(), kw_only=True)

    @cached_property
    def digest(self) -> str:
        """Equal only for matchups that play the same battles."""
        return sha256(json.dumps([self.game, self.setups, self.bots, self.seed]).encode()).hexdigest()[:16]

    @property
    def forces_move(self) -> bool:
        return len(self.setups) > 1

    @property
    def by_seat(self) -> bool:
        """True if the entrants are all alike, so that only the seats can be told apart."""
        return not self.forces_move and len(set(self.bots)) == 1

    def rules(self, number: int) -> Rules[Any, Any]:
        return _reopen(self.game, self.setups[number % len(self.setups)])

    def forces(self, number: int) -> tuple[str, ...]:
        """The name of the force in each seat."""
        return self.names[number % len(self.names)]

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat."""
        return _seating(number, len(self.bots))

    def battle_seed(self, number: int) -> int:
        return derived_seed(self.seed, number)

    def outcome(self, number: int) -> Outcome | Crash:
        """What a runner's workers call."""
        try:
            return self.play(number)
        except (Exception, SystemExit) as error:  # one battle's bug must not cost the whole run
            return self.crash(number, f"{type(error).__name__}: {error}")

    def play(self, number: int) -> Outcome:
        """A subclass overrides this to play something else, or to bring back more in its own `Outcome`."""
        if self.watch.covers(number):
            return self._watched(number)
        return self._summed_up(number, *self.fight(number))

    def fight(self, number: int, record: bool = False) -> tuple[Battle, int]:
        """The finished battle, and its number of decisions."""
        battle, bots = self._begin(number, record)
        return battle, play_out(battle, bots)

    def _begin(self, number: int, record: bool) -> tuple[Battle, list[Bot]]:
        """Each bot's seed is the battle's plus its seat."""
        seed, rules = self.battle_seed(number), self.rules(number)
        if self.detailed and not record:  # events alone cost far less than a record with its checkpoints
            referee = Referee(rules, rules.initial_state(), Flow(seeded(seed), []), None)
            referee.flow.recording, referee.flow.dice.log = True, []
            referee.advance()
        else:
            referee = start(rules, seed, record)
        seats = enumerate(self.seating(number))
        return Battle(referee), [bot(self.bots[entrant], seed + seat) for seat, entrant in seats]

    def _summed_up(self, number: int, battle: Battle, decisions: int) -> Outcome:
        rounds, damage = _details(referee_of(battle)) if self.detailed else (0, [])
        result = battle.result
        assert result is not None
        seed, seating, won = self.battle_seed(number), self.seating(number), result.winners
        return Outcome(number, seed, seating, won, result.scores, result.reason, decisions, rounds, damage)

    def _watched(self, number: int) -> Watched:
        from hardpoint.lab.watching.watcher import Watcher

        battle, bots = self._begin(number, self.watch.records)
        watcher = Watcher(battle, rows=self.watch.events, survey=number < self.watch.surveyed)
        outcome = self._summed_up(number, battle, watcher.play_out(bots))
        record = referee_of(battle).record_json() if self.watch.records else None
        stored = json.dumps(record, separators=(",", ":")).encode() if record else b""
        return Watched(**vars(outcome), events=watcher.rows or [], record=stored, survey=watcher.survey)

    def crash(self, number: int, fault: str) -> Crash:
        return Crash(number, self.battle_seed(number), self.seating(number), fault)

    def entrant_names(self) -> list[str]:
        if not self.forces_move:
            return [f"{entrant + 1}. {name}" for entrant, name in enumerate(self.bots)]
        forces = self.forces(0)
        return [f"{entrant + 1}. {forces[entrant]} ({name})" for entrant, name in enumerate(self.bots)]

    def seat_names(self) -> list[str]:
        """In words that nobody can mistake for a seat's number, which counts from 0."""
        seats = [f"{ordinal(seat + 1)} seat" for seat in range(len(self.bots))]
        if self.forces_move:
            return seats
        return [f"{seat}: {name}" for seat, name in zip(seats, self.forces(0), strict=True)]


Fixture = tuple[Matchup, int]  # a battle's number in its matchup


def derived_seed(seed: int, use: object) -> int:
    """Different uses of one seed are unrelated."""
    return int.from_bytes(sha256(f"{seed} {use}".encode()).digest()[:SEED_BYTES], "big")


def run_seed(seed: int | None) -> int:
    return choose_seed(None) % 256**SEED_BYTES if seed is None else seed


def arrange(
    game_id: str,
    scenario: Source | None,
    forces: Sequence[Source],
    bots: Sequence[str],
    settings: Mapping[str, Any],
    seed: int | None,
    allow_paths: bool = True,
) -> Matchup:
    """The first force and the first bot are the first entrant, and so on. Raises `InputError`."""
    game = find_game(game_id)
    for name in bots:
        check_bot(name, game.id)
    given = set(map(key_spelling, settings))
    usual = {key: value for key, value in game.tools.simulation_settings.items() if key not in given}
    request = Request(scenario, settings={**usual, **settings}, allow_paths=allow_paths, bots=True)
    entered = _all_forces(game, request, forces, len(bots)) if forces else []
    seatings = [_seating(turn, len(entered)) for turn in range(len(entered))]
    rotations = [
        game.prepare(replace(request, forces=[entered[entrant] for entrant in seating]))
        for seating in seatings
    ] or [game.prepare(request)]
    if not forces and len(bots) > len(rotations[0].names):
        rotations = [game.prepare(replace(request, seats=len(bots)))]
    setups = [json.dumps(rules.simulated_setup_json()) for rules in rotations]
    names = [rules.names for rules in rotations]
    seats = len(names[0])
    if len(bots) > seats:
        raise InputError(f"{rotations[0].title} has {seats} seats, and {len(bots)} bots were named")
    if len(set(setups)) == 1:  # a mirror match: moving the forces would change nothing
        setups, names = setups[:1], names[:1]
    elif names != [[names[0][entrant] for entrant in seating] for seating in seatings]:
        # The names stay with the seats: the scenario gives them, or letters tell two forces apart.
        own = numbered([_force_name(game, force, request) for force in entered])
        names = [[own[entrant] for entrant in seating] for seating in seatings]
    everyone = (*bots, *[DEFAULT_BOT] * (seats - len(bots)))
    seated, notices = tuple(map(tuple, names)), tuple(rotations[0].notices())
    return Matchup(game.id, tuple(setups), seated, everyone, run_seed(seed), notices=notices)


def _details(referee: Referee) -> tuple[int, list[DamageDealt]]:
    game = find_game(referee.rules.game)
    moves = [referee.flow] if referee.record is None else referee.record.moves
    log = [event for move in moves for event in move.events if event.kind not in concession.EVENTS]
    events = [{**event.data, **event.secret, "kind": event.kind} for event in log]
    totals: Counter[tuple[int, str]] = Counter()
    if game.tools.damage_log is not None:
        read = [referee.rules.read_event(each) for each in events]
        for seat, weapon, points in game.tools.damage_log(read):
            totals[seat, weapon] += points
    rounds = sum(event["kind"] == game.tools.round_event for event in events)
    return rounds, [(seat, weapon, points) for (seat, weapon), points in totals.items()]


def _force_name(game: AnyGame, force: Source, request: Request) -> str:
    try:
        return game.check(force, request.settings, request.allow_paths).name
    except InputError:  # a word that only a scenario understands, such as a faction's
        return str(force).capitalize()


def _seating(number: int, seats: int) -> list[int]:
    return [(seat + number) % seats for seat in range(seats)]


def _all_forces(game: AnyGame, request: Request, forces: Sequence[Source], bots: int) -> list[Source]:
    """An entrant who was given no force takes the one that the scenario has for that seat."""
    if len(forces) >= max(2, bots) and request.settings.get("players") in (None, len(forces)):
        return list(forces)
    rules = game.prepare(request)
    seats = max(bots, len(rules.names))
    stock = game.own_forces(replace(request, seats=seats))
    if stock is None:
        raise InputError(f"{rules.title} takes no forces")
    if len(stock) < seats:
        raise InputError(f"name a force for each of the {seats} entrants")
    return [*forces, *stock[len(forces) : seats]]


@lru_cache(maxsize=64)
def _reopen(game_id: str, setup: str) -> Rules[Any, Any]:
    return find_game(game_id).reopen(json.loads(setup))
