"""A small Fire and Steel campaign with round numbers, whose battles are entered as reports.

A tank costs 100 and has 2 steps, so each lost step takes 45 off its value and costs 22.5 to replace.
"""

import hardpoint

STEP = {"speed": 5, "silhouette": 3, "armor": 4, "laser": 8}


def counter(name, cost):
    return {"name": name, "cost": cost, "modes": [{"move": "T", "steps": [STEP, STEP]}]}


TANK, CAR = counter("Tank", 100), counter("Car", 40)


def mission(stage, name, **more):
    usual = {"scenario": "skirmish", "changes": {"turns": 2}, "limit": 200, "most": 3, "reward": 100}
    return {"name": name, "stage": stage, **usual, **more}


def little_war(**changes):
    def tanks(*names):
        return [{"unit": TANK, "name": name, "pilot": f"{name} pilot"} for name in names]

    rival = {"unit": TANK, "name": "Red", "pilot": "Nemesis", "rival": True}
    risky = {"risk": "high", "reward": 200, "rival": True}
    return {
        "name": "Little War",
        "meter": 2,
        "shortest": 3,
        "sides": [
            {
                "name": "Us",
                "funds": 50,
                "units": tanks("A", "B", "C"),
                "recruits": tanks("D"),
                "loans": [CAR],
            },
            {"name": "Them", "units": [rival, *tanks("X", "Y")], "loans": [CAR]},
        ],
        "missions": [
            it
            for stage in range(1, 5)
            for it in (mission(stage, f"Safe {stage}"), mission(stage, f"Bold {stage}", **risky))
        ],
        **changes,
    }


def begun(level="normal", seed=1, **changes):
    return hardpoint.new_campaign("fire-and-steel", little_war(**changes), seed=seed, level=level)


def engage(campaign, units=(0, 1), bold=False):
    campaign.play(0, {"type": "mission", "mission": campaign.view(0)["offered"][bold]})
    campaign.play(0, {"type": "field", "units": list(units)})


def fought(campaign, winner, units=(0, 1), bold=False, withdrew=False, **ends):
    engage(campaign, units, bold)
    campaign.enter({"winner": winner, "withdrew": withdrew, "units": ends})
    return campaign


def side(campaign, number=0):
    return campaign.view(number)["sides"][number]


def unit(campaign, name):
    return next(it for number in (0, 1) for it in side(campaign, number)["units"] if it["name"] == name)


def pilot(campaign, name):
    return next(it for number in (0, 1) for it in side(campaign, number)["pilots"] if it["name"] == name)


HALF = {"damage": {"steps": 1}}
DISABLED = {"fate": "disabled", "damage": {"steps": 2}}
DESTROYED = {"fate": "destroyed", "damage": {"steps": 2}}
