"""The events of a Mission. Each function does nothing unless a record is being kept."""

from hardpoint.base.json_types import Json
from hardpoint.engine.log import LogEntry, Rule
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.result import Result
from hardpoint.engine.steps import Flow
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.model.deck import Card
from hardpoint.games.battlechrome.play.model.parts import System
from hardpoint.games.battlechrome.play.model.table import Attack, Frame, Table


def briefing(flow: Flow, kind: str, rule: Rule, data: Json) -> None:
    """Any event of the set-up, which happens too seldom to be worth building lazily."""
    if flow.recording:
        flow.emit_entry(LogEntry(kind, rule.name, data))


def turn_began(flow: Flow, table: Table) -> None:
    if flow.recording:
        card = table.turned[-1]
        data: Json = {
            "turn": table.turn,
            "card": card.name,
            "numbers": card.sequence.copy(),
            "sequence": table.sequence.copy(),
        }
        flow.emit_entry(LogEntry("turn", cite.INITIATIVE.name, data))


def moved(flow: Flow, table: Table, frame: Frame, origin: int, speed: Sum, boosted: bool) -> None:
    if flow.recording:
        data: Json = {
            "seat": frame.seat,
            "from": origin,
            "to": frame.place,
            "terrain": table.terrain[frame.place].name,
            "distance": frame.moved,
            "speed": speed.to_json(),
            "boosted": boosted,
            "control": frame.control(),
        }
        flow.emit_entry(LogEntry("move", cite.MOVEMENT.name, data))


def went_online(flow: Flow, seat: int, systems: list[System]) -> None:
    if flow.recording:
        secret: Json = {"systems": [system.name for system in systems]}
        data: Json = {"seat": seat, "count": len(systems)}
        flow.emit_entry(LogEntry("online", cite.ONLINE.name, data, secret=secret, knowers=[seat]))


def system_moved(flow: Flow, kind: str, rule: Rule, seat: int, system: System) -> None:
    """A face-up System changed piles: "hold", "passive", "unweb", "repair" or "reload"."""
    if flow.recording:
        flow.emit_entry(LogEntry(kind, rule.name, {"seat": seat, "system": system.name}))


def _about(table: Table, attack: Attack) -> Json:
    return {
        "seat": attack.attacker,
        "weapon": attack.system.name,
        "weapon_kind": attack.weapon.kind,
        "target": attack.target if attack.target >= 0 else None,
        "place": attack.place,
        "terrain": table.terrain[attack.place].name,
        "range": table.range(table.frames[attack.attacker].place, attack.place),
    }


def declared(flow: Flow, table: Table, attack: Attack) -> None:
    if flow.recording:
        flow.emit_entry(LogEntry("attack", cite.COMBAT.name, _about(table, attack), reveals=True))


def defended(flow: Flow, seat: int, system: System) -> None:
    if flow.recording:
        flow.emit_entry(
            LogEntry("defend", cite.DEFENCE.name, {"seat": seat, "system": system.name}, reveals=True)
        )


def failed(flow: Flow, table: Table, attack: Attack, cancelled: bool) -> None:
    if flow.recording:
        rule = cite.CARDS if cancelled else cite.RANGE
        flow.emit_entry(LogEntry("failed", rule.name, {**_about(table, attack), "cancelled": cancelled}))


def rolled(flow: Flow, table: Table, attack: Attack, to_hit: Sum, rolls: list[int], hits: list[Sum]) -> None:
    if flow.recording:
        data: Json = {
            **_about(table, attack),
            "to_hit": to_hit.to_json(),
            "needs": to_hit.total,
            "rolls": rolls,
            "hits": [hit.to_json() for hit in hits],
            "through": [hit.total for hit in hits],
        }
        flow.emit_entry(LogEntry("roll", cite.TO_HIT.name, data))


def saved(flow: Flow, seat: int, cause: str, versus: int, roll: int) -> None:
    if flow.recording:
        data: Json = {"seat": seat, "cause": cause, "versus": versus, "roll": roll}
        flow.emit_entry(LogEntry("save", cite.SAVE.name, data))


def struck(flow: Flow, by: int, seat: int, pile: str, points: int, size: int, web: bool) -> None:
    if flow.recording:
        data: Json = {"by": by, "seat": seat, "pile": pile, "points": points, "size": size, "web": web}
        flow.emit_entry(LogEntry("strike", (cite.WEB if web else cite.DAMAGE).name, data))


def lost(flow: Flow, seat: int, system: System, pile: str, web: bool) -> None:
    if flow.recording:
        data: Json = {"seat": seat, "system": system.name, "pile": pile, "web": web}
        flow.emit_entry(LogEntry("lost", (cite.WEB if web else cite.DAMAGE).name, data, reveals=True))


def left_play(flow: Flow, frame: Frame, rule: Rule) -> None:
    if flow.recording:
        flow.emit_entry(LogEntry(frame.status, rule.name, {"seat": frame.seat}, reveals=True))


def scorched(flow: Flow, table: Table, place: int, points: int, rule: Rule) -> None:
    if flow.recording:
        terrain = table.terrain[place]
        data: Json = {
            "place": place,
            "terrain": terrain.name,
            "points": points,
            "burn": table.burn[place],
            "burned": terrain.burned,
        }
        flow.emit_entry(LogEntry("burn", rule.name, data))


def played(flow: Flow, seat: int, card: Card, foe: int, x: int) -> None:
    if flow.recording:
        data: Json = {
            "seat": seat,
            "card": card.name,
            "on": foe if card.hostile else None,
            "x": None if card.x is None else x,
        }
        flow.emit_entry(LogEntry("card", cite.CARDS.name, data, reveals=True))


def card_lost(flow: Flow, kind: str, seat: int, card: Card) -> None:
    """A card was "countered", or "discarded" from a hand."""
    if flow.recording:
        flow.emit_entry(LogEntry(kind, cite.CARDS.name, {"seat": seat, "card": card.name}, reveals=True))


def drew(flow: Flow, seat: int, hand: list[Card], count: int, rule: Rule) -> None:
    if flow.recording and count:
        secret: Json = {"cards": [card.name for card in hand[-count:]]}
        flow.emit_entry(
            LogEntry("draw", rule.name, {"seat": seat, "count": count}, secret=secret, knowers=[seat])
        )


def ended(flow: Flow, result: Result, points: list[Sum], rule: Rule) -> None:
    if flow.recording:
        flow.emit_entry(
            LogEntry("end", rule.name, {**result.to_json(), "points": [side.to_json() for side in points]})
        )
