"""The colours of a landscape. They stay in the middle tones, so that units and highlights stand out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    levels: tuple[str, ...]  # open ground, lowest first
    ink: str
    rim: str
    flecks: tuple[str, str]  # light and dark
    light_floor: str
    heavy_floor: str
    light_trees: tuple[str, str, str]  # shaded side, crown, lit side
    heavy_trees: tuple[str, str, str]
    conifers: bool
    water: tuple[str, str, str]  # bank, shallows, depths
    paving: str
    roofs: tuple[str, str]  # of houses: shaded and lit
    cliffs: bool  # whether a drop of two levels is drawn as a rock face


SUMMER = Palette(
    levels=("#71834f", "#8b935a", "#a5a068", "#bcab7a", "#cdb991", "#dccbab"),
    ink="#141b10",
    rim="#1a2118",
    flecks=("#c6d08c", "#3f5530"),
    light_floor="#587543",
    heavy_floor="#2c4a30",
    light_trees=("#35582f", "#4f7d3c", "#78a352"),
    heavy_trees=("#193523", "#27512f", "#3f7340"),
    conifers=False,
    water=("#a9a77a", "#58a0c4", "#3a7dab"),
    paving="#8c8a7c",
    roofs=("#96472f", "#c9714d"),
    cliffs=False,
)

WINTER = Palette(
    levels=("#75879a", "#8999aa", "#9dabb9", "#b1bdc8", "#c3ccd5", "#d3dae1"),
    ink="#111a26",
    rim="#18212e",
    flecks=("#dfeaf4", "#44546a"),
    light_floor="#648183",
    heavy_floor="#304f55",
    light_trees=("#27504f", "#3f7468", "#d6e6ea"),
    heavy_trees=("#132f35", "#22504c", "#8fb5b6"),
    conifers=True,
    water=("#c8dbe8", "#3f77a3", "#285783"),
    paving="#59616e",
    roofs=("#9aa9ba", "#e2eaf2"),
    cliffs=True,
)
