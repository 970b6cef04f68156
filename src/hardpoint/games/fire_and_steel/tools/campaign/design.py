"""A counter on a roster: what its steps are worth, how it looks, and how it may be refitted."""

from math import ceil

from hardpoint.games.fire_and_steel.art.counter import RED, SIZE, face
from hardpoint.games.fire_and_steel.content.edges import BEST_DEFENCE
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.content.specs import CounterSpec
from hardpoint.games.fire_and_steel.play.model.counters import WEAPONS
from hardpoint.games.fire_and_steel.words.describe import counter_summary
from hardpoint.plugin.campaigns.designs import Damage, Design, Part
from hardpoint.plugin.editor import content_of
from hardpoint.scene.draw import document, placed
from hardpoint.scene.hex_shapes import stroked

STEPS = "steps"
IN_STEPS = 0.9  # the share of a counter's cost that its steps divide between them
DEFENCES = ("silhouette", "armor")
# What a refit adds to the cost, for each point of a rating and for each new red number.
DEARER = {"speed": 0.06, **dict.fromkeys(DEFENCES, 0.25), **dict.fromkeys(WEAPONS, 0.1)}
DEARER_RED = 0.3
WIDTH, HEIGHT = 162, 108
CROSS = "M-36-36L36 36M-36 36L36-36"


class CounterDesign(Design):
    def __init__(self, spec: CounterSpec) -> None:
        self.spec, self.counter = spec, make_counter(spec)
        self.name, self.summary, self.cost = spec.name, counter_summary(self.counter), max(1, spec.cost)
        worth = self.cost * IN_STEPS / self.counter.dots
        self.parts = [Part(STEPS, "Steps", "Steps", self.counter.dots, worth / 2, worth)]
        self.file = content_of(spec.model_copy(update={"id": None, "source": None}))

    def unfit(self, damage: Damage) -> str:
        return "no steps left" if damage.get(STEPS, 0) >= self.counter.dots else ""

    def refuses_refit(self, new: Design) -> str:
        assert isinstance(new, CounterDesign)
        if _build(new.spec) != _build(self.spec):
            return "A refit changes ratings, but not a counter's kind, modes, Move Types or number of steps."
        steps = [
            pair
            for was, now in zip(self.spec.modes, new.spec.modes, strict=True)
            for pair in zip(was.steps, now.steps, strict=True)
        ]
        least = float(self.cost)
        for rating, share in DEARER.items():
            raised = [(getattr(was, rating), getattr(now, rating)) for was, now in steps]
            if rating in DEFENCES and any(now > max(was, BEST_DEFENCE) for was, now in raised):
                return f"A refit cannot raise {rating.capitalize()} past {BEST_DEFENCE}."
            least *= (1 + share) ** max(0, *(now - was for was, now in raised))
        least *= (1 + DEARER_RED) ** len({one for was, now in steps for one in now.red if one not in was.red})
        fair = ceil(round(least, 6))
        return f"With those ratings its Cost must be at least {fair}." if new.cost < fair else ""

    def picture(self, damage: Damage, team: int) -> str:
        """The counter as it stands. Beside it, while it is damaged, is what replacements would restore."""
        lost = damage.get(STEPS, 0)
        now, whole = face(self.counter, 0, team, lost), face(self.counter, 0, team)
        if self.unfit(damage):
            now = f'<g opacity="0.45">{now}</g>{stroked(CROSS, RED, 7)}'
        if not lost:
            return document(WIDTH, HEIGHT, placed(now, WIDTH / 2, HEIGHT / 2))
        ghost = placed(f'<g opacity="0.55">{whole}</g>', WIDTH - 27, HEIGHT / 2, 0.48)
        return document(WIDTH, HEIGHT, placed(now, SIZE / 2 + 3, HEIGHT / 2) + ghost)


def _build(spec: CounterSpec) -> object:
    return spec.battleframe, spec.truck, [(set(mode.move), len(mode.steps)) for mode in spec.modes]
