"""Checks on what a game draws."""

from xml.etree import ElementTree

from hardpoint.engine.battle import Battle, referee_of
from hardpoint.plugin.registry import find_game
from hardpoint.scene.model import Preview, Scene

BARRED_TAGS = {"script", "style", "foreignObject"}


def check_art(art: str) -> None:
    """Well-formed, and with nothing that the page's security policy would drop."""
    for element in ElementTree.fromstring(f"<g>{art}</g>").iter():
        assert element.tag.rpartition("}")[2] not in BARRED_TAGS
        assert not [name for name in element.attrib if name == "style" or name.startswith("on")]


def scene_of(battle: Battle, seat: int | None) -> Scene:
    referee = referee_of(battle)
    options = [] if seat is None else battle.options(seat)
    return find_game(referee.rules.game).table.scene(referee.view(seat), options)


def check_scene(scene: Scene) -> None:
    rows = [row for panel in scene.panels for row in panel.rows]
    cards = [card for row in rows for card in row.cards]
    ids = [thing.id for things in (scene.board.pieces, scene.panels, rows, cards) for thing in things]
    assert len(set(ids)) == len(ids), f"ids used twice: {sorted({i for i in ids if ids.count(i) > 1})}"
    check_art(scene.board.document())
    for art in {card.art for card in cards} | {pointer.overlay for pointer in scene.pointers}:
        check_art(art)
    scenery = {piece.id for piece in scene.board.pieces if not piece.name}
    clicked = {click for choice in scene.choices for click in choice.clicks}
    clicked |= {pointer.piece for pointer in scene.pointers if pointer.piece}
    assert not clicked - set(ids), "these are to be clicked, but are not in the scene"
    assert not clicked & scenery, "these are to be clicked, but have no name"
    assert len({pointer.id for pointer in scene.pointers}) == len(scene.pointers)


def check_preview(preview: Preview) -> None:
    assert preview.title
    check_art(preview.overlay)
    if preview.picture is not None:
        check_art(preview.picture.art)
    if preview.chart:
        assert abs(float(sum(preview.chart.values())) - 1) < 1e-9
