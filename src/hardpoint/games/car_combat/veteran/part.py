"""The game's bots, as programs ask for them."""

from pathlib import Path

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
    judge=CarCombatJudge,
    adviser=lambda rules: CarCombatAdviser(),
    observation=lambda rules: CarCombatObservation(rules.mission),
    network=Path(__file__).with_name("ace.safetensors"),
)
