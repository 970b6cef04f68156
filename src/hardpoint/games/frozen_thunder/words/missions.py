"""How a battle is won, and what each mission asks of its player."""

from hardpoint.games.frozen_thunder.play.model.scenario import Scenario
from hardpoint.games.frozen_thunder.play.turn import missions

BRIEFS = [
    "",
    "Each enemy grav tank or ship knocked out is worth 20 more.",
    "Take the freighters off the map through the enemy's zone, or if that is central, keep them alive. "
    "Each cargo bay is worth 3.",
    "Each vehicle that leaves by the side opposite your zone is worth 10, or 20 with infantry aboard.",
    "Knocking out the enemy's largest vehicle is worth 50 more.",
    "Each vehicle that leaves through the enemy's zone is worth 10, or 20 if it is an armed grav tank.",
    "Pick up the artifact and take it off the map through your own zone, or clear the map, for 50.",
    "Come within 3 hexes of the spy's vehicle, then take the data off the map through your zone, for 25.",
    "Each point of the facility that survives is worth 1.",
    "Destroying the facility is worth 100.",
    "Destroying the enemy's bunker is worth 50, and ends its strikes.",
]


def aim(scenario: Scenario, mission: int) -> str:
    words = [f"Score the cost of each enemy that you knock out, by the end of round {scenario.round_limit}."]
    if scenario.hold_the_field:
        words.append("The last side on the map wins whatever the score.")
    if mission > 0:
        words.append(f"Your mission is {missions.NAMES[mission]}. {BRIEFS[mission]}")
    return " ".join(words)
