"""A Mission set out as a test wants it, and played with scripted dice."""

import json

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.dice import Dice, seeded
from hardpoint.games.battlechrome.play.cards import Window
from hardpoint.games.battlechrome.play.model.deck import INITIATIVE, Terrain, Zone
from hardpoint.games.battlechrome.play.model.parts import names
from hardpoint.games.battlechrome.play.model.state import Pile
from hardpoint.games.battlechrome.play.turn import MovementPhase

GAME = "battlechrome"
FIELD = Terrain(
    "Field", Zone.TRANSIT, sequence=[], strategic=1, armor=1, burned=4, cover={}, absorbs={},
    vantage=0, speed=0, control=0, draw=0, art="plain",
)  # fmt: skip


def unit(*systems, frame="Medium Normal", name="Unit"):
    """A Medium Normal Frame has Control 5, Silhouette 0 and Integrity 2, and costs 8."""
    return {"name": name, "frame": frame, "systems": list(systems)}


class TestedDice(Dice):
    """The rolls named in `purposes` come from a script. Cards are drawn as usual."""

    __test__ = False

    def __init__(self, purposes=("To Hit", "saving throw")):
        super().__init__(seeded(1).words())
        self.purposes = purposes
        self.script = []

    def face(self, sides, purpose):
        if purpose not in self.purposes:
            return super().face(sides, purpose)
        assert sides == 10
        assert self.script, f"the rules want one more roll: {purpose}"
        return self.script.pop(0)


class Bench:
    """Turn 1 on featureless Terrain, with team 1 defending and the seats acting in order every turn.

    The deck is empty, so the only cards are those in `hands`.
    """

    def __init__(
        self, *forces, at=(0, 2), hands=(), terrain=None, settings=None, asks=(), battle=None, **keywords
    ):
        self.asks = asks
        settings = {"defender": 1, **(settings or {})}
        self.battle = battle or hardpoint.new(
            GAME, forces=list(forces), seed=1, settings=settings, **keywords
        )
        self.referee = referee_of(self.battle)
        self.state, self.table = self.referee.state, self.referee.state.table
        while self.table.turn == 0:
            self.battle.play(self.seat, self.battle.options(self.seat)[0])
        self._set_out(at, hands, terrain or {})
        self.referee.flow.dice = self.dice = TestedDice()
        self.referee.flow.stack[:] = [MovementPhase(), Window(INITIATIVE, self.table.sequence.copy())]
        self.referee.advance()
        self._skip_idle()

    def _set_out(self, at, hands, terrain):
        table, mission = self.table, self.table.mission
        cards = {card.name: card for card in mission.cards}
        by_name = {card.name: card for card in mission.terrain}
        table.terrain = [by_name.get(terrain.get(place), FIELD) for place in range(mission.places)]
        table.unturned, table.turned = [by_name["Salt Flats"]], []
        table.sequence = list(range(len(at)))
        self.state.deck.clear()
        for seat, pilot in enumerate(self.state.pilots):
            pilot.frame.place, pilot.frame.number = at[seat], by_name["Salt Flats"].sequence[seat]
            pilot.hand[:] = [cards[name] for name in (hands[seat] if seat < len(hands) else ())]

    @property
    def seat(self):
        return self.battle.waiting[0]

    @property
    def asked(self):
        """Who must decide, and the kind of decision."""
        return self.seat, type(self.referee.decision).__name__

    def _skip_idle(self):
        """And makes the small choices in the usual way, unless `asks` names them."""
        while self.battle.waiting:
            decision, options = self.referee.decision, self.battle.options(self.seat)
            if decision.is_interrupt() and len(options) == 1:
                self.battle.play(self.seat, {"type": "pass"})
            elif self.asked[1] not in self.asks and (usual := decision.usual(self.state, self.seat, options)):
                self.battle.play(self.seat, usual)
            else:
                return

    def offered(self, kind=None, key=None):
        """The options' JSON forms, or one key of those of one type."""
        forms = [option.to_json() for option in self.battle.options(self.seat)]
        return [form[key] if key else form for form in forms if kind in (None, form["type"])]

    def do(self, kind, dice=(), **keys):
        """The waiting seat acts. Exactly these dice must be rolled before the next real choice."""
        self.dice.script += dice
        self.battle.play(self.seat, {"type": kind, **keys})
        self._skip_idle()
        assert not self.dice.script, "fewer dice were rolled than scripted"

    def refusal(self, kind, **keys):
        with pytest.raises(hardpoint.IllegalAction) as refused:
            self.battle.play(self.seat, {"type": kind, **keys})
        return str(refused.value)

    def pass_until(self, *kinds):
        while self.battle.waiting and self.asked[1] not in kinds:
            self.do("pass")

    def move(self, place=None, online=()):
        """The next pilot's whole Movement."""
        self.pass_until("MoveFrame")
        seat = self.seat
        self.do("move", place=self.frame(seat).place if place is None else place)
        self.pass_until("PlaceOnline", "MoveFrame", "ChooseAttack")
        for system in online:
            self.do("online", system=system)
        if self.battle.waiting and self.asked == (seat, "PlaceOnline"):
            self.do("pass")

    def ready(self, *online):
        """Everyone stays, and puts these Systems Online."""
        for seat in range(self.battle.seats):
            self.move(online=online[seat] if seat < len(online) else ())
        return self

    def end_turn(self):
        self.pass_until("MoveFrame")

    def attack(self, weapon, dice=(), target=1):
        self.do("attack", dice, weapon=weapon, target=target)

    def card(self, name, dice=(), **keys):
        self.do("card", dice, card=name, **keys)

    def frame(self, seat):
        return self.table.frames[seat]

    def pile(self, seat, name):
        return sorted(names(self.state.pilots[seat].pile(Pile(name))))

    def hand(self, seat):
        return self.battle.view(seat)["hand"]

    def put(self, seat, pile, *systems):
        """Move Systems from wherever they are now, as if an earlier turn had."""
        pilot = self.state.pilots[seat]
        for name in systems:
            source = next(held for held in (pilot.offline, pilot.frame.passive) if name in names(held))
            pilot.pile(Pile(pile)).append(source.pop(names(source).index(name)))
            if pile == "destroyed":
                pilot.frame.destroyed_by.append(int(pilot.frame.side == 0))
        pilot.frame.refit()
        self.referee.flow.push(self.referee.decision)
        self.referee.advance()  # so that the options are listed anew

    def last(self, kind, seat=None):
        return [event for event in self.battle.events(seat) if event["kind"] == kind][-1]


def shoot(weapon, dice, *, at=(0, 2), target=(), engage=(), bonus=None, frame="Medium Normal", **keywords):
    """One Attack by a Titan, which can use any weapon, on a Frame that carries `target` and `engage`."""
    shooter = unit(weapon, frame="Titan Normal")
    bench = Bench(shooter, unit(*target, *engage, frame=frame), at=at, **keywords).ready([weapon], engage)
    steps = [("attack", {"weapon": weapon, "target": 1}), *(("defend", {"system": name}) for name in engage)]
    if bonus is not None:
        steps.append(("point-blank", {"bonus": bonus}))
    for kind, keys in steps[:-1]:
        bench.do(kind, **keys)
    bench.do(steps[-1][0], dice, **steps[-1][1])
    return bench.last("roll")


def add_cards(data_folder, *cards):
    """To the house deck, by a pack. Unless it says otherwise, each is a gold card for Combat."""
    folder = data_folder / "content" / GAME
    folder.mkdir(parents=True, exist_ok=True)
    usual = {"colour": "gold", "windows": ["combat"]}
    written = [{"name": "Test", **({} if "colour" in card else usual), **card} for card in cards]
    (folder / "cards.json").write_text(json.dumps({"cards": written}), encoding="utf-8")
