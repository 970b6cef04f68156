"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from typing import assert_never

from hardpoint.base.english import count, listed, who_wins
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.content.objectives.words import narrate_objective
from hardpoint.engine.events import Terms
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic, number
from hardpoint.engine.result import TIME_CALLED, TURN_LIMIT
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.events import BattleChromeEvent
from hardpoint.games.battlechrome.play.gunnery import saves_on
from hardpoint.games.battlechrome.play.legality import money
from hardpoint.games.battlechrome.play.model.deck import Amount, Card
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.play.model.parts import WeaponKind
from hardpoint.games.battlechrome.play.model.table import STALEMATE_TURNS
from hardpoint.games.battlechrome.words.card_text import (
    adjustment_text,
    card_notes,
    effect_text,
    saves_needed,
    step_text,
    told_of,
)

ENDINGS = {
    "destroyed": "The last enemy Frame is destroyed.",
    "escaped": "The last enemy Frame has Escaped.",
    "burned": "All the Terrain is Burned.",
    TURN_LIMIT: "Time is called, and Victory points decide.",
    TIME_CALLED: "The minutes are up, and Victory points decide.",
}


def side_name(mission: Mission, side: int) -> str:
    if mission.side_names:
        return mission.side_names[side]
    return listed([mission.names[seat] for seat in mission.seats_of(side)])


def bundle(cards: str | list[str]) -> str:
    """One side of a trade."""
    return cards if isinstance(cards, str) else listed(cards) or "nothing"


def narrate(mission: Mission, event: BattleChromeEvent) -> Narration:
    names = mission.names
    match event:
        case events.SidesPicked(defender, rolls):
            sides = [side_name(mission, side) for side in range(mission.sides)]
            return Narration(f"Defending: {sides[defender]}.", _roll_off(sides, rolls))
        case events.RolledOff(seat, rolls):
            text = f"{names[seat]} rolls highest, and picks an Initiative number first."
            return Narration(text, _roll_off(names, rolls))
        case events.Numbered(numbers):
            each = ", ".join(f"{name} {number}" for name, number in zip(names, numbers, strict=True))
            return Narration(f"Initiative numbers: {each}.")
        case events.TerrainLaid(laid):
            return Narration("The Terrain is laid.", [", ".join(laid)])
        case events.Deployed(seat):
            return Narration(f"{names[seat]} sets up in {event.terrain}.")
        case events.JunkDealt(seat, parts):
            dealt = count(len(parts), "piece")
            return Narration(f"{names[seat]} is dealt {dealt} of junk.", [", ".join(parts)])
        case events.Offered(seat, partner, give, take):
            answer = "accepts" if event.accepted else "refuses"
            offer = f"{bundle(give)} for {bundle(take)}"
            return Narration(f"{names[seat]} offers {offer}, and {names[partner]} {answer}.")
        case events.Built(seat, frame, systems, cost):
            carried = ", ".join(systems) or "No Systems"
            return Narration(f"{names[seat]} builds a {frame} for ${money(cost)}M.", [carried])
        case events.TurnBegan(turn, card, numbers, sequence):
            order, shown = ", then ".join(names[seat] for seat in sequence), ", ".join(map(str, numbers))
            working = [f"{card} is turned up, and calls the Initiative numbers in the order {shown}."]
            return Narration(f"Turn {turn}: {order}", working, heading=True)
        case events.Moved(seat):
            verb = "stays in" if not event.distance else "boosts to" if event.boosted else "moves to"
            working = [arithmetic(event.speed), f"Moved {event.distance}, leaving {event.control} Control."]
            return Narration(f"{names[seat]} {verb} {event.terrain}.", working)
        case events.WentOnline(seat):
            put = listed(event.systems or []) or (count(event.count, "System") if event.count else "nothing")
            return Narration(f"{names[seat]} puts {put} Online.")
        case events.Held(seat, system):
            return Narration(f"{names[seat]} holds {system} Offline.")
        case events.MadePassive(seat, system):
            return Narration(f"{names[seat]} brings {system} into play.")
        case events.Freed(seat, system):
            return Narration(f"{names[seat]} frees {system} from the Web.")
        case events.Repaired(seat, system):
            return Narration(f"{names[seat]} repairs {system}.")
        case events.Reloaded(seat, system):
            return Narration(f"{names[seat]} puts {system} back Online.")
        case events.Defended(seat, system):
            return Narration(f"{names[seat]} Engages {system}.")
        case events.Declared(seat, weapon):
            target = event.terrain if event.target is None else names[event.target]
            return Narration(f"{names[seat]} Attacks {target} with {weapon} at Range {event.range}.")
        case events.Failed():
            cause = "is cancelled" if event.cancelled else f"cannot reach Range {event.range}"
            return Narration(f"{event.weapon} {cause}, and the Attack fails.")
        case events.Rolled():
            return _roll(event)
        case events.Saved(seat, cause, versus, roll):
            outcome = "saves" if saves_on(roll, versus) else "fails to save"
            return Narration(f"{cause}: {names[seat]} {outcome}, rolling {roll} versus {versus}.")
        case events.Struck(_, seat, pile, points, size):
            waste = f", so {points - size} goes to waste" if points > size else ""
            text = f"{points} {'Web' if event.web else 'Damage'} strikes {names[seat]}'s {pile.title()} pile."
            return Narration(text, [f"The pile holds {size}{waste}."])
        case events.Lost(seat, system):
            return Narration(f"{names[seat]}'s {system} is {'Webbed' if event.web else 'Destroyed'}.")
        case events.KnockedOut(_, seat, points, enough):
            left = "nothing to mend" if points >= enough else "a wreck that can be mended"
            working = [f"It does {points} Damage, and {enough} would blow this Frame apart."]
            return Narration(f"The last hit on {names[seat]} leaves {left}.", working)
        case events.Destroyed(seat):
            return Narration(f"{names[seat]} is destroyed!")
        case events.Escaped(seat):
            return Narration(f"{names[seat]} Escapes.")
        case events.Burned(_, terrain, points, burn, burned):
            state = "is Burned" if burn >= burned else f"has taken {burn} of {burned}"
            return Narration(f"{terrain} takes {points} Damage, and {state}.")
        case events.Played():
            return _card(mission, event)
        case events.Countered(seat, card):
            return Narration(f"{names[seat]}'s {card} is cancelled.")
        case events.Discarded(seat, card):
            return Narration(f"{names[seat]} loses {card} from hand.")
        case events.Drew(seat):
            drawn = listed(event.cards or []) or count(event.count, "card")
            return Narration(f"{names[seat]} draws {drawn}.")
        case events.Ended():
            return _ending(mission, event)
        case events.Chose(seat, card, step):
            chosen = step_text(_named(mission, card).body.with_parts()[step])
            return Narration(f"{names[seat]} chooses, for {card}: {told_of(names[seat], chosen)}")
        case events.Shifted(seat, card, _, terrain, distance):
            return Narration(f"{card}: {names[seat]} {'goes to' if distance else 'stays in'} {terrain}.")
        case events.Scored(seat, card, points):
            change = f"{'gains' if points > 0 else 'loses'} {count(abs(points), 'Victory point')}"
            return Narration(f"{card}: {names[seat]} {change}.")
        case events.Lasted(seat, card, effect, amount, until):
            does = told_of(names[seat], effect_text(effect, Amount(amount, 0)))
            text = f"{card} still acts on {names[seat]}: {does}."
            return Narration(text, [f"It lasts through turn {until}."])
        case events.Rerolled(seat, _, before, after):
            old, new = (listed(list(map(str, rolls))) for rolls in (before, after))
            return Narration(f"{names[seat]} rolls {old} again, and gets {new}.")
        case events.Proposed(seat, card, terms):
            return Narration(f"{names[seat]} applies {card} by hand. {adjustments(mission, terms)}")
        case events.Judged(seat, card, player, accepted):
            if accepted:
                return Narration(f"{names[seat]} accepts.")
            return Narration(
                f"{names[seat]} disputes it. {card} goes back to {names[player]} until next turn."
            )
        case events.LeftOut(cards):
            return Narration(left_out(cards))
        case events.Arrived(seat):
            return Narration(f"{names[seat]} arrives in {event.terrain}.")
        case ObjectiveMet():
            return narrate_objective(event, side_name(mission, event.team))
        case events.EndedByObjective(winners, _, met, scored):
            verdict = who_wins([names[seat] for seat in winners])
            text = f"The objective is met: {'; '.join(dict.fromkeys(met))}. {verdict}"
            return Narration(text, _points(mission, scored), heading=True, verdict=True)
    assert_never(event)


def left_out(cards: list[str]) -> str:
    return f"Bots are playing, so the deck leaves out its manual cards: {listed(cards)}."


def adjustments(mission: Mission, terms: list[tuple[str, int, int, int]]) -> str:
    return " ".join(f"{adjustment_text(mission.names, *each)}." for each in terms) or "Nothing changes."


def _named(mission: Mission, name: str) -> Card:
    return {card.name: card for card in mission.cards}[name]


def _points(mission: Mission, points: list[Terms]) -> list[str]:
    return [f"{side_name(mission, side)}: {arithmetic(terms)}" for side, terms in enumerate(points)]


def _roll_off(names: list[str], rounds: events.RollOff) -> list[str]:
    return [", ".join(f"{names[who]}: {roll}" for who, roll in rolls) for rolls in rounds]


def _card(mission: Mission, event: events.Played) -> Narration:
    card, player = _named(mission, event.card), mission.names[event.seat]
    does, *small_print = card_notes(card)
    if card.text.strip():  # its author's words cannot be turned round, so they are quoted
        does = f", which reads: “{does}”"
    elif saves := saves_needed(card.body):
        does = told_of(player, f". It works only if {' and '.join(saves)}, and then: {does}")
    else:
        does = told_of(player, f": {does}")
    on = "" if event.on is None else f" on {mission.names[event.on]}"
    x = "" if event.x is None else f" X = {event.x}."
    working = [f"The card says: “{line}”" if told_of(player, line) != line else line for line in small_print]
    return Narration(f"{player} plays {event.card}{on}{does}{x}", working)


def _roll(event: events.Rolled) -> Narration:
    hits, through = len(event.hits), sum(event.through)
    effect = "Web" if event.weapon_kind == WeaponKind.WEB else "Damage"
    outcome = count(hits, "hit") if hits else "a miss" if len(event.rolls) == 1 else "no hits"
    if hits:
        outcome += f", {through} {effect}" if through else ", all stopped" if hits > 1 else ", stopped"
    rolls = ", ".join(map(str, event.rolls))
    working = [f"To Hit: {arithmetic(event.to_hit)}"]
    working += [f"Hit {nth}: {arithmetic(terms)}" for nth, terms in enumerate(event.hits, 1)]
    text = f"{event.weapon} needs {number(event.needs)} or less, rolls {rolls}: {outcome}."
    return Narration(text, working)


def _ending(mission: Mission, event: events.Ended) -> Narration:
    verdict = who_wins([mission.names[seat] for seat in event.winners])
    ending = ENDINGS[event.reason]
    if event.reason == TURN_LIMIT and mission.turn_limit is None:
        ending = f"Nothing has been damaged for {STALEMATE_TURNS} turns, so Victory points decide."
    if mission.battery and event.reason != "burned":
        ending = "The raid is over, and the Terrain decides."
    return Narration(f"{ending} {verdict}", _points(mission, event.points), heading=True, verdict=True)
