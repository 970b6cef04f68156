"""What each mission asks of its player."""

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
