"""What the common tests need to know about Frozen Thunder."""

SHORTER = {"turn_limit": 3}
MOMENTS = 48
VETERAN_BATTLES = 10

MORE_CASES = {
    f"random-{deployment}": {
        "scenario": "random",
        "settings": {"budget": 250, "turn_limit": 5, "deployment": deployment, "first_mission": mission},
    }
    for deployment, mission in (("bear-trap", "head-hunter"), ("out-flanked", "recover-data"))
}
