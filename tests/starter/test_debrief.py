"""A game that gives the debrief nothing still has one."""

import hardpoint
from hardpoint.debrief import findings, text
from tests.debrief.battles import rules_and_record


def test_a_new_game_has_chances_turning_points_and_better_choices(install):
    install("trial")
    battle = hardpoint.new("trial", seed=1, settings={"players": 3, "rounds": 3})
    while battle.waiting:
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[-1])
    rules, record = rules_and_record(battle)
    found = findings.debrief(rules, record, [0], 0.05)
    by_round = findings.by_round(found)
    assert battle.result.winners == [] and len(by_round) == 3 and by_round[-1] == [0.3333] * 3
    assert all(0.2 < chance < 0.5 for chance in found["graph"][0]["chances"])
    assert found["turning_points"] and found["advice"][0]["examined"] > 0
    assert not any(line.strip().startswith(("Luck", "Damage")) for line in text.lines_of(found, rules.names))
