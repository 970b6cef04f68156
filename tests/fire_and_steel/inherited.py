"""What the common tests need to know about Fire and Steel."""

MORE_CASES = {
    "every-kind-of-counter": {
        "scenario": "skirmish",
        "forces": [
            {"units": ["warthog", "raiden", "truck", "rifles", "missile-team", "buran"]},
            {"units": ["gorsky", "tombo", "mongul", "phoenix", "skimmer"]},
        ],
        "settings": {"map": "port-amber", "turns": 6},
    }
}
