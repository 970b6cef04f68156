"""The same Python loop of random play, for the yardstick and for us. Each counts real choices only."""

import random
import sys

import pyspiel

from hardpoint.engine.battle import Battle

YARDSTICK = pyspiel.load_game("backgammon")


def play_yardstick(state: pyspiel.State, rng: random.Random, most: int = sys.maxsize) -> int:
    decisions = 0
    while decisions < most and not state.is_terminal():
        if state.is_chance_node():
            rolls, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(rolls, chances)[0])
            continue
        options = state.legal_actions()
        decisions += len(options) > 1
        state.apply_action(rng.choice(options))
    return decisions


def play_battle(battle: Battle, rng: random.Random, most: int = sys.maxsize) -> int:
    decisions = 0
    while decisions < most and (waiting := battle.waiting):
        seat = waiting[0]
        options = battle.options(seat)
        decisions += len(options) > 1
        action = rng.choice(options)
        if action.quits:  # the others stay equally likely, and the yardstick has no such list to make
            action = rng.choice([option for option in options if not option.quits] or options)
        battle.play(seat, action)
    return decisions


def yardstick_game(seed: int) -> int:
    return play_yardstick(YARDSTICK.new_initial_state(), random.Random(seed))
