"""The whole scene for one view, and the game's table as the server asks for it."""

from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.art.counter import SIZE
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.play.actions import Fire, Move
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEB
from hardpoint.games.fire_and_steel.play.model.state import (
    DELIVERED,
    DESTROYED,
    IN_PLAY,
    MOVEMENT,
    State,
    Unit,
    View,
)
from hardpoint.games.fire_and_steel.play.movement import Movement
from hardpoint.games.fire_and_steel.play.victory import convoy_count
from hardpoint.games.fire_and_steel.scene.board import board, notes, unit_face
from hardpoint.games.fire_and_steel.scene.choices import choices, draft, pointers
from hardpoint.games.fire_and_steel.scene.effects import effects
from hardpoint.games.fire_and_steel.scene.posters import cover, portrait
from hardpoint.games.fire_and_steel.scene.previews import inspect, preview
from hardpoint.games.fire_and_steel.veteran.choice import first_chance
from hardpoint.games.fire_and_steel.words.describe import aim_words
from hardpoint.games.fire_and_steel.words.glossary import GLOSSARY
from hardpoint.games.fire_and_steel.words.goals import goal
from hardpoint.games.fire_and_steel.words.lessons import lesson
from hardpoint.games.fire_and_steel.words.places import move_words
from hardpoint.games.fire_and_steel.words.primer import PRIMER
from hardpoint.plugin.table import Deputy, StandingOrder, Table
from hardpoint.scene.digest import Tally
from hardpoint.scene.draw import MUTED, placed, text
from hardpoint.scene.model import Card, Panel, Row, Scene, Stat

CARD_WIDTH, CARD_HEIGHT = SIZE + 8, SIZE + 24
ALWAYS_FIRE = "fire"
AFTER_LESSON = "Crossroads gives you six units, with aircraft and Missiles, and three flags to race for."


def scene(view: View, options: list[Action]) -> Scene:
    own = view.seat or 0
    return Scene(
        board(view),
        [_panel(view, own), _panel(view, 1 - own)],
        _tracks(view.state),
        choices(view, options),
        layout="map",
        chore=_chore(view) if options else "",
        pointers=pointers(view, options),
        lesson=lesson(view, options),
        goal=goal(view, options),
        briefing=view.state.scenario.stakes.briefing_for(view.seat),
    )


def _chore(view: View) -> str:
    if isinstance(view.decision, Movement):
        return "Move the rest for me" if view.state.phase is MOVEMENT else "Fly them for me"
    return "Aim for me" if isinstance(view.decision, ChooseTarget) else ""


def _label(view: View, action: Action) -> str:
    return move_words(view.state, action) if isinstance(action, Move) else action.label()


def _tracks(state: State) -> list[Stat]:
    turn = f"{state.turn} of {state.scenario.turns}"
    tracks = [Stat("Turn", turn), Stat("Phase", state.phase.capitalize())]
    if state.initiative is not None:
        tracks.append(Stat("Initiative", state.scenario.names[state.initiative], team=state.initiative))
    for seat, aim in enumerate(state.scenario.aims):
        target = f" of {aim.points}" if aim.points else ""
        note = f"Points of {state.scenario.names[seat]}. Each enemy destroyed scores its cost."
        tracks.append(Stat("Points", f"{state.points[seat]}{target}", note, seat))
    return tracks


def _panel(view: View, seat: int) -> Panel:
    state = view.state
    scenario = state.scenario
    aim = scenario.aims[seat]
    stats = []
    if scenario.flags:
        worth = f" Each scores {scenario.objective_points} a turn." if scenario.objective_points else ""
        note = f"End a turn alone on a flag to take it.{worth}"
        stats.append(Stat("Flags", f"{state.holders.count(seat)} of {len(state.holders)}", note))
    if aim.deliver:
        through = convoy_count(state, seat, DELIVERED)
        stats.append(Stat("Through", f"{through} of {aim.deliver}", "End a turn on the arrows to leave."))
    if state.first is not None:
        stats.append(Stat("Moves", "first" if state.first == seat else "second", "In this turn."))
    side = scenario.side_names[seat]
    roles = [side] * (side != scenario.names[seat]) + ["Attacker"] * (scenario.attacker == seat)
    return Panel(
        f"side-{seat}",
        scenario.names[seat],
        "own" if seat == view.seat else "other",
        team=seat,
        subtitle=", ".join(roles),
        stats=stats,
        rows=[Row(f"units-{seat}", "", [_card(state, unit) for unit in state.sides[seat]])],
        footer=aim_words(scenario, seat),
        active=view.decision is not None and view.decision.seat == seat,
    )


def _card(state: State, unit: Unit) -> Card:
    art = placed(unit_face(unit), CARD_WIDTH / 2, SIZE / 2 + 2)
    art += text(unit.piece.title, CARD_WIDTH / 2, CARD_HEIGHT - 4, 15, MUTED, room=CARD_WIDTH)
    if unit.status is not IN_PLAY:
        art = f'<g opacity="0.3">{art}</g>'
    return Card(f"card-{unit.piece.tag}", art, CARD_WIDTH, CARD_HEIGHT, unit.piece.name, notes(state, unit))


def _under_order(order: str, view: View, options: list[Action]) -> Action | None:
    return first_chance(view, options) if order == ALWAYS_FIRE else None


def _deputy_answers(view: View) -> bool:
    decision = view.decision
    if not isinstance(decision, ChooseTarget):
        return False
    return decision.weapon in (MELEE, WEB) or sum(isinstance(shot, Fire) for shot in decision.offered) == 1


def _portrait(force: Source, team: int) -> str:
    specs = catalogue().force(force, allow_paths=False).counters
    return portrait([make_counter(spec) for spec in specs], team)


def _tally(view: View) -> Tally:
    state = view.state
    lost = [[unit.piece.name for unit in side if unit.status is DESTROYED] for side in state.sides]
    return Tally(f"Turn {state.turn}" if state.turn else "", state.points, lost)


TABLE = Table[View](
    scene=scene,
    label=_label,
    preview=preview,
    effects=effects,
    tally=_tally,
    draft=draft,
    inspect=inspect,
    standing_orders=(
        StandingOrder("answer", "Opportunity fire: ask"),
        StandingOrder(ALWAYS_FIRE, "Opportunity fire: always"),
        StandingOrder("never", "Opportunity fire: never"),
    ),
    under_order=_under_order,
    deputy=Deputy(
        duties="takes your Opportunity Fire, and declares Melee, Death Webs and any shot with one target.",
        answers=_deputy_answers,
        details=(RedNumber,),
    ),
    portrait=_portrait,
    cover=cover,
    primer=list(PRIMER.items()),
    glossary=GLOSSARY,
    after_lesson=("crossroads", AFTER_LESSON),
)
