"""What must hold throughout any game's campaign, by a tally that is kept apart from the engine's."""

from collections import Counter
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.campaign import campaign_file
from hardpoint.campaign.campaign import Campaign, new_campaign, war_of
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.house import SIDES
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import seeded
from hardpoint.plugin.campaigns.designs import Fate
from hardpoint.plugin.opening import read_record_json

MOST_STEPS = 500  # between two battles


def check_campaign(game: str, seed: int, bot: str = "veteran", id: str | None = None) -> int:
    """Both sides are played by the bot, between battles too. Gives the number of battles."""
    campaign, dice = new_campaign(game, id, seed=seed, level=None), seeded(seed, "a campaign's test")
    while campaign.result is None:
        for _ in range(MOST_STEPS):
            steps = [(side, campaign.suggest(side)) for side in campaign.waiting]
            if bot == "random":
                steps = [(side, option) for side in campaign.waiting for option in campaign.options(side)]
            if not campaign.waiting:
                break
            before = _sides(campaign)
            campaign.play(*dice.pick([step for step in steps if step[1] is not None], "choice"))
            _check_change(before, _sides(campaign))
        _check_battle(campaign, bot)
    battles = len(campaign.view(None)["fought"])
    assert war_of(campaign).plan.shortest <= battles <= war_of(campaign).plan.stages + 1
    return battles


def _sides(campaign: Campaign) -> list[Json]:
    return [campaign.view(side)["sides"][side] for side in SIDES]


def _check_change(before: list[Json], after: list[Json]) -> None:
    for key in ("units", "pilots"):
        names = [each["name"].casefold() for side in after for each in side[key]]
        assert len(set(names)) == len(names), f"twins among the {key}"
    for old, new in zip(before, after, strict=True):
        assert new["accounts"][: len(old["accounts"])] == old["accounts"]
        paid = sum(entry["amount"] for entry in new["accounts"][len(old["accounts"]) :])
        assert new["funds"] == old["funds"] + paid >= 0
        bought = sum(entry["what"].startswith("Bought") for entry in new["accounts"][len(old["accounts"]) :])
        assert len(new["units"]) == len(old["units"]) + bought, "a unit came or went unpaid for"
        assert len(new["pilots"]) >= len(old["pilots"])
        for was, now in zip(old["units"], new["units"], strict=False):
            assert now["name"] == was["name"] and was["status"] in ("active", now["status"]), "revived"
        assert all(
            was["alive"] >= now["alive"] for was, now in zip(old["pilots"], new["pilots"], strict=False)
        )
        seated = Counter(unit["pilot"] for unit in new["units"] if unit["status"] == "active")
        assert all(times == 1 and new["pilots"][pilot]["alive"] for pilot, times in seated.items())


def _check_battle(campaign: Campaign, bot: str) -> None:
    war, before, by_hand = war_of(campaign), _sides(campaign), campaign.copy()
    due, mission = Engagement.of(war), campaign.view(0)["missions"][campaign.view(0)["mission"]]
    for side, army in enumerate(due.armies):
        assert mission["fewest"][side] <= len(army) <= mission["most"][side]
        assert sum(war.worth(it.design, it.damage, it.edges) for it in army) <= mission["limit"][side]
    battle = campaign.fight([bot, bot])
    report = war.state.fought[-1].report
    _check_fates(due, battle, {name: entry.fate for name, entry in report.units.items()})
    _check_change(before, _sides(campaign))
    by_hand.enter(report.model_dump(mode="json"))
    stored = campaign_file.to_json(war)
    assert campaign_file.to_json(war_of(by_hand)) == stored
    assert campaign_file.to_json(campaign_file.from_json(stored, "the campaign")) == stored


def _check_fates(due: Engagement, battle: Battle, fates: dict[str, Fate]) -> None:
    """A unit comes in with its own damage. Once it is destroyed, in any round, it stays so."""
    rules, record = read_record_json(referee_of(battle).record_json(), "the record")
    states: list[Any] = [rules.restore(it.state) for move in record.moves for it in move.checkpoints]
    for number, state in enumerate([rules.initial_state(), *states]):
        for name, end in due.units(due.war.rules.outcomes(rules, state, [], due.forces)).items():
            assert end.fate is not Fate.DESTROYED or fates[name] is Fate.DESTROYED, f"{name} came back"
            came_with = next(it.damage for army in due.armies for it in army if it.name == name)
            assert number != 1 or (end.fate, end.damage) == (Fate.SURVIVED, came_with), f"{name} was changed"
