"""What `plugin/simple` and `hardpoint.rl` work out from a state with many kinds of field."""

import json
from enum import StrEnum

import pytest

import hardpoint.rl
from hardpoint import InputError
from hardpoint.engine.fields import Fixed, Public, Stateful, Transient
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Flow
from hardpoint.plugin.simple import SimpleAction, SimpleRules, highest_wins
from hardpoint.plugin.simple.observation import DeclaredObservation


class Suit(StrEnum):
    CUPS = "cups"
    COINS = "coins"


class Ship(Stateful):
    def __init__(self, seat: int) -> None:
        self.seat: Fixed[int] = seat
        self.place: Public[tuple[int, int]] = (0, 0)
        self.hand: list[Suit] = []


class Sea(Stateful):
    def __init__(self) -> None:
        self.ships: Public[list[Ship]] = [Ship(0), Ship(1)]
        self.wreck: Public[Ship | None] = None
        self.trump: Public[Suit] = Suit.CUPS
        self.aim: Transient[Public[int]] = 0
        self.storm = False


class Chart(Sea):
    def __init__(self) -> None:
        super().__init__()
        self.ports: Public[dict[int, Ship]] = {}
        self.words: Public[set[str]] = set()


class Sail(SimpleAction):
    to: tuple[int, int]
    under: Suit


def rules_for(kind, version=1):
    members = {"book": [Rule("Aim", "Sail.")], "event_classes": None, "version": version}
    methods = {"initial_state": lambda self: kind(), "deal": lambda *_: None}
    return type("SeaRules", (SimpleRules,), {"__module__": __name__, **members, **methods})(
        "sea", "Sea", [0, 1], None
    )


def under_way(state):
    state.ships[0].hand, state.ships[1].hand = [Suit.COINS, Suit.COINS], [Suit.CUPS]
    state.ships[1].place, state.aim, state.storm = (3, 4), 7, True
    return state


def test_a_checkpoint_brings_back_each_type_and_drops_what_is_transient():
    rules, state = rules_for(Chart), under_way(Chart())
    state.ports, state.words, state.wreck = {5: Ship(1)}, {"c", "a", "b"}, Ship(0)
    stored = json.loads(json.dumps(rules.dump(state)))
    assert stored["state"]["words"] == ["a", "b", "c"]
    back = rules.restore(stored)
    assert back.ships[0].hand[0] is Suit.COINS and back.ships[1].place == (3, 4)
    assert (back.ports[5].seat, back.wreck.seat, back.words, back.storm, back.aim) == (
        1,
        0,
        {*"abc"},
        True,
        0,
    )


def test_only_an_older_checkpoint_may_lack_a_field():
    stored = rules_for(Sea).dump(under_way(Sea()))
    assert rules_for(Chart, version=2).restore(stored).ports == {}
    with pytest.raises(InputError, match=r"state\.ports is missing"):
        rules_for(Chart).restore(stored)
    with pytest.raises(InputError, match="too new"):
        rules_for(Sea).restore({**stored, "version": 2})
    stored["state"]["ships"][1]["hand"] = ["swords"]
    with pytest.raises(InputError, match=r"damaged record: state\.ships\[1\]\.hand: .*swords"):
        rules_for(Sea).restore(stored)


def test_a_view_leaves_out_the_secrets_of_others_and_of_nobody():
    rules = rules_for(Sea)
    view = rules.view(under_way(Sea()), 1, None)
    assert rules.view_json(view)["state"] == {
        "ships": [{"seat": 0, "place": [0, 0]}, {"seat": 1, "place": [3, 4], "hand": ["cups"]}],
        "wreck": None,
        "trump": "cups",
        "aim": 7,
    }
    picture = rules.picture(view)
    assert ">3, 4<" in picture and ">?<" in picture and "coins" not in picture and "Storm" not in picture


def test_an_action_has_its_json_form_from_its_fields():
    assert Sail((1, 2), Suit.CUPS).to_json() == {"type": "sail", "to": [1, 2], "under": "cups"}


@pytest.mark.parametrize(("conceded", "winners"), [([], []), ([0], [2]), ([0, 2], [1])])
def test_the_highest_score_of_those_who_play_on_wins(conceded, winners):
    flow = Flow(None, [])
    flow.conceded = conceded
    highest_wins(flow, [5, 1, 5], "most")
    assert flow.result.winners == winners


def test_an_observation_follows_the_view_and_the_options():
    rules = rules_for(Sea)
    observer, view = DeclaredObservation(rules), rules.view(under_way(Sea()), 0, None)
    numbers = observer.situation(view, 0)
    assert set(numbers) <= set(observer.situation_columns)
    assert {name: number for name, number in numbers.items() if number} == {
        "ships length": 0.2,
        "ships 0 hand coins": 2,
        "ships 1 seat": 0.1,
        "ships 1 place 0": 0.3,
        "ships 1 place 1": 0.4,
        "trump cups": 1,
        "aim": 0.7,
    }
    described = observer.option(view, 0, Sail((1, 2), Suit.COINS))
    assert described == {"sail to 0": 0.1, "sail to 1": 0.2, "sail under cups": 0, "sail under coins": 1}
    view.state.ships.append(Ship(2))
    with pytest.raises(InputError, match=r"`ships` cannot be observed.*grown"):
        observer.situation(view, 0)


def test_what_cannot_be_observed_is_refused_by_name():
    with pytest.raises(InputError, match="`ports` cannot be observed"):
        DeclaredObservation(rules_for(Chart))


def test_the_written_game_is_an_environment_that_sees_its_own_cable_alone(install):
    install("trial")
    env = hardpoint.rl.env("trial")
    env.reset(1)
    observed = env.observe("seat_0")
    seen = dict(zip(env.observation_names, observed["observation"], strict=True))
    assert seen["crews 0 cable"] * 10 == pytest.approx(env.battle.view(0)["state"]["crews"][0]["cable"])
    assert seen["crews 1 cable"] == 0
    assert observed["options"][:4, env.option_names.index("hook sides")] == pytest.approx([0.4, 0.6, 1, 0])
