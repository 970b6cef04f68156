"""The game's bots, as programs ask for them."""

from pathlib import Path

from hardpoint.games.fire_and_steel.play.model.state import View
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.games.fire_and_steel.veteran.adviser import FireAndSteelAdviser
from hardpoint.games.fire_and_steel.veteran.choice import choose
from hardpoint.games.fire_and_steel.veteran.judge import FireAndSteelJudge
from hardpoint.games.fire_and_steel.veteran.observation import FireAndSteelObservation
from hardpoint.plugin.bots import Bots

BOTS = Bots[FireAndSteelRules, View](
    veteran=choose,
    judge=FireAndSteelJudge,
    observation=lambda rules: FireAndSteelObservation(rules.scenario),
    adviser=lambda rules: FireAndSteelAdviser(),
    network=Path(__file__).with_name("ace.safetensors"),
)
