"""What the common tests need to know about this game."""

SHORTER = {"clock": 4}
MOMENTS = 70
BOTS_ONLY = ["defend", "attack", "spot"]  # a person puts a die on the action, and then plays that one
MORE_CASES = {
    "small-table": {
        "settings": {"battlefield": "kitchen-table", "players": 4, "clock": 4, "keep_initiative": True}
    },
}
