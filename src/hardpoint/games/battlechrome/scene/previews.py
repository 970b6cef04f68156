"""What an action would do: Ranges after a move, and an Attack's odds with or without a card."""

from dataclasses import replace

from hardpoint.base.english import count, listed
from hardpoint.engine.actions import Action
from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome.play import actions, combat, damage, movement
from hardpoint.games.battlechrome.play.cards import ChooseOption
from hardpoint.games.battlechrome.play.gunnery import aim
from hardpoint.games.battlechrome.play.junk_yard import with_system
from hardpoint.games.battlechrome.play.legality import money, price
from hardpoint.games.battlechrome.play.measures import holds, x_of
from hardpoint.games.battlechrome.play.model.copies import copy_attack, copy_frame
from hardpoint.games.battlechrome.play.model.deck import ATTACK_EFFECTS, Clause
from hardpoint.games.battlechrome.play.model.parts import System, kinds, names
from hardpoint.games.battlechrome.play.model.state import OFFLINE, ONLINE, Pile, Pilot, face_up
from hardpoint.games.battlechrome.play.model.table import Attack, Frame, Play, Table
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.games.battlechrome.play.to_hit import ChooseBlock, hits_under_way
from hardpoint.games.battlechrome.scene import figures
from hardpoint.games.battlechrome.scene.board import Layout, stance
from hardpoint.games.battlechrome.tools.odds import through, working
from hardpoint.games.battlechrome.words.card_text import system_rules, terrain_rules
from hardpoint.games.battlechrome.words.labels import escape_outcome, is_wasted, label
from hardpoint.plugin.odds import mean
from hardpoint.scene.draw import LIGHT, NIGHT, box, markup, text
from hardpoint.scene.model import Preview

FIRE = "#ff7a5c"


def preview(view: View, action: Action) -> Preview:
    table, own, title = view.table, view.own, label(view, action)
    assert own is not None
    if (attack := combat.attack_for(table, own.seat, action)) is not None:
        shown = _odds(table, attack, title)
        lines = [*shown.lines, "Before any cards or defences."]
        return replace(shown, lines=lines, overlay=line_of_fire(table, attack))
    if table.attack is not None and isinstance(
        view.decision, combat.Respond | combat.ChooseBonus | ChooseOption
    ):
        return _in_exchange(view, table.attack, own, action, title)
    match action:
        case actions.MoveTo(place=place) if not isinstance(view.decision, movement.MoveFrame):
            lines = [f"{rule}." for rule in terrain_rules(action.terrain)]
            return Preview(title, lines, _range_marks(table, place, None))
        case actions.MoveTo():
            return _move(table, own, action, title)
        case actions.UseSystem(verb="online", system=system) if system.weapon is not None:
            return _weapon(table, own.frame, system, title)
        case actions.BlockHit(hit=hit):
            assert isinstance(view.decision, ChooseBlock)
            hits = hits_under_way(table).blocking(view.decision.shield, hit)
            left = listed([f"{hits.damage(each).total}" for each in range(hits.count)])
            return Preview(title, [f"The hits would do {left} Damage."])
        case actions.UseSystem(verb="unweb") if isinstance(view.decision, movement.MoveFrame):
            short = max(0, movement.UNWEB_CONTROL - own.frame.control())
            from_speed = f", of which your Speed must pay {short}" if short else ""
            return Preview(title, [f"It costs {movement.UNWEB_CONTROL} Control{from_speed}."])
        case actions.StrikePile(pile=pile):
            assert isinstance(view.decision, damage.ChoosePile)
            return _strike(view, view.decision.hit, pile, title)
        case actions.Buy(part=System() as system):
            total = price(with_system(own.frame.design, system), table.mission.generation_prices)
            return Preview(title, [f"Your BattleFrame would cost ${money(total)}M."])
        case actions.Escape():
            leaves = "Your Frame leaves the Mission, and cannot come back."
            return Preview(title, [leaves, escape_outcome(table, own.frame)])
    return Preview(title)


def _odds(table: Table, attack: Attack, title: str) -> Preview:
    shot = aim(table, attack)
    measure = "Web" if attack.weapon.webs else "Damage that gets through"
    return Preview(title, working(shot), chart=through(shot), chart_label=measure)


def _taken(table: Table, play: Play, clause: Clause) -> list[Clause]:
    """What would happen as things stand, if every save went the player's way, short of any choice."""
    if not holds(table, clause, play.seat, play.foe):
        return [part for step in clause.otherwise for part in _taken(table, play, step)]
    steps = [] if clause.choice else clause.steps
    return [clause, *[part for step in steps for part in _taken(table, play, step)]]


def _alter(attack: Attack, play: Play, clauses: list[Clause]) -> bool:
    altering = [clause for clause in clauses if clause.alters_attack]
    for effect, amount in [effect for clause in altering for effect in clause.effects]:
        if effect in ATTACK_EFFECTS:
            attack.alter(play, effect, amount.at(play.x))
    return bool(altering)


def _in_exchange(view: View, attack: Attack, own: Pilot, action: Action, title: str) -> Preview:
    table, play = view.table, view.decision.play if isinstance(view.decision, ChooseOption) else None
    changed, caveats = copy_attack(attack), []
    if isinstance(action, actions.TakeBonus):
        changed.point_blank = action.bonus
    elif isinstance(action, actions.UseSystem):
        if action.system.defence is None:
            return Preview(title, system_rules(action.system))
        if is_wasted(table, action):
            return Preview(title, [f"{action.system.name} does nothing against {attack.system.name}."])
        changed.defences.append(action.system)
    elif isinstance(action, actions.PlayCard):
        card = action.card
        foe = attack.target if own.seat == attack.attacker else attack.attacker
        play = Play(card, own.seat, foe, x_of(table, card, own.seat, foe))
        clauses = _taken(table, play, card.body)
        if not _alter(changed, play, clauses):
            return Preview(title)
        if any(it.you_save is not None or it.foe_saves is not None for it in clauses):
            caveats.append("These odds hold if the saving throw goes your way.")
        if any(it.choice or not (it.alters_attack or it.steps) for it in clauses):
            caveats.append("The rest of the card is not counted.")
    elif isinstance(action, actions.TakeOption) and play is not None:
        if not _alter(changed, play, _taken(table, play, action.clause)):
            return Preview(title)
    else:
        return _odds(table, attack, title)
    shown, before = _odds(table, changed, title), mean(through(aim(table, attack)))
    return replace(shown, lines=[*shown.lines, *caveats, f"Without it: {float(before):.1f} on average."])


def _reaching(systems: list[System], frame: Frame, distance: int) -> str:
    armed = [s for s in kinds(systems) if s.weapon and distance in s.weapon.ranges and frame.can_use(s)]
    return listed(names(armed)) or "none"


def _move(table: Table, own: Pilot, move: actions.MoveTo, title: str) -> Preview:
    frame = own.frame
    gained = movement.control_gained(table, move, movement.speed(table, frame).total)
    moved = copy_frame(frame)
    moved.control_change += gained
    lines = [f"{moved.control()} Control for your Systems ({signed(gained)})."]
    lines += [f"{rule}." for rule in terrain_rules(move.terrain)]
    for foe in table.foes_of(frame):
        distance = table.range(move.place, foe.place)
        lines.append(f"Range {distance} to {table.mission.names[foe.seat]}.")
        if len(table.frames) <= 3:
            lines.append(f"Your weapons in Range: {_reaching(own.offline, frame, distance)}.")
            lines.append(f"Their weapons in Range: {_reaching(face_down(foe), foe, distance)}.")
    return Preview(title, lines, _range_marks(table, move.place, None))


def _weapon(table: Table, frame: Frame, system: System, title: str) -> Preview:
    assert system.weapon is not None
    foes = table.foes_of(frame)
    marks = _range_marks(table, frame.place, system.weapon.ranges)
    if not foes:
        return Preview(title, overlay=marks)
    nearest = min(foes, key=lambda foe: table.range(frame.place, foe.place))
    shown = _odds(table, Attack(frame.seat, system, nearest.seat, nearest.place), title)
    target = f"On {table.mission.names[nearest.seat]}, where it stands now:"
    return replace(shown, lines=[target, *shown.lines], overlay=marks)


def _strike(view: View, hit: damage.Hit, pile: Pile, title: str) -> Preview:
    frame = view.table.frames[hit.victim]
    sizes = {ONLINE: view.online_sizes[hit.victim], OFFLINE: view.offline_sizes[hit.victim]}
    size = sizes[pile] if pile in sizes else len(face_up(frame, pile))
    taken = f"It {'Webs' if hit.web else 'destroys'} {min(size, hit.points)} of {count(size, 'System')}."
    waste = [f"{count(hit.points - size, 'point')} would be lost."] if hit.points > size else []
    return Preview(title, [taken, *waste])


def _range_marks(table: Table, origin: int, reach: list[int] | None) -> str:
    """The Range from `origin` on each Terrain card. With a weapon's `reach`, those beyond it are shaded."""
    layout, parts = Layout(table.mission), []
    for place in range(len(table.terrain)):
        (x, y), distance = layout.corner(place), table.range(origin, place)
        if reach is not None and distance not in reach:
            parts.append(box(x, y, layout.card_width, layout.card_height, NIGHT, opacity=0.62))
        else:
            middle, top = x + layout.card_width / 2, y + layout.feet - 16
            parts += [
                box(middle - 42, top, 84, 24, NIGHT, 12, opacity=0.85),
                text(f"Range {distance}", middle, top + 17, 16, LIGHT, bold=True),
            ]
    return markup(*parts)


def line_of_fire(table: Table, attack: Attack) -> str:
    layout = Layout(table.mission)

    def chest(seat: int) -> tuple[float, float]:
        x, y, scale = stance(table, layout, table.frames[seat])
        return x, y - 0.6 * scale * figures.height(table.frames[seat].design.frame)

    left, top = layout.corner(attack.place)
    x0, y0 = chest(attack.attacker)
    ground = left + layout.card_width / 2, top + layout.feet - 40
    x1, y1 = ground if attack.target is None else chest(attack.target)
    peak = min(y0, y1) - 30 - abs(x1 - x0) / 9
    arc = f"M{x0:.0f} {y0:.0f}Q{(x0 + x1) / 2:.0f} {peak:.0f} {x1:.0f} {y1:.0f}"
    sight = f"M{x1 - 30:.0f} {y1:.0f}h18m24 0h18m-30-30v18m0 24v18"
    return (
        '<g fill="none" stroke-linecap="round">'
        f'<path d="{arc}" stroke="{NIGHT}" stroke-width="7" opacity=".5"/>'
        f'<g stroke="{FIRE}" stroke-width="3.5"><path d="{arc}" stroke-dasharray="10 9"/>'
        f'<circle cx="{x1:.0f}" cy="{y1:.0f}" r="21"/><path d="{sight}"/></g></g>'
    )
