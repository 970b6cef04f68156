"""Random drivers seldom hit each other, so their battles run to the limit: keep it short."""

from pathlib import Path

from hardpoint.testing import Suite

SUITE = Suite(
    "car-combat",
    records=Path(__file__).parent / "records",
    shorter={"turn_limit": 8},
    more_cases={"objectives": {"scenario": str(Path(__file__).parent / "every-objective.toml")}},
)
