"""Random compositions in random battles: nothing crashes, the audit holds, and a saved battle comes back."""

import json
import random
from copy import copy
from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.referee import start
from hardpoint.games.battlechrome.content import card_specs
from hardpoint.games.battlechrome.content.card_specs import CardSpec
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.setup import arrange
from hardpoint.games.battlechrome.play.manual_cards import ADJUSTMENTS
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.battlechrome.helpers import GAME

EVERY_OBJECTIVE = Path(__file__).parent / "every_objective.toml"


def word(rng, vocabulary):
    return rng.choice(vocabulary.__origin__.__args__)


def random_step(rng, depth):
    def amount():
        return rng.choice([-3, -1, 0, 1, 1, 2, 9, "X", "-X"])

    def steps():
        return [random_step(rng, depth + 1) for _ in range(2)]

    body = rng.choice(["effects", "effects", "do", "choose"] if depth < 2 else ["effects"])
    effects = {word(rng, card_specs.Effect): amount() for _ in range(rng.randint(1, 2))}
    step = {body: effects if body == "effects" else steps()}
    extras = {"whom": word(rng, card_specs.Whom), rng.choice(["you_save", "foe_saves"]): amount()}
    extras |= {"at_most": {word(rng, card_specs.Measure): 3}} | (
        {"turns": rng.randint(1, 3)} if "effects" in step else {}
    )
    step |= {key: value for key, value in extras.items() if rng.random() < 0.4}
    return step | ({"otherwise": [random_step(rng, 2)]} if "you_save" in step else {})


def random_deck(rng):
    cards = {}
    while len(cards) < 14:
        card = {"name": f"Card {len(cards)}", "colour": rng.choice(["green", "gold"]), "copies": 3}
        card |= {"windows": [word(rng, card_specs.Window)], "x": word(rng, card_specs.Measure)}
        card |= random_step(rng, 0) if cards else {"manual": True, "text": "Do as you like."}
        try:
            cards[card["name"]] = CardSpec(**card)
        except ValueError:
            continue
    return cards


def play_a_random_deck(seed, path):
    rng, content, table = random.Random(seed), copy(catalogue()), find_game(GAME).table
    content.cards = random_deck(rng)
    scenario = rng.choice(["tournament", "free-for-all", "battery", str(EVERY_OBJECTIVE)])
    request = Request(scenario, settings={"players": 4, "turn_limit": 3})
    battle = Battle(start(BattleChromeRules(arrange(request, content)), seed, True))
    referee, veteran = referee_of(battle), hardpoint.bot("veteran", seed)
    while battle.waiting:
        seat = battle.waiting[0]
        options = [option for option in battle.options(seat) if not option.quits]
        action = veteran.choose(battle, seat) if seat == 0 else rng.choice(options)
        if rng.random() < 0.04:
            assert table.scene(referee.view(seat), options).choices
            assert table.preview(referee.view(seat), action).title and referee.rules.prompt(
                referee.view(seat)
            )
            assert referee.imagine(seat, seed).options(seat) == battle.options(seat)
        if rng.random() < 0.004:
            battle.save(path)
            assert hardpoint.load(path).view(seat) == battle.view(seat)
        if referee.decision.takes_unlisted() and rng.random() < 0.6 and len(referee.decision.listed) < 6:
            on = rng.choice([frame.seat for frame in referee.state.table.frames if frame.active])
            action = {"type": "adjust", "adjustment": [rng.choice(ADJUSTMENTS), on, 2, rng.randint(1, 2)]}
        battle.play(seat, action)
        assert referee.rules.audit(referee.state) == []
    battle.save(path)
    assert json.dumps(hardpoint.load(path).view(0)) == json.dumps(battle.view(0))
    assert all(event["text"] for event in battle.events(0))


@pytest.mark.parametrize("seed", range(10))
def test_any_deck_that_the_vocabulary_allows_can_be_played_and_saved(seed, tmp_path):
    play_a_random_deck(seed, tmp_path / "battle.json")
