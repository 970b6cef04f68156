"""The fields that several kinds of event share."""

from hardpoint.base.json_types import Json
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play.damage.component_damage import Report, condition
from hardpoint.games.frozen_thunder.play.events import Throws
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.geometry.hexes import label


def who(unit: Unit) -> tuple[int, str, str | None]:
    return unit.id, unit.name, None if unit.hex == NOWHERE else label(unit.hex)


def rolls_so_far(flow: Flow) -> int:
    log = flow.dice.log
    return 0 if log is None else len(log)


def dice_since(flow: Flow, first: int) -> Throws:
    return (flow.dice.log or [])[first:]


def damage_fields(unit: Unit, report: Report) -> Json:
    """Those of `events.WithDamage`."""
    return {
        "flickered": report.flickered,
        "shields": report.absorbed,
        "burnt_out": report.burnt_out,
        "lanes": report.lanes,
        "cells": report.cells,
        "parts": [(unit.design.cells[cell].part.name, condition(unit, cell)) for cell, _ in report.cells],
        "hits": unit.hits,
        "turret": unit.turret,
        "wounds": report.wounds,
        "points": report.points(),
        "critical": report.critical,
    }
