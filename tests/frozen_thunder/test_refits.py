"""A saved force names a stock tank by its id, and its damage by cell, so a refit must leave room for both."""

import pytest

from hardpoint.content.catalogue import EARLIER, WITH_EARLIER_STOCK
from hardpoint.games.frozen_thunder.content.carried import cell_key
from hardpoint.lab.fielded import market_of
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

GAME = find_game("frozen-thunder")
REFITTED = sorted(path.stem for path in (GAME.catalogue.stock_folder / EARLIER / "units").glob("*.toml"))


def cells_and_cost(unit, earlier):
    token = WITH_EARLIER_STOCK.set(earlier)
    try:
        rules = GAME.prepare(Request(forces=[unit, unit]))
        cells = rules.setup.workshop().design(unit).cells
        cost = market_of(rules).unit(unit, allow_paths=False).cost
    finally:
        WITH_EARLIER_STOCK.reset(token)
    return {cell_key(cell): cell.toughness for cell in cells}, cost


@pytest.mark.parametrize("unit", REFITTED)
def test_a_refitted_tank_costs_no_more_and_each_cell_takes_as_many_hits(unit):
    (cells, cost), (old_cells, old_cost) = cells_and_cost(unit, False), cells_and_cost(unit, True)
    assert cost <= old_cost
    assert [key for key, toughness in old_cells.items() if cells.get(key, 0) < toughness] == []
