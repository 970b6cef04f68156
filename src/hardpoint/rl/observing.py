"""An environment's observation of any battle, so that a trained policy can be a bot."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from hardpoint.ai.advice import AdviceWriter
from hardpoint.ai.writer import Writer
from hardpoint.base.errors import IllegalAction, InputError
from hardpoint.bots.observers import advice_writer
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of, whole_number
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import Referee
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game
from hardpoint.rl.encoding import Arrays, Layout
from hardpoint.rl.episodes import write_page
from hardpoint.rl.set_up import checked_seat, writer_for

Policy = Callable[[Arrays], Any]


@lru_cache(maxsize=16)
def _advice_writer(rules: Rules[Any, Any]) -> tuple[AdviceWriter, Layout]:
    writer = advice_writer(rules)
    return writer, Layout(writer.parts())


@lru_cache(maxsize=16)
def _writer(rules: Rules[Any, Any], slots: int | None) -> tuple[Writer, Layout]:
    writer = writer_for(rules, slots)
    return writer, Layout(writer.parts())


def observe(battle: Battle, seat: int, *, slots: int | None = None, page: int = 0) -> Arrays:
    """What the environment would give `seat`. On the first page, index i is `battle.options(seat)[i]`."""
    referee = referee_of(battle)
    seat, (writer, layout) = checked_seat(seat, referee.rules), _writer(referee.rules, slots)
    options, first = referee.options(seat), whole_number(page, "the page") * writer.slots
    if first and not 0 < first < len(options):
        raise InputError(f"there is no page {page} of {len(options)} options, {writer.slots} to a page")
    seen = layout.blank()
    seen["action_mask"][: write_page(writer, referee, seat, options[first:], seen["observation"].data)] = 1
    return seen


def choose(
    battle: Battle, seat: int, policy: Policy, *, slots: int | None = None, advice: bool = False
) -> Action:
    """The option that a `policy` picks. It is given an observation, returns an index, and may turn pages."""
    options, page = battle.options(seat), 0
    if not options:
        raise IllegalAction(f"Seat {seat} has nothing to decide now.")
    if advice:
        return options[0] if len(options) == 1 else _advised(referee_of(battle), int(seat), policy)
    while True:
        seen = observe(battle, seat, slots=slots, page=page)
        index, size = _asked(policy, seen), len(seen["action_mask"]) - 1
        if index < size:
            return options[page * size + index]
        page += 1


def _advised(referee: Referee, seat: int, policy: Policy) -> Action:
    """The veteran makes a choice that has no shortlist."""
    rules, decision, options = referee.rules, referee.decision, referee.options(seat)
    (writer, layout), view = _advice_writer(rules), rules.glance(referee.state, seat, decision)
    usual, seen = find_game(rules.game).bots.veteran(view, options, seeded(0, "advice")), layout.blank()
    listed = writer.write(view, seat, decision, options, usual, seen["observation"].data)
    seen["action_mask"][: len(listed)] = 1
    return usual if len(listed) == 1 else listed[_asked(policy, seen)]


def _asked(policy: Policy, seen: Arrays) -> int:
    mask, index = seen["action_mask"], whole_number(policy(seen), "an action")
    if not 0 <= index < len(mask) or not mask[index]:
        raise IllegalAction(f"Action {index} is masked: choose one whose action_mask is 1.")
    return index
