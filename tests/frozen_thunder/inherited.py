"""What the common tests need to know about Frozen Thunder."""

from pathlib import Path

from hardpoint.testing import Suite

SUITE = Suite(
    "frozen-thunder",
    records=Path(__file__).parent / "records",
    shorter={"turn_limit": 3},
    moments=48,
    veteran_battles=10,
    more_cases={
        f"random-{deployment}": {
            "scenario": "random",
            "settings": {"budget": 250, "turn_limit": 5, "deployment": deployment, "first_mission": mission},
        }
        for deployment, mission in (("bear-trap", "head-hunter"), ("out-flanked", "recover-data"))
    }
    | {"every-objective": {"scenario": str(Path(__file__).parent / "objectives.toml")}},
)
