"""The tracker: any number of vehicles' damage decks, with none of the driving rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import convert

from hardpoint.base.english import listed
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.log import Narration
from hardpoint.games.car_combat.art import cards as pictures
from hardpoint.games.car_combat.content.catalogue import catalogue
from hardpoint.games.car_combat.play.decks import faults, using
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS
from hardpoint.games.car_combat.play.decks.events import Line
from hardpoint.games.car_combat.play.decks.vehicle import FRAGILE_SPEED, Vehicle
from hardpoint.games.car_combat.tracker import DamageDecks, Report, vehicle_of, with_dice
from hardpoint.games.car_combat.words import card_text
from hardpoint.games.car_combat.words.narration import OUT
from hardpoint.plugin.seating import distinct_names
from hardpoint.plugin.tracker import Act, Entry, Outcome, Page, Players, Section, Tracker, TrackerState, pick
from hardpoint.plugin.widgets.parts import Note, Picture
from hardpoint.scene.draw import document
from hardpoint.scene.teams import COLOURS

MOST_DAMAGE = 10
HIT = [
    pick("Facing", [place.capitalize() for place in LOCATIONS]),
    pick("Damage", [f"{points}" for points in range(1, MOST_DAMAGE + 1)], first=1),
    pick("More cards to draw and choose from", ["None", "+1", "+2", "+3"]),
    pick("Weapon", ["Any other", "Flame thrower"]),
]


class DeckTracker(Tracker):
    summary = "Hit a facing, see the cards resolved, and get the list of what to do in book-keeping."
    fewest = 1
    first_forces = ("jackal", "hornet")
    most = len(COLOURS)

    def set_up(self, forces: Sequence[Source], settings: Mapping[str, Any]) -> Json:
        units = [catalogue().blueprint(force, allow_paths=False).unit for force in forces]
        decks = [DamageDecks(unit.model_dump(mode="json"), seed=0).to_json() for unit in units]
        return {"names": distinct_names([unit.name for unit in units]), "vehicles": decks}

    def open(self, setup: Json, dumped: Json | None) -> TrackerState:
        vehicles = [DamageDecks.from_json(saved) for saved in (dumped or setup)["vehicles"]]
        return Garage(setup["names"], vehicles)


class Garage(TrackerState):
    def __init__(self, names: list[str], vehicles: list[DamageDecks]) -> None:
        self._vehicles = dict(zip(names, vehicles, strict=True))

    def vehicle(self, name: str) -> Vehicle:
        return vehicle_of(self._vehicles[name])

    def dump(self) -> Json:
        return {"vehicles": [decks.to_json() for decks in self._vehicles.values()]}

    def page(self) -> Page:
        chores = [f"{name}: {chore}" for name, decks in self._vehicles.items() for chore in decks.reminders()]
        books = Act("Do the book-keeping", self._keep_books, main=bool(chores))
        return Page(
            [Section(name, self._entries(name), team) for team, name in enumerate(self._vehicles)],
            Entry("Book-keeping", list(map(Note, chores or ["Nothing carries on from this turn."])), [books]),
        )

    def _entries(self, name: str) -> list[Entry]:
        decks = self._vehicles[name]
        vehicle = vehicle_of(decks)
        art, height = pictures.decks_art(vehicle)
        out = [Note(f"Out: {OUT[why]}.")] if (why := vehicle.why_out()) else []
        state = Entry("", [Picture(document(pictures.DECKS_WIDE, height, art), f"{name}'s decks"), *out])
        if vehicle.gutted():
            return [state]
        acts, repairs = [], []
        for part in vehicle.layout.parts:
            if using.ready(vehicle, part):
                label = f"Use {part.name} ({vehicle.ammo[part.number]})"
                acts.append(Act(label, partial(self._use, name, part.name)))
            if using.repairable(vehicle, part):
                repairs.append(Act(f"Repair {part.name}", partial(self._repair, name, part.name)))
        acts += repairs + [Act("Refuel", partial(self._refuel, name))] * vehicle.can_take_fuel()
        over = FRAGILE_SPEED + 1
        acts += [Act(f"Drive at {over} or more", partial(self._push, name, over))] * vehicle.fails_at(over)
        hit = Entry("Take a hit", acts=[Act("Draw the cards", partial(self._hit, name), HIT, main=True)])
        return [state, hit, *[Entry("Weapons and repairs", acts=acts)] * bool(acts)]

    def _hit(self, name: str, players: Players, facing: int, points: int, more: int, flame: int) -> Outcome:
        damage = points + 1
        report = with_dice(self._vehicles[name], players.flow.dice, name).hit(
            LOCATIONS[facing],
            damage,
            flame=bool(flame),
            draw=damage + more if more else None,
            choose=lambda ways: players.choose("Which cards count?", [listed(way) for way in ways]),
        )
        return _outcome(f"{name} takes {damage} in the {LOCATIONS[facing]}.", report)

    def _use(self, name: str, part: str, players: Players) -> Outcome:
        decks = with_dice(self._vehicles[name], players.flow.dice, name)
        vehicle, by = vehicle_of(decks), None
        hurt = {person.name: vehicle.part_has(person, faults.INJURED) for person in vehicle.firers()}
        if len(set(hurt.values())) > 1 and part in [gun.name for gun in vehicle.layout.guns]:
            by = list(hurt)[players.choose("Who fires it?", list(hurt))]
        return _outcome(f"{name} uses its {part}.", decks.use(part, by=by))

    def _repair(self, name: str, part: str, players: Players) -> Outcome:
        self._vehicles[name].repair(part)
        return Outcome([Narration(f"{name}'s {part} is repaired.")])

    def _push(self, name: str, speed: int, players: Players) -> Outcome:
        self._vehicles[name].push_to(speed)
        return Outcome([Narration(f"{name}'s damaged engine gives out.")])

    def _refuel(self, name: str, players: Players) -> Outcome:
        self._vehicles[name].refuel()
        return Outcome([Narration(f"{name} is refuelled.")])

    def _keep_books(self, players: Players) -> Outcome:
        lines, to_do = [Narration("The turn's book-keeping is done.")], []
        for name, decks in self._vehicles.items():
            report = with_dice(decks, players.flow.dice, name).book_keeping()
            lines += [_line(line, f"{name}'s ") for line in report.lines]
            to_do += [f"{name}: {task}" for task in report.to_do]
        return Outcome(lines, to_do)


def _line(line: Json, whose: str = "") -> Narration:
    told = convert(line, Line)
    return Narration(f"{whose}{card_text.drawn(told)}", card_text.working(told))


def _outcome(heading: str, report: Report) -> Outcome:
    cards = [
        Picture(document(*pictures.CARD, pictures.resolved_art(convert(line, Line))), line["name"])
        for line in report.lines
    ]
    return Outcome([Narration(heading), *map(_line, report.lines)], report.to_do, cards)
