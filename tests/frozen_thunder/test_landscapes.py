from collections import Counter

import pytest

from hardpoint.content.hex_maps import build_map, read_hexes, spec_of
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.landscapes import generate_map
from hardpoint.games.frozen_thunder.content.maps import KEY


@pytest.mark.parametrize(("columns", "rows"), [(40, 30), (20, 60)])
def test_seeded_terrain_has_the_house_mix_and_leaves_zones_clear(columns, rows):
    zone = read_hexes(generate_map(columns, rows, 0), "0101-2003")
    for seed in range(5):
        ground = generate_map(columns, rows, seed, zone)
        shares = {name: n / 12 for name, n in Counter(ground.terrain[hex] for hex in ground.hexes).items()}
        assert shares == {"clear": 70, "light-woods": 12, "heavy-woods": 5, "swamp": 4, "city": 4, "water": 5}
        assert {(ground.terrain[hex], ground.level[hex]) for hex in zone} == {("clear", 0)}
        steps = (ground.level[a] - ground.level[b] for a in ground.hexes for b in ground.neighbours[a])
        assert max(steps) == 1


def test_a_seed_fixes_the_map():
    first, again, other = (spec_of(generate_map(20, 30, seed), KEY) for seed in (1, 1, 2))
    assert first == again != other


def test_the_last_stand_is_the_same_from_either_end_and_has_every_terrain():
    ground = build_map(catalogue().maps["last-stand"], KEY)
    assert (ground.columns, ground.rows) == (40, 30)
    for table in (ground.terrain, ground.level):
        assert [table[hex] for hex in ground.hexes] == [table[hex] for hex in reversed(ground.hexes)]
    assert {ground.terrain[hex] for hex in ground.hexes} == set(KEY.terrains)
    assert set(ground.routes) == set(KEY.routes)
