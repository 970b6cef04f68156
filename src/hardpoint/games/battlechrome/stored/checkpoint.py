"""The state between turns, as it is stored. Cards are named, and come from the record's own set-up."""

from typing import Annotated

from pydantic import AfterValidator, NonNegativeInt

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored
from hardpoint.engine.record_reader import read_checkpoint
from hardpoint.games.battlechrome.content.card_specs import Effect
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.play.model.parts import Design, names
from hardpoint.games.battlechrome.play.model.state import Pile, Pilot, State
from hardpoint.games.battlechrome.play.model.table import Frame, Phase, Status, Table

VERSION = 2
NONE = -1  # stands for no side and no place

Index = Annotated[int | None, AfterValidator(lambda number: None if number == NONE else number)]


class _Pilot(Stored):
    frame: str
    systems: list[str]
    status: Status
    number: NonNegativeInt
    place: Index
    home: Index
    start: Index = None
    hand: list[str]
    piles: dict[Pile, list[str]]
    destroyed_by: list[NonNegativeInt]
    wrecked_by: Index
    blown_apart: bool = False
    lasting: list[tuple[str, NonNegativeInt, Effect, int, int]] = []


class _State(Stored):
    version: int
    turn: NonNegativeInt
    last_damage: NonNegativeInt = 0
    phase: Phase
    defender: Index
    terrain: list[str]
    burn: list[NonNegativeInt]
    unturned: list[str]
    turned: list[str]
    sequence: list[NonNegativeInt]
    deck: list[str]
    discards: list[str]
    pilots: list[_Pilot]
    progress: list[NonNegativeInt] = []
    earned: list[int] = []


def _index(number: int | None) -> int:
    return NONE if number is None else number


def dump(state: State) -> Json:
    table = state.table
    return {
        "version": VERSION,
        "turn": table.turn,
        "last_damage": table.last_damage,
        "phase": table.phase.value,
        "defender": _index(table.defender),
        "terrain": [terrain.name for terrain in table.terrain],
        "burn": table.burn.copy(),
        "unturned": [terrain.name for terrain in table.unturned],
        "turned": [terrain.name for terrain in table.turned],
        "sequence": table.sequence.copy(),
        "deck": [card.name for card in state.deck],
        "discards": [card.name for card in table.discards],
        "pilots": [_dump_pilot(*both) for both in zip(state.pilots, table.frames, strict=True)],
        **({"progress": table.progress.copy()} if table.progress else {}),
        **({"earned": table.earned.copy()} if any(table.earned) else {}),
    }


def _dump_pilot(pilot: Pilot, frame: Frame) -> Json:
    return {
        "frame": frame.design.frame.name,
        "systems": names(frame.design.systems),
        "status": frame.status.value,
        "number": frame.number,
        "place": frame.place if frame.placed else NONE,
        "home": _index(frame.home),
        "start": _index(frame.start),
        "hand": [card.name for card in pilot.hand],
        "piles": {pile.value: names(pilot.pile(pile)) for pile in Pile if pilot.pile(pile)},
        "destroyed_by": frame.destroyed_by.copy(),
        "wrecked_by": _index(frame.wrecked_by),
        **({"blown_apart": True} if frame.blown_apart else {}),
        **({"lasting": [[card.name, *rest] for card, *rest in frame.lasting]} if frame.lasting else {}),
    }


def restore(mission: Mission, data: Json) -> State:
    stored = read_checkpoint(_State, data, VERSION)
    if len(stored.pilots) != len(mission.teams):
        raise InputError("damaged record: a checkpoint does not have one pilot for each seat")
    if stored.version == 1:  # it kept no starting card, and Frames Escaped from their side's end
        for pilot in stored.pilots:
            pilot.start = pilot.place if pilot.home is None else pilot.home
    try:
        return _build(mission, stored)
    except KeyError as name:
        raise InputError(f"damaged record: a checkpoint has {name}, which is not in the set-up") from None


def _build(mission: Mission, stored: _State) -> State:
    cards = {card.name: card for card in mission.cards}
    terrain = {card.name: card for card in mission.terrain}
    frames = {card.name: card for card in mission.frames}
    systems = {card.name: card for card in mission.systems}
    pilots = []
    for seat, kept in enumerate(stored.pilots):
        carried = [systems[name] for name in kept.systems]
        design = Design(mission.force_names[seat], frames[kept.frame], carried)
        frame = Frame(seat, mission.teams[seat], design)
        frame.set_status(kept.status)
        frame.number, frame.home = kept.number, kept.home
        if kept.place is not None:
            frame.place, frame.start = kept.place, kept.start
        frame.destroyed_by, frame.wrecked_by = kept.destroyed_by, kept.wrecked_by
        frame.blown_apart = kept.blown_apart
        frame.lasting = [(cards[name], by, effect, n, last) for name, by, effect, n, last in kept.lasting]
        pilot = Pilot(frame, [cards[name] for name in kept.hand], [], [])
        for pile, held in kept.piles.items():
            pilot.pile(pile).extend(systems[name] for name in held)
        frame.refit()
        pilots.append(pilot)
    table = Table(mission, [pilot.frame for pilot in pilots])
    table.turn, table.phase, table.defender = stored.turn, stored.phase, stored.defender
    table.terrain = [terrain[name] for name in stored.terrain]
    table.burn, table.last_damage = stored.burn, stored.last_damage
    table.unturned = [terrain[name] for name in stored.unturned]
    table.turned = [terrain[name] for name in stored.turned]
    table.sequence = stored.sequence
    table.progress, table.earned = stored.progress, stored.earned or table.earned
    table.discards = [cards[name] for name in stored.discards]
    return State(table, pilots, [cards[name] for name in stored.deck])
