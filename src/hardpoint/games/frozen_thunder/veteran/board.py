"""The map as numbers, hex by hex."""

from typing import Final

from hardpoint.ai.observation import columns
from hardpoint.ai.rows import Row, Rows
from hardpoint.games.frozen_thunder.play.combat.accuracy import SMOKE
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.movement.danger_tables import ROUGH
from hardpoint.games.frozen_thunder.play.movement.terrain import HEAVY_WOODS, TERRAIN, WATER
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import row_of

ROWS: Final = 60  # as many as any stock or generated map has. A larger one is cut off
COLUMNS: Final = 40
BOARD_COLUMNS: Final = columns("ground, cover, obstacle, water, road, objective, mines, hazard")
FULL_COVER: Final = 40


def write_board(state: State, side: Side, board: Rows) -> None:
    """What changes only with a crater or a fallen bridge is kept with the scenario."""
    ground, scenario = state.ground, state.scenario
    key = (side.seat * 16 + (0 if side.mission is None else side.mission.value)) * 2
    key += int(ground is not scenario.ground)
    kept = scenario.boards.get(key)
    if kept is not None and kept[0] is ground:
        board.restore(kept[1])
    else:
        _write_ground(state, side, board)
        scenario.boards[key] = (ground, board.saved(min(ROWS, ground.map.rows) * COLUMNS))
    for field in state.mines:
        if not field.cleared:
            _put(board, ground.map, field.hex, "mines", -1.0 if field.team == side.team else 1.0)
    for hex in state.smoke:
        _put(board, ground.map, hex, "cover", (ground.cover[hex] - SMOKE.amount) / FULL_COVER)
    for hex, level in state.radiation.items():
        _put(board, ground.map, hex, "hazard", level / 5)
    for hex in state.fires:
        _put(board, ground.map, hex, "hazard", 1.0)


def _cell(board: Rows, chart: HexMap, hex: int) -> Row | None:
    if not chart.contains(hex) or row_of(hex) >= ROWS or chart.column_of(hex) >= COLUMNS:
        return None
    return board.row(row_of(hex) * COLUMNS + chart.column_of(hex))


def _put(board: Rows, chart: HexMap, hex: int, name: str, value: float) -> None:
    cell = _cell(board, chart, hex)
    if cell is not None:
        cell.put(name, value)


def _write_ground(state: State, side: Side, board: Rows) -> None:
    ground, chart, stakes = state.ground, state.ground.map, state.scenario.stakes
    for hex in chart.hexes:
        cell, terrain = _cell(board, chart, hex), ground.terrain[hex]
        if cell is not None:
            slow = 0.25 if TERRAIN[terrain].slows else 0.0
            cell.put("ground", (max(ground.level[hex], 0) + 1) / 4)
            cell.put("cover", ground.cover[hex] / FULL_COVER)
            cell.put("obstacle", 1.0 if terrain is HEAVY_WOODS else 0.5 if terrain in ROUGH else slow)
            cell.put("water", 1.0 if terrain is WATER else 0.5 if ground.river[hex] else 0.0)
            cell.put("road", 0.5 if ground.rails[hex] else 1.0 if ground.ways[hex] else 0.0)
    for area in stakes.areas.values():
        for hex in area:
            _put(board, chart, hex, "objective", 1.0)
    for team, exits in enumerate(stakes.exits):
        for hex in exits if team != side.team else []:
            _put(board, chart, hex, "objective", -0.5)
    own = [zone.rim(chart) for zone in missions.exit_zones(state.scenario, side.seat, side.mission)]
    for hexes in [*own, stakes.exits[side.team]] if stakes.exits else own:
        for hex in hexes:
            _put(board, chart, hex, "objective", 0.5)
