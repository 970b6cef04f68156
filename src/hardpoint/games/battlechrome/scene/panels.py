"""Each pilot's piles, the hand, and the tracks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal

from hardpoint.base.english import count
from hardpoint.engine.modifiers import arithmetic, signed
from hardpoint.games.battlechrome.play import briefing, haggling, movement, to_hit, victory
from hardpoint.games.battlechrome.play.legality import money, part_price
from hardpoint.games.battlechrome.play.model import deck
from hardpoint.games.battlechrome.play.model.mission import CHOSEN_ZONES
from hardpoint.games.battlechrome.play.model.parts import FrameType, Part, System, by_name, names, without
from hardpoint.games.battlechrome.play.model.service import Service
from hardpoint.games.battlechrome.play.model.state import Pile, face_up
from hardpoint.games.battlechrome.play.model.table import Frame, Status, Table
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.games.battlechrome.scene import faces, ids
from hardpoint.games.battlechrome.words import card_text
from hardpoint.scene.model import Card, Panel, Row, Stat
from hardpoint.scene.teams import COLOURS

HAND, JUNK, OFFER, TO_LAY, MISSING = "hand", "junk", "in the offer", "terrain", "missing"
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
PILE_ORDER = [Pile.OFFLINE, Pile.ONLINE, Pile.ENGAGED, Pile.PASSIVE, Pile.WEBBED, Pile.DESTROYED]
NO_SERVICE = Service("", [], [])


class Panels:
    """The panels of one view. `cards` finds the ids of the face-up cards by seat, pile and name."""

    def __init__(self, view: View, beside_map: bool) -> None:
        self._view = view
        self._dealt: Counter[str] = Counter()
        self.cards: dict[tuple[int, str, str], list[str]] = defaultdict(list)
        own = None if view.own is None else view.own.seat
        self.panels = [self._pilot(frame, frame.seat == own, beside_map) for frame in view.table.frames]
        if own is not None:
            self.panels.append(self._hand(own))

    def _id(self, seat: int, pile: str, name: str) -> str:
        """Copies of a card are numbered across the piles, so that one keeps its id as it changes pile."""
        kind = f"{'system' if isinstance(pile, Pile) else JUNK if pile == OFFER else pile}:{seat}:{name}"
        self._dealt[kind] += 1
        self.cards[seat, pile, name].append(f"{kind}:{self._dealt[kind]}")
        return self.cards[seat, pile, name][-1]

    def _pilot(self, frame: Frame, own: bool, beside_map: bool) -> Panel:
        view, table, seat = self._view, self._view.table, frame.seat
        piles = {pile: self._pile(frame, pile, own) for pile in reversed(PILE_ORDER)}
        rows = [
            Row(ids.pile(seat, pile), pile.value, piles[pile], "normal" if own else "small")
            for pile in PILE_ORDER
            if piles[pile] or (own and frame.active and pile in (Pile.OFFLINE, Pile.ONLINE))
        ]
        service = table.mission.service[seat] if table.mission.service else NO_SERVICE
        if service.missing:
            cards = [self._missing(seat, system) for system in by_name(service.missing)]
            rows.append(Row(ids.pile(seat, MISSING), MISSING, cards, "small"))
        if table.junk and table.junk[seat] and not own:
            rows += self._junk_rows(frame, "small")
        hidden = Counter(names(by_name(face_down(frame))))
        listed = ", ".join(name if copies == 1 else f"{name} ×{copies}" for name, copies in hidden.items())
        role = "" if table.defender is None else "Defender" if frame.side == table.defender else "Aggressor"
        footer = f"Face down: {listed}" if listed and not own else ""
        built = not table.junk or frame.design.systems
        name, force = table.mission.names[seat], table.mission.force_names[seat]
        subtitle = [
            "" if force == name else force,
            service.pilot,
            frame.design.frame.name if built else "",
            role,
        ]
        return Panel(
            ids.pilot(seat),
            name,
            ("hand" if beside_map else "own") if own else "other",
            frame.side,
            " · ".join(filter(None, subtitle)),
            self._stats(frame, service, own) if frame.active and built else [],
            rows,
            footer if frame.active else _absence(frame, footer),
            active=view.decision is not None and view.decision.seat == seat,
            out=not frame.active,
        )

    def _stats(self, frame: Frame, service: Service, own: bool) -> list[Stat]:
        table, kind = self._view.table, frame.design.frame
        control = f"Left this turn, of {kind.control}. Each puts one System Online."
        silhouette = "Added to the Accuracy of every Attack on this Frame."
        stats = [
            Stat("Control", f"{frame.control()}", control),
            Stat("Silhouette", signed(kind.silhouette), silhouette),
            Stat("Integrity", f"{frame.integrity}", "The highest Mass of a System that it can use."),
        ]
        if frame.placed:
            speed = movement.speed(table, frame)
            stats.insert(0, Stat("Speed", f"{speed.total}", arithmetic(speed.terms)))
        stats += [
            Stat(edge, _effect(effect, amount), "Its pilot's edge, a house rule. It acts in every turn.")
            for edge, effect, amount in service.edges
        ]
        stats += [
            Stat(card, _effect(effect, amount), "Until this turn ends.")
            for card, effect, amount in frame.effects
            if not any(lasting[0].name == card for lasting in frame.lasting)
            and (card, effect, amount) not in service.edges
        ]
        stats += [
            Stat(card.name, _effect(effect, amount), f"Each turn, until turn {last} ends.")
            for card, _, effect, amount, last in frame.lasting
        ]
        if not own:
            stats.append(Stat("Cards", f"{self._view.hand_sizes[frame.seat]}", "Action cards in hand."))
        return stats

    def _pile(self, frame: Frame, pile: Pile, own: bool) -> list[Card]:
        view, seat = self._view, frame.seat
        if pile in (Pile.ONLINE, Pile.OFFLINE) and not own:
            size = (view.online_sizes if pile is Pile.ONLINE else view.offline_sizes)[seat]
            art, name = faces.back(COLOURS[frame.side]), f"An {pile.title()} System"
            return [Card(f"back:{seat}:{pile}:{number}", art, *faces.SYSTEM, name) for number in range(size)]
        systems = view.own.pile(pile) if own and view.own is not None else face_up(frame, pile)
        return [
            Card(
                self._id(seat, pile, system.name),
                faces.system_face(system, pile in (Pile.WEBBED, Pile.DESTROYED) or not frame.can_use(system)),
                *faces.SYSTEM,
                system.name,
                [*card_text.system_rules(system), f"Mass {system.mass}"],
            )
            for system in by_name(systems)
        ]

    def _missing(self, seat: int, system: System) -> Card:
        art, notes = (
            faces.system_face(system, dimmed=True),
            ["Lost in an earlier Mission, and not yet repaired."],
        )
        return Card(self._id(seat, MISSING, system.name), art, *faces.SYSTEM, system.name, notes)

    def _junk_rows(self, frame: Frame, size: Literal["small", "normal"]) -> list[Row]:
        decision, offered = self._view.decision, []
        if isinstance(decision, haggling.DraftOffer | haggling.AnswerOffer):
            trade = decision.trade
            offered = {decision.offerer: trade.give, trade.partner: trade.take}.get(frame.seat, [])
        piles = {OFFER: offered, JUNK: without(self._view.table.junk[frame.seat], offered)}
        return [
            Row(ids.pile(frame.seat, pile), pile, [self._junk(frame, pile, part) for part in parts], size)
            for pile, parts in piles.items()
            if parts
        ]

    def _junk(self, frame: Frame, pile: str, part: Part) -> Card:
        limits = self._view.table.mission.limits[frame.seat]
        if isinstance(part, FrameType):
            art, cost = faces.frame_face(part, frame.side), part_price(part, part, limits.generation_prices)
            ratings = f"Silhouette {signed(part.silhouette)}, Integrity {part.integrity}"
            notes = [f"Control {part.control}, {ratings}"]
            notes += [count(part.hardpoints, "Hardpoint"), f"${money(cost)}M"]
        else:
            assert isinstance(part, System)
            art, notes = faces.system_face(part), [*card_text.system_rules(part), f"Mass {part.mass}"]
        notes.append(f"Generation {part.generation}")
        return Card(self._id(frame.seat, pile, part.name), art, *faces.SYSTEM, part.name, notes)

    def _hand(self, seat: int) -> Panel:
        view, table = self._view, self._view.table
        assert view.own is not None
        if table.junk and table.junk[seat]:
            return Panel(HAND, "Your junk", "hand", rows=self._junk_rows(view.own.frame, "normal"))
        if isinstance(view.decision, to_hit.ChooseBlock) and view.deciding():
            return Panel(HAND, "The hits on you", "hand", rows=[Row("hits", "", _hits(table))])
        if isinstance(view.decision, briefing.ChooseTerrain) and view.deciding():
            stats: Sequence[Stat] = ()
            title, pile = "Terrain to lay", TO_LAY
            zone = CHOSEN_ZONES[len(table.terrain)]
            cards = [self._terrain(seat, terrain) for terrain in table.unturned if terrain.zone == zone]
        else:
            title, pile, cards = "Your hand", HAND, [self._action(seat, card) for card in view.own.hand]
            stats = [
                Stat("Shared deck", f"{view.deck_size}", "Every pilot draws from this one deck."),
                Stat("Discards", f"{len(table.discards)}"),
            ]
        return Panel(HAND, title, "hand", stats=stats, rows=[Row(ids.pile(seat, pile), "", cards, "large")])

    def _terrain(self, seat: int, terrain: deck.Terrain) -> Card:
        art, notes = faces.terrain_face(terrain), card_text.terrain_rules(terrain)
        return Card(self._id(seat, TO_LAY, terrain.name), art, *faces.TERRAIN, terrain.name, notes)

    def _action(self, seat: int, card: deck.Card) -> Card:
        notes = card_text.card_notes(card)
        return Card(self._id(seat, HAND, card.name), faces.action_face(card), *faces.ACTION, card.name, notes)


def _absence(frame: Frame, carried: str) -> str:
    return f"Waiting to arrive. {carried}".strip() if frame.status is Status.WAITING else frame.status.title()


def _effect(effect: str, amount: int) -> str:
    return card_text.effect_text(effect, deck.Amount(amount, 0))


def _hits(table: Table) -> list[Card]:
    hits, cards = to_hit.hits_under_way(table), []
    for hit, roll in enumerate(filter(hits.shot.hits_on, hits.shot.attack.rolls)):
        damage = hits.damage(hit)
        art = faces.hit_face(hit, roll, damage.total)
        cards.append(Card(ids.hit(hit), art, *faces.SYSTEM, f"Hit {hit + 1}", [arithmetic(damage.terms)]))
    return cards


def _short_order(view: View) -> str:
    sequence = view.table.sequence
    if view.own is not None and view.own.seat in sequence:
        return f"You go {ORDINALS[sequence.index(view.own.seat)]} of {len(sequence)}"
    return f"{view.table.mission.names[sequence[0]]} goes first"


def tracks(view: View) -> list[Stat]:
    table, mission = view.table, view.table.mission
    if not table.turn:
        return [Stat("Mission", "Briefing")]
    order = ", then ".join(mission.names[seat] for seat in table.sequence)
    shown = [
        Stat("Turn", f"{table.turn}", "There is no turn limit.")
        if mission.turn_limit is None
        else Stat("Turn", f"{table.turn} of {mission.turn_limit}", "At the limit, Victory points decide."),
        Stat("Phase", table.phase.title(), "Each turn: Initiative, Movement, Combat, Recovery."),
        Stat(
            "Order",
            order if len(order) < 36 else _short_order(view),
            f"This turn's Initiative Sequence: {order}.",
        ),
    ]
    for side in range(mission.sides):
        points = victory.points(table, side)
        shown.append(Stat("VP", f"{points.total}", f"Victory points: {arithmetic(points.terms)}", side))
    return shown
