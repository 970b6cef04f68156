import json
from pathlib import Path

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.debrief import chances, findings
from hardpoint.debrief.chances import Sample
from hardpoint.engine.record import Record
from hardpoint.plugin.opening import read_record_file, read_record_json
from hardpoint.plugin.registry import find_game
from tests.debrief.battles import GAMES, fought, rules_and_record

TESTS = Path(__file__).parents[1]
STORED = [
    path
    for pattern in ("conceded", "*-1", "draw", "all-out", "captured", "withdrew")
    for path in sorted(TESTS.glob(f"*/records/{pattern}.json"))
    if findings.result_of(read_record_file(path)[1])
]
LITTLE = 0.002


def first_seats_chances(battles, effort):
    """Each estimate but the last, with what came of it."""
    pairs = []
    for battle in battles:
        *earlier, last = [point["chances"][0] for point in findings.debrief(*battle, [], effort)["graph"]]
        pairs += [(chance, last) for chance in earlier]
    return pairs


def test_favourites_win_about_as_often_as_they_are_said_to():
    battles = [fought("battlechrome", seed) for seed in range(30)]
    pairs = [(p, won) if p >= 0.5 else (1 - p, 1 - won) for p, won in first_seats_chances(battles, 0.006)]
    for low, high, slack in ((0.5, 0.8, 0.15), (0.8, 1.01, 0.1)):
        said, won = zip(*[pair for pair in pairs if low <= pair[0] < high], strict=True)
        assert len(said) > 50 and abs(sum(said) - sum(won)) / len(said) < slack
    assert sum((said - won) ** 2 for said, won in pairs) / len(pairs) < 0.2  # a coin scores 0.25


@pytest.mark.parametrize("game", GAMES)
def test_a_lopsided_lesson_is_given_about_the_rate_at_which_it_is_won(game):
    battles = [fought(game, seed, scenario="learn") for seed in range(10)]
    rate = sum(findings.result_of(record).winners == [0] for _, record in battles) / len(battles)
    start = chances.sample(*battles[0], findings.survey(*battles[0]).points[0].place, 0.5)
    assert chances.blend([start])[0][0] == pytest.approx(rate, abs=0.3)


def test_rollouts_overrule_a_judge_that_is_wrong():
    estimates = chances.blend([Sample(30, [0.9, 0.1], [0.2, 0.8])] * 3 + [Sample(30, [0.1, 0.9], [0.2, 0.8])])
    assert [shares[0] for shares in estimates] == pytest.approx([0.9, 0.9, 0.9, 0.1], abs=0.06)


def test_an_estimate_knows_nothing_of_what_came_later():
    rules, record = fought("battlechrome", 1)
    place = findings.survey(rules, record).points[2].place
    so_far = Record(record.seed, record.moves[: place.move + 1], [])
    assert chances.sample(rules, so_far, place, 0.05) == chances.sample(rules, record, place, 0.05)


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_stored_battle_has_a_chance_for_each_round_and_ends_as_it_did(path):
    rules, record = read_record_file(path)
    found = findings.debrief(rules, record, [0], LITTLE)
    kind, by_round = find_game(rules.game).tools.round_event, findings.by_round(found)
    assert len(by_round) == max(1, sum(event.kind == kind for move in record.moves for event in move.events))
    for row in by_round:
        assert sum(dict(zip(rules.teams, row, strict=True)).values()) == pytest.approx(1, abs=0.001)
    winning = {rules.teams[seat] for seat in findings.result_of(record).winners} or set(rules.teams)
    assert by_round[-1] == pytest.approx(
        [(team in winning) / len(winning) for team in rules.teams], abs=0.001
    )


def test_allies_have_the_same_chance_and_a_record_always_the_same_debrief():
    battle = fought("battlechrome", 2, forces=("warthog", "raiden", "phoenix"), teams=(0, 1, 0))
    found = findings.debrief(*battle, [2], 0.01)
    assert all(a == c and a + b == pytest.approx(1, abs=0.001) for a, b, c in findings.by_round(found))
    assert found == findings.debrief(*battle, [2], 0.01)


def test_a_side_that_has_conceded_has_no_chance_while_the_others_fight_on():
    battle = hardpoint.new("battlechrome", forces=["warthog", "raiden", "phoenix"], seed=2)
    battle.play(1, {"type": "concede"})
    play_out(battle, [hardpoint.bot("veteran", seat) for seat in range(3)])
    found = findings.debrief(*rules_and_record(battle), [1], 0.01)
    assert max(row[1] for row in findings.by_round(found)) == 0 and found["advice"][0]["decisions"] == 0


def test_a_record_that_todays_rules_do_not_follow_keeps_its_chances_by_round():
    rules, record = fought("battlechrome", 1)
    data = {
        **record.header(rules.game, rules.setup_json()),
        "moves": [move.to_json() for move in record.moves],
    }
    data = json.loads(json.dumps(data))
    for move in data["moves"]:
        for roll in move.get("rolls", []):
            roll[0] = roll[0].replace("To Hit", "a roll of an older edition")
    found = findings.debrief(*read_record_json(data, "old"), [0], LITTLE)
    whole = findings.debrief(rules, record, [0], LITTLE)
    assert len(findings.by_round(found)) == len(findings.by_round(whole)) and found["luck"] == whole["luck"]
    assert 0 < found["advice"][0]["decisions"] < whole["advice"][0]["decisions"]


def test_turning_points_are_the_largest_swings():
    surveyed = findings.survey(*fought("battlechrome", 1))
    won = surveyed.ending[0]
    steps = [0.5, 0.55, 0.2, *[0.2 + 0.75 * won - 0.15 * (1 - won)] * (len(surveyed.points) - 4)]
    samples = [Sample(10**9, [chance, 1 - chance], [0.5, 0.5]) for chance in steps]
    first, second = findings.assemble(surveyed, samples, [])["turning_points"]
    assert (first["seat"], first["before"], first["after"]) == (1, 0.45, 0.8)
    assert (first["move"], second["from_move"]) == (surveyed.points[2].place.move,) * 2
    assert findings.assemble(surveyed, samples[:-1], [])["turning_points"] == []
