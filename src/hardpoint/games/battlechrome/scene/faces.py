"""The faces of the cards."""

from functools import lru_cache

from hardpoint.base.english import count
from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain
from hardpoint.games.battlechrome.play.model.parts import ByKind, FrameType, System
from hardpoint.games.battlechrome.scene.figures import figure, height
from hardpoint.games.battlechrome.words import card_text
from hardpoint.scene import draw

SYSTEM = (120, 150)
ACTION = (150, 210)
TERRAIN = (200, 280)

FACE = "#1c2738"
WEAPON, DEFENCE, PASSIVE = "#ff9a62", "#6cc8ff", "#8fdc8a"
ACTION_COLOURS = {  # the paint, and the moment that it stands for
    "red": ("#ff7a6b", "ATTACK"),
    "blue": ("#6cb6ff", "DEFEND"),
    "purple": ("#c59bff", "ATTACK OR DEFEND"),
    "green": ("#7ddc8a", "BAD LUCK"),
    "gold": ("#ffd45e", "TACTIC"),
}


def _plate(size: tuple[int, int], colour: str) -> str:
    return draw.box(1.5, 1.5, size[0] - 3, size[1] - 3, FACE, 9, stroke=colour, stroke_width=3)


def _stops(by_kind: ByKind) -> str:
    least, most = min(by_kind.values(), default=0), max(by_kind.values(), default=0)
    return f"{most}" if least == most else f"{least}–{most}"


def _ratings(system: System) -> list[str]:
    """The short lines that can still be read on a small card. The last is the chief one."""
    if weapon := system.weapon:
        effect = card_text.weapon_effect(weapon)
        return [f"Range {card_text.ranges(weapon)}", f"Accuracy {weapon.accuracy}", effect]
    if defence := system.defence:
        if defence.silhouette:
            return ["Defence", f"{signed(defence.silhouette)} to be hit"]
        hits = f"On {count(defence.hits, 'hit')}" if defence.hits else "On each hit"
        return ["Defence", hits, f"Stops {_stops(defence.stops)}"]
    passive = system.passive
    assert passive is not None
    ratings = {"to be hit": passive.silhouette, "Speed": passive.speed, "Integrity": passive.integrity}
    best = [f"{signed(amount)} {name}" for name, amount in ratings.items() if amount]
    return ["Passive", best[0]] if best else ["Passive", "On each hit", f"Stops {_stops(passive.armor)}"]


def system_colour(system: System) -> str:
    return WEAPON if system.weapon else DEFENCE if system.defence else PASSIVE


@lru_cache(maxsize=512)
def system_face(system: System, dimmed: bool = False) -> str:
    colour = system_colour(system)
    *lesser, chief = _ratings(system)
    scale = 0.875 if len(lesser) == 1 else 0.66
    return draw.markup(
        _plate(SYSTEM, colour),
        draw.paragraph(system.name, 6, 5, 108, 41, 18, bold=True),
        draw.placed(draw.tinted(art.icon(system.art, system.picture), colour), 60 - 32 * scale, 46, scale),
        *(
            draw.text(line, 60, 122 - 18 * up, 17, draw.MUTED, room=108)
            for up, line in enumerate(lesser[::-1])
        ),
        draw.text(chief, 60, 141, 18, colour, bold=True, room=108),
        draw.box(0, 0, *SYSTEM, draw.NIGHT, 10, opacity=0.55) if dimmed else "",
    )


def hit_face(hit: int, roll: int, damage: int) -> str:
    colour = WEAPON if damage else draw.MUTED
    return draw.markup(
        _plate(SYSTEM, colour),
        draw.text(f"Hit {hit + 1}", 60, 28, 19, bold=True),
        draw.text(f"rolled {roll}", 60, 50, 16, draw.MUTED),
        draw.text(f"{damage}", 60, 110, 54, colour, bold=True),
        draw.text("Damage", 60, 136, 18, colour, bold=True),
    )


@lru_cache(maxsize=8)
def back(colour: str) -> str:
    return draw.markup(
        _plate(SYSTEM, "#3d4d69"),
        draw.placed(draw.tinted(art.icon("gear"), colour), 28, 43),
        draw.box(4, 4, 112, 142, FACE, 7, opacity=0.45),
    )


@lru_cache(maxsize=64)
def frame_face(frame: FrameType, team: int) -> str:
    return draw.markup(
        _plate(SYSTEM, draw.INK),
        draw.paragraph(frame.name, 6, 5, 108, 41, 18, bold=True),
        draw.placed(figure(frame, [], team), 60, 107, 58 / height(frame)),
        draw.text(f"Control {frame.control}", 60, 124, 16, draw.MUTED, room=108),
        draw.text(f"Silhouette {signed(frame.silhouette)}", 60, 141, 16, draw.MUTED, room=108),
    )


@lru_cache(maxsize=256)
def action_face(card: Card) -> str:
    colour, moment = ACTION_COLOURS[card.colour]
    effect, small_print = card_text.card_effect(card), card_text.card_small_print(card)
    return draw.markup(
        _plate(ACTION, colour),
        draw.box(1.5, 1.5, 147, 32, colour, 9),
        draw.box(1.5, 20, 147, 14, colour),
        draw.text(card.name, 75, 24, 18, draw.NIGHT, bold=True, room=138),
        draw.only_on(
            "fine",
            draw.placed(draw.tinted(art.icon(card.art, card.picture), colour), 47, 38, 0.875),
            draw.paragraph(effect, 8, 96, 134, 50 if small_print else 90, 16, bold=True),
            draw.paragraph(small_print, 7, 147, 136, 43, 12, draw.MUTED),
            draw.text(moment, 75, 202, 10.5, colour, bold=True),
        ),
        draw.only_on(
            "coarse",
            draw.placed(draw.tinted(art.icon(card.art, card.picture), colour), 40, 38, 1.1),
            draw.paragraph(effect, 6, 110, 138, 94, 25, bold=True),
        ),
    )


def _in_brief(rules: list[str]) -> str:
    """A phone has room for one short rule. The card's tip has them all."""
    if len(rules) == 1 and len(rules[0]) <= 14:
        return rules[0]
    return f"{count(len(rules), 'effect')}…" if rules else "No effects"


@lru_cache(maxsize=256)
def terrain_face(terrain: Terrain, cropped: bool = False) -> str:
    """A cropped one is 180 high, for a board with several rows."""
    width, tall = TERRAIN[0], 180 if cropped else TERRAIN[1]
    rules = card_text.terrain_rules(terrain)
    foot = 34 if cropped else 46
    return draw.markup(
        draw.window(art.landscape(terrain.art, terrain.picture), 0, 70 if cropped else 0, width, tall),
        draw.box(0, 0, width, 30, draw.NIGHT, opacity=0.72),
        draw.only_on(
            "fine",
            draw.text(terrain.name, 9, 21, 17, anchor="start", bold=True, room=148),
            draw.text(f"★{terrain.strategic}", 192, 21, 16, "#ffd45e", anchor="end", bold=True),
            draw.box(0, tall - foot, width, foot, draw.NIGHT, opacity=0.78),
            draw.paragraph(", ".join(rules) or "No special rules", 5, tall - foot + 2, 190, foot - 4, 14.5),
        ),
        draw.only_on(
            "coarse",
            draw.box(0, 0, width, 46, draw.NIGHT, opacity=0.6),
            draw.text(terrain.name, 100, 34, 34, bold=True, room=192),
            draw.box(0, tall - foot, width, foot, draw.NIGHT, opacity=0.78),
            draw.text(_in_brief(rules), 100, tall - foot / 2 + 10, 30, room=190),
        ),
        draw.box(0, 0, width, tall, "none", 5, stroke=draw.NIGHT, stroke_width=4),
    )
