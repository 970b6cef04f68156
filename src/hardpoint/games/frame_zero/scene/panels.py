"""The companies' panels, the score, and the tray of dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from hardpoint.base.english import count
from hardpoint.games.frame_zero.art import dice, frames
from hardpoint.games.frame_zero.art.bricks import RED, lighter
from hardpoint.games.frame_zero.play.assigning import placement
from hardpoint.games.frame_zero.play.damage import ChooseLoss, possible_losses
from hardpoint.games.frame_zero.play.model.state import Frame, Stage, State, View
from hardpoint.games.frame_zero.play.model.systems import (
    COLOUR_FOR,
    EDGE_FOR,
    WHITE_DICE,
    Colour,
    Design,
    Die,
    Loadout,
    System,
    Use,
)
from hardpoint.games.frame_zero.play.score import assets
from hardpoint.games.frame_zero.play.set_up.bid import BreakTie, PickPartner
from hardpoint.games.frame_zero.play.turn import Designate
from hardpoint.games.frame_zero.scene.board import absence, frame_notes
from hardpoint.games.frame_zero.scene.marks import GO
from hardpoint.games.frame_zero.words.loadouts import colour_note, loadout_note
from hardpoint.games.frame_zero.words.places import without_numbers
from hardpoint.scene.draw import INK, LIGHT, MUTED, NIGHT, box, placed, text
from hardpoint.scene.model import Card, Panel, Row, Stat

CARD = (143, 64)
DIE = 52
CARD_KEY = "Each tile is a system or a white die, and is struck out when a hit takes it."
GIVE_GROUND = "give-ground"


def card_id(index: int) -> str:
    return f"card-{index}"


def die_id(die: Die) -> str:
    return f"die-{die.index}"


def slot_id(use: Use) -> str:
    return f"slot-{use}"


def system_id(system: System | None) -> str:
    return f"system-{system or 'white'}".replace("/", "-")


def recruit_id(terms_index: int) -> str:
    return f"recruit-{terms_index}"


def tracks(state: State) -> list[Stat]:
    scores = [
        Stat(state.terms.names[seat], str(state.scores[seat]), _sum(state, seat), seat)
        for seat in state.order
    ]
    note = "It drops by 1 each round, and each player may drop it 1 more. At 0 the highest score wins."
    return [*scores, Stat("Doomsday", str(state.clock), note), Stat("Round", str(state.round or "–"))]


def _sum(state: State, seat: int) -> str:
    earned = f", and {state.points(seat):+} from objectives" if state.points(seat) else ""
    return f"{count(assets(state, seat), 'asset')} × {state.per_asset[seat]} points{earned}"


def company_panel(view: View, seat: int) -> Panel:
    state = view.state
    company = state.company(seat)
    held = state.in_hand[seat] + sum(station.owner == seat for station in state.stations)
    alive = sum(frame.whites > 0 for frame in company)
    owned = f"{count(alive, 'frame')}, {count(held, 'station')}"
    role = "" if state.defender is None else "Defender: " if seat == state.defender else "Attacker: "
    name, force = state.terms.names[seat], state.terms.force_names[seat]
    return Panel(
        f"company-{seat}",
        name,
        "own" if seat == view.seat else "other",
        team=seat,
        subtitle=force if force != name else "",
        footer=f"{role}{owned}, {state.per_asset[seat]} points each",
        rows=[Row(f"frames-{seat}", "", [_frame_card(state, frame) for frame in company])],
        active=view.decision is not None and view.decision.seat == seat,
    )


def _frame_card(state: State, frame: Frame) -> Card:
    art = card_art(frame.name, frame.design.loadout, frame.loadout, frame.whites, frame.rockets, frame.seat)
    if frame.defense is not None:
        art += placed(dice.die(Colour.BLUE, 6, frame.defense), 11, 53, 0.44)
    if frame.spot:
        art += placed(dice.die(Colour.YELLOW, 6, frame.spot), 45, 53, 0.44)
    if away := absence(state, frame):
        art += box(2, 43, CARD[0] - 4, 19, NIGHT, 6, opacity=0.92) + text(away, CARD[0] / 2, 57, 12, LIGHT)
    return Card(card_id(frame.index), art, *CARD, frame.name, [*frame_notes(state, frame), CARD_KEY])


@lru_cache(maxsize=256)
def card_art(name: str, built: Loadout, left: Loadout, whites: int, rockets: int, team: int) -> str:
    art = box(0.5, 0.5, CARD[0] - 1, CARD[1] - 1, "#1d2634", 7, stroke="#36435a")
    model = frames.model(frames.parts_of(left), rockets, team)
    art += placed(model, 28, 61, 0.54) if whites else placed(frames.wreck(team), 28, 32, 1.2)
    art += text(name, 56, 15, 12, INK if whites else MUTED, anchor="start", bold=True, room=84)
    art += "".join(
        placed(chip, 66 + 21 * n, 31, 0.82) for n, chip in enumerate(dice.system_chips(built, left))
    )
    art += "".join(placed(dice.chip(None, n >= whites), 64 + 17 * n, 52, 0.62) for n in range(WHITE_DICE))
    step = min(11, 36 / max(1, rockets))
    signs = [dice.sign(dice.ROCKET, lighter(RED), 100 + step * n, 52, 6.5) for n in range(rockets)]
    return art + "".join(signs)


def tray(view: View) -> list[Panel]:
    """What the decision is made with: loadouts to add, systems to lose, or the dice of the turn."""
    state, decision = view.state, view.decision
    if isinstance(decision, BreakTie | PickPartner) and view.deciding():
        cards = [_recruit(n, design, decision.seat) for n, design in enumerate(state.terms.recruits)]
        return [Panel("tray", "Frames to add", "hand", rows=[Row("recruits", "", cards)])]
    index = getattr(decision, "frame", None)
    if index is None:
        return _idle(state)
    frame = state.frames[index]
    if isinstance(decision, ChooseLoss):
        losses = _systems(frame, possible_losses(state, frame), "Lose")
        return [replace(losses, rows=[*losses.rows, _retreat()]) if decision.retreats else losses]
    if isinstance(decision, Designate) and state.terms.jettison and frame.loadout.kinds:
        return [_systems(frame, frame.loadout.kinds, "Jettison")]
    return _idle(state) if frame.turn is None else [_dice(state, frame)]


def _recruit(number: int, design: Design, team: int) -> Card:
    art = card_art(design.name, design.loadout, design.loadout, WHITE_DICE, 0, team)
    notes = [loadout_note(design.loadout, WHITE_DICE)]
    return Card(recruit_id(number), art, *CARD, design.name, notes)


def _systems(frame: Frame, systems: Sequence[System | None], verb: str) -> Panel:
    cards = []
    for system in systems:
        name = "white die" if system is None else system.value
        many = frame.whites if system is None else frame.loadout.count(system)
        label = text(name + " ×2" * (many > 1), 42, 25, 14, anchor="start", room=92)
        art = box(0, 0, 138, 40, "#1d2634", 7) + placed(dice.chip(system), 20, 20, 1.35) + label
        cards.append(Card(system_id(system), art, 138, 40, name.capitalize()))
    return Panel("tray", frame.name, "hand", frame.seat, rows=[Row("systems", verb, cards, "small")])


def _retreat() -> Row:
    art = box(0, 0, 138, 40, "#1d2634", 7) + dice.sign(dice.CHEVRONS, GO, 20, 20, 11)
    art += text("give ground", 42, 25, 14, anchor="start", room=92)
    notes = ["It steps 1 unit, out of the station's range, and ignores this hit."]
    return Row("retreat", "Or", [Card(GIVE_GROUND, art, 138, 40, "Give ground", notes)], "small")


def _die_card(die: Die, *, spent: bool = False) -> Card:
    art = placed(dice.die(die.colour, die.sides, die.value), DIE / 2, DIE / 2, 1.12)
    name = f"{die.label().capitalize()} (d{die.sides})"
    art = f'<g opacity=".4">{art}</g>' if spent else art
    edge = [f"{die.value - 1} + 1 {EDGE_FOR[die.colour]} = {die.value}"] if die.raised else []
    return Card(die_id(die), art, DIE, DIE, name, [*edge, colour_note(die.colour)])


def _slot(use: Use, die: Die | None, *, settled: bool) -> Row:
    name = use.value
    socket = placed(dice.socket(COLOUR_FOR[use]), DIE / 2, DIE / 2, 1.12)
    art = f'<g opacity="{0.3 if settled else 1}">{socket}</g>'
    card = _die_card(die, spent=settled) if die else Card(f"empty-{name}", art, DIE, DIE, f"No die on {name}")
    return Row(slot_id(use), name.capitalize(), [card], "small")


def _idle(state: State) -> list[Panel]:
    """The dice of a turn that is under way, if there is one."""
    rolled = next((frame for frame in state.frames if frame.turn is not None), None)
    return [] if rolled is None or state.stage is not Stage.BATTLE else [_dice(state, rolled)]


def _dice(state: State, frame: Frame) -> Panel:
    turn = frame.in_turn()
    laid = placement(turn)
    rows = [_slot(use, die, settled=not turn.is_open(use)) for use, die in laid.items()]
    spare = [_die_card(die) for die in turn.dice if die not in laid.values()]
    rows.append(Row("spare", "Spare", spare, "small"))
    aim = turn.aim
    subtitle = "No target" if aim is None else f"Target: {state.target_name(aim)}, at {aim.band} range"
    return Panel("tray", frame.name, "hand", frame.seat, without_numbers(state.field, subtitle), rows=rows)
