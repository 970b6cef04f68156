"""For each game, a maker's folder with the scenario `ambush`, and a friend's in which its ids are taken."""

import json
from pathlib import Path

from hardpoint.plugin.registry import find_game

TILED = Path(__file__).parents[2] / "examples" / "tiled"


def stock(game, section, id, **changes):
    spec = getattr(find_game(game).catalogue.stock(), section)[id]
    content = spec.model_dump(mode="json", exclude_unset=True, exclude={"id", "source"})
    return json.dumps({**content, **changes})


def stock_scenario(game, id, **changes):
    return stock(game, "scenarios", id, name="Ambush", **changes)


def first(game, section):
    return next(iter(getattr(find_game(game).catalogue.stock(), section)))


def battlechrome():
    gem = '# Mind the cannon.\nname = "Gem"\nframe = "Medium Normal NT"\nsystems = ["Cannon H"]\n'
    maker = {
        "ambush.toml": '# For Sam.\nname = "Ambush"\nboard = "line"\n'
        'forces = ["gem.toml", "phantom"]  # by path\n',
        "gem.toml": gem,
        "phantom.toml": gem.replace("Gem", "My Phantom").replace("Cannon H", "Cannon L"),
        "deck.toml": '# More dodging.\n[[cards]]\nname = "Jink"\ncopies = 17\n',
        "spare.toml": gem.replace("Gem", "Spare"),
    }
    friend = {
        "ambush.toml": 'name = "Other Ambush"\nboard = "line"\nforces = ["gem"]',
        "gem.toml": gem.replace("Cannon H", "Cannon M"),
        "deck.toml": '[[cards]]\nname = "Target Lock"\ncopies = 19\n',
    }
    return maker, friend, {"scenario ambush", "unit gem", "unit phantom", "pack deck"}


def car_combat():
    game = "car-combat"
    car = first(game, "units")
    other = list(find_game(game).catalogue.stock().units)[1]
    chassis = json.loads(stock(game, "units", car))["chassis"]
    maker = {
        "ambush.json": stock_scenario(game, first(game, "scenarios"), forces=["Gem", other], turn_limit=3),
        "gem.json": stock(game, "units", car, name="Gem"),
        "cheap.toml": f'[[chassis]]\nname = "{chassis}"\ncost = 1\n',
        "spare.json": stock(game, "units", car, name="Spare"),
    }
    friend = {
        "ambush.json": stock_scenario(game, first(game, "scenarios")),
        "gem.json": stock(game, "units", other, name="Gem"),
        f"{other}.json": stock(game, "units", car, name="Not stock"),
        "cheap.toml": f'[[chassis]]\nname = "{chassis}"\ncost = 2\n',
    }
    return maker, friend, {"scenario ambush", "unit gem", "pack cheap"}


def fire_and_steel():
    game = "fire-and-steel"
    counter = json.loads(stock(game, "forces", "task-force"))["units"][0]
    sides = [
        {"name": "troop", "force": "troop.toml", "start": "0101 0102", "points": 50},
        {"name": "East", "force": "task-force", "start": "0505 0504", "points": 50},
    ]
    maker = {
        "ambush.json": json.dumps({"name": "Ambush", "map": "Ambush.tmj", "turns": 3, "sides": sides}),
        "Ambush.tmj": (TILED / f"{game}-sample.tmj").read_text(),
        f"tiles/{game}.tsj": (TILED / f"{game}.tsj").read_text(),
        "troop.toml": '# Two will do.\nname = "Troop"\nunits = ["gem", "gem"]\n',
        "gem.json": stock(game, "counters", "tiger", name="Gem"),
        f"{counter}.json": stock(game, "counters", counter, name="Only a stock force names me"),
    }
    maker["Ambush.tmj"] = maker["Ambush.tmj"].replace(f'"{game}.tsj"', f'"tiles/{game}.tsj"')
    friend = {
        "ambush.json": stock(game, "maps", "three-bells"),
        "troop.toml": maker["troop.toml"],
        "gem.json": stock(game, "counters", "tiger", name="Another gem"),
        "task-force.toml": 'name = "Lone"\nunits = ["tiger"]',
    }
    return (
        maker,
        friend,
        {"scenario ambush", "map ambush", "force troop", "counter gem", "pack ambush-extras"},
    )


def frame_zero():
    game = "frame-zero"
    usual = json.loads(stock(game, "scenarios", first(game, "scenarios")))
    company, field = usual["forces"][0], first(game, "battlefields")
    gem = json.loads(stock(game, "companies", company, name="Gem"))
    walls = [{"name": it.name, "bricks": 7} for it in find_game(game).catalogue.stock().structures.values()]
    scenario = {**usual, "name": "Ambush", "forces": ["gem", company], "battlefield": "yard"}
    maker = {
        "ambush.json": json.dumps(scenario),
        "gem.json": json.dumps(gem),
        "yard.json": stock(game, "battlefields", field, name="Yard"),
        "walls.json": json.dumps({"structures": walls}),
    }
    friend = {
        "gem.json": json.dumps({**gem, "name": "Other"}),
        "yard.json": stock(game, "battlefields", field, name="Other yard"),
        f"{company}.json": json.dumps({**gem, "name": "Not stock"}),
        "walls.json": json.dumps({"structures": [{**walls[0], "bricks": 9}]}),
    }
    return maker, friend, {"scenario ambush", "company gem", "battlefield yard", "pack walls"}


def frozen_thunder():
    game = "frozen-thunder"
    units = find_game(game).catalogue.stock().units
    carrier = next(
        id for id, it in units.items() if any("missile-drone" in p.load for p in it.parts.values())
    )
    sides = [
        {"name": "North", "zone": "north-edge", "units": [{"unit": "gem", "name": "gem"}]},
        {"name": "South", "zone": "south-edge", "units": ["lancer"]},
    ]
    maker = {
        "ambush.json": json.dumps({"name": "Ambush", "map": "last-stand", "turn_limit": 3, "sides": sides}),
        "gem.json": stock(game, "units", carrier, name="Gem", faction=None).replace("missile-drone", "midge"),
        "midge.json": stock(game, "units", "missile-drone", name="Midge"),
    }
    friend = {
        "gem.json": stock(game, "units", "lancer", name="Gem"),
        "midge.json": stock(game, "units", "recon-drone", name="Midge"),
        "lancer.json": stock(game, "units", "lancer", name="Not stock"),
    }
    return maker, friend, {"scenario ambush", "unit gem", "unit midge"}


FOLDERS = {
    "battlechrome": battlechrome,
    "car-combat": car_combat,
    "fire-and-steel": fire_and_steel,
    "frame-zero": frame_zero,
    "frozen-thunder": frozen_thunder,
}
