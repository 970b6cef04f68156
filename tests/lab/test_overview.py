"""The report's lead and its verdicts, on battles that are made up."""

from collections import Counter

from hardpoint.lab.outcome import DRAW, Outcome, Survey
from hardpoint.lab.report.leads import lead_cards
from hardpoint.lab.report.usage import findings
from hardpoint.lab.watching.overview import Overview
from hardpoint.plugin.chronicle import CARDS, WEAPONS, Option


def won_by(*winners, damage=()):
    return Outcome(0, 0, [0, 1], list(winners), [0, 0], "", 0, damage=list(damage))


def test_a_lead_is_overturned_only_when_the_leader_loses():
    overview = Overview()
    for leaders, outcome, sides in [
        ([[0], [0], [0]], won_by(0), [0, 1]),  # held throughout
        ([[], [0], [1]], won_by(1), [1, 0]),  # lost from halfway
        ([[1], [], [1]], won_by(), [0, 1]),  # a draw overturns nothing
        ([[0]], won_by(1), [0, 1]),  # lost at the very end
    ]:
        overview.add(outcome, Survey(Counter(), Counter(), leaders), sides)
    assert [(lead.held, lead.lost) for lead in overview.after.values()] == [(3, 1), (2, 1), (3, 0)]
    assert overview.after[2].by_side == {0: 1, 1: 1, DRAW: 1}
    assert (overview.halfway.held, overview.halfway.lost, overview.changed_hands) == (3, 2, 2)
    assert overview.ended == {4: {0: 2, DRAW: 1}, 2: {1: 1}}
    comebacks = lead_cards(overview, ["A", "B"], "points")[1]
    assert "changes hands in 50.0%" in comebacks and "lose 66.7% of the time" in comebacks


def test_a_verdict_needs_enough_cases():
    # Each card's chances and uses. Wilson's upper limit is 9.8% for 4 in 100, and 11.2% for 5.
    cards = {"Idle": (30, 0), "Unlucky": (29, 0), "Rare": (100, 4), "Uncommon": (100, 5)}
    guns = {"Dud": (30, 0), "Untried": (29, 0), "Weak": (100, 1)}  # attacks, and damage in all
    overview = Overview()
    for battle in range(100):
        fired = [name for name, (attacks, _) in guns.items() if battle < attacks]
        survey = Survey(Counter(), Counter((0, name) for name in fired))
        for held, column in ((survey.offered, 0), (survey.taken, 1)):
            held.update((0, Option(CARDS, name)) for name, times in cards.items() if battle < times[column])
            held.update((0, Option(WEAPONS, name)) for name in fired)
        overview.add(
            won_by(0, damage=[(0, name, int(battle < guns[name][1])) for name in fired]), survey, [0, 1]
        )
    verdicts = {it.option.name: it.verdict for it in findings(overview) if it.verdict}
    assert verdicts == {"Idle": "Never used", "Rare": "Seldom used", "Dud": "No damage"}
