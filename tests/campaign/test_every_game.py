import json
from pathlib import Path

import pytest

import hardpoint
from hardpoint.campaign.campaign import war_of
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.model import Fielded
from hardpoint.campaign.starting import campaigns_of
from hardpoint.content.references import Reference
from hardpoint.plugin.registry import find_game
from hardpoint.testing.campaigns import check_campaign

GAMES = ["battlechrome", "car-combat", "fire-and-steel", "frame-zero", "frozen-thunder"]
SAMPLES = Path(__file__).with_name("saved")
each_game = pytest.mark.parametrize("game", GAMES)


@each_game
@pytest.mark.parametrize(("bot", "id"), [("veteran", None), ("random", "generated")])
def test_a_whole_campaign_holds_together(game, bot, id):
    assert 5 <= check_campaign(game, 1, bot, id) <= 8


@each_game
def test_the_written_campaign_offers_choices_and_four_kinds_of_objective(game):
    assert [it.id for it in campaigns_of(find_game(game))][1:] == ["generated"]
    plan = war_of(hardpoint.new_campaign(game, seed=1)).plan
    stages = [mission.stage for mission in plan.missions]
    assert {stages.count(stage) for stage in stages} <= {2, 3} and all(it.briefing for it in plan.missions)
    kinds = [
        kind
        for kind in ("held", "in", "lost", "gone", "round", "score")
        if f'"{kind}":' in json.dumps(plan.terms)
    ]
    assert len(kinds) >= 4


@each_game
def test_every_design_can_be_drawn_and_opened_for_a_refit(game):
    war = war_of(hardpoint.new_campaign(game, seed=1))
    for design in map(war.design, range(len(war.plan.designs))):
        wrecked = {part.key: part.most for part in design.parts}
        assert not design.unfit({}) and design.value(wrecked) < design.value({}) == design.cost
        assert design.picture(wrecked, 1) != design.picture({}, 1)
        assert len({part.label for part in design.parts}) == len(wrecked) == len(design.parts)
        assert war.rules.open_design(war.rules.design(Reference(design.file))).file == design.file


@each_game
def test_names_stay_text_on_the_table(game):
    war = war_of(hardpoint.new_campaign(game, seed=1))
    mission = war.plan.missions[0]
    armies = [
        [
            Fielded(name=f"<b>&{side}{n}", design=plan.units[0].design, pilot_name="<i>")
            for n in range(mission.fewest[side])
        ]
        for side, plan in enumerate(war.plan.sides)
    ]
    referee = Engagement(war, mission, armies).start()
    picture = referee.rules.picture(referee.view(0))
    assert "<b>" not in picture and "<i>" not in picture


def test_a_seed_gives_its_own_generated_campaign():
    views = [hardpoint.new_campaign("fire-and-steel", "Generated", seed=seed).view(0) for seed in (1, 1, 2)]
    assert views[0] == views[1] and views[0]["missions"] != views[2]["missions"]


def test_a_secret_roster_shows_nothing_that_happens_between_battles():
    campaign = hardpoint.new_campaign("battlechrome", seed=1, level=None)
    while campaign.waiting:
        side = next(side for side in campaign.waiting if campaign.suggest(side))
        campaign.play(side, campaign.suggest(side))
    campaign.fight()
    before = [campaign.view(0), campaign.view(None)]
    campaign.play(1, {"type": "upkeep"})
    for id in war_of(campaign).state.rosters[1].active():
        campaign.play(1, {"type": "rename", "unit": id, "name": f"Disguise {id}"})
        campaign.play(1, {"type": "sell", "unit": id})
    assert [campaign.view(0), campaign.view(None)] == before
    enemy = before[0]["sides"][1]
    fielded = [it.name for it in war_of(campaign).state.fought[0].fielded[1]]
    assert sorted(unit["name"] for unit in enemy["units"]) == sorted(fielded) and enemy["funds"] is None


@each_game
def test_a_campaign_saved_in_version_1_goes_on(game):
    campaign = hardpoint.load_campaign(SAMPLES / f"{game}-1.json")
    assert len(campaign.view(0)["fought"]) == 2
    while campaign.waiting:
        campaign.play(0, campaign.suggest(0))
    campaign.fight()
    assert len(campaign.view(0)["fought"]) == 3


@pytest.mark.parametrize(
    ("game", "section", "key"),
    [
        ("battlechrome", "systems", "name"),
        ("car-combat", "parts", "name"),
        ("frozen-thunder", "components", "code"),
    ],
)
def test_a_refit_cannot_use_a_part_that_a_pack_has_made_cheaper(data_folder, game, section, key):
    campaign = hardpoint.new_campaign(game, seed=1)
    war = war_of(campaign)
    war.pay(0, "A gift", 1000)
    design = war.design(war.state.rosters[0].units[0].design)
    refit = {"type": "refit", "unit": 0, "design": {**design.file, "name": "Another"}}
    campaign.copy().play(0, refit)
    part = next(it for it in design.made_of[1:] if it.cost > 1)
    (data_folder / "content" / game).mkdir(parents=True)
    cheaper = {key: getattr(part, key), "change": True, "cost": 1}
    (data_folder / "content" / game / "cheap.json").write_text(json.dumps({section: [cheaper]}))
    with pytest.raises(hardpoint.IllegalAction, match="neither a stock part nor this campaign's"):
        campaign.play(0, refit)
