"""Fire by clicks: an enemy for every weapon that bears, or one weapon and then an enemy."""

from itertools import product
from typing import Literal

from hardpoint.base.english import capitalised
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.games.frozen_thunder.art.dat import WIDTH, Marks, template
from hardpoint.games.frozen_thunder.art.fittings import fitting
from hardpoint.games.frozen_thunder.art.looks import sprite, weapon_look
from hardpoint.games.frozen_thunder.play.actions import Douse, Fire, Launch, Lay, OfUnit, Ram
from hardpoint.games.frozen_thunder.play.combat import gunnery, sight, targets
from hardpoint.games.frozen_thunder.play.combat.gunnery import Aim
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.design import MAY, Feed, Weapon
from hardpoint.games.frozen_thunder.play.model.parts import SWEEP, Profile
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import ramming
from hardpoint.games.frozen_thunder.scene import notes, together, tokens
from hardpoint.games.frozen_thunder.scene.deploying import STEP
from hardpoint.games.frozen_thunder.scene.offers import Offer, allowed, tile
from hardpoint.games.frozen_thunder.veteran.choice import follow_fire_orders
from hardpoint.games.frozen_thunder.words import labels, primer
from hardpoint.scene.digest import FOLLOWING_TRAY, SEVERAL
from hardpoint.scene.draw import LIGHT, box, placed, tinted
from hardpoint.scene.hex_shapes import region
from hardpoint.scene.model import Card, Choice, Pointer, Row


def declare(view: View, side: Side, options: list[Action]) -> Offer:
    """The first unit in the queue is asked. Any other in it can be clicked to bring up its own weapons."""
    state = view.state
    found = Offer(primer.DECLARE)
    if side.queue:
        asked, *others = (state.units[number] for number in side.queue)
        _volleys(view, asked, found, [])
        cards = _weapons(view, asked, options, found, [])
        if others:
            cards = [_portrait(asked), *cards, *_all_fire(view, side, found)]
            _volleys(view, asked, found, [tokens.hull_id(asked.id)])
        found.rows.append(Row("weapons", asked.name, cards, "small"))
        for unit in others:
            first = [tokens.hull_id(unit.id)]
            _volleys(view, unit, found, first)
            cards = _weapons(view, unit, targets.listed(state, side, unit), found, first)
            found.rows.append(Row(f"weapons-{unit.id}", unit.name, [_portrait(unit), *cards], "small"))
            found.choices.append(Choice.of(OfUnit("hold", unit.id, unit.name), *first))
        found.tray_id = FOLLOWING_TRAY
    offered = [choice.action for choice in found.choices]
    # Between people a seat is always asked, so Enter must do what its fire orders would have done.
    usual = follow_fire_orders(view, options) or options[-1]
    for option in options:
        if isinstance(option, Pass):
            words = "All hold fire" if len(side.queue) > 1 and not side.shots else option.label()
            found.choices.append(Choice(option.to_json(), words, manner="main" if option is usual else "lit"))
        elif option is usual:
            # The button stays while another unit is selected, so it says why it names this one.
            words = "Next in line, " * (len(side.queue) > 1) + labels.label(view, option)
            found.choices.append(Choice(option.to_json(), words, manner="main"))
        elif option.to_json() not in offered:
            found.choices.append(Choice.of(option))
    return found


def _portrait(unit: Unit) -> Card:
    """It is selected with the unit's piece, which brings its row into the tray."""
    art = box(0, 0, 48, 48, "#243147", 6) + placed(tokens.whole(unit.design, unit.team), 24, 24, 0.55)
    return Card(f"firer-{unit.id}", art, 48, 48, unit.name, stands_for=tokens.hull_id(unit.id))


def _all_fire(view: View, side: Side, found: Offer) -> list[Card]:
    state, before = view.state, len(found.choices)
    for target in state.units:
        if len(fires := together.volleys_at(state, side, target)) > 1:
            action, clicks = {"type": SEVERAL, "target": target.id}, ["all-fire", tokens.hull_id(target.id)]
            manner = _manner(target.status is ACTIVE)
            found.choices.append(
                Choice(action, f"All fire at {target.name}", clicks, manner, f"{len(fires)} units")
            )
    if len(found.choices) == before:
        return []
    icon = placed(tinted(sprite("markers/strike"), LIGHT), scale=0.7)
    return [
        tile(
            "all-fire",
            icon,
            "All fire",
            "at one target",
            ["Every unit that can hit it fires all that bears."],
        )
    ]


def _manner(usual: bool) -> Literal["lit", "quiet"]:
    return "lit" if usual else "quiet"


def _enemies(state: State, unit: Unit) -> list[Unit]:
    return [other for other in state.units if gunnery.is_target(unit, other)]


def _accuracy(state: State, unit: Unit, fire: Fire) -> str:
    """Of its best shot."""
    best = max(shot.accuracy for shot in gunnery.declare(state, copy_unit(unit), fire, explained=False))
    return f"{min(100, best)}%"


def _volleys(view: View, unit: Unit, found: Offer, first: list[str]) -> None:
    state = view.state
    loaded = gunnery.loaded(state, unit)
    for target in _enemies(state, unit):
        clicks = [*first, tokens.hull_id(target.id)]
        if (fire := targets.volley(Aim(state, unit, target), loaded)) is not None:
            manner = _manner(target.status is ACTIVE)
            found.choices.append(Choice.of(fire, *clicks, manner=manner, badge=_accuracy(state, unit, fire)))
        elif loaded:
            tried = Fire(unit.id, unit.name, target.id, target.name, [loaded[0][0]])
            if allowed(view, tried.to_json()) is None:
                found.choices.append(Choice(tried.to_json(), tried.label(), clicks, "refused"))


def _weapons(view: View, unit: Unit, options: list[Action], found: Offer, first: list[str]) -> list[Card]:
    """A pointer starts from one click, so only the unit that is asked can aim at a hex."""
    state, whose = view.state, f"-of-{unit.id}" if first else ""
    cards = []
    for index, weapon in enumerate(unit.design.weapons):
        if not gunnery.is_ready(state, unit, index):
            continue
        id = f"weapon-{index}{whose}"
        before = len(found.choices) + len(found.pointers)
        if weapon.attacks:
            for target in _enemies(state, unit):
                found.choices += _single(view, unit, index, target, [*first, id, tokens.hull_id(target.id)])
        found.choices += [
            Choice.of(o, *first, id) for o in options if isinstance(o, Launch) and o.weapon == index
        ]
        lays = [
            each for each in options if isinstance(each, Lay) and each.weapon == index and not weapon.attacks
        ]
        for ammo in () if first else dict.fromkeys(lay.ammo for lay in lays):
            mine = [lay for lay in lays if lay.ammo == ammo]
            lit = region([lay.hex for lay in mine], LIGHT)
            use = f"lay {unit.id} {index} {ammo}"
            found.pointers.append(Pointer(use, mine[0].what.capitalize(), id, lit, step=STEP))
        feed = gunnery.feed_for(state, unit, weapon)
        if feed is not None and not first and (weapon.ignites or weapon.is_artillery()):
            aim = "a hex to shell" if weapon.is_artillery() else "woods to set alight"
            use = f"{unit.id} {index} {feed.ammo.key}"
            found.pointers.append(Pointer(f"lay {use}", f"Click an enemy, or {aim}", id, step=STEP))
            if weapon.is_artillery() and state.mines:
                found.pointers.append(Pointer(f"clear {use}", "Clear mines from a hex", id, step=STEP))
        if len(found.choices) + len(found.pointers) > before:
            told = [f"Range {notes.range_of(weapon)}, {notes.arc_of(weapon)}."] if weapon.attacks else []
            icon = placed(fitting(weapon_look(weapon)), 0, 8, 1.35)
            name = capitalised(weapon.name)
            cards.append(tile(id, icon, name, notes.strength_of(state, unit, weapon), told))
    rams = [option for option in options if isinstance(option, Ram)]
    for ram in rams:
        badge = f"{10 * ramming.hits_on(unit, state.units[ram.target])}%"
        found.choices.append(Choice.of(ram, *first, f"ram{whose}", tokens.hull_id(ram.target), badge=badge))
    if rams:
        icon = placed(tokens.whole(unit.design, unit.team), scale=0.6)
        cards.append(
            tile(
                f"ram{whose}",
                icon,
                "Ram",
                notes.damage_in_words(ramming.damage_of(unit), Profile.EXPLODE),
                ["Both units take damage."],
            )
        )
    return cards


def _single(view: View, unit: Unit, index: int, target: Unit, clicks: list[str]) -> list[Choice]:
    """Each way to fire one weapon: its ammunition, its profile, a face at a corner, the size of a salvo."""
    state, weapon = view.state, unit.design.weapons[index]
    aim = Aim(state, unit, target)
    if not aim.reaches(weapon):
        return []
    feeds = [feed for feed in weapon.feeds if gunnery.rounds_of(state, unit, feed)]
    shots = [(feed, profile) for feed in feeds for profile in feed.profiles]
    faces = sight.faces_open(target, aim.bearing) if target.design.cells else []
    salvos = sorted({1, (weapon.salvo + 1) // 2, weapon.salvo})
    choices = []
    ways = [(*shot, twist) for shot in shots for twist in _twists(aim, weapon, *shot)]
    for (feed, profile, twist), face, salvo in product(ways, faces if len(faces) > 1 else [None], salvos):
        data: Json = Fire(unit.id, unit.name, target.id, target.name, [index]).to_json() | twist[1]
        words = [f"Fire {weapon.name} at {target.name}"]
        if len(shots) > 1 or feed.ammo.nuclear:
            data |= {"ammo": feed.ammo.key, "profile": profile.value}
            words = [f"{feed.ammo.name.capitalize()}, {profile}"]
        if twist[0]:
            words = [f"{words[0]}, {twist[0]}" if "ammo" in data else twist[0].capitalize()]
        if face is not None:
            data["face"] = face + 1
            words.append(f"on its {FACES[face]}")
        if len(salvos) > 1:
            data["salvo"] = salvo
            words.append(f"×{salvo}")
        if isinstance(fire := allowed(view, data), Fire):
            manner = _manner(target.status is ACTIVE and not feed.ammo.nuclear)
            choices.append(Choice(data, " ".join(words), clicks, manner, _accuracy(state, unit, fire)))
    return choices


def _twists(aim: Aim, weapon: Weapon, feed: Feed, profile: Profile) -> list[tuple[str, Json]]:
    """First the shot as the referee would settle it, and then what the firer may declare instead."""
    twists: list[tuple[str, Json]] = [("", {})]
    if profile is SWEEP and aim.target.design.cells and aim.unit.working(weapon.cells) * feed.ammo.damage > 1:
        twists += [(f"sweep to {way}er lanes", {"sweep": way}) for way in ("low", "high")]
    if weapon.indirect is MAY:
        indirect = not aim.is_better_indirect(weapon)
        twists.append(("indirect" if indirect else "direct", {"indirect": indirect}))
    return twists


def fight_fire(unit: Unit, options: list[Action]) -> Offer:
    found = Offer(primer.FIGHT_FIRE)
    cards = []
    for option in options:
        assert isinstance(option, Douse)
        art, height = template(unit.design, Marks(unit.hits, unit.turret, [option.cell]))
        cards.append(Card(f"burning-{option.cell}", art, WIDTH, height, option.label()))
        found.choices.append(Choice.of(option, cards[-1].id))
    found.rows.append(Row("fires", f"Fires aboard {unit.name}", cards, "large"))
    return found
