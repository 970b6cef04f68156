"""The game's bots, as programs ask for them."""

from hardpoint.ai.trained import networks_of
from hardpoint.games.car_combat.play.model.state import View
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.games.car_combat.veteran.adviser import CarCombatAdviser
from hardpoint.games.car_combat.veteran.choice import choose
from hardpoint.games.car_combat.veteran.judge import CarCombatJudge
from hardpoint.games.car_combat.veteran.observation import CarCombatObservation
from hardpoint.plugin.bots import Bots

BOTS = Bots[CarCombatRules, View](
    veteran=choose,
    blunders=25,
    judge=lambda: CarCombatJudge(networks_of(str(__package__)), iterations=48, most_rivals=5, margin=2.0),
    adviser=lambda rules: CarCombatAdviser(),
    observation=lambda rules: CarCombatObservation(rules.mission),
)
