"""A Mission as the lab reads it."""

from functools import cached_property

from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import actions, events, victory
from hardpoint.games.battlechrome.play.model.mission import BRANCH_LENGTH
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.games.battlechrome.scene.board import Layout
from hardpoint.plugin.chronicle import CARDS, NO_ONE, OPTIONS, WEAPONS, Chronicle, Doing, Fact, Option, Party
from hardpoint.scene.hex_art.strokes import disc
from hardpoint.scene.hex_shapes import Point


class BattleChromeChronicle(Chronicle[BattleChromeRules, State]):
    scenery = ("hub", "place:")
    few_cells = relative = True
    map_note = (
        "Each side's own end is drawn at the left. The Terrain is one battle's, and may differ in the others."
    )

    _cause: str | None = None  # the weapon or card whose hits are being resolved

    def fact(self, event: events.BattleChromeEvent) -> Fact:
        match event:
            case events.AboutAttack():
                return self._attack(event)
            case events.Played():
                self._cause = event.card
                return Fact(self._frame(event.seat), self._frame(event.on), event.card)
            case events.Struck() | events.KnockedOut():
                blow = Fact(self._frame(event.by), self._frame(event.seat), self._cause)
                self.latest_blows[blow.target] = blow
                return blow
            case events.Lost():
                return self.harmed(self._frame(event.seat))
            case events.Destroyed():
                place = self.state.table.frames[event.seat].place
                return self.fallen(self._frame(event.seat), self._point(event.seat, place))
            case events.Countered() | events.Discarded():
                return Fact(target=self._frame(event.seat))
            case events.Offered():
                return Fact(self._frame(event.seat), self._frame(event.partner))
            case events.Judged():
                return Fact(self._frame(event.seat), self._frame(event.player))
            case events.Moved() | events.Shifted() | events.Arrived():
                self.mark(Doing.MOVE, self._frame(event.seat), self._point(event.seat, event.to))
        return Fact(self._frame(getattr(event, "seat", None)))

    def scores(self) -> list[int]:
        table = self.state.table
        return [victory.points(table, frame.side).total for frame in table.frames]

    def option(self, action: Action) -> Option | None:
        match action:
            case actions.AttackFrame():
                return Option(WEAPONS, action.system.name)
            case actions.PlayCard() if not action.for_people:
                return Option(CARDS, action.card.name)
            case actions.UseSystem(verb="defend"):
                return Option(OPTIONS, action.label())
            case actions.AttackTerrain():
                return Option(OPTIONS, "Burn Terrain")
            case actions.MoveTo(boosted=True):
                return Option(OPTIONS, "Boost")
            case actions.TakeBonus():
                return Option(OPTIONS, action.label())
        return None

    def cell(self, point: Point) -> Point:
        return point

    def cell_outline(self) -> str:
        """A disc, which leaves the card in sight."""
        return disc(0, 0, 0.42 * self._layout.card_width)

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self.rules.mission)

    def _frame(self, seat: int | None) -> Party:
        return NO_ONE if seat is None else Party(seat, self.rules.names[seat])

    def _attack(self, event: events.AboutAttack) -> Fact:
        fact = Fact(self._frame(event.seat), self._frame(event.target), event.weapon)
        if not isinstance(event, events.Rolled) or event.target is None:
            return fact
        self._cause, place = event.weapon, self.state.table.frames[event.seat].place
        through = sum(max(0, points) for points in event.through)
        return self.attack(fact._replace(damage=through), self._point(event.seat, place))

    def _point(self, seat: int, place: int) -> Point:
        layout, home = self._layout, self.state.table.frames[seat].home or 0
        if layout.branches:
            (branch, depth), own = divmod(place, BRANCH_LENGTH), home // BRANCH_LENGTH
            place = {0: own, own: 0}.get(branch, branch) * BRANCH_LENGTH + depth
        elif 2 * home >= layout.columns:
            place = layout.columns - 1 - place
        x, y = layout.corner(place)
        return x + layout.card_width / 2, y + layout.card_height / 2
