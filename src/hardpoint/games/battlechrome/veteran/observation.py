"""A pilot's view as numbers, for reinforcement learning."""

from hardpoint.ai.observation import Numbers, Observation, columns, counted, each, prefixed, turn_order
from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import actions
from hardpoint.games.battlechrome.play.haggling import AnswerOffer, DraftOffer
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.play.model.parts import Part, System, names
from hardpoint.games.battlechrome.play.model.state import Pile
from hardpoint.games.battlechrome.play.model.table import ACCURACY, Frame, Table
from hardpoint.games.battlechrome.play.model.view import View, face_down
from hardpoint.games.battlechrome.play.to_hit import hits_under_way
from hardpoint.games.battlechrome.veteran.cardplay import expected
from hardpoint.games.battlechrome.veteran.estimate import Gun, guns_of, nearest_foe, systems_left

GROUND = columns("strategic, cover, absorbs, vantage, speed, control, draw")
SEEN_PILES = columns("face down, passive, engaged, webbed, destroyed")


class BattleChromeObservation(Observation[View]):
    slots = 32
    decisions = columns(
        "ChooseFirst, ChooseNumber, ChooseTerrain, ChooseStart, ChooseBorder, MakeOffer, AnswerOffer, "
        "ChooseFrame, ChooseSystem, PlayInWindow, ChooseRestored, MoveFrame, PlaceOnline, ChooseAttack, "
        "Respond, ChooseBonus, ChoosePile, ChooseLoss, DraftOffer, ChooseBlock, ChooseDraw"
    )
    action_types = (
        *actions.SYSTEM_VERBS,
        *columns("pass, move, escape, attack, burn, card, point-blank, pile, first, number, terrain, deploy"),
        *columns("trade, answer, buy, haggle, give, take, block, draw"),
    )

    def __init__(self, mission: Mission) -> None:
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

    def situation(self, view: View, seat: int) -> Numbers:
        table, own = view.table, view.own
        assert own is not None
        found = {"turn": table.turn / table.last_turn(), "deck": view.deck_size / 50}
        found |= counted("in hand", [card.name for card in own.hand]) | counted("online", names(own.online))
        found |= counted("discarded", [card.name for card in table.discards])
        for place, terrain in enumerate(table.terrain):
            burned = table.burn[place] / terrain.burned if place < len(table.burn) else 0.0
            found |= prefixed(f"place {place}", {**_ground(terrain), "burned": burned})
        if (attack := table.attack) is not None:
            found |= {"attacking": attack.attacker == seat, "defending": attack.target == seat}
            found |= {"attack damage": expected(table, attack), f"attack with {attack.system.name}": 1}
            found |= counted("attack card", [play.card.name for play in attack.plays])
        decision = view.decision
        if isinstance(decision, DraftOffer | AnswerOffer) and view.deciding():
            give, take = ([part.name for part in side] for side in (decision.trade.give, decision.trade.take))
            ours, theirs = (give, take) if decision.offerer == seat else (take, give)
            found |= counted("would give", ours) | counted("would get", theirs)
        return found

    def units(self, view: View, seat: int) -> list[Numbers]:
        frames = view.table.frames
        return [_frame(view, frames[seat], frame) for frame in frames[seat:] + frames[:seat]]

    def option(self, view: View, seat: int, action: Action) -> Numbers:
        table, own = view.table, view.table.frames[seat]

        def on(other: int | None) -> Numbers:
            return {f"on unit {turn_order(seat, other, len(table.frames))}": 1} if other is not None else {}

        match action:
            case actions.UseSystem():
                return _part(action.system) | _use(table, own, action.system, None)
            case actions.AttackFrame():
                target = table.frames[action.target]
                return _part(action.system) | _use(table, own, action.system, target) | on(action.target)
            case actions.AttackTerrain():
                return _part(action.system) | _place(action.place, action.terrain)
            case actions.MoveTo():
                return _place(action.place, action.terrain) | _exchange(table, own, action.place)
            case actions.Deploy():
                return _place(action.place, action.terrain)
            case actions.LayTerrain():
                return prefixed("ground", _ground(action.terrain))
            case actions.PlayCard():
                return {f"card {action.card.name}": 1} | on(action.foe)
            case actions.TakeBonus():
                return {"yes": action.bonus is ACCURACY}
            case actions.StrikePile():
                return {f"pile {action.pile}": 1}
            case actions.NameFirst():
                return on(action.seat)
            case actions.TakeNumber():
                return {"number": action.number / 4}
            case actions.BlockHit():
                left = hits_under_way(table).damage(action.hit).total
                return _part(action.system) | {"damage": left, "number": action.hit / 4}
            case actions.TakeOption():
                return {"number": action.number / 4}
            case actions.Draw():
                return {"number": action.cards / 4}
            case actions.Haggle() | actions.Trade():
                return on(action.partner)
            case actions.AddToOffer() | actions.Buy():
                return _part(action.part)
            case actions.Answer():
                return {"yes": action.yes}

        return {}


def _ground(terrain: Terrain) -> Numbers:
    cover, absorbs = (sum(kinds.values()) / 5 for kinds in (terrain.cover, terrain.absorbs))
    plain = (terrain.vantage, terrain.speed, terrain.control, terrain.draw)
    return dict(zip(GROUND, (terrain.strategic / 3, cover, absorbs, *plain), strict=True))


def _frame(view: View, own: Frame, frame: Frame) -> Numbers:
    table, seat = view.table, frame.seat
    found: Numbers = {
        "active": frame.active,
        "enemy": frame.side != own.side,
        "initiative": table.sequence.index(seat) if seat in table.sequence else 0,
        "control": frame.control() / 5,
        "silhouette": (frame.design.frame.silhouette + frame.bonus("silhouette")) / 5,
        "integrity": frame.integrity / 5,
        "systems left": systems_left(frame) / 10,
        "hand": view.hand_sizes[seat] / 6,
        "online": view.online_sizes[seat] / 5,
        "offline": view.offline_sizes[seat] / 5,
    }
    if frame.placed and own.placed:
        found |= {f"at {frame.place}": 1, "range": table.range(own.place, frame.place) / 5}
    if frame.start is not None:
        found["from start"] = table.range(frame.place, frame.start) / 5
    piles = (face_down(frame), frame.passive, frame.engaged, frame.webbed, frame.destroyed)
    for name, pile in zip(SEEN_PILES, piles, strict=True):
        found |= counted(name, names(pile))
    return found


def _part(part: Part) -> Numbers:
    found = {f"part {part.name}": 1, "cost": part.cost / 10}
    if isinstance(part, System):
        found |= {"mass": part.mass / 5, "defence": part.defence is not None}
    return found


def _place(place: int, terrain: Terrain) -> Numbers:
    return {f"place {place}": 1, **prefixed("ground", _ground(terrain))}


def _use(table: Table, own: Frame, system: System, target: Frame | None) -> Numbers:
    """The Systems that a weapon can expect to Destroy from here, of its target or else the nearest foe."""
    if system.weapon is None or not table.foes_of(own):
        return {}
    foe = target or nearest_foe(table, own)
    distance, gun = table.range(own.place, foe.place), Gun(system, system.weapon, own, foe)
    damage = gun.value(distance, table.terrain[own.place], table.terrain[foe.place])
    return {"damage": damage, "range": distance / 5}


def _exchange(table: Table, own: Frame, place: int) -> Numbers:
    foe = nearest_foe(table, own)
    distance, here, there = table.range(place, foe.place), table.terrain[place], table.terrain[foe.place]
    return {
        "range": distance / 5,
        "fire from there": sum(gun.value(distance, here, there) for gun in guns_of(own, foe)) / 3,
        "fire drawn there": sum(gun.value(distance, there, here) for gun in guns_of(foe, own)) / 3,
    }
