"""The four kinds of card, and their pages. Whatever the screen tells by colour is told here in words."""

from collections.abc import Iterator
from functools import partial

from hardpoint.base.english import capitalised, listed
from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome import art
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_card, make_terrain
from hardpoint.games.battlechrome.content.setup import limits_of
from hardpoint.games.battlechrome.content.specs import Settings
from hardpoint.games.battlechrome.play.legality import money, part_price, price
from hardpoint.games.battlechrome.play.model.deck import Amount, Card, Terrain
from hardpoint.games.battlechrome.play.model.parts import Design, System, names
from hardpoint.games.battlechrome.play.model.service import Service
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.scene.faces import ACTION_COLOURS
from hardpoint.games.battlechrome.scene.figures import figure, height
from hardpoint.games.battlechrome.tools.sheets.reference import reference_page
from hardpoint.games.battlechrome.words import card_text
from hardpoint.plugin.printer import Brief, Extra, Printer, PrintJob
from hardpoint.scene.paper.backs import backed, card_back
from hardpoint.scene.paper.cutting import POKER, Face, cut_outs
from hardpoint.scene.paper.greys import greyed, negative
from hardpoint.scene.paper.page import BLACK, DARK, RULE, TINT, Box, Page
from hardpoint.scene.paper.parts import figures, ticks

ICON = Box(-2, -2, 68, 68)
HORIZON = Box(0, 95, 200, 100)


def _plate(page: Page, card: Box, name: str, kind: str) -> Box:
    """Returns the room under the name, 53 by 65."""
    border = card.inset(3)
    page.frame(border, BLACK, 0.45, radius=2.5)
    inner = border.inset(2, 1.5)
    page.fit(kind.upper(), inner.band(0, 3.4), 7, "middle", bold=True, ink=DARK)
    page.fit(name, inner.band(3.4, 9), 14, "middle", bold=True)
    page.underline(inner.band(0, 12.8), BLACK, 0.3)
    return inner.below(14)


def _sentences(lines: list[str]) -> str:
    return "\n".join(f"{capitalised(line)}." for line in lines)


def _cost(amount: float, generation_prices: bool) -> str:
    return f"{'Arena cost' if generation_prices else 'Cost'} {money(amount)}"


def frame_card(design: Design, generation_prices: bool, page: Page, card: Box) -> None:
    frame = design.frame
    room = _plate(page, card, design.name, "Frame")
    tall = height(frame)
    mech = greyed(figure(frame, design.systems, 0))
    page.picture(mech, Box(-tall * 0.7, -tall * 1.2, tall * 1.5, tall * 1.24), room.band(0, 41), crop=True)
    page.fit(frame.name, room.band(41, 6), 10, "middle", bold=True)
    ratings = {
        "Control": frame.control,
        "Silhouette": signed(frame.silhouette),
        "Integrity": frame.integrity,
        "Hardpoints": frame.hardpoints,
    }
    figures(page, room.band(48, 11.5), list(ratings.items()))
    bare, whole = part_price(frame, frame, generation_prices), price(design, generation_prices)
    cost = f"Generation {frame.generation} · {_cost(bare, generation_prices)}, or {money(whole)} with Systems"
    page.fit(cost, room.below(60.5), 7, "middle", ink=DARK)


def system_card(system: System, design: Design, generation_prices: bool, page: Page, card: Box) -> None:
    weapon = system.weapon
    roles = [f"{weapon.kind} weapon"] if weapon else []
    roles += ["Defence"] * bool(system.defence) + ["Passive"] * bool(system.passive)
    room = _plate(page, card, system.name, " · ".join(roles))
    page.picture(negative(art.icon(system.art, system.picture)), ICON, room.band(1, 22))
    rules = card_text.system_rules(system)
    if weapon:
        ratings = {
            "Range": card_text.ranges(weapon),
            "Accuracy": weapon.accuracy,
            "Web" if weapon.webs else "Damage": "Integrity" if weapon.damage is None else weapon.damage,
            "Shots": weapon.rate,
        }
        figures(page, room.band(25, 12), list(ratings.items()), 15)
        page.fit(_sentences(rules[1:]), room.band(38, 14), 9, "middle")
    else:
        page.fit(_sentences(rules), room.band(25, 27), 11.5, "middle", bold=True)
    cost = _cost(part_price(system, design.frame, generation_prices), generation_prices)
    facts = f"Mass {system.mass} · Generation {system.generation} · {cost}"
    page.fit(facts + (" · Unique" if system.unique else ""), room.band(53, 4.5), 8, "middle")
    page.underline(room.band(0, 58), RULE)
    page.fit(design.name, room.below(58.5), 7, "middle", ink=DARK)


def action_card(action: Card, page: Page, card: Box) -> None:
    room = _plate(page, card, action.name, f"Action · {action.colour}")
    page.picture(negative(art.icon(action.art, action.picture)), ICON, room.band(1, 21))
    page.fit(card_text.card_effect(action), room.band(23, 17), 12, "middle", bold=True)
    page.fit(card_text.card_small_print(action, every_moment=True), room.band(40, 17.5), 8.5, "middle")
    label = room.below(58.5)
    page.frame(label, BLACK, 0.25, fill=TINT, radius=1.5)
    _, moment = ACTION_COLOURS[action.colour]
    page.fit(moment, label, 10, "middle", bold=True)


def terrain_card(terrain: Terrain, page: Page, card: Box) -> None:
    room = _plate(page, card, terrain.name, f"Terrain · {terrain.zone}")
    page.picture(
        greyed(art.landscape(terrain.art, terrain.picture), darkest=0.5),
        HORIZON,
        room.band(0, 26.5),
        crop=True,
    )
    rules = _sentences(card_text.terrain_rules(terrain) or ["No special rules"])
    page.fit(rules, room.band(27.5, 13), 9, "middle")
    ratings = {"Strategic": terrain.strategic, "Armor": terrain.armor, "Burned": terrain.burned}
    figures(page, room.band(41.5, 10), list(ratings.items()), 13)
    page.fit("Damage", room.band(52.5, 5).part(0, 11), 7, ink=DARK)
    ticks(page, room.band(52.5, 5).after(11), terrain.burned, 3.3)
    page.fit("Initiative", room.below(58.5).part(0, 11), 7, ink=DARK)
    page.fit(", ".join(map(str, terrain.sequence)), room.below(58.5).after(11), 13, "middle", bold=True)


def _back(deck: str, icon: str) -> Face:
    return card_back("BattleChrome", deck, negative(art.icon(icon)), ICON)


def _unit_cards(job: PrintJob) -> Iterator[Face]:
    generation_prices = limits_of(Settings.read(job.settings)).generation_prices
    # Systems lie face down, and change hands in a junk yard, so their backs name no Frame.
    frame_back, system_back = _back("Frame", "reinforced"), _back("System", "gear")
    for unit in job.units:
        design = catalogue().design(unit, job.allow_paths)
        yield backed(partial(frame_card, design, generation_prices), frame_back)
        for system in design.systems:
            yield backed(partial(system_card, system, design, generation_prices), system_back)


def _action_deck(job: PrintJob) -> Iterator[Page]:
    deck = [make_card(spec) for spec in catalogue().cards.values()]
    back = _back("Action", "bolt")
    faces = (backed(partial(action_card, card), back) for card in deck for _ in range(card.copies))
    return cut_outs(faces, POKER, job.paper, "Action deck")


def _terrain_deck(job: PrintJob) -> Iterator[Page]:
    back = _back("Terrain", "cover")
    faces = (backed(partial(terrain_card, make_terrain(spec)), back) for spec in catalogue().terrain.values())
    return cut_outs(faces, POKER, job.paper, "Terrain deck")


def _service_note(name: str, service: Service) -> str:
    lines = [f"{edge}: {card_text.effect_text(effect, Amount(n, 0))}" for edge, effect, n in service.edges]
    if service.missing:
        lines.append(f"Leave out its lost {listed(names(service.missing))}")
    flown = f"{name}, flown by {service.pilot}" if service.pilot else name
    return f"{'. '.join([flown, *lines])}." if lines or service.pilot else ""


class CardPrinter(Printer):
    unit_sheets = "The Frame card and each System card, poker size, with cut marks."
    extras = (
        Extra("actions", "The Action deck", _action_deck),
        Extra("terrain", "The Terrain deck", _terrain_deck),
        Extra("reference", "A one-page reference", reference_page),
    )
    has_backs = True
    settings = ("prices",)

    def brief(self, view: View) -> Brief:
        mission = view.table.mission
        notes = [_service_note(*seat) for seat in zip(mission.force_names, mission.service, strict=False)]
        return Brief(list(filter(None, notes)), open_goals=True)

    def unit_pages(self, job: PrintJob) -> Iterator[Page]:
        return cut_outs(_unit_cards(job), POKER, job.paper, "Frames and Systems")
