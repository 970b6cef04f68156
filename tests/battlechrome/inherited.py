"""What BattleChrome adds to the common tests."""

from pathlib import Path

from hardpoint.testing import Suite

SUITE = Suite(
    "battlechrome",
    records=Path(__file__).parent / "records",
    more_cases={
        "two-against-two": {"scenario": "battery", "teams": [0, 0, 1, 1]},
        "three-teams-of-two": {"teams": [0, 1, 2, 0, 1, 2], "settings": {"turn_limit": 12}},
        "arena-duel": {"scenario": "arena", "settings": {"players": 2}},
        "uneven-and-untimed": {"settings": {"budget": [25, 45], "generation": [None, 2], "turn_limit": None}},
        "every-objective": {"scenario": str(Path(__file__).parent / "every_objective.toml")},
    },
    moments=160,
    veteran_battles=20,
)
