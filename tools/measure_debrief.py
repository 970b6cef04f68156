"""Measures the debrief: see docs/debrief.md.

python tools/measure_debrief.py pace GAME
python tools/measure_debrief.py reliability GAME... [--scenario ID] [--battles N] [--effort SHARE]
"""

import argparse
import time
from typing import Any

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.debrief import advice, chances, findings
from hardpoint.debrief.effort import Meter, size_of
from hardpoint.engine.battle import referee_of
from hardpoint.engine.record import Record
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game

BANDS = [(0.5, 0.65), (0.65, 0.8), (0.8, 0.95), (0.95, 1.01)]


def fought(game: str, scenario: str | None, seed: int) -> tuple[Rules[Any, Any], Record]:
    battle = hardpoint.new(game, scenario=scenario, seed=seed)
    play_out(battle, [hardpoint.bot("veteran", seed + seat) for seat in range(battle.seats)])
    referee = referee_of(battle)
    assert referee.record is not None
    return referee.rules, referee.record


def pace(game_id: str) -> None:
    """The `Pace` for the game's `Tools`. Run it in the pure build."""
    game, battles = find_game(game_id), [fought(game_id, None, seed) for seed in range(3)]
    size = max(size_of(record) for _, record in battles)
    playing, searching = [0.0, 0.0], [0.0, 0.0]  # choices, and seconds
    for rules, record in battles:
        points = findings.survey(rules, record).points
        meter, began = Meter(game, record, 1), time.process_time()
        for point in points[:-1:3]:
            chances.roll_outs(rules, record, point.place, meter, meter.spent + 100)
        playing = [playing[0] + meter.choices, playing[1] + time.process_time() - began]
        _, doubts = advice.doubts_of(rules, record, 0)
        meter, began = Meter(game, record, 1), time.process_time()
        for doubt in doubts[:: len(doubts) // 4 + 1]:
            advice.Coach(doubt.imagined.rules, meter).first_look(doubt)
        searching = [searching[0] + meter.choices, searching[1] + time.process_time() - began]
    rates = [round(choices / seconds) for choices, seconds in (playing, searching)]
    print(f"{game_id}: Pace(playing={rates[0]}, searching={rates[1]}, size={size})")


def reliability(game: str, scenario: str | None, battles: int, effort: float) -> None:
    """A row of Markdown: what the favourite was given, and what it won, in each band of chances."""
    pairs: list[tuple[float, float]] = []
    for seed in range(battles):
        *earlier, last = findings.debrief(*fought(game, scenario, seed), [], effort)["graph"]
        for point in earlier:
            assert point["chances"] and last["chances"]
            favourite = point["chances"].index(max(point["chances"]))
            pairs.append((point["chances"][favourite], last["chances"][favourite]))
    cells = []
    for low, high in BANDS:
        band = [pair for pair in pairs if low <= pair[0] < high]
        said, won = (sum(pair[at] for pair in band) / max(1, len(band)) for at in (0, 1))
        cells.append(f"{said:.0%}, {won:.0%} ({len(band)})" if band else "")
    brier = sum((said - won) ** 2 for said, won in pairs) / len(pairs)
    print(
        f"| {find_game(game).name} | {battles} | {effort} | {' | '.join(cells)} | {brier:.2f} |", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["pace", "reliability"])
    parser.add_argument("games", nargs="+")
    parser.add_argument("--scenario")
    parser.add_argument("--battles", type=int, default=40)
    parser.add_argument("--effort", type=float, default=1.0, help="as a share of a real debrief's")
    flags = parser.parse_args()
    for game in flags.games:
        if flags.what == "pace":
            pace(game)
        else:
            reliability(game, flags.scenario, flags.battles, flags.effort)


if __name__ == "__main__":
    main()
