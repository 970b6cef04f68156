"""The faces of the cards."""

from functools import lru_cache

from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain
from hardpoint.games.battlechrome.play.model.parts import ByKind, FrameType, System
from hardpoint.games.battlechrome.scene.figures import figure, height
from hardpoint.games.battlechrome.words import card_text
from hardpoint.scene.draw import (
    INK,
    MUTED,
    NIGHT,
    box,
    markup,
    only_on,
    paragraph,
    placed,
    text,
    tinted,
    window,
)

SYSTEM = (120, 150)
ACTION = (150, 210)
TERRAIN = (200, 280)

FACE = "#1c2738"
WEAPON, DEFENCE, PASSIVE = "#ff9a62", "#6cc8ff", "#8fdc8a"
ACTION_COLOURS = {
    "red": "#ff7a6b",
    "blue": "#6cb6ff",
    "purple": "#c59bff",
    "green": "#7ddc8a",
    "gold": "#ffd45e",
}
MOMENTS = {
    "red": "ATTACK",
    "blue": "DEFEND",
    "purple": "ATTACK OR DEFEND",
    "green": "BAD LUCK",
    "gold": "TACTIC",
}


def _plate(size: tuple[int, int], colour: str) -> str:
    return box(1.5, 1.5, size[0] - 3, size[1] - 3, FACE, 9, stroke=colour, stroke_width=3)


def _stops(by_kind: ByKind) -> str:
    least, most = min(by_kind.values(), default=0), max(by_kind.values(), default=0)
    return f"{most}" if least == most else f"{least}–{most}"


def _ratings(system: System) -> tuple[str, str]:
    """The two short lines that can still be read on a small card."""
    if weapon := system.weapon:
        return (
            f"Range {card_text.ranges(weapon)}",
            f"Acc {weapon.accuracy} · {card_text.weapon_effect(weapon)}",
        )
    if defence := system.defence:
        if defence.silhouette:
            return "Defence", f"{signed(defence.silhouette)} to hit"
        hits = f"×{defence.hits}" if defence.hits > 1 else ""
        return "Defence", f"Stops {_stops(defence.stops)}{hits}"
    passive = system.passive
    assert passive is not None
    ratings = {"to hit": passive.silhouette, "Speed": passive.speed, "Integrity": passive.integrity}
    best = [f"{signed(amount)} {name}" for name, amount in ratings.items() if amount]
    return "Passive", best[0] if best else f"Stops {_stops(passive.armor)}"


@lru_cache(maxsize=512)
def system_face(system: System, dimmed: bool = False) -> str:
    colour = WEAPON if system.weapon else DEFENCE if system.defence else PASSIVE
    first, second = _ratings(system)
    return markup(
        _plate(SYSTEM, colour),
        paragraph(system.name, 6, 5, 108, 41, 18, bold=True),
        placed(tinted(art.icon(system.art), colour), 32, 46, 0.875),
        text(first, 60, 120, 17, MUTED, room=108),
        text(second, 60, 140, 18, colour, bold=True, room=108),
        box(0, 0, *SYSTEM, NIGHT, 10, opacity=0.55) if dimmed else "",
    )


def hit_face(hit: int, roll: int, damage: int) -> str:
    colour = WEAPON if damage else MUTED
    return markup(
        _plate(SYSTEM, colour),
        text(f"Hit {hit + 1}", 60, 28, 19, bold=True),
        text(f"rolled {roll}", 60, 50, 16, MUTED),
        text(f"{damage}", 60, 110, 54, colour, bold=True),
        text("Damage", 60, 136, 18, colour, bold=True),
    )


@lru_cache(maxsize=8)
def back(colour: str) -> str:
    return markup(
        _plate(SYSTEM, "#3d4d69"),
        placed(tinted(art.icon("gear"), colour), 28, 43),
        box(4, 4, 112, 142, FACE, 7, opacity=0.45),
    )


@lru_cache(maxsize=64)
def frame_face(frame: FrameType, team: int) -> str:
    return markup(
        _plate(SYSTEM, INK),
        paragraph(frame.name, 6, 5, 108, 41, 18, bold=True),
        placed(figure(frame, [], team), 60, 122, 72 / height(frame)),
        text(f"Con {frame.control} · Sil {signed(frame.silhouette)}", 60, 141, 16, MUTED, room=108),
    )


@lru_cache(maxsize=256)
def action_face(card: Card) -> str:
    colour = ACTION_COLOURS[card.colour]
    effect, small_print = card_text.card_effect(card), card_text.card_small_print(card)
    return markup(
        _plate(ACTION, colour),
        box(1.5, 1.5, 147, 32, colour, 9),
        box(1.5, 20, 147, 14, colour),
        text(card.name, 75, 24, 18, NIGHT, bold=True, room=138),
        only_on(
            "fine",
            placed(tinted(art.icon(card.art), colour), 47, 38, 0.875),
            paragraph(effect, 8, 96, 134, 50 if small_print else 90, 16, bold=True),
            paragraph(small_print, 7, 147, 136, 43, 12, MUTED),
            text(MOMENTS[card.colour], 75, 202, 10.5, colour, bold=True),
        ),
        only_on(
            "coarse",
            placed(tinted(art.icon(card.art), colour), 40, 38, 1.1),
            paragraph(effect, 6, 110, 138, 94, 25, bold=True),
        ),
    )


@lru_cache(maxsize=256)
def terrain_face(terrain: Terrain, label: str, cropped: bool = False) -> str:
    """A cropped one is 180 high, for a board with several rows."""
    width, tall = TERRAIN[0], 180 if cropped else TERRAIN[1]
    rules = card_text.terrain_rules(terrain)
    foot = 34 if cropped else 46
    return markup(
        window(art.landscape(terrain.art), 0, 70 if cropped else 0, width, tall),
        box(0, 0, width, 30, NIGHT, opacity=0.72),
        only_on(
            "fine",
            text(label, 9, 21, 17, anchor="start", bold=True, room=148),
            text(f"★{terrain.strategic}", 192, 21, 16, "#ffd45e", anchor="end", bold=True),
            box(0, tall - foot, width, foot, NIGHT, opacity=0.78),
            paragraph(", ".join(rules) or "No special rules", 5, tall - foot + 2, 190, foot - 4, 14.5),
        ),
        only_on(
            "coarse",
            box(0, 0, width, 46, NIGHT, opacity=0.6),
            text(terrain.name, 100, 34, 34, bold=True, room=192),
        ),
        box(0, 0, width, tall, "none", 5, stroke=NIGHT, stroke_width=4),
    )
