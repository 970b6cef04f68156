"""The campaign editor, used only through the parts that it offers."""

import random
from contextlib import suppress
from unittest.mock import Mock

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.campaign.war import campaign_rules
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.library import InUse
from hardpoint.workshop.pack_library import kind_of_file, library_of
from hardpoint.workshop.work import copy_of, editor_of, playable, work
from tests.bundles.makers import stock
from tests.campaign.test_content import EXAMPLE, FS, GAMES
from tests.workshop.bench import Bench, chance_edit, sent

KIND = "campaign"


class Editing(Bench):
    def __init__(self, game, design=None):
        self.game = find_game(game)
        self.shown = {"design": design or editor_of(self.game, KIND).blanks()[KIND], "view": {}}
        self.send(None)

    def send(self, edit):
        self.shown = sent(work(self.game, self.design, self.shown["view"], {}, edit, KIND))
        return self

    def missions(self, key):
        return [mission.get(key) for mission in self.design["missions"]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    (tmp_path / "content" / FS).mkdir(parents=True)
    return tmp_path / "content" / FS


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_with_an_area_to_hold_can_be_played_and_random_edits_never_crash(game):
    bench = Editing(game).use("Mission 1").use("Add an objective", "hold")
    assert bench.problems == []
    campaign = hardpoint.new_campaign(game, playable(bench.game, bench.design, KIND), seed=1)
    while campaign.waiting:
        campaign.play(0, campaign.suggest(0))
    assert campaign.battle().waiting
    chance, designs = random.Random(1), set()
    for _ in range(25):
        with suppress(InputError):
            bench.send(chance_edit(chance.choice(bench.controls()), chance))
        designs.add(str(bench.design))
        assert bench.lit() or not bench.problems
    assert len(designs) > 5


def test_stages_close_up_and_missions_follow_their_stake():
    bench = Editing(FS).use("+ Mission").use("+ Battle")
    assert bench.missions("stage") == [1, 1, 2, 3, 4]
    assert bench.use("Mission 2").use("Remove this mission").missions("stage") == [1, 1, 2, 3]
    assert bench.use("Mission 3").use("Offered for", "1").missions("stage") == [1, 1, 1, 2]
    bench.use("Part", "Stakes").use("+ Stake").use("Mission 1").use("Stake", "Stake 1")
    assert bench.use("Part", "Stakes").use("Name", "Wells").missions("stake") == ["Wells", None, None, None]
    assert bench.use("Remove this stake").missions("stake") == [None] * 4 and bench.problems == []


def test_pairs_and_the_rival_stay_consistent():
    bench = Editing(FS).use("Mission 1").use("The Enemy", 3, nth=1)
    assert (bench.missions("fewest")[0], bench.missions("most")[0]) == ([1, 3], [2, 3])
    bench.use("Part", "Sides").use("Phoenix", nth=6).use("The rival", True)
    bench.use("Phoenix", nth=7).use("The rival", True)
    assert bench.design["sides"][1]["units"] == ["phoenix", {"unit": "phoenix", "rival": True}, "phoenix"]


def test_a_problem_lights_its_field_its_mission_and_its_tab():
    bench = Editing(FS).use("Mission 2").use("Your Company", 1)
    assert bench.problems[0].startswith("Mission 2: limit: that of Your Company can fall to 1,")
    assert bench.lit() == {"missions.1.limit", "missions.1", "tab.Missions"}


def test_an_edit_checks_only_what_it_changes(monkeypatch):
    bench = Editing(FS, copy_of(find_game(FS), "amber-road", KIND)).use("The Mill Bridge")
    rules = campaign_rules(bench.game)
    for name in ("design", "terms"):
        monkeypatch.setattr(rules, name, Mock(wraps=getattr(rules, name)))
    bench.use("Briefing", "Hurry.").use("Reward", 7).use("Lantern Company", 96)
    assert (rules.design.call_count, rules.terms.call_count) == (0, 0)
    assert bench.use("Changes", "turns = 3").problems == [] and rules.terms.call_count == 1


def test_a_saved_file_keeps_its_text_and_what_it_names_is_in_use(folder):
    text = EXAMPLE.replace('"tiger"', '"gem.json"').replace('"skirmish"\nchanges', '"yard"  # mine\nchanges')
    (folder / "march.toml").write_text(text)
    (folder / "gem.json").write_text(stock(FS, "counters", "tiger"))
    (folder / "yard.json").write_text(stock(FS, "scenarios", "skirmish"))
    game = find_game(FS)
    file = library_of(game, KIND).open("march")
    bench = Editing(FS, file["design"]).use("First Shots").use("Reward", 31)
    assert (bench.problems, kind_of_file(game, bench.design)) == ([], KIND)
    library_of(game, KIND).save(bench.design, "march", file["text"])
    assert (folder / "march.toml").read_text() == text.replace("reward = 30", "reward = 31")
    for kind, id in (("unit", "gem"), ("scenario", "yard")):
        with pytest.raises(InUse, match=r"used by march\.toml"):
            library_of(game, kind).delete(id)
