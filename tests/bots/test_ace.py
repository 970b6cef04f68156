import pytest

import hardpoint
from hardpoint.ai.judge import Judge
from hardpoint.bots import rollout, search
from hardpoint.bots.judges import judge_for
from hardpoint.bots.luck import Luck
from hardpoint.engine.battle import referee_of
from hardpoint.engine.build import build_name
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import start
from hardpoint.engine.steps import Decision, Flow
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.bots.casino import Casino

every_game = pytest.mark.parametrize("game", hardpoint.game_ids())
SCENARIOS = [(game, each.id) for game in hardpoint.game_ids() for each in find_game(game).scenarios()]


def moments(game, seed, wanted, scenario=None):
    """Yields a battle between veterans at those of its decisions, counting only real choices."""
    battle, veteran = (
        hardpoint.new(game, scenario=scenario, seed=seed, record=False),
        hardpoint.bot("veteran", 1),
    )
    number = 0
    while battle.waiting and number <= max(wanted):
        seat = battle.waiting[0]
        if len(battle.options(seat)) > 1:
            if number in wanted:
                yield battle, seat
            number += 1
        battle.play(seat, veteran.choose(battle, seat))


@every_game
def test_it_cannot_cheat(game):
    """With every secret and all the dice to come dealt anew, it chooses the same and draws as many dice."""
    for battle, seat in moments(game, 1, range(9, 65, 8)):
        before = [battle.view(other) for other in range(battle.seats)], referee_of(battle).flow.dice.words()
        aces = [hardpoint.bot("ace:8", seed=3) for _ in range(2)]
        choice = aces[0].choose(battle, seat)
        assert choice == aces[1].choose(battle.imagine(seat, 99), seat)
        assert aces[0]._dice.words() == aces[1]._dice.words()
        assert before == ([battle.view(other) for other in range(2)], referee_of(battle).flow.dice.words())
        battle.copy().play(seat, choice.to_json())


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_it_plays_legally_in_every_scenario(game, scenario):
    for battle, seat in moments(game, 2, (0, 30), scenario):
        battle.copy().play(seat, hardpoint.bot("ace:4", seed=1).choose(battle, seat).to_json())


def last_verdict_on_the_winner(game, seed):
    """A veteran plays against random choices."""
    found, dice = find_game(game), seeded(seed, "bot")
    rules = found.prepare(Request())
    judge, own = judge_for(rules), found.bots.judge()
    state, flow, verdict = rules.initial_state(), Flow(seeded(seed), []), 0.0
    while flow.result is None:
        if not flow.stack:
            rules.next_round(state, flow)
            continue
        if judge.looks_before(step := flow.stack.pop()):
            assert len(own.features(state, 0)) == len(own.weights)
            verdict = judge.verdict(state, 1, [0, 1])
        if isinstance(step, Decision):
            seat = step.waiting(state)[0]
            options = step.options(state, seat)
            action = dice.pick([option for option in options if not option.quits] or options, "choice")
            if seat == 1 and len(options) > 1:
                action = found.bots.veteran(rules.view(state, seat, step), options, dice)
            step.apply(state, flow, seat, action)
        else:
            step.run(state, flow)
    return verdict if 1 in flow.result.winners else -verdict


@every_game
def test_a_judge_tells_who_is_winning(game):
    assert 0.3 < sum(last_verdict_on_the_winner(game, seed) for seed in range(3)) / 3 < 1


def bet(chances, budget, seed=1):
    """The search's choice, where the veteran takes the first option, and the rollouts that it made."""
    searching = search.Search(Judge({}, 48, 1), lambda view, options, dice: options[0], budget, seeded(seed))
    return searching.best(start(Casino(chances), seed, False), 0).wins_up_to, searching.rollouts


@pytest.mark.parametrize("seed", range(10))
def test_it_finds_the_best_bet(seed):
    assert bet([20, 10, 30, 90, 25, 5], search.Budget(iterations=200), seed)[0] == 90


@pytest.mark.parametrize("seed", range(10))
def test_luck_never_makes_it_leave_the_veterans_better_bet(seed):
    assert bet([60, 59, 58, 57], search.Budget(iterations=12), seed)[0] == 60


@pytest.mark.parametrize("iterations", [1, 2, 3, 4, 5, 17, 100])
def test_it_keeps_within_its_iterations(iterations):
    assert bet(list(range(10, 90, 2)), search.Budget(iterations=iterations))[1] <= iterations


@pytest.mark.skipif(build_name() == "compiled", reason="compiled code cannot be given another clock")
def test_it_keeps_within_its_seconds(monkeypatch):
    clock = iter(range(1, 10**6))
    for module in (search, rollout):
        monkeypatch.setattr(module, "monotonic", lambda: next(clock) / 1000)
    battle, seat = next(moments("frame-zero", 1, [30]))
    battle.play(seat, hardpoint.bot("ace:0.1s", seed=1).choose(battle, seat))
    assert next(clock) <= 104


def test_luck_is_fair_mirrors_and_keeps_each_seats_rolls_apart():
    rolls = [Luck(seed, False).roll(6, "to hit") for seed in range(6000)]
    assert all(880 < rolls.count(face) < 1120 for face in range(1, 7))  # four standard errors
    assert [7 - Luck(seed, True).roll(6, "to hit") for seed in range(6000)] == rolls
    busy, idle = Luck(1, False), Luck(1, False)
    busy.roll(6, "to hit")
    busy.seat = idle.seat = 1
    busy.roll(6, "damage")
    assert [busy.roll(100, "to hit") for _ in range(9)] == [idle.roll(100, "to hit") for _ in range(9)]


@pytest.mark.parametrize(
    "name", ["ace:", "ace:0", "ace:-1", "ace:1.5", "ace:0s", "ace:1e9s", "ace:" + "9" * 5000]
)
def test_a_bad_budget_is_explained(name):
    with pytest.raises(hardpoint.InputError, match=r"ace:200.*ace:1\.5s"):
        hardpoint.bot(name)


def test_only_the_ace_takes_a_budget():
    with pytest.raises(hardpoint.InputError, match="takes no budget"):
        hardpoint.bot("veteran:200")


class Sums(Judge):
    """A state is each team's armour and guns."""

    def features(self, state, team):
        return list(state[team])


def test_a_verdict_is_the_lead_over_the_strongest_rival():
    judge, state = Sums({"armour": 0.5, "guns": 0.25}, 1, 1), [(2.0, 4.0), (2.0, 0.0), (0.0, 1.0)]
    verdicts = [judge.verdict(state, team, [0, 1, 2]) for team in (0, 1)]
    assert verdicts == [0.5, -0.5]  # a lead of 1, over the root of 3 + 1


@every_game
def test_the_novice_errs_now_and_then_but_never_quits(game):
    slips = []
    for number, (battle, seat) in enumerate(moments(game, 1, range(70))):
        choice = hardpoint.bot("novice", number).choose(battle, seat)
        slips.append(choice != hardpoint.bot("veteran", number).choose(battle, seat))
        assert not (slips[-1] and choice.quits)
    assert 0 < sum(slips) < 0.7 * len(slips)


def test_the_expert_searches_about_half_of_its_choices(monkeypatch):
    searched = []
    monkeypatch.setattr(
        search.Search, "best", lambda _, imagined, seat: searched.append(seat) or imagined.options(seat)[0]
    )
    battle, seat = next(moments("battlechrome", 1, [9]))
    expert = hardpoint.bot("expert", 1)
    for _ in range(100):
        expert.choose(battle, seat)
    assert 35 < len(searched) < 65
