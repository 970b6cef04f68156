"""The campaign's own rules. Each figure is worked out from docs/campaigns.md."""

from collections import Counter

import pytest

from hardpoint import IllegalAction, InputError
from tests.campaign.little_war import (
    CAR,
    DESTROYED,
    DISABLED,
    HALF,
    begun,
    counter,
    engage,
    fought,
    little_war,
    mission,
    pilot,
    side,
    unit,
)


@pytest.mark.parametrize(("winner", "funds"), [(0, 50 + 100), (1, 50 + 60), (None, 50 + 60)])
def test_the_winner_gets_the_reward_and_anyone_else_three_fifths(winner, funds):
    assert side(fought(begun(), winner))["funds"] == funds


def test_salvage_is_a_share_of_what_the_loser_lost_and_at_most_half_the_reward():
    campaign = fought(begun(), 0, X={"fate": "destroyed"}, Y={"fate": "disabled"})
    assert side(campaign)["funds"] == 50 + 100 + 15 + 30
    poor = begun(missions=[mission(1, "Poor", reward=20), mission(2, "Next")])
    assert side(fought(poor, 0, X={"fate": "destroyed"}))["funds"] == 50 + 20 + 10


def test_damage_carries_over_lowers_the_value_and_is_repaired_for_money():
    campaign = fought(begun(), 0, A=HALF)
    assert unit(campaign, "A")["design"]["value"] == 55
    campaign.play(0, {"type": "repair", "unit": 0})
    assert (unit(campaign, "A")["design"]["value"], side(campaign)["funds"]) == (100, 150 - 23)
    with pytest.raises(IllegalAction, match="A has no such damage"):
        campaign.play(0, {"type": "repair", "unit": 0})


def test_a_repair_goes_as_far_as_the_money_does():
    campaign = fought(
        begun(missions=[mission(1, "Unpaid", reward=0), mission(2, "Next")]), 0, A=DISABLED, B=HALF
    )
    campaign.play(0, {"type": "repair", "unit": 1})
    campaign.play(0, {"type": "repair", "unit": 0})
    assert (unit(campaign, "A")["design"]["value"], side(campaign)["funds"]) == (55, 50 - 23 - 23)
    with pytest.raises(IllegalAction, match="too few supplies"):
        campaign.play(0, {"type": "repair", "unit": 0})


@pytest.mark.parametrize(
    ("winner", "withdrew", "other", "status"),
    [
        (0, False, {}, "active"),
        (None, False, {}, "active"),
        (1, False, {}, "captured"),
        (1, True, {}, "active"),
        (1, True, DESTROYED, "captured"),
    ],
)
def test_a_disabled_unit_is_kept_by_a_winner_or_towed_away_by_one_that_withdraws(
    winner, withdrew, other, status
):
    assert unit(fought(begun(), winner, withdrew=withdrew, A=DISABLED, B=other), "A")["status"] == status


def test_a_captured_hulk_is_on_offer_at_half_its_value_until_the_next_battle():
    campaign = fought(begun(), 0, X=DISABLED)
    assert [(it["hulk_of"], it["price"]) for it in side(campaign)["offers"]] == [("", 100), ("X", 13)]
    assert [it["hulk_of"] for it in side(fought(campaign, 1))["offers"]] == [""]


def test_a_recruit_is_bought_once_and_a_sale_brings_two_fifths():
    campaign = fought(begun(), 0)
    campaign.play(0, {"type": "recruit", "offer": 0})
    campaign.play(0, {"type": "sell", "unit": 0})
    assert side(campaign)["funds"] == 150 - 100 + 40
    for again in ({"type": "recruit", "offer": 0}, {"type": "sell", "unit": 0}):
        with pytest.raises(IllegalAction):
            campaign.play(0, again)


def test_a_refit_costs_the_repairs_the_difference_and_a_tenth():
    campaign = fought(begun(), 0, A=HALF)
    campaign.play(0, {"type": "refit", "unit": 0, "design": counter("Tank II", 120)})
    assert side(campaign)["funds"] == 150 - 23 - 20 - 12
    assert [unit(campaign, name)["design"]["value"] for name in "AB"] == [120, 100]


def test_an_edge_comes_at_three_experience_and_adds_to_the_value():
    campaign = fought(begun(), 0, A={"kills": 1}, X=DESTROYED)
    with pytest.raises(IllegalAction, match="cannot take that edge"):
        campaign.play(0, {"type": "edge", "pilot": 1, "edge": "marksman"})
    campaign.play(0, {"type": "edge", "pilot": 0, "edge": "marksman"})
    assert unit(campaign, "A")["design"]["value"] == 108
    with pytest.raises(IllegalAction, match="worth 208, and the mission's limit is 200"):
        engage(campaign)


def test_of_six_pilots_of_destroyed_units_one_dies_and_two_are_hurt_but_never_the_rival():
    start, fates = begun(), Counter()
    engage(start, bold=True)
    for seed in range(300):
        campaign = start.copy()
        campaign._war.state.seed = str(seed)
        campaign.enter({"winner": 0, "units": {"A": DESTROYED, "Red": DESTROYED}})
        own, rival = (campaign._war.state.rosters[number].pilots[0] for number in (0, 1))
        fates["killed" if not own.alive else "hurt" if own.hurt else "well"] += 1
        assert rival.alive and not rival.hurt
    assert 30 < fates["killed"] < 70 and 75 < fates["hurt"] < 125


def test_the_rival_goes_where_the_file_says_and_keeps_its_damage():
    campaign = fought(begun(), 1)
    assert unit(campaign, "Red")["battles"] == 0
    fought(campaign, 0, bold=True, Red=HALF, X=HALF)
    assert [unit(campaign, name)["design"]["repairs"] for name in ("Red", "X")] == [23, 0]


def test_a_rival_who_loses_a_unit_takes_another():
    campaign = fought(begun(), 0, bold=True, Red=DESTROYED)
    assert pilot(campaign, "Nemesis")["id"] in [unit(campaign, name)["pilot"] for name in "XY"]


@pytest.mark.parametrize(
    ("level", "limits"), [("easy", [160, 184]), ("normal", [200, 230]), ("hard", [200, 230])]
)
def test_the_risk_and_the_level_set_the_enemys_limit(level, limits):
    assert [it["limit"] for it in begun(level).view(0)["missions"][:2]] == [[200, limit] for limit in limits]


def test_a_side_with_nothing_is_lent_as_near_to_four_fifths_of_its_limit_as_fits():
    campaign = begun()
    for id in range(3):
        campaign.play(0, {"type": "sell", "unit": id})
    engage(campaign, units=())
    assert [it["loan"] for it in campaign.view(0)["fielded"]] == [
        True
    ] * 3  # 120 of 160, and no room for more
    campaign.enter({"winner": 0})
    assert [it["status"] for it in side(campaign)["units"]] == ["sold"] * 3


def test_a_side_that_could_fill_the_mission_is_lent_nothing():
    campaign = begun()
    with pytest.raises(IllegalAction, match="needs 1 unit"):
        engage(campaign, units=())
    engage(campaign, units=[2])
    assert [it["name"] for it in campaign.view(0)["fielded"]] == ["C"]


@pytest.mark.parametrize(
    ("winners", "result"),
    [
        ([1, 1, 1], ([1], [0, 3], "war meter")),  # the meter stops at 2, and ends nothing before the third
        ([1, 1, 0, 0], ([0], [2, 2], "last battle")),  # the last stage counts double
        ([0, 1, None, None, 1], ([1], [1, 2], "war meter")),
        ([0, 1, None, None, None], ([], [1, 1], "last battle")),
    ],
)
def test_the_war_ends_by_the_meter_or_after_the_last_stage(winners, result):
    campaign = begun()
    for winner in winners:
        assert campaign.result is None
        fought(campaign, winner)
    assert (campaign.result.winners, campaign.result.scores, campaign.result.reason) == result
    assert campaign.waiting == campaign.options(0) == []


def test_each_side_moves_the_meter_by_its_own_worth_of_the_stake():
    missions = [mission(stage, f"For oil {stage}", stake="OIL") for stage in (1, 2, 3)]
    campaign = begun(meter=9, stakes=[{"name": "Oil", "worth": [3, 1]}], missions=missions)
    assert [fought(campaign, winner).view(0)["meter"] for winner in (0, 1)] == [3, 2]


def test_between_people_the_loser_chooses_and_a_new_choice_unsettles_the_other():
    campaign = begun(level=None)
    engage(campaign)
    campaign.play(1, {"type": "field", "units": [0]})
    campaign.enter({"winner": 0})
    with pytest.raises(IllegalAction, match="for Them to choose"):
        campaign.play(0, {"type": "mission", "mission": 2})
    campaign.play(1, {"type": "mission", "mission": 2})
    campaign.play(0, {"type": "field", "units": [0]})
    assert campaign.waiting == [1]
    campaign.play(1, {"type": "mission", "mission": 3})
    assert (campaign.waiting, campaign.view(0)["missions"][3]["limit"]) == ([0, 1], [230, 200])


def test_twins_get_names_of_their_own():
    twins = [{"unit": CAR, "name": name, "pilot": name} for name in ("Twin", "twin")]
    sides = [{**it, "units": twins} for it in little_war()["sides"]]
    campaign = begun(sides=sides)
    for key in ("units", "pilots"):
        assert [it["name"] for number in (0, 1) for it in side(campaign, number)[key]] == [
            "Twin",
            "twin 2",
            "Twin 3",
            "twin 4",
        ]
    with pytest.raises(IllegalAction, match="is taken"):
        campaign.play(0, {"type": "rename", "unit": 1, "name": " TWIN  3"})
    with pytest.raises(IllegalAction, match="a character that can be seen"):
        campaign.play(0, {"type": "rename", "unit": 1, "name": "\u200b"})


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        ({}, "winner: is missing"),
        ({"winner": None, "withdrew": True}, "name the winner"),
        ({"winner": 0, "units": {"C": {}}}, "unknown unit 'C'"),
        ({"winner": 0, "units": {"A": {}, "a": {}}}, "given twice"),
        ({"winner": 0, "units": {"A": {"damage": {"steps": 3}}}}, "A: Steps can take 2, not 3"),
        ({"winner": 0, "units": {"A": {"damage": {"step": 1}}}}, "Did you mean 'steps'"),
        ({"winner": 0, "units": {"A": {"kills": 1}}}, "1 kill, but the other side lost 0"),
    ],
)
def test_a_faulty_report_changes_nothing(report, cause):
    campaign = begun()
    engage(campaign)
    before = campaign.view(0)
    with pytest.raises(InputError, match=cause):
        campaign.enter(report)
    assert campaign.view(0) == before


def test_a_battle_counts_once_and_only_in_its_own_campaign():
    campaign, other = begun(), begun(seed=2)
    engage(campaign)
    engage(other)
    with pytest.raises(InputError, match="not over"):
        campaign.finish(campaign.battle())
    battle = campaign.fight()
    with pytest.raises(InputError, match="no battle is due"):
        campaign.finish(battle)
    with pytest.raises(InputError, match="not the battle that is due"):
        other.finish(battle)


def test_a_withdrawal_waits_for_the_end_of_the_round():
    campaign = begun()
    engage(campaign)
    battle = campaign.battle()
    campaign.finish(battle, withdraws=0)
    assert [it["kind"] for it in battle.events(0)].count("turn") == 2
    assert [campaign.view(0)["fought"][0][key] for key in ("winner", "withdrew")] == [1, True]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"missions": [mission(2, "Late")]}, "stage 1 has 0, and needs 1 to 3"),
        ({"missions": [mission(1, "Lost", scenario="skirmsh")]}, "item 1, scenario: unknown scenario"),
        ({"missions": [mission(1, "Tight", limit=45)]}, "item 1: limit: that of Them can fall to 36"),
        ({"missions": [mission(1, "Odd", stake="gold")]}, "unknown stake 'gold'"),
        (
            {"missions": [mission(1, "Few", objectives=[{"when": {"lost": 2}, "then": {"win": True}}])]},
            "with 1 against 1",
        ),
    ],
)
def test_a_file_that_could_dead_end_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        begun(**change)
