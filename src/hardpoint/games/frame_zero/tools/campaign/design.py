"""A frame on a roster: what it costs, what it can lose, and how it looks."""

from collections import Counter

from hardpoint.base.english import count
from hardpoint.games.frame_zero.art import dice, frames
from hardpoint.games.frame_zero.art.bricks import RED, lighter
from hardpoint.games.frame_zero.content.crews import without
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.specs import FrameSpec
from hardpoint.games.frame_zero.play.model.systems import SPLITS, WHITE_DICE, Loadout, System
from hardpoint.games.frame_zero.words.loadouts import systems_note
from hardpoint.plugin.campaigns.designs import Damage, Design, Part
from hardpoint.plugin.editor import content_of
from hardpoint.scene.draw import MUTED, document, placed

WHITES, ROCKETS = "whites", "rockets"
WHITE_WORTH, SYSTEM_WORTH, ROCKET_WORTH = 6, 7, 2
VARIANTS = (*SPLITS, System.ENVIRONMENTAL)
WIDTH, HEIGHT = 162, 108


def cost_of(systems: int, rockets: int) -> int:
    return WHITE_DICE * WHITE_WORTH + systems * SYSTEM_WORTH + rockets * ROCKET_WORTH


def _part(key: str, label: str, most: int, worth: int, *, scars: bool = False) -> Part:
    return Part(key, label, label, most, worth / 2, worth, scars)


class FrameDesign(Design):
    def __init__(self, spec: FrameSpec) -> None:
        self.spec, self.loadout = spec, loadout_of(spec.systems)
        self.name, self.cost = spec.name, cost_of(len(spec.systems), spec.rockets)
        rockets = f", with {count(spec.rockets, 'rocket')}" if spec.rockets else ""
        self.summary = f"{systems_note(self.loadout)}{rockets}."
        systems = [
            _part(kind.value, kind.capitalize(), self.loadout.count(kind), SYSTEM_WORTH, scars=True)
            for kind in self.loadout.kinds
        ]
        self.parts = [_part(WHITES, "White dice", WHITE_DICE, WHITE_WORTH), *systems]
        self.parts += [_part(ROCKETS, "Rockets", spec.rockets, ROCKET_WORTH)] * bool(spec.rockets)
        self.file = {"name": spec.name, "lone": True, "frames": [content_of(spec, "name", "systems")]}

    def lost(self, damage: Damage) -> list[str]:
        return [kind.value for kind in self.loadout.kinds for _ in range(damage.get(kind.value, 0))]

    def damage(self, left: Loadout, whites: int, rockets: int) -> Damage:
        lost = Counter(self.spec.systems) - Counter(left.names())
        return dict(lost + Counter({WHITES: WHITE_DICE - whites, ROCKETS: self.spec.rockets - rockets}))

    def unfit(self, damage: Damage) -> str:
        if damage.get(WHITES, 0) >= WHITE_DICE:
            return "no white dice"
        return "no systems" if 0 < len(self.spec.systems) <= len(self.lost(damage)) else ""

    def refuses_refit(self, new: Design) -> str:
        assert isinstance(new, FrameDesign)
        if any(kind in VARIANTS and kind not in self.loadout.kinds for kind in new.loadout.kinds):
            return "A refit cannot add a split-range weapon or an environmental system."
        return ""

    def picture(self, damage: Damage, team: int) -> str:
        """The model without the parts that it has lost, beside a tile for each system and white die."""
        left, whites = without(self.spec.systems, self.lost(damage)), WHITE_DICE - damage.get(WHITES, 0)
        rockets = self.spec.rockets - damage.get(ROCKETS, 0)
        model = frames.model(frames.parts_of(left), rockets, team)
        art = [placed(model, 108, 104, 0.86) if whites else placed(frames.wreck(team), 108, 60, 2.1)]
        tiles = dice.system_chips(self.loadout, left)
        art += [placed(tile, 16 + 26 * (n % 2), 18 + 26 * (n // 2)) for n, tile in enumerate(tiles)]
        art += [placed(dice.chip(None, n >= whites), 16 + 26 * n, 70, 0.8) for n in range(WHITE_DICE)]
        for n in range(self.spec.rockets):
            art.append(dice.sign(dice.ROCKET, lighter(RED) if n < rockets else MUTED, 13 + 16 * n, 94, 8))
        return document(WIDTH, HEIGHT, "".join(art))
