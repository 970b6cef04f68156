"""Building events. Callers on the hot path check `flow.recording` before they gather any data."""

from hardpoint.base.json_types import Json
from hardpoint.engine.log import LogEntry, Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play.damage.component_damage import Report, condition
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.geometry.hexes import label


def tell(flow: Flow, kind: str, rule: Rule, data: Json, reveals: bool = False) -> None:
    if flow.recording:
        flow.emit_entry(LogEntry(kind, rule.name, data, reveals=reveals))


def whisper(flow: Flow, kind: str, rule: Rule, seat: int, data: Json) -> None:
    """Nobody else learns that anything happened."""
    if flow.recording:
        flow.emit_entry(
            LogEntry(kind, rule.name, {}, secret={"seat": seat, **data}, knowers=[seat], hidden=True)
        )


def about(flow: Flow, kind: str, rule: Rule, unit: Unit, data: Json | None = None) -> None:
    if flow.recording:
        flow.emit_entry(LogEntry(kind, rule.name, {**who(unit), **(data or {})}))


def who(unit: Unit) -> Json:
    return {"unit": unit.id, "name": unit.name, "hex": label(unit.hex) if unit.hex >= 0 else None}


def whom(unit: Unit) -> Json:
    return {
        "target": unit.id,
        "target_name": unit.name,
        "target_hex": label(unit.hex) if unit.hex >= 0 else None,
    }


def rolls_so_far(flow: Flow) -> int:
    log = flow.dice.log
    return 0 if log is None else len(log)


def dice_since(flow: Flow, first: int) -> list[list[object]]:
    return [[purpose, sides, value] for purpose, sides, value in (flow.dice.log or [])[first:]]


def damage(unit: Unit, report: Report) -> Json:
    """`cells` pairs each cell struck with its points. `parts` names each, and tells how it was left."""
    cells = unit.design.cells
    return {
        "flickered": report.flickered,
        "shields": report.absorbed,
        "burnt_out": report.burnt_out.copy(),
        "lanes": report.lanes.copy(),
        "cells": [[cell, points] for cell, points in report.cells],
        "parts": [[cells[cell].part.name, condition(unit, cell)] for cell, _ in report.cells],
        "hits": unit.hits.copy(),
        "turret": unit.turret,
        "wounds": report.wounds,
        "points": report.points(),
        "critical": report.critical,
    }
