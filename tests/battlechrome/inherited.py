"""What BattleChrome adds to the common tests."""

MORE_CASES = {
    "two-against-two": {"scenario": "battery", "teams": [0, 0, 1, 1]},
    "three-teams-of-two": {"teams": [0, 1, 2, 0, 1, 2], "settings": {"turn_limit": 12}},
    "arena-duel": {"scenario": "arena", "settings": {"players": 2}},
}
MOMENTS = 160
VETERAN_BATTLES = 20
