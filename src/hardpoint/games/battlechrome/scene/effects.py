"""How each event is animated."""

from typing import Literal

from hardpoint.base.english import capitalised
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.engine.modifiers import number
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.events import BattleChromeEvent
from hardpoint.games.battlechrome.play.gunnery import DIE, saves_on
from hardpoint.games.battlechrome.play.model.parts import WeaponKind
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.scene import faces, ids
from hardpoint.games.battlechrome.scene.board import Layout, stance, stands
from hardpoint.scene.effects import Banner, Blast, Callout, Die, Effect, Fire, Reveal, Throw, Travel

STYLES: dict[str, Literal["missile", "beam", "net", "strike"]] = {
    "missile": "missile",
    "laser": "beam",
    "web": "net",
    "melee": "strike",
}


def effects(view: View, event: BattleChromeEvent) -> list[Effect]:
    table, own = view.table, None if view.own is None else view.own.seat
    match event:
        case events.TurnBegan(turn):
            return [Banner(f"Turn {turn}")]
        case events.Moved(seat) | events.Shifted(seat) if event.distance and stands(table.frames[seat]):
            x, y, _ = stance(table, Layout(table.mission), table.frames[seat])
            return [Travel({ids.frame(seat): [(x, y, 0)]}, 0.3 + 0.15 * event.distance)]
        case events.WentOnline(seat, count) if seat != own and count:
            return [Callout(ids.frame(seat), f"{count} Online")]
        case events.Declared(seat, weapon) if seat != own:
            return [Callout(ids.frame(seat), weapon)]
        case events.Defended() | events.Repaired() | events.Freed() | events.Reloaded():
            return [Callout(ids.frame(event.seat), event.system, "good")]
        case events.Played(seat, name) if seat != own:
            card = next(card for card in table.mission.cards if card.name == name)
            return [Reveal(faces.action_face(card), *faces.ACTION, f"{table.mission.names[seat]} plays")]
        case events.Failed(seat):
            return [Callout(ids.frame(seat), "Cancelled" if event.cancelled else "Out of Range", "bad")]
        case events.Rolled(seat):
            return _volley(event, ids.frame(seat))
        case events.Saved(_, cause, versus, roll):
            die = Die(roll, DIE, "good" if saves_on(roll, versus) else "bad")
            return [Throw(f"{cause}: save versus {versus}", [die])]
        case events.Lost(seat, system):
            return [Callout(ids.frame(seat), f"{system} {'Webbed' if event.web else 'Destroyed'}", "bad")]
        case events.Destroyed(seat):
            return [Blast(ids.frame(seat), big=True)]
        case events.Burned(place):
            return [Blast(ids.place(place), big=event.burn >= event.burned)]
        case events.Rerolled(_, needs, _, after):
            return [Throw("Rolled again", [Die(it, DIE, "good" if it <= needs else "bad") for it in after])]
        case events.Arrived(seat):
            return [Callout(ids.frame(seat), "Arrives", "good")]
        case events.Lasted(seat, name):
            return [Callout(ids.frame(seat), name)]
        case ObjectiveMet(name=name) if name:
            return [Banner(capitalised(name))]
        case events.Escaped(seat):
            return [Callout(ids.frame(seat), "Escapes")]
    return []


def _volley(event: events.Rolled, attacker: str) -> list[Effect]:
    target = ids.place(event.place) if event.target is None else ids.frame(event.target)
    hits = [roll <= event.needs for roll in event.rolls]
    dice = [Die(roll, DIE, "good" if hit else "bad") for roll, hit in zip(event.rolls, hits, strict=True)]
    shown: list[Effect] = [
        Throw(f"{event.weapon}: {number(event.needs)} or less", dice),
        Fire(attacker, target, STYLES.get(event.weapon_kind, "shell"), hits),
    ]
    points = sum(event.through)
    if not points:
        return [*shown, Callout(target, "Stopped" if any(hits) else "Miss")]
    if event.weapon_kind == WeaponKind.WEB:
        return [*shown, Callout(target, f"{points} Web", "bad")]
    return [*shown, Blast(target), Callout(target, f"{points} Damage", "bad")]
