"""How each event is animated."""

from typing import Literal

from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.games.car_combat.art.cards import CARD, resolved_art
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.model.state import MarkerKind, View
from hardpoint.games.car_combat.scene.board import on_board, piece_id, tag_id
from hardpoint.games.car_combat.words import card_text
from hardpoint.scene.effects import Banner, Blast, Callout, Die, Effect, Fire, Reveal, Throw, Travel

STYLES: dict[str, Literal["missile", "beam"]] = {cards.MISSILE: "missile", cards.FLAME_THROWER: "beam"}
BURSTS = {cards.MACHINEGUN: 5, cards.AUTOCANNON: 3}
MOST_BLASTS = 8
GLANCE = 0.7  # seconds, for a card with nothing to read


def effects(view: View, event: events.CarCombatEvent) -> list[Effect]:
    unit = event.unit if isinstance(event, events.UnitEvent) else 0
    it = piece_id(unit)
    match event:
        case events.TurnBegan():
            return [Banner(f"Turn {event.turn}")]
        case events.SpeedSet(nitro=True):
            return [Callout(it, "Nitro!")]
        case events.Moved():
            return [_travel(unit, event.route, 0.35 + event.cm / 40)]
        case events.Walked():
            return [Travel({it: [(*on_board(event.to), 0)]}, 0.4)]
        case events.Collided():
            return [Blast(it), _travel(unit, [event.pose], 0.15)]
        case events.Fired():
            shots = [all(event.flips)] * BURSTS.get(event.family, 1)
            return [Fire(it, on_board(event.at), STYLES.get(event.family, "shell"), shots)]
        case events.ChoreDone():
            if event.roll:
                return [Throw(card_text.outcome(event), [Die(event.roll, event.sides)])]
        case events.CardDrawn():
            idle = event.note in ("unchosen", "cancelled", "ignored") or event.card in (
                cards.NOTHING,
                cards.ARMOR,
            )
            who = view.state.mission.called(event.who)
            caption = f"Chain: set off by {event.set_off_by}" if event.set_off_by else who
            seconds = GLANCE if idle and not event.set_off_by else 2.0
            return [Reveal(resolved_art(event), *CARD, caption, seconds)]
        case events.ControlTested():
            return [Throw("Keeping control", [Die(event.roll, 6, "good" if event.holds else "bad")])]
        case events.ControlLost():
            throw = Throw("Losing control", [Die(event.roll, 6, "bad")])
            return [throw, Callout(it, f"{event.slide.capitalize()}!", "bad")]
        case events.HazardMet(what=MarkerKind.OIL):
            return [Throw("Crossing oil", [Die(event.roll, 6, "bad" if event.bites else "good")])]
        case events.HazardMet(what=MarkerKind.SPIKES):
            return [Callout(it, "Tires burst", "bad") if event.bites else Callout(it, "Tires hold", "good")]
        case events.HazardMet():
            return [Blast(on_board(event.at))]
        case events.FuelBurned():
            spots = event.spots
            return [Blast(on_board(spot)) for spot in spots[:: len(spots) // MOST_BLASTS + 1]]
        case events.Inferno():
            return [Blast(on_board(event.at), big=True)]
        case events.KnockedOut():
            return [Blast(it, big=True)]
        case events.Wounded():
            return [Callout(it, "Killed" if event.killed else "Injured", "bad")]
        case ObjectiveMet() if event.name:
            return [Banner(f"Objective for {view.state.mission.side_names()[event.team]}")]
        case events.Departed():
            return [Callout(it, "Leaves the table")]
        case events.Repaired():
            return [Callout(it, f"{event.part} repaired", "good")]
    return []


def _travel(unit: int, route: list[events.Pose], seconds: float) -> Travel:
    poses = [(*on_board((x, y)), heading) for x, y, heading in route]
    return Travel({piece_id(unit): poses, tag_id(unit): [(x, y, 0) for x, y, _ in poses]}, seconds)
