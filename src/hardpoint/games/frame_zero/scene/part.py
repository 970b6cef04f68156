"""The whole scene for one view, and the game's table as the server asks for it."""

from dataclasses import replace

from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action, Pass
from hardpoint.games.frame_zero.content.catalogue import catalogue, designs
from hardpoint.games.frame_zero.play import actions as act
from hardpoint.games.frame_zero.play.assigning import placement
from hardpoint.games.frame_zero.play.attack import ChooseCover
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.giving_ground import LONGEST_STEP
from hardpoint.games.frame_zero.play.measure import gap_to
from hardpoint.games.frame_zero.play.model.state import Frame, State, View
from hardpoint.games.frame_zero.play.model.systems import ATTACK, DEFEND, SPOT
from hardpoint.games.frame_zero.play.order import GoOrWait
from hardpoint.games.frame_zero.play.set_up.deployment import Place
from hardpoint.games.frame_zero.play.targets import at_piece, bands_in_reach, rocket_counts, spot_fault
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.games.frame_zero.play.turn import ChooseSpot, Designate, DiceStep, MoveOrAttack, SetDefense
from hardpoint.games.frame_zero.scene import panels
from hardpoint.games.frame_zero.scene.board import board, frame_id, piece_id, target_id
from hardpoint.games.frame_zero.scene.deputy import DEPUTY
from hardpoint.games.frame_zero.scene.effects import effects
from hardpoint.games.frame_zero.scene.marks import round_about
from hardpoint.games.frame_zero.scene.pointers import close_up, die_for, draft, pointers
from hardpoint.games.frame_zero.scene.posters import cover, portrait
from hardpoint.games.frame_zero.scene.previews import inspect, preview
from hardpoint.games.frame_zero.words.coaching import coached_lesson, coached_places
from hardpoint.games.frame_zero.words.glossary import GLOSSARY
from hardpoint.games.frame_zero.words.goals import goal
from hardpoint.games.frame_zero.words.labels import label
from hardpoint.games.frame_zero.words.lessons import PRIMER, lesson_for
from hardpoint.games.frame_zero.words.places import without_numbers
from hardpoint.plugin.table import Table
from hardpoint.scene.digest import Tally
from hardpoint.scene.model import Choice, Scene


def scene(view: View, options: list[Action]) -> Scene:
    state = view.state
    seats = sorted(range(state.terms.players), key=lambda seat: seat != view.seat)
    table = board(view)
    return Scene(
        table,
        [*(panels.company_panel(view, seat) for seat in seats), *panels.tray(view)],
        panels.tracks(state),
        _choices(view, options) if options else [],
        layout="map",
        chore="Deploy for me" if options and isinstance(view.decision, Place) else "",
        pointers=pointers(view) if options else [],
        lesson=coached_lesson(view) or lesson_for(view) if options else None,
        focus=_focus(view, bool(options)) or (0.0, 0.0, table.width, table.height),
        goal=goal(view),
        briefing=state.terms.stakes.briefing_for(view.seat),
    )


def _focus(view: View, choosing: bool) -> tuple[float, float, float, float] | None:
    state, decision = view.state, view.decision
    if choosing and isinstance(decision, ChooseLoss) and decision.retreats:
        return close_up(state, decision)
    if not choosing and isinstance(decision, Designate):  # its dice are being rolled, perhaps by hand
        return round_about([state.frames[decision.frame].at], state.field.ruler * 0.75)
    if places := coached_places(view):
        return round_about(places, 1.5)
    if (position := state.terms.position) is not None and position.coached:
        return round_about([*position.frames, *(station.at for station in state.stations)])
    return None


def _choices(view: View, options: list[Action]) -> list[Choice]:
    state, decision = view.state, view.decision
    choices = [choice for option in options for choice in _clicks(view, option)]
    if isinstance(decision, Designate):
        choices += _other_cover(state, decision, options)
    if isinstance(decision, ChooseLoss) and decision.retreats:
        step = act.GiveGround(decision.retreats[0])
        choices += [
            Choice(step.to_json(), label(view, step), clicks) for clicks in ([], [panels.GIVE_GROUND])
        ]
    if isinstance(decision, ChooseBricks):
        choices.insert(0, Choice.of(decision.usual(state, decision.seat, options), manner="main"))
    if isinstance(decision, DiceStep):
        frame = state.frames[decision.frame]
        choices = _with_placed_die(state, frame, decision, options) + choices + _assignments(frame)
    return [replace(choice, label=without_numbers(state.field, choice.label)) for choice in choices]


def _clicks(view: View, option: Action) -> list[Choice]:
    """Moves and places come from pointers, and whatever takes a die takes the one placed on its action."""
    state, decision = view.state, view.decision
    match option:
        case act.Declare() if option.aim is not None:
            target = target_id(option.aim)
            return [Choice.of(option, target, manner="quiet" if option.aim.at_cover else "lit")]
        case act.RemoveBricks():
            return [Choice.of(option, piece_id(option.piece.index))]
        case act.AddFrame():
            return [Choice.of(option, panels.recruit_id(state.terms.recruits.index(option.design)))]
        case act.Discard():
            system = panels.system_id(option.system)
            return [Choice.of(option, system, manner="quiet" if option.kind == "jettison" else "lit")]
        case act.Numbered() if isinstance(decision, ChooseCover):
            return [Choice.of(option, (frame_id if option.key == "frame" else piece_id)(option.number))]
        case act.Numbered() if option.kind == "activate":
            button = [Choice.of(option, manner="main")] if isinstance(decision, GoOrWait) else []
            return [Choice.of(option, id(option.number)) for id in (frame_id, panels.card_id)] + button
        case act.Numbered() if option.kind == "remove-frame":
            return [Choice.of(option, panels.card_id(option.number), badge="−")]
        case act.Plain() if option.kind == "use-spot":
            return [Choice.of(option, manner="main")]
        case act.Declare() | act.Numbered() | act.Plain() | Pass():
            return [Choice.of(option)]
    return []


def _other_cover(state: State, decision: Designate, options: list[Action]) -> list[Choice]:
    """Any piece can be shot at, though bots are offered only those that shelter an enemy."""
    aims = [option.aim for option in options if isinstance(option, act.Declare)]
    listed = {(aim.target, aim.band, aim.rockets) for aim in aims if aim is not None and aim.at_cover}
    frame, choices = state.frames[decision.frame], []
    drift = 0.0 if decision.incoming is None else LONGEST_STEP
    for piece in state.standing:
        for band in bands_in_reach(state, frame, gap_to(piece.shape, frame.at), drift):
            for rockets in rocket_counts(frame, band):
                if (piece.index, band, rockets) not in listed:
                    shot = at_piece(piece, band, rockets)
                    choices.append(Choice.of(shot, piece_id(piece.index), manner="quiet"))
    return choices


def _with_placed_die(state: State, frame: Frame, decision: DiceStep, options: list[Action]) -> list[Choice]:
    turn = frame.in_turn()
    if isinstance(decision, SetDefense):
        return [Choice.of(act.Defend(placement(turn)[DEFEND]), manner="main")]
    if isinstance(decision, MoveOrAttack) and any(isinstance(option, act.Strike) for option in options):
        strike = act.Strike(die_for(turn, ATTACK))
        return [
            Choice.of(strike, manner="main"),
            Choice.of(strike, target_id(turn.declared())),
        ]
    if not isinstance(decision, ChooseSpot):
        return []
    die, choices = die_for(turn, SPOT), []
    for enemy in state.enemies(frame.seat):
        spot = act.Spot(enemy.index, enemy.name, die)
        refused, clicks = spot_fault(state, frame, enemy, die.value), [frame_id(enemy.index)]
        choices.append(Choice(spot.to_json(), spot.label(), clicks, "refused" if refused else "lit"))
    return choices


def _assignments(frame: Frame) -> list[Choice]:
    turn = frame.in_turn()
    placed, choices = placement(turn), []
    for die in turn.dice:
        if turn.is_spent(die):
            continue
        for use, there in placed.items():
            if there is die:
                choices.append(Choice.of(act.Assign(use, None), panels.die_id(die), "spare"))
            elif turn.is_open(use) and turn.may_use(die, use):
                choices.append(Choice.of(act.Assign(use, die), panels.die_id(die), panels.slot_id(use)))
                if there is not None:  # dropping it on the die that lies there is the same
                    choices.append(Choice.of(act.Assign(use, die), panels.die_id(die), panels.die_id(there)))
    return choices


def _portrait(force: Source, team: int) -> str:
    return portrait(designs(catalogue().company(force, allow_paths=False)), team)


def _tally(view: View) -> Tally:
    state = view.state
    seats = range(len(state.terms.names))
    lost = [
        [frame.name for frame in state.frames if frame.seat == seat and frame.whites <= 0] for seat in seats
    ]
    return Tally(f"Round {state.round}" if state.round else "", state.scores, lost)


TABLE = Table[View](
    scene=scene,
    label=label,
    preview=preview,
    effects=effects,
    tally=_tally,
    draft=draft,
    inspect=inspect,
    deputy=DEPUTY,
    portrait=_portrait,
    cover=cover,
    primer=list(PRIMER.items()),
    glossary=GLOSSARY,
    after_lesson=("demo", "The demo is an even fight: you pick a frame, deploy, and use cover."),
)
