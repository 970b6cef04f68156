"""How a battle is won, and what each mission asks of its player."""

from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Scenario
from hardpoint.games.frozen_thunder.play.turn import missions

BRIEFS = {
    Mission.SEARCH_AND_DESTROY: "Each enemy grav tank or ship knocked out is worth 20 more.",
    Mission.ESCORT: "Take the freighters off the map through the enemy's zone, or if that is central, keep "
    "them alive. Each cargo bay is worth 3.",
    Mission.RETREAT: "Each vehicle that leaves opposite the zone where it began is worth 10, or 20 with "
    "infantry aboard.",
    Mission.FLAGSHIP: "Knocking out the enemy's largest vehicle is worth 50 more.",
    Mission.DEEP_RAID: "Each vehicle that leaves through the enemy's zone is worth 10, or 20 if it is an "
    "armed grav tank.",
    Mission.RECOVER_ARTIFACT: "Pick up the artifact and take it off the map through your own zone, or clear "
    "the map, for 50.",
    Mission.RECOVER_DATA: "Come within 3 hexes of the spy's vehicle, then take the data off the map through "
    "your zone, for 25.",
    Mission.DEFEND_BASE: "Each point of the facility that survives is worth 1.",
    Mission.DESTROY_BASE: "Destroying the facility is worth 100.",
    Mission.HEAD_HUNTER: "Destroying the enemy's bunker is worth 50, and ends its strikes.",
}
GOALS = {
    Mission.SEARCH_AND_DESTROY: "Hunt down grav tanks and ships",
    Mission.ESCORT: "Bring your freighters through",
    Mission.RETREAT: "Get your vehicles out by the far side",
    Mission.FLAGSHIP: "Knock out the starred flagship",
    Mission.DEEP_RAID: "Break out through the enemy's zone",
    Mission.RECOVER_ARTIFACT: "Bring the artifact home",
    Mission.RECOVER_DATA: "Fetch the spy's data home",
    Mission.DEFEND_BASE: "Keep the facility standing",
    Mission.DESTROY_BASE: "Destroy the facility",
    Mission.HEAD_HUNTER: "Destroy the enemy's bunker",
}


def goal(scenario: Scenario, mission: Mission | None) -> str:
    if mission:
        return f"{GOALS[mission]}, and outscore the enemy."
    if scenario.hold_the_field:
        return f"Be the last side on the map, or lead on points after round {scenario.round_limit}."
    return f"Knock out more than you lose, by cost, within {scenario.round_limit} rounds."


def scoring(scenario: Scenario) -> str:
    words = [f"Score the cost of each enemy that you knock out, by the end of round {scenario.round_limit}."]
    if scenario.hold_the_field:
        words.append("The last side on the map wins whatever the score.")
    return " ".join(words)


def aim(scenario: Scenario, mission: Mission | None) -> str:
    words = [scoring(scenario)]
    if scenario.stakes.objectives:
        words.append("The briefing has your objectives.")
    if mission:
        words.append(f"Your mission is {missions.title(mission)}. {BRIEFS[mission]}")
    return " ".join(words)
