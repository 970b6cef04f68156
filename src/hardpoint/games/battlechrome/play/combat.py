"""Combat Phase: cycles of Attacks, each with its exchange of cards and defences."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Question, Step
from hardpoint.games.battlechrome.play import actions, cards, events
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.gunnery import Changes
from hardpoint.games.battlechrome.play.model.deck import ATTACKING, COMBAT, DEFENDING
from hardpoint.games.battlechrome.play.model.parts import is_first, take
from hardpoint.games.battlechrome.play.model.state import Pilot, State
from hardpoint.games.battlechrome.play.model.table import ACCURACY, DAMAGE, Attack, Table
from hardpoint.games.battlechrome.play.movement import add_held_passives, use_system
from hardpoint.games.battlechrome.play.to_hit import about, roll_to_hit

HOLD_FIRE: Final = Pass("Hold fire")
ROLL: Final = Pass("Fire")
BRACE: Final = Pass("Brace")
BONUSES: Final[list[Action]] = [actions.TakeBonus(ACCURACY), actions.TakeBonus(DAMAGE)]


class Cycle(Step[State]):
    """Goes on round the Initiative Sequence from `index`, after so many `passes` in a row."""

    def __init__(self, index: int, passes: int) -> None:
        self.index = index
        self.passes = passes

    def run(self, state: State, flow: Flow) -> None:
        _next_chance(state, flow, self.index, self.passes)


def _next_chance(state: State, flow: Flow, index: int, passes: int) -> None:
    sequence = state.table.sequence
    while passes < len(sequence):
        pilot = state.pilots[sequence[index % len(sequence)]]
        if pilot.frame.active and (
            pilot.online or cards.could_play(state, pilot.seat, COMBAT) or pilot.holds_passives()
        ):
            flow.push(ChooseAttack(pilot.seat, index, passes))
            return
        index += 1
        passes += 1


class ChooseAttack(Decision[State]):
    def __init__(self, seat: int, index: int, passes: int) -> None:
        super().__init__(seat)
        self.index = index
        self.passes = passes

    def is_secret(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        table, pilot = state.table, state.pilots[seat]
        frame = pilot.frame
        options: list[Action] = []
        for at, system in enumerate(pilot.online):
            if system.weapon is None or not frame.can_use(system) or not is_first(pilot.online, at):
                continue
            for foe in table.frames:
                if foe.threatens(frame):
                    options.append(actions.AttackFrame(system, foe.seat, table.mission.names[foe.seat]))
            if table.mission.burning and not system.weapon.webs:
                for place, terrain in enumerate(table.terrain):
                    if not table.is_burned(place):
                        options.append(actions.AttackTerrain(system, place, terrain))
        options.append(HOLD_FIRE)
        cards.add_playable(options, table, pilot, COMBAT, None)
        add_held_passives(options, pilot)
        return options

    def holds_answer(self, state: State, seat: int, options: list[Action]) -> bool:
        for option in options:
            attack = attack_for(state.table, seat, option)
            if option is not HOLD_FIRE and (
                attack is None or may_reach(state.table, state.pilots[seat], attack)
            ):
                return True
        return False

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        table, pilot = state.table, state.pilots[seat]
        if action is HOLD_FIRE:
            _next_chance(state, flow, self.index + 1, self.passes + 1)
        elif isinstance(action, actions.PlayCard):
            flow.push(Cycle(self.index, 0))
            cards.play(state, flow, seat, action, None)
        elif isinstance(action, actions.UseSystem):
            use_system(flow, pilot, action)
            _next_chance(state, flow, self.index, 0)
        else:
            attack = table.attack = attack_for(table, seat, action)
            assert attack is not None
            take(pilot.online, attack.system)
            pilot.frame.engaged.append(attack.system)
            if flow.recording:
                flow.emit(cite.COMBAT, events.Declared(*about(table, attack)), reveals=True)
            flow.push(Cycle(self.index + 1, 0))
            _exchange(state, flow, attackers_turn=True)


def attack_for(table: Table, seat: int, action: Action) -> Attack | None:
    """The Attack that an action would declare, if any."""
    if isinstance(action, actions.AttackFrame):
        return Attack(seat, action.system, action.target, table.frames[action.target].place)
    if isinstance(action, actions.AttackTerrain):
        return Attack(seat, action.system, None, action.place)
    return None


def may_reach(table: Table, pilot: Pilot, attack: Attack) -> bool:
    """Whether the target is in Range, or cards in the pilot's hand might bring it in."""
    distance = table.range(pilot.frame.place, attack.place)
    stretch = max(0, pilot.frame.bonus("reach"))
    for card in pilot.hand:
        if not card.body.weapons or attack.weapon.kind in card.body.weapons:
            for effect, amount in card.effects:
                if effect == "reach":
                    stretch += max(0, amount.at(distance))
    return attack.weapon.reaches(distance, stretch)


class Exchange(Step[State]):
    """Goes on with the exchange after a card's own steps are done."""

    def __init__(self, attackers_turn: bool) -> None:
        self.attackers_turn = attackers_turn

    def run(self, state: State, flow: Flow) -> None:
        table, attack = state.table, state.table.attack
        assert attack is not None
        target_gone = attack.target is not None and not table.frames[attack.target].active
        if target_gone or not table.frames[attack.attacker].active:
            table.attack = None
        else:
            _exchange(state, flow, attackers_turn=self.attackers_turn)


def _exchange(state: State, flow: Flow, *, attackers_turn: bool, passes: int = 0) -> None:
    """The two pilots take turns until both have passed in a row."""
    attack = state.table.attack
    assert attack is not None
    while passes < 2:
        if attackers_turn:
            if cards.could_play(state, attack.attacker, ATTACKING):
                flow.push(PRESS[passes][attack.attacker])
                return
        elif attack.target is not None and (
            _could_defend(state, attack.target) or state.pilots[attack.target].holds_passives()
        ):
            flow.push(PARRY[passes][attack.target])
            return
        attackers_turn = not attackers_turn
        passes += 1
    attacker = state.table.frames[attack.attacker]
    if attacker.place == attack.place:
        if attack.weapon.webs:
            attack.point_blank = ACCURACY  # Web is not Damage, so the other bonus would add nothing
        elif Changes(attack, attacker).let_it_fire(0):
            flow.push(ChooseBonus(attack.attacker, BONUSES))
            return
    roll_to_hit(state, flow, attack)


def _could_defend(state: State, seat: int) -> bool:
    return len(state.pilots[seat].online) > 0 or cards.could_play(state, seat, DEFENDING)


class Respond(Decision[State]):
    """One pilot's turn in the exchange. The target may Engage any number of defences before it ends."""

    def __init__(self, seat: int, passes: int, *, attacking: bool) -> None:
        super().__init__(seat)
        self.attacking = attacking
        self.passes = passes

    def is_interrupt(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        table, pilot = state.table, state.pilots[seat]
        attack = table.attack
        assert attack is not None
        if self.attacking:
            options: list[Action] = [ROLL]
            cards.add_playable(options, table, pilot, ATTACKING, attack.target)
            return options
        options = [BRACE]
        for at, system in enumerate(pilot.online):
            if system.defence is not None and pilot.frame.can_use(system) and is_first(pilot.online, at):
                options.append(actions.UseSystem("defend", system))
        cards.add_playable(options, table, pilot, DEFENDING, attack.attacker)
        add_held_passives(options, pilot)
        return options

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        return None if self.attacking or _could_defend(state, self.seat) else BRACE

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        attack = state.table.attack
        assert attack is not None
        if isinstance(action, actions.PlayCard):
            flow.push(TARGETS_TURN if self.attacking else ATTACKERS_TURN)
            cards.play(state, flow, seat, action, attack.target if self.attacking else attack.attacker)
        elif isinstance(action, actions.UseSystem):
            pilot = state.pilots[seat]
            if action.verb == "passive":
                use_system(flow, pilot, action)
            else:
                take(pilot.online, action.system)
                pilot.frame.engaged.append(action.system)
                attack.defences.append(action.system)
                if flow.recording:
                    flow.emit(cite.DEFENCE, events.Defended(seat, action.system.name), reveals=True)
            _exchange(state, flow, attackers_turn=False)
        else:
            _exchange(state, flow, attackers_turn=not self.attacking, passes=self.passes + 1)


def _responses(passes: int, *, attacking: bool) -> list[Respond]:
    return [Respond(seat, passes, attacking=attacking) for seat in range(MOST_PILOTS)]


# By passes, and then by seat. A step takes longer to make than most of these do to run.
PRESS: Final = [_responses(0, attacking=True), _responses(1, attacking=True)]
PARRY: Final = [_responses(0, attacking=False), _responses(1, attacking=False)]
ATTACKERS_TURN: Final = Exchange(attackers_turn=True)
TARGETS_TURN: Final = Exchange(attackers_turn=False)


class ChooseBonus(Question[State]):
    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        attack = state.table.attack
        assert attack is not None and isinstance(action, actions.TakeBonus)
        attack.point_blank = action.bonus
        roll_to_hit(state, flow, attack)
