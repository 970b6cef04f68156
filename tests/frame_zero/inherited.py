"""What the common tests need to know about this game."""

from pathlib import Path

from hardpoint.testing import Suite

SUITE = Suite(
    "frame-zero",
    records=Path(__file__).parent / "records",
    shorter={"clock": 4},
    moments=70,
    bots_only=["defend", "attack", "spot"],  # a person puts a die on the action, and then plays that one
    more_cases={
        "objectives": {"scenario": str(Path(__file__).parent / "every-objective.toml")},
        "small-table": {
            "settings": {"battlefield": "kitchen-table", "players": 4, "clock": 4, "keep_initiative": True}
        },
    },
)
