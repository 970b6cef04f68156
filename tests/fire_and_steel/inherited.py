"""What the common tests need to know about Fire and Steel."""

from pathlib import Path

from hardpoint.testing import Suite

SUITE = Suite(
    "fire-and-steel",
    records=Path(__file__).parent / "records",
    more_cases={
        "every-objective": {"scenario": str(Path(__file__).parent / "objectives.toml")},
        "every-kind-of-counter": {
            "scenario": "skirmish",
            "forces": [
                {"units": ["warthog", "raiden", "truck", "rifles", "missile-team", "buran"]},
                {"units": ["gorsky", "tombo", "mongul", "phoenix", "skimmer"]},
            ],
            "settings": {"map": "port-amber", "turns": 6},
        },
    },
)
