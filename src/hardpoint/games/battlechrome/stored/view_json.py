"""A view's JSON form."""

from hardpoint.base.json_types import Json
from hardpoint.games.battlechrome.play.gunnery import aim
from hardpoint.games.battlechrome.play.haggling import AnswerOffer, DraftOffer
from hardpoint.games.battlechrome.play.manual_cards import JudgeAdjustments, ListAdjustments
from hardpoint.games.battlechrome.play.model.parts import names
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.play.victory import points


def view_json(view: View) -> Json:
    table, own = view.table, view.own
    return {
        "seat": None if own is None else own.seat,
        "turn": table.turn,
        "turn_limit": table.mission.turn_limit,
        "phase": table.phase.value,
        "defender": table.defender,
        "sequence": table.sequence,
        "terrain": [
            {"name": terrain.name, "strategic": terrain.strategic, "burn": burn, "burned": terrain.burned}
            for terrain, burn in zip(table.terrain, table.burn, strict=True)
        ],
        "frames": [_frame(view, frame) for frame in table.frames],
        "points": [points(table, side).total for side in range(table.mission.sides)],
        "attack": _attack(table),
        "deck": view.deck_size,
        "discards": [card.name for card in table.discards],
        "junk": [[part.name for part in parts] for parts in table.junk],
        "offer": _offer(view),
        "hand": [] if own is None else [card.name for card in own.hand],
        "online": [] if own is None else names(own.online),
        "offline": [] if own is None else names(own.offline),
        **_objectives(table),
        **_manual_card(view),
    }


def _objectives(table: Table) -> Json:
    mission = table.mission
    if not mission.has_objectives:
        return {}
    return {
        "areas": {name: table.area(name) for name in mission.areas},
        "objectives": mission.stakes.listed_json(table.progress),
        "held": [
            {"area": area, "team": team, "turns": mission.objectives.streak(table.progress, area, team)}
            for area, team in mission.objectives.streaks
        ],
    }


def _manual_card(view: View) -> Json:
    decision = view.decision
    if not isinstance(decision, ListAdjustments | JudgeAdjustments):
        return {}
    listed = [list(adjust.terms()) for adjust in decision.listed]
    return {"manual": {"seat": decision.play.seat, "card": decision.play.card.name, "adjustments": listed}}


def _frame(view: View, frame: Frame) -> Json:
    lasting = [[card.name, effect, amount, last] for card, _, effect, amount, last in frame.lasting]
    return {
        "name": frame.design.name,
        "team": frame.side,
        "frame": frame.design.frame.name,
        "systems": names(frame.design.systems),
        "status": frame.status.value,
        "number": frame.number,
        "place": frame.place if frame.placed else None,
        "home": frame.home,
        "start": frame.start,
        "integrity": frame.integrity,
        "control": frame.control(),
        "moved": frame.moved,
        "effects": [list(effect) for effect in frame.effects],
        "hand_size": view.hand_sizes[frame.seat],
        "online_size": view.online_sizes[frame.seat],
        "offline_size": view.offline_sizes[frame.seat],
        "passive": names(frame.passive),
        "engaged": names(frame.engaged),
        "webbed": names(frame.webbed),
        "destroyed": names(frame.destroyed),
        **({"lasting": lasting} if lasting else {}),
        **_service(view.table, frame),
    }


def _service(table: Table, frame: Frame) -> Json:
    if not table.mission.service:
        return {}
    service = table.mission.service[frame.seat]
    return {
        "pilot": service.pilot,
        "edges": [name for name, _, _ in service.edges],
        "missing": names(service.missing),
        "blown_apart": frame.blown_apart,
    }


def _attack(table: Table) -> Json | None:
    attack = table.attack
    if attack is None:
        return None
    shot = aim(table, attack)
    return {
        "attacker": attack.attacker,
        "weapon": attack.system.name,
        "target": attack.target,
        "place": attack.place,
        "range": shot.range,
        "to_hit": shot.to_hit.total,
        "defences": names(attack.defences),
        "cards": [play.card.name for play in attack.plays],
        "rolls": attack.rolls.copy(),
        "blocks": [{"system": attack.defences[shield].name, "hit": hit} for shield, hit in attack.blocks],
    }


def _offer(view: View) -> Json | None:
    decision = view.decision
    if not isinstance(decision, DraftOffer | AnswerOffer):
        return None
    trade = decision.trade
    give, take = ([part.name for part in parts] for parts in (trade.give, trade.take))
    return {"from": decision.offerer, "to": trade.partner, "give": give, "take": take}
