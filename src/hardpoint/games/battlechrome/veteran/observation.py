"""A pilot's view as numbers, for reinforcement learning."""

from typing import Final

from hardpoint.ai.observation import Observation, columns, each, turn_order
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import actions
from hardpoint.games.battlechrome.play.haggling import AnswerOffer, DraftOffer
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.play.model.parts import Part, System, names
from hardpoint.games.battlechrome.play.model.state import Pile
from hardpoint.games.battlechrome.play.model.table import ACCURACY, Frame, Table
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.games.battlechrome.play.to_hit import hits_under_way
from hardpoint.games.battlechrome.veteran.cardplay import expected
from hardpoint.games.battlechrome.veteran.estimate import Gun, guns_of, nearest_foe, systems_left

GROUND: Final = columns("strategic, cover, absorbs, vantage, speed, control, draw")
SEEN_PILES: Final = columns("face down, passive, engaged, webbed, destroyed")


class BattleChromeObservation(Observation[View]):
    def __init__(self, mission: Mission) -> None:
        self.slots = 32
        self.decisions = columns(
            "ChooseFirst, ChooseNumber, ChooseTerrain, ChooseStart, ChooseBorder, MakeOffer, AnswerOffer, "
            "ChooseFrame, ChooseSystem, PlayInWindow, ChooseRestored, MoveFrame, PlaceOnline, ChooseAttack, "
            "Respond, ChooseBonus, ChoosePile, ChooseLoss, DraftOffer, ChooseBlock, ChooseDraw"
        )
        self.action_types = (
            *actions.SYSTEM_VERBS,
            *columns(
                "pass, move, escape, attack, burn, card, point-blank, pile, first, number, terrain, deploy"
            ),
            *columns("trade, answer, buy, haggle, give, take, block, draw"),
        )
        carried = [system for design in mission.designs for system in design.systems]
        systems = sorted({*names(carried), *names([] if mission.designs else mission.systems)})
        parts = [*systems, *([] if mission.designs else [frame.name for frame in mission.frames])]
        traded = [] if mission.designs else parts
        cards, places = [card.name for card in mission.cards], range(mission.places)
        self.situation_columns = [
            *columns("turn, deck, attacking, defending, attack damage"),
            *each("attack with", systems),
            *each("attack card", cards),
            *each("in hand", cards),
            *each("discarded", cards),
            *each("online", systems),
            *[name for side in ("would give", "would get") for name in each(side, traded)],
            *[name for place in places for name in each(f"place {place}", [*GROUND, "burned"])],
        ]
        self.unit_rows = len(mission.teams)
        self.unit_columns = [
            *columns("active, enemy, range, initiative, control, silhouette, integrity, systems left"),
            *columns("hand, online, offline"),
            *each("at", places),
            "from start",
            *[name for pile in SEEN_PILES for name in each(pile, systems)],
        ]
        self.option_columns = [
            *columns("damage, cost, mass, defence, range, fire from there, fire drawn there, yes, number"),
            *each("part", parts),
            *each("card", cards),
            *each("pile", Pile),
            *each("place", places),
            *each("on unit", range(len(mission.teams))),
            *each("ground", GROUND),
        ]

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        _situation(situation, view, seat)
        frames = view.table.frames
        for frame in frames:
            _frame(units.row(turn_order(seat, frame.seat, len(frames))), view, frames[seat], frame)

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        for number, action in enumerate(options):
            _option(rows.row(number), view.table, view.table.frames[seat], action)


def _situation(row: Row, view: View, seat: int) -> None:
    table, own, decision = view.table, view.own, view.decision
    assert own is not None
    row.put("turn", table.turn / table.last_turn())
    row.put("deck", view.deck_size / 50)
    _cards(row.under("in hand"), own.hand)
    _cards(row.under("discarded"), table.discards)
    _systems(row, "online", own.online)
    places = row.under("place")
    for place, terrain in enumerate(table.terrain):
        ground = places.under(place)
        _ground(ground, terrain)
        if place < len(table.burn):
            ground.put("burned", table.burn[place] / terrain.burned)
    if (attack := table.attack) is not None:
        row.mark("attacking", attack.attacker == seat)
        row.mark("defending", attack.target == seat)
        row.put("attack damage", expected(table, attack))
        row.under("attack with").mark(attack.system.name)
        _cards(row.under("attack card"), [play.card for play in attack.plays])
    if isinstance(decision, (DraftOffer, AnswerOffer)) and view.deciding():
        offering = decision.offerer == seat
        for part in decision.trade.give:
            row.under("would give" if offering else "would get").count(part.name)
        for part in decision.trade.take:
            row.under("would get" if offering else "would give").count(part.name)


def _cards(row: Row, cards: list[Card]) -> None:
    for card in cards:
        row.count(card.name)


def _systems(row: Row, name: str, pile: list[System]) -> None:
    if pile:
        counts = row.under(name)
        for system in pile:
            counts.count(system.name)


def _ground(row: Row, terrain: Terrain) -> None:
    row.put("strategic", terrain.strategic / 3)
    if terrain.cover:
        row.put("cover", sum(terrain.cover.values()) / 5)
    if terrain.absorbs:
        row.put("absorbs", sum(terrain.absorbs.values()) / 5)
    row.put("vantage", terrain.vantage)
    row.put("speed", terrain.speed)
    row.put("control", terrain.control)
    row.put("draw", terrain.draw)


def _frame(row: Row, view: View, own: Frame, frame: Frame) -> None:
    table, seat = view.table, frame.seat
    row.mark("active", frame.active)
    row.mark("enemy", frame.side != own.side)
    row.put("initiative", table.sequence.index(seat) if seat in table.sequence else 0)
    row.put("control", frame.control() / 5)
    row.put("silhouette", (frame.design.frame.silhouette + frame.bonus("silhouette")) / 5)
    row.put("integrity", frame.integrity / 5)
    row.put("systems left", systems_left(frame) / 10)
    row.put("hand", view.hand_sizes[seat] / 6)
    row.put("online", view.online_sizes[seat] / 5)
    row.put("offline", view.offline_sizes[seat] / 5)
    if frame.placed and own.placed:
        row.under("at").mark(frame.place)
        row.put("range", table.range(own.place, frame.place) / 5)
    if frame.start is not None:
        row.put("from start", table.range(frame.place, frame.start) / 5)
    _systems(row, "face down", face_down(frame))
    _systems(row, "passive", frame.passive)
    _systems(row, "engaged", frame.engaged)
    _systems(row, "webbed", frame.webbed)
    _systems(row, "destroyed", frame.destroyed)


def _option(row: Row, table: Table, own: Frame, action: Action) -> None:
    if isinstance(action, actions.UseSystem):
        _part(row, action.system)
        _use(row, table, own, action.system, None)
    elif isinstance(action, actions.AttackFrame):
        _part(row, action.system)
        _use(row, table, own, action.system, table.frames[action.target])
        _on(row, table, own, action.target)
    elif isinstance(action, actions.AttackTerrain):
        _part(row, action.system)
        _place(row, action.place, action.terrain)
    elif isinstance(action, actions.MoveTo):
        _place(row, action.place, action.terrain)
        _exchange(row, table, own, action.place)
    elif isinstance(action, actions.PlayCard):
        row.under("card").mark(action.card.name)
        _on(row, table, own, action.foe)
    elif isinstance(action, actions.Deploy):
        _place(row, action.place, action.terrain)
    elif isinstance(action, actions.LayTerrain):
        _ground(row.under("ground"), action.terrain)
    elif isinstance(action, actions.TakeBonus):
        row.mark("yes", action.bonus is ACCURACY)
    elif isinstance(action, actions.StrikePile):
        row.under("pile").mark(action.pile)
    elif isinstance(action, actions.NameFirst):
        _on(row, table, own, action.seat)
    elif isinstance(action, (actions.TakeNumber, actions.TakeOption)):
        row.put("number", action.number / 4)
    elif isinstance(action, actions.BlockHit):
        _part(row, action.system)
        row.put("damage", hits_under_way(table).damage(action.hit).total)
        row.put("number", action.hit / 4)
    elif isinstance(action, actions.Draw):
        row.put("number", action.cards / 4)
    elif isinstance(action, (actions.Haggle, actions.Trade)):
        _on(row, table, own, action.partner)
    elif isinstance(action, (actions.AddToOffer, actions.Buy)):
        _part(row, action.part)
    elif isinstance(action, actions.Answer):
        row.mark("yes", action.yes)


def _on(row: Row, table: Table, own: Frame, other: int | None) -> None:
    if other is not None:
        row.under("on unit").mark(turn_order(own.seat, other, len(table.frames)))


def _part(row: Row, part: Part) -> None:
    row.under("part").mark(part.name)
    row.put("cost", part.cost / 10)
    if isinstance(part, System):
        row.put("mass", part.mass / 5)
        row.mark("defence", part.defence is not None)


def _place(row: Row, place: int, terrain: Terrain) -> None:
    row.under("place").mark(place)
    _ground(row.under("ground"), terrain)


def _use(row: Row, table: Table, own: Frame, system: System, target: Frame | None) -> None:
    """The Systems that a weapon can expect to Destroy from here, of its target or else the nearest foe."""
    if system.weapon is None or not table.foes_of(own):
        return
    foe = target or nearest_foe(table, own)
    distance, gun = table.range(own.place, foe.place), Gun(system, system.weapon, own, foe)
    row.put("damage", gun.value(distance, table.terrain[own.place], table.terrain[foe.place]))
    row.put("range", distance / 5)


def _exchange(row: Row, table: Table, own: Frame, place: int) -> None:
    foe = nearest_foe(table, own)
    distance, here, there = table.range(place, foe.place), table.terrain[place], table.terrain[foe.place]
    row.put("range", distance / 5)
    row.put("fire from there", _fire(guns_of(own, foe), distance, here, there) / 3)
    row.put("fire drawn there", _fire(guns_of(foe, own), distance, there, here) / 3)


def _fire(guns: list[Gun], distance: int, here: Terrain, there: Terrain) -> float:
    total = 0.0
    for gun in guns:
        total += gun.value(distance, here, there)
    return total
