"""The way into a campaign's battle, and out of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hardpoint.base.json_types import Json
from hardpoint.content.references import Reference
from hardpoint.engine.dice import seeded
from hardpoint.games.car_combat.content.catalogue import catalogue, stock_catalogue
from hardpoint.games.car_combat.content.setup import refuse_illegal
from hardpoint.games.car_combat.play.decks.vehicle import Out, Vehicle
from hardpoint.games.car_combat.play.events import CarCombatEvent, Collided, Fired, KnockedOut
from hardpoint.games.car_combat.play.model.edges import EAGLE_EYE, EDGES
from hardpoint.games.car_combat.play.model.state import State
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.games.car_combat.tools.campaign.design import CarDesign, store
from hardpoint.games.car_combat.tools.campaign.terms import car_of, open_terms, seating, store_terms
from hardpoint.games.car_combat.tools.tracker import Garage
from hardpoint.games.car_combat.tracker import saved_decks
from hardpoint.plugin.campaigns.designs import Design, Edge, Fate, Fighter, Outcome
from hardpoint.plugin.campaigns.rules import CampaignRules, Forces, Outcomes
from hardpoint.plugin.tracker import TrackerState
from hardpoint.scene.paper.page import Page, Paper

LOST = (Fate.DISABLED, Fate.DESTROYED)


class CarCampaign(CampaignRules[CarCombatRules]):
    money = "dollars"
    unit_word = "car"
    pilot_word = "driver"
    edges = tuple(Edge(it.id, it.name, it.text, 0.05 if it is EAGLE_EYE else 0.03) for it in EDGES.values())

    def design(self, unit: Reference) -> Json:
        plan = catalogue().blueprint(unit)
        refuse_illegal([plan], None, "a campaign")
        return store(plan)

    def open_design(self, stored: Json) -> Design:
        return CarDesign(stored)

    def terms(self, scenario: Reference) -> Json:
        content, stock = catalogue(), stock_catalogue()
        terms = store_terms(content.find(content.scenarios, scenario).spec)
        open_terms(terms).try_out(CarDesign(store(stock.blueprint(stock.least_forces()[0]))))
        return terms

    def bars(self, terms: Json, team: int, design: Design) -> str:
        assert isinstance(design, CarDesign)
        return "" if open_terms(terms).has_room_for(design) else "too big for the starting places"

    def set_up(self, terms: Json, forces: Forces, names: Sequence[str]) -> CarCombatRules:
        """A side goes by the names of its vehicles, as in any battle."""
        return CarCombatRules(open_terms(terms).set_up(forces))

    def outcomes(
        self, rules: CarCombatRules, state: State, events: Sequence[CarCombatEvent], forces: Forces
    ) -> Outcomes:
        seats, found = seating(forces), list[list[Outcome]]([[], []])
        for car, (team, place) in zip(state.cars, seats, strict=True):
            found[team].append(_outcome(forces[team][place], car.vehicle, car.out))
        lost = [seat for seat, (team, place) in enumerate(seats) if found[team][place].fate in LOST]
        for seat, kills in _kills(state, events, lost).items():
            team, place = seats[seat]
            found[team][place] = replace(found[team][place], kills=kills)
        return found

    def sheets(self, rules: CarCombatRules, team: int, paper: Paper) -> Iterator[Page]:
        from hardpoint.games.car_combat.tools.sheets.record import record_sheet

        for seat, entrant in enumerate(rules.setup.entrants):
            if rules.teams[seat] == team:
                yield from record_sheet(paper, rules.setup.blueprint(seat), entrant)

    def tracker(self, rules: CarCombatRules, forces: Forces) -> tuple[Json, Json]:
        fighters = [forces[team][place] for team, place in seating(forces)]
        vehicles = [saved_decks(car_of(it).plan, car_of(it).vehicle(it.damage), seeded(0)) for it in fighters]
        return {"names": [it.name for it in fighters], "vehicles": vehicles}, {"vehicles": vehicles}

    def tracked(self, state: TrackerState, forces: Forces) -> Outcomes:
        assert isinstance(state, Garage)
        return [[_outcome(it, state.vehicle(it.name), None) for it in force] for force in forces]


def _outcome(fighter: Fighter, vehicle: Vehicle, out: Out | None) -> Outcome:
    """One that is still rolling to a halt is as good as out."""
    if vehicle.gutted():
        fate = Fate.DESTROYED
    elif out is Out.GONE:
        fate = Fate.ESCAPED
    else:
        fate = Fate.DISABLED if out is not Out.WAITING and (out or vehicle.why_out()) else Fate.SURVIVED
    return Outcome(fate, car_of(fighter).damage_of(vehicle, fighter.damage))


def _kills(state: State, events: Sequence[CarCombatEvent], lost: list[int]) -> Counter[int]:
    """A lost vehicle counts for the last enemy vehicle that hit it, or collided with it, while it fought."""
    teams, names = state.mission.teams, state.mission.names
    fighting, last = set(lost), dict[int, int]()
    for event in events:
        blows: list[tuple[int, int]] = []
        if isinstance(event, KnockedOut):
            fighting.discard(event.unit)
        elif isinstance(event, Fired) and event.target is not None and all(event.flips):
            blows = [(event.unit, event.target)]
        elif isinstance(event, Collided) and event.other is not None:
            other = names.index(event.other)
            blows = [(event.unit, other), (other, event.unit)]
        for by, victim in blows:
            if victim in fighting and by < len(teams) and teams[by] != teams[victim]:
                last[victim] = by
    return Counter(last.values())
