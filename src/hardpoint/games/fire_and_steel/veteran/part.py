"""The game's bots, as programs ask for them."""

from hardpoint.ai.trained import networks_of
from hardpoint.games.fire_and_steel.play.model.state import View
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.games.fire_and_steel.veteran.adviser import FireAndSteelAdviser
from hardpoint.games.fire_and_steel.veteran.choice import choose
from hardpoint.games.fire_and_steel.veteran.judge import FireAndSteelJudge
from hardpoint.games.fire_and_steel.veteran.observation import FireAndSteelObservation
from hardpoint.plugin.bots import Bots

BOTS = Bots[FireAndSteelRules, View](
    veteran=choose,
    judge=lambda: FireAndSteelJudge(networks_of(str(__package__)), iterations=24, most_rivals=3, margin=2.0),
    observation=lambda rules: FireAndSteelObservation(rules.scenario),
    adviser=lambda rules: FireAndSteelAdviser(),
)
