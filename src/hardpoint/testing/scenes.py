"""Every game's table can be drawn, and offers by clicks all that the rules offer."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.referee import seen_by, start
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.scene.digest import SEVERAL
from hardpoint.scene.effects import Effect, Together
from hardpoint.scene.model import Pointer, Scene
from hardpoint.testing.looks import check_art, check_preview, check_scene, scene_of
from hardpoint.testing.sampling import Case, Suite, decisions, moments, playthrough, record_of, spread

HOSTILE = "<b x='\"&{0}%s"  # breaks any XML or format string that takes it unescaped


def probes(scene: Scene, pointer: Pointer) -> Iterator[tuple[float, float]]:
    """Board points to try a pointer on: round its piece, on every piece, then all over."""
    board = scene.board
    for piece in board.pieces:
        if piece.id == pointer.piece:
            for steps in (1, 3, 8):
                reach = steps * pointer.step
                yield from (
                    (piece.x + i * reach, piece.y + j * reach) for i in (1, -1, 0) for j in (1, -1, 0)
                )
    yield from ((piece.x, piece.y) for piece in board.pieces if piece.name)
    for cells in (5, 24):
        for i in range(cells):
            yield from (
                (board.width * (i + 0.5) / cells, board.height * (j + 0.5) / cells) for j in range(cells)
            )


def beyond_pointers(game: AnyGame, view: object, scene: Scene, types: Iterable[str]) -> set[str]:
    """Those of these types of action that no pointer drafts."""
    left = set(types)
    for points in zip(*(probes(scene, pointer) for pointer in scene.pointers), strict=False):
        for pointer, point in zip(scene.pointers, points, strict=True):
            if not left:
                return left
            assert game.table.draft is not None, "a scene with pointers needs Table.draft"
            try:
                left.discard(game.table.draft(view, pointer.id, [point])["type"])
            except hardpoint.IllegalAction as refusal:
                assert str(refusal)
    return left


def test_the_scene_offers_every_option_and_nothing_illegal(case: Case) -> None:
    game = find_game(case.game)
    for moment in moments(case):
        battle, seat = moment.battle(), moment.seat
        referee, scene = referee_of(battle), scene_of(battle, seat)
        check_scene(scene)
        assert scene.lesson is not None, "a guided battle needs a lesson for each decision"
        for choice in spread(scene.choices, 40):
            assert choice.label
            if choice.manner == "refused":
                with pytest.raises(hardpoint.IllegalAction):
                    referee.check(seat, choice.action)
            elif choice.action["type"] == SEVERAL:
                assert game.table.several is not None
                several, trial = game.table.several(referee.view(seat), choice.action), referee.copy()
                check_preview(several.preview)
                for action in several.actions:
                    trial.play(seat, action.to_json())
            else:
                referee.check(seat, choice.action)
        offered = [choice.action for choice in scene.choices]
        forms = [option.to_json() for option in battle.options(seat)]
        lacking = {form["type"] for form in forms if form not in offered}
        lacking -= set(case.suite.bots_only)
        assert not beyond_pointers(game, referee.view(seat), scene, lacking), (
            "no choice or pointer gives these"
        )


def test_previews_and_inspections_are_well_formed(case: Case) -> None:
    game = find_game(case.game)
    for moment in moments(case, 0.6):
        battle = moment.battle()
        view = referee_of(battle).view(moment.seat)
        for option in {option.to_json()["type"]: option for option in battle.options(moment.seat)}.values():
            check_preview(game.table.preview(view, option))
        for piece in spread(
            [piece for piece in scene_of(battle, moment.seat).board.pieces if piece.inspects], 1
        ):
            if (preview := game.table.inspect(view, piece.id)) is not None:
                check_preview(preview)


def test_onlookers_and_ended_battles_have_a_scene_with_nothing_to_choose(case: Case, tmp_path: Path) -> None:
    moment = moments(case)[-1]
    battle, conceded, given_up_at_once = moment.battle(), moment.battle(), case.new(1)
    shown = [(battle, seat) for seat in (None, 0, 1) if seat not in battle.waiting]
    shown.append((playthrough(case).ended, 0))
    for lost in (conceded, given_up_at_once):
        for seat in range(lost.seats):
            if lost.result is None:
                lost.play(seat, {"type": "concede"})
        lost.save(tmp_path / "conceded.json")
        shown.append((hardpoint.load(tmp_path / "conceded.json"), 0))
    for seen, watcher in shown:
        scene = scene_of(seen, watcher)
        check_scene(scene)
        assert not scene.pointers
        assert all(choice.manner == "refused" for choice in scene.choices)
    check_art(battle._repr_svg_())


def check_effects(game: AnyGame, battle: Battle, seat: int | None, shown: list[str]) -> None:
    """Animates the last move's events, unless enough of their kind are in `shown` already."""
    referee = referee_of(battle)
    seen = seen_by(seat, record_of(battle).moves[-1].events)
    wanted = [event for event in seen if shown.count(event["kind"]) < 4]
    if not wanted:
        return
    shown += [event["kind"] for event in wanted]
    view, read = referee.view(seat), referee.rules.read_event
    parts = [game.table.effects(view, read(event)) for event in wanted]
    if game.table.timeline is not None:
        parts += game.table.timeline(view, [read(event) for event in seen]).values()
    for effect in (effect for part in parts for effect in part):
        assert isinstance(effect, get_args(Effect))
        for each in [cue.effect for cue in effect.cues] if isinstance(effect, Together) else [effect]:
            check_art(getattr(each, "art", ""))


def test_every_kind_of_event_gives_effects(case: Case) -> None:
    game, played = find_game(case.game), playthrough(case)
    shown: list[str] = []
    battle = case.new(played.seed)
    check_effects(game, battle, 0, shown)
    for number, (seat, action) in enumerate(played.moves):
        battle.play(seat, action)
        check_effects(game, battle, [seat, None, 0][number % 3], shown)
    assert shown


def renamed(data: object, names: set[str]) -> Any:
    if isinstance(data, dict):
        return {renamed(key, names): renamed(value, names) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [renamed(item, names) for item in data]
    return HOSTILE + data if isinstance(data, str) and data in names else data


def test_a_hostile_name_stays_text(suite: Suite) -> None:
    game, rules = find_game(suite.game), referee_of(hardpoint.new(suite.game, seed=1)).rules
    names = {rules.title, *rules.names, *(unit.name for unit in game.units())}
    setup = renamed(rules.setup_json(), names)
    battle = Battle(start(game.reopen(setup), 1, recording=True))
    kinds: set[str] = set()
    shown: list[str] = []
    for seat, action in decisions(battle, 1, 400):
        check_effects(game, battle, seat, shown)
        if (kind := action.to_json()["type"]) not in kinds:
            kinds.add(kind)
            check_scene(scene_of(battle, seat))
            check_preview(game.table.preview(referee_of(battle).view(seat), action))
    check_art(battle._repr_svg_())
    # Unless the set-up holds a force's name, none can reach the seats or the log.
    if setup != renamed(rules.setup_json(), {rules.title}):
        assert HOSTILE in " ".join([*referee_of(battle).rules.names, *(e["text"] for e in battle.events(0))])


def test_the_home_page_has_its_pictures_and_primer(suite: Suite) -> None:
    game = find_game(suite.game)
    check_art(game.table.cover())
    for team, unit in enumerate(game.units()):
        check_art(game.table.portrait(unit.id, team % game.most_seats))
    assert all(heading and text for heading, text in game.table.primer)
    default = game.scenarios()[0]
    assert default.players == hardpoint.new(suite.game).seats == 2
