"""Turning checked file entries into the plain objects that the rules run on."""

from collections.abc import Mapping
from typing import Any

from hardpoint.base.models import built_from
from hardpoint.games.battlechrome.content.card_specs import CardSpec, StepSpec
from hardpoint.games.battlechrome.content.specs import FrameSpec, SystemSpec, TerrainSpec
from hardpoint.games.battlechrome.play.model import parts
from hardpoint.games.battlechrome.play.model.deck import (
    WINDOWS,
    Amount,
    Card,
    Clause,
    Colour,
    Condition,
    Terrain,
)


def _by_kind(amounts: Mapping[Any, int], kinds: list[parts.WeaponKind]) -> parts.ByKind:
    """A kind of weapon that is named takes its own number in place of the one for "all"."""
    spread = {kind: amounts.get(kind, amounts.get("all", 0)) for kind in kinds}
    return {kind: amount for kind, amount in spread.items() if amount}


def make_frame(spec: FrameSpec) -> parts.FrameType:
    return built_from(spec, parts.FrameType)


def make_system(spec: SystemSpec) -> parts.System:
    weapon = defence = passive = None
    if gun := spec.weapon:
        damage = gun.damage if isinstance(gun.damage, int) else None
        weapon = parts.Weapon(gun.kind, sorted(set(gun.ranges)), gun.accuracy, damage, gun.rate)
    if guard := spec.defence:
        defence = built_from(guard, parts.Defence, stops=_by_kind(guard.stops, parts.DAMAGE_KINDS))
    if fitted := spec.passive:
        passive = built_from(fitted, parts.Passive, armor=_by_kind(fitted.armor, parts.DAMAGE_KINDS))
    cost, is_share = spec.cost or spec.frame_share or 0.0, spec.frame_share is not None
    roles = {"weapon": weapon, "defence": defence, "passive": passive}
    return built_from(spec, parts.System, cost=cost, cost_is_share=is_share, **roles)


def _amount(written: int | str) -> Amount:
    return Amount(written, 0) if isinstance(written, int) else Amount(0, 1 if written == "X" else -1)


def _clause(spec: StepSpec, usual_whom: str) -> Clause:
    tested, whom = dict.fromkeys([*spec.at_least, *spec.at_most]), spec.whom or usual_whom
    return Clause(
        conditions=[Condition(name, spec.at_least.get(name), spec.at_most.get(name)) for name in tested],
        weapons=spec.weapons,
        you_save=None if spec.you_save is None else _amount(spec.you_save),
        foe_saves=None if spec.foe_saves is None else _amount(spec.foe_saves),
        whom=whom,
        effects=[(effect, _amount(amount)) for effect, amount in spec.effects.items()],
        turns=spec.turns or 0,
        steps=[_clause(step, whom) for step in spec.do or spec.choose],
        choice=bool(spec.choose),
        otherwise=[_clause(step, whom) for step in spec.otherwise],
    )


def make_card(spec: CardSpec) -> Card:
    body = _clause(spec.as_step(), "foe" if spec.colour is Colour.GREEN else "you")
    windows = sum(WINDOWS[window] for window in set(spec.all_windows()))
    return built_from(spec, Card, windows=windows, body=body)


def make_terrain(spec: TerrainSpec) -> Terrain:
    cover, absorbs = _by_kind(spec.cover, parts.WEAPON_KINDS), _by_kind(spec.absorbs, parts.DAMAGE_KINDS)
    return built_from(spec, Terrain, cover=cover, absorbs=absorbs)
