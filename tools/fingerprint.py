"""Play seeded battles of every scenario, and print a digest of all that can be seen of each.

python tools/fingerprint.py [--few] [GAME]...

Two builds, or two commits, play the same battles if they print the same lines.
`--few` keeps to each game's first scenario.
"""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.plugin.registry import find_game

LOOKS_AT = (0, 3, 10, 30, 100)  # the actions before which the table is drawn, imagined and reloaded


def look(game_id: str, battle: Battle, seat: int) -> list[object]:
    """Uncompiled code calls the compiled rules here, and they check their arguments' types."""
    game, view, options = find_game(game_id), referee_of(battle).view(seat), battle.options(seat)
    with tempfile.TemporaryDirectory() as folder:
        battle.save(Path(folder, "record.json"))
        reloaded = hardpoint.load(Path(folder, "record.json"))
    game.table.scene(view, options)
    game.table.preview(view, options[0])
    return [
        [[str(option), option.to_json()] for option in options],
        [twin.view(seat) for twin in (battle, battle.copy(), battle.imagine(seat, 1), reloaded)],
    ]


def recorded(game_id: str, scenario: str, seed: int, first_bot: str) -> list[object]:
    battle = hardpoint.new(game_id, scenario=scenario, seed=seed)
    bots = [hardpoint.bot("random" if seat else first_bot, seed + seat) for seat in range(battle.seats)]
    seen, actions = [], 0
    while battle.waiting:
        seat = battle.waiting[0]
        if actions in LOOKS_AT:
            seen.append(look(game_id, battle, seat))
        battle.play(seat, bots[seat].choose(battle, seat))
        actions += 1
    events, view = battle.events(0), referee_of(battle).view(0)
    for event in events:
        find_game(game_id).table.effects(view, referee_of(battle).rules.read_event(event))
    return [*seen, events, referee_of(battle).record_json()]


def unrecorded(game_id: str, scenario: str, seed: int, bot: str) -> list[object]:
    battle = hardpoint.new(game_id, scenario=scenario, seed=seed, record=False)
    decisions = play_out(battle, [hardpoint.bot(bot, seed + seat) for seat in range(battle.seats)])
    return [decisions, repr(battle.result), battle.view(0)]


def main(game_ids: list[str], *, few: bool) -> None:
    for game_id in game_ids or hardpoint.game_ids():
        scenarios = [scenario.id for scenario in find_game(game_id).scenarios()][: 1 if few else None]
        battles = [(recorded, scenario, seed, "veteran") for seed, scenario in enumerate(scenarios)]
        battles += [(unrecorded, scenario, seed, "random") for seed, scenario in enumerate(scenarios)]
        if not few:
            battles += [(unrecorded, scenarios[0], seed, "veteran") for seed in range(3)]
            battles.append((recorded, scenarios[0], 0, "ace:4"))
        for play, scenario, seed, bot in battles:
            seen = json.dumps(play(game_id, scenario, seed, bot), sort_keys=True)
            digest = hashlib.sha256(seen.encode()).hexdigest()[:16]
            print(game_id, scenario, play.__name__, bot, seed, digest, flush=True)


if __name__ == "__main__":
    main([word for word in sys.argv[1:] if word != "--few"], few="--few" in sys.argv)
