"""A pilot's view as numbers, for reinforcement learning."""

from typing import Final

from hardpoint.ai.objectives import MOST_SHOWN, OBJECTIVE_COLUMNS, write_objectives
from hardpoint.ai.observation import Observation, columns, each, turn_order
from hardpoint.ai.rows import Row, Rows
from hardpoint.content.objectives.stakes import tests_in
from hardpoint.engine.actions import Action, Described
from hardpoint.games.battlechrome.play import actions
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.haggling import AnswerOffer, DraftOffer
from hardpoint.games.battlechrome.play.model.deck import Card, Terrain
from hardpoint.games.battlechrome.play.model.mission import BRANCH_LENGTH, BRANCHES, Mission
from hardpoint.games.battlechrome.play.model.parts import WEAPON_KINDS, Part, System
from hardpoint.games.battlechrome.play.model.state import Pile
from hardpoint.games.battlechrome.play.model.table import ACCURACY, Frame, Status, Table
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.games.battlechrome.play.to_hit import hits_under_way
from hardpoint.games.battlechrome.veteran.cardplay import expected
from hardpoint.games.battlechrome.veteran.estimate import Gun, fire, guns_of, nearest_foe, systems_left

MOST_PLACES: Final = MOST_PILOTS * BRANCH_LENGTH
OTHER: Final = "other"  # the column of all that is not stock
GROUND: Final = [
    *columns("strategic, vantage, speed, control, draw, armor, burns at"),
    *each("cover", WEAPON_KINDS),
    *each("absorbs", WEAPON_KINDS),
]
SEEN_PILES: Final = columns("face down, passive, engaged, webbed, destroyed")
NAMED_BY: Final = each("objective", range(MOST_SHOWN))


class BattleChromeObservation(Observation[View]):
    """The stock `cards`, `systems` and `frames` have a column each, by name."""

    def __init__(self, mission: Mission, cards: list[str], systems: list[str], frames: list[str]) -> None:
        cards, systems = [*cards, OTHER], [*systems, OTHER]
        parts, places = [*systems, *frames], range(MOST_PLACES)
        self.slots = 32
        self.decisions = columns(
            "ChooseFirst, ChooseNumber, ChooseTerrain, ChooseStart, ChooseBorder, MakeOffer, AnswerOffer, "
            "ChooseFrame, ChooseSystem, PlayInWindow, ChooseRestored, MoveFrame, PlaceOnline, ChooseAttack, "
            "Respond, ChooseBonus, ChoosePile, ChooseLoss, DraftOffer, ChooseBlock, ChooseDraw, "
            "ChooseOption, ChoosePlace"
        )
        self.action_types = (
            *actions.SYSTEM_VERBS,
            *columns(
                "pass, move, escape, attack, burn, card, point-blank, pile, first, number, terrain, deploy"
            ),
            *columns("trade, answer, buy, haggle, give, take, block, draw, option"),
        )
        self.situation_columns = [
            *columns("turn, deck, burning, battery, defender, attacking, defending, attack damage"),
            *each("attack with", systems),
            *each("attack card", cards),
            *each("in hand", cards),
            *each("discarded", cards),
            *each("online", systems),
            *each("would give", parts),
            *each("would get", parts),
            *OBJECTIVE_COLUMNS,
        ]
        self.unit_rows = MOST_PILOTS
        self.unit_columns = [
            *columns("active, waiting, enemy, range, initiative, control, silhouette, integrity"),
            *columns("systems left, hand, online, offline, earned"),
            *each("at", places),
            "from start",
            *[name for pile in SEEN_PILES for name in each(pile, systems)],
            *NAMED_BY,
        ]
        self.board_shape = (MOST_PLACES,)
        self.board_columns = [
            *columns("laid, branch, range, burned, home, friends, enemies"),
            *GROUND,
            *NAMED_BY,
        ]
        self.option_columns = [
            *columns("damage, cost, mass, defence, range, fire from there, fire drawn there, yes, number"),
            "item",
            *each("part", parts),
            *each("card", cards),
            *each("pile", Pile),
            *each("place", places),
            *each("on unit", range(MOST_PILOTS)),
            *each("ground", GROUND),
        ]
        self._grounds: Final[dict[Terrain, list[float]]] = {}
        things: list[object] = [*mission.cards, *mission.systems, *mission.frames, *mission.terrain]
        self._items: Final = {thing: (number + 1) / len(things) for number, thing in enumerate(things)}
        self._named_units: Final[list[list[int]]] = []  # by objective
        self._named_areas: Final[list[list[str]]] = []
        for objective in mission.objectives.listed[:MOST_SHOWN]:
            tests = list(tests_in(objective.when))
            self._named_units.append([unit for test in tests for unit in test.units])
            self._named_areas.append([test.area for test in tests if test.area])

    def write_table(self, view: View, seat: int, situation: Row, units: Rows) -> None:
        _situation(situation, view, seat)
        frames = view.table.frames
        for frame in frames:
            row = units.row(turn_order(seat, frame.seat, len(frames)))
            _frame(row, view, frames[seat], frame)
            for number, named in enumerate(self._named_units):
                row.mark(NAMED_BY[number], frame.seat in named)

    def write_board(self, view: View, seat: int, board: Rows) -> None:
        """A row for each place, in the order of their numbers."""
        table, own = view.table, view.table.frames[seat]
        for place, terrain in enumerate(table.terrain):
            row = board.row(place)
            row.mark("laid")
            row.fill("strategic", self._ground(terrain))
            row.put("burned", table.burn[place] / terrain.burned)
            row.mark("home", own.home is not None and own.home == place)
            if table.mission.board is BRANCHES:
                row.put("branch", (place // BRANCH_LENGTH + 1) / MOST_PILOTS)
            if own.placed:
                row.put("range", table.range(own.place, place) / 5)
        for frame in table.frames:
            if frame.active and frame.placed:
                board.row(frame.place).count("friends" if frame.side == own.side else "enemies")
        for number, areas in enumerate(self._named_areas):
            for area in areas:
                for place in table.area(area):
                    board.row(place).mark(NAMED_BY[number])

    def write_options(self, view: View, seat: int, options: list[Action], rows: Rows) -> None:
        table, own = view.table, view.table.frames[seat]
        for number, action in enumerate(options):
            self._option(rows.row(number), table, own, action)
        if isinstance(options[0], actions.MoveTo):
            _exchanges(rows, table, own, options)

    def type_of(self, action: Action) -> str:
        if isinstance(action, actions.UseSystem):
            return action.verb
        if isinstance(action, actions.PlayCard):
            return "card"
        if isinstance(action, actions.MoveTo):
            return "move"
        kind: str = action.kind if isinstance(action, Described) else action.to_json()["type"]
        return kind

    def _option(self, row: Row, table: Table, own: Frame, action: Action) -> None:
        if isinstance(action, actions.UseSystem):
            self._part(row, action.system)
            _use(row, table, own, action.system, None)
        elif isinstance(action, actions.AttackFrame):
            self._part(row, action.system)
            _use(row, table, own, action.system, table.frames[action.target])
            _on(row, table, own, action.target)
        elif isinstance(action, actions.AttackTerrain):
            self._part(row, action.system)
            self._place(row, action.place, action.terrain)
        elif isinstance(action, actions.MoveTo):
            self._place(row, action.place, action.terrain)
        elif isinstance(action, actions.PlayCard):
            self._name(row, "card", action.card, action.card.name)
            _on(row, table, own, action.foe)
        elif isinstance(action, actions.Deploy):
            self._place(row, action.place, action.terrain)
        elif isinstance(action, actions.LayTerrain):
            row.fill("ground strategic", self._ground(action.terrain))
            row.put("item", self._items.get(action.terrain, 0.0))
        elif isinstance(action, actions.TakeBonus):
            row.mark("yes", action.bonus is ACCURACY)
        elif isinstance(action, actions.StrikePile):
            row.under("pile").mark(action.pile)
        elif isinstance(action, actions.NameFirst):
            _on(row, table, own, action.seat)
        elif isinstance(action, (actions.TakeNumber, actions.TakeOption)):
            row.put("number", action.number / 4)
        elif isinstance(action, actions.BlockHit):
            self._part(row, action.system)
            row.put("damage", hits_under_way(table).damage(action.hit).total)
            row.put("number", action.hit / 4)
        elif isinstance(action, actions.Draw):
            row.put("number", action.cards / 4)
        elif isinstance(action, (actions.Haggle, actions.Trade)):
            _on(row, table, own, action.partner)
        elif isinstance(action, (actions.AddToOffer, actions.Buy)):
            self._part(row, action.part)
        elif isinstance(action, actions.Answer):
            row.mark("yes", action.yes)

    def _name(self, row: Row, kind: str, thing: object, name: str) -> None:
        """What is not stock is told apart by its `item` number."""
        named = row.under(kind)
        if named.columns.has(name) and name != OTHER:
            named.mark(name)
        else:
            named.mark(OTHER)
            row.put("item", self._items.get(thing, 0.0))

    def _part(self, row: Row, part: Part) -> None:
        self._name(row, "part", part, part.name)
        row.put("cost", part.cost / 10)
        if isinstance(part, System):
            row.put("mass", part.mass / 5)
            row.mark("defence", part.defence is not None)

    def _place(self, row: Row, place: int, terrain: Terrain) -> None:
        row.under("place").mark(place)
        row.fill("ground strategic", self._ground(terrain))

    def _ground(self, terrain: Terrain) -> list[float]:
        """In the order of `GROUND`."""
        found = self._grounds.get(terrain)
        if found is None:
            plain = [terrain.vantage, terrain.speed, terrain.control, terrain.draw]
            found = [terrain.strategic / 3, *[float(number) for number in plain]]
            found += [terrain.armor / 3, terrain.burned / 10]
            found += [number / 3 for number in terrain.cover_for + terrain.absorbs_for]
            self._grounds[terrain] = found
        return found


def _situation(row: Row, view: View, seat: int) -> None:
    table, own, decision = view.table, view.own, view.decision
    assert own is not None
    row.put("turn", table.turn / table.last_turn())
    row.put("deck", view.deck_size / 50)
    _cards(row.under("in hand"), own.hand)
    _cards(row.under("discarded"), table.discards)
    _systems(row, "online", own.online)
    row.mark("burning", table.mission.burning)
    row.mark("battery", table.mission.battery)
    row.mark("defender", table.defender == own.frame.side)
    write_objectives(row, table.mission.objectives, table.progress, own.frame.side)
    if (attack := table.attack) is not None:
        row.mark("attacking", attack.attacker == seat)
        row.mark("defending", attack.target == seat)
        row.put("attack damage", expected(table, attack))
        _count(row.under("attack with"), attack.system.name)
        _cards(row.under("attack card"), [play.card for play in attack.plays])
    if isinstance(decision, (DraftOffer, AnswerOffer)) and view.deciding():
        offering = decision.offerer == seat
        for part in decision.trade.give:
            _count(row.under("would give" if offering else "would get"), part.name)
        for part in decision.trade.take:
            _count(row.under("would get" if offering else "would give"), part.name)


def _count(row: Row, name: str) -> None:
    row.count(name if row.columns.has(name) else OTHER)


def _cards(row: Row, cards: list[Card]) -> None:
    for card in cards:
        _count(row, card.name)


def _systems(row: Row, name: str, pile: list[System]) -> None:
    if pile:
        counts = row.under(name)
        for system in pile:
            _count(counts, system.name)


def _frame(row: Row, view: View, own: Frame, frame: Frame) -> None:
    table, seat = view.table, frame.seat
    row.mark("active", frame.active)
    row.mark("waiting", not frame.active and frame.status is Status.WAITING)
    row.put("earned", table.earned[frame.side] / 50)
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


def _on(row: Row, table: Table, own: Frame, other: int | None) -> None:
    if other is not None:
        row.under("on unit").mark(turn_order(own.seat, other, len(table.frames)))


def _use(row: Row, table: Table, own: Frame, system: System, target: Frame | None) -> None:
    """The Systems that a weapon can expect to Destroy from here, of its target or else the nearest foe."""
    if system.weapon is None or not any(other.threatens(own) for other in table.frames):
        return
    foe = target or nearest_foe(table, own)
    distance, gun = table.range(own.place, foe.place), Gun(system, system.weapon, own, foe)
    row.put("damage", gun.value(distance, table.terrain[own.place], table.terrain[foe.place]))
    row.put("range", distance / 5)


def _exchanges(rows: Rows, table: Table, own: Frame, options: list[Action]) -> None:
    """For each move, the fire between there and the nearest foe."""
    foe = nearest_foe(table, own)
    ours, theirs, there = guns_of(own, foe), guns_of(foe, own), table.terrain[foe.place]
    for number, move in enumerate(options):
        if isinstance(move, actions.MoveTo):
            row, distance = rows.row(number), table.range(move.place, foe.place)
            row.put("range", distance / 5)
            row.put("fire from there", fire(ours, distance, move.terrain, there) / 3)
            row.put("fire drawn there", fire(theirs, distance, there, move.terrain) / 3)
