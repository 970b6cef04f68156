"""An open table with vehicles put just where a test wants them, and dice that are told what to show."""

from hardpoint.engine.dice import Dice
from hardpoint.engine.referee import Referee
from hardpoint.engine.steps import Flow, Step
from hardpoint.games.car_combat.content.catalogue import stock_catalogue
from hardpoint.games.car_combat.content.setup import Setup
from hardpoint.games.car_combat.play.control import settle
from hardpoint.games.car_combat.play.crew import CrewTurn
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.book_keeping import begin_turn
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS, Location
from hardpoint.games.car_combat.play.hits import deal_damage
from hardpoint.games.car_combat.play.speed import SpeedTurn
from hardpoint.games.car_combat.play.steering import MoveTurn
from hardpoint.games.car_combat.play.turn import BookKeeping
from hardpoint.games.car_combat.rules import CarCombatRules

YES, NO = 1, 2  # a flip
NOTHING, ARMOR, REACTIVE = "Nothing happens", "Armor plate", "Reactive armor"

# The tests have a chassis and weapons of their own, so that tuning the stock ones changes none of them.
CHASSIS = {
    "name": "Test", "capacity": 999, "top_speed": 12, "acceleration": 4, "maneuverability": 90, "grip": 12,
    "front": ["Engine", "Radiator", "Steering", "Blow-through", *[NOTHING] * 6],
    "left": ["Tires", "Blow-through", *[NOTHING] * 6],
    "right": ["Tires", "Blow-through", *[NOTHING] * 6],
    "rear": ["Fuel tank", "Blow-through", *[NOTHING] * 6],
    "center": ["Blow-through", *[NOTHING] * 6],
}  # fmt: skip
NUMBERS = {
    "Machinegun": (2, 10, 40), "Autocannon": (3, 8, 45), "Cannon": (4, 6, 55), "Flame thrower": (2, 6, 20),
    "Missile": (3, 4, 70), "Mine": (3, 4, 0), "Spikes": (0, 2, 0), "Oil dispenser": (0, 2, 0),
    "Smoke generator": (0, 12, 0), "Nitro": (0, 3, 0),
}  # fmt: skip
EVERYTHING = {
    "name": "Mule",
    "chassis": "Test",
    "front": ["Machinegun", "Autocannon", "Cannon", "Flame thrower"],
    "rear": ["Mine", "Spikes", "Oil dispenser", "Smoke generator"],
    "center": ["Driver", "Gunner", "Passenger", "Nitro", "Radio", "Targeting computer", "Fire extinguisher"],
    "turret": ["Missile"],
    "armor": {"front": 2, "left": 2, "right": 2, "rear": 2, "center": 1},
    "reactive": {"front": 1, "left": 1},
}
PLAIN = {"name": "Dummy", "chassis": "Test", "left": ["Machinegun"], "center": ["Driver", "Radio"]}


class Script(Dice):
    """Numbers are rolled and names are drawn. Any roll or draw that was not foreseen fails the test."""

    def __init__(self, values):
        super().__init__((0, 0, 0, 0))
        self.left = list(values)
        self.asked = []

    def face(self, sides, purpose):
        assert self.left, f"an unforeseen d{sides} for {purpose}"
        value = self.left.pop(0)
        assert value in range(1, sides + 1), f"{value!r} for a d{sides}: {purpose}"
        self.asked.append(sides)
        return value

    def pick(self, things, purpose):
        assert self.left, f"an unforeseen draw of {purpose}"
        name = self.left.pop(0)
        named = [card for card in things if card.name == name]
        assert named, f"{name!r} cannot be {purpose}: {things}"
        return named[0]


class _Stop(Exception):
    pass


class _End(Step):
    def run(self, state, flow):
        raise _Stop


class Table:
    """Seat 0 is at (100, 100) pointing east, and by default seat 1 faces it from 15 cm ahead."""

    def __init__(self, *units, at=((100, 100, 0), (115, 100, 180)), teams=None, heavier=(), **scenario):
        units = [*units, *[EVERYTHING, PLAIN, PLAIN][len(units) : len(at)]]
        parts = [part.model_dump() for part in stock_catalogue().parts.values()]
        for part in parts:
            part.update(zip(("damage", "ammo", "range"), NUMBERS.get(part["name"], ()), strict=False))
        starts = [{"x": x, "y": y, "heading": heading} for x, y, heading in at]
        setup = Setup(
            version=1,
            scenario={
                "name": "Test",
                "width": 200,
                "height": 200,
                "start_speed": 0,
                "starts": starts,
                **scenario,
            },
            teams=teams or list(range(len(at))),
            units=[{**unit, "chassis": "Heavy"} if n in heavier else unit for n, unit in enumerate(units)],
            chassis=[CHASSIS, {**CHASSIS, "name": "Heavy", "weight": 3}],
            parts=parts,
        )
        self.seat_at(CarCombatRules(setup))

    def seat_at(self, rules):
        self.rules = rules
        self.state = self.rules.initial_state()
        self.state.turn, self.state.order = 1, list(range(len(rules.teams)))
        self.flow = Flow(Script([]), [])
        self.flow.recording = True
        self.referee = Referee(self.rules, self.state, self.flow, None)
        self.car, self.other = self.state.cars[:2]
        self.vehicle = self.car.vehicle

    def rolling(self, dice, act):
        """Do something that must use exactly these dice."""
        self.flow.dice = self.dice = Script(dice)
        try:
            act()
        except _Stop:
            self.referee.decision, self.referee.waiting = None, []
        assert not self.dice.left, f"these were never rolled: {self.dice.left}"
        assert self.rules.audit(self.state) == []
        return self

    def hit(self, facing, *dice, damage=1, flame=False, seat=0):
        """A hit, without the slide that may follow it."""
        car, location = self.state.cars[seat], Location[facing.upper()]
        return self.rolling(
            dice, lambda: deal_damage(self.state, self.flow, car, location, damage, "a test", flame=flame)
        )

    def settle(self, *dice):
        return self.rolling(dice, lambda: settle(self.state, self.flow))

    def begin(self, step, *dice):
        self.flow.stack[:] = [_End(), step]
        return self.rolling(dice, self.referee.advance)

    def play(self, action, *dice):
        return self.rolling(dice, lambda: self.referee.play(self.referee.waiting[0], action))

    def options(self):
        return self.referee.options(self.referee.waiting[0]) if self.referee.waiting else []

    def labels(self):
        return [option.label() for option in self.options()]

    def keep_books(self, *dice):
        """Ends the turn, and begins the next."""
        self.begin(BookKeeping(), *dice)
        self.state.turn += 1
        for car in self.state.cars:
            car.used = 0
            begin_turn(car.vehicle)
        return self

    def speeds(self, speed):
        """The speeds that seat 0 can go to from this one."""
        self.car.speed, self.car.slipping = speed, False
        self.begin(SpeedTurn(0))
        return [option.speed for option in self.options()] or [self.car.speed]

    def steer(self, speed, *dice, seat=0):
        self.state.cars[seat].speed, self.state.cars[seat].slipping = speed, False
        return self.begin(MoveTurn(seat), *dice)

    def drive(self, speed, turn, *dice, seat=0):
        return self.steer(speed, seat=seat).play({"type": "drive", "turn": turn}, *dice)

    def act(self, *dice, person=0, seat=0):
        """The crew's turn, from the driver (0), the gunner (1) or the passenger (2)."""
        return self.begin(CrewTurn(seat, person), *dice)

    def fire(self, weapon, *dice, person=0, target=1, computer=False):
        shot = {"type": "fire", "weapon": weapon, "target": target, "computer": computer}
        return self.act(person=person).play(shot, *dice)

    def can_use(self, name):
        """Whether the driver is offered a shot or a drop with this part."""
        self.car.used = 0
        forms = [option.to_json() for option in self.act().options()]
        return any(form.get("weapon") == name or form == {"type": "drop", "part": name} for form in forms)

    def repair(self, name, *dice):
        return self.act().play({"type": "repair", "part": name}, *dice)

    def repairs(self):
        return [label.removeprefix("Repair ") for label in self.act().labels() if label.startswith("Repair")]

    def part(self, name):
        return next(part for part in self.vehicle.layout.parts if part.name == name)

    def ammo(self, name):
        return self.vehicle.ammo[self.part(name).number]

    def wrong_with(self, name):
        return faults.named(self.vehicle.states[self.part(name).number], faults.OF_PART)

    def deck(self, facing, seat=0):
        return [card.name for card in self.state.cars[seat].vehicle.decks[LOCATIONS.index(facing)]]

    def keep_only(self, facing, *kept, seat=0):
        """Leave only these cards in a deck."""
        deck = self.state.cars[seat].vehicle.decks[LOCATIONS.index(facing)]
        deck[:] = [next(card for card in deck if card.name == name) for name in kept]
        return self

    def road(self):
        return sorted(marker.kind for marker in self.state.hazards + self.state.smoke + self.state.fuel)

    def walker(self, x, y, seat=1):
        return self.state.add_pedestrian(seat, f"Walker {len(self.state.pedestrians)}", (float(x), float(y)))

    def events(self, kind):
        return [event.data for event in self.flow.events if event.kind == kind]

    def hits(self, seat=0):
        return [(hit["deck"], hit["damage"]) for hit in self.events("hit") if hit["unit"] == seat]
