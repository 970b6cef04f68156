"""The end of an Attack: the To Hit roll, the choice of hits for Shields, and what gets through."""

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.battlechrome.play import announcing, events, victory
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import BlockHit
from hardpoint.games.battlechrome.play.cards import SAVING_THROW, Window
from hardpoint.games.battlechrome.play.damage import Hit
from hardpoint.games.battlechrome.play.gunnery import DIE, Shot, aim, saves_on
from hardpoint.games.battlechrome.play.hits import Hits, rolled_hits
from hardpoint.games.battlechrome.play.model.deck import HIT, WAS_HIT
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.model.table import Attack, Table


def roll_to_hit(state: State, flow: Flow, attack: Attack) -> None:
    """All of an Attack's dice fall together, so Armor that its first hit destroys still stops the rest."""
    table = state.table
    shot = aim(table, attack, flow.recording)
    if shot.fails():
        table.attack = None
        rule = cite.CARDS if shot.cancelled else cite.RANGE
        if flow.recording:
            flow.emit(rule, events.Failed(*about(table, attack), shot.cancelled))
        return
    if flow.dice.real:
        announcing.to_hit(flow.dice, table, shot)
    attack.rolls = [flow.dice.roll(DIE, "To Hit") for _ in range(shot.shots)]
    if shot.has_rerolls:
        _reroll(table, flow, shot)
    _block_or_land(table, flow, rolled_hits(shot))


def _reroll(table: Table, flow: Flow, shot: Shot) -> None:
    attack, rolls = shot.attack, shot.attack.rolls.copy()
    hits = [die for die, roll in enumerate(rolls) if shot.hits_on(roll)]
    misses = [die for die in range(len(rolls)) if die not in hits]
    of_hits, of_misses = shot.rerolls(len(hits))
    if again := sorted(hits[:of_hits] + misses[:of_misses]):
        if flow.dice.real:
            announcing.reroll(flow.dice, table, shot, len(again))
        for die in again:
            rolls[die] = flow.dice.roll(DIE, "To Hit")
        before, after = [attack.rolls[die] for die in again], [rolls[die] for die in again]
        flow.emit(cite.REROLL, events.Rerolled(attack.attacker, shot.to_hit.total, before, after))
        attack.rolls = rolls


def _block_or_land(table: Table, flow: Flow, hits: Hits) -> None:
    shield, target = hits.next_shield(), hits.shot.attack.target
    if shield is None or target is None:
        _land(table, flow, hits)
    else:
        flow.push(ChooseBlock(target, shield))


def hits_under_way(table: Table) -> Hits:
    assert table.attack is not None
    return rolled_hits(aim(table, table.attack))


class ChooseBlock(Decision[State]):
    """The target picks a hit for one of its Shields to reduce."""

    def __init__(self, seat: int, shield: int) -> None:
        super().__init__(seat)
        self.shield = shield

    def options(self, state: State, seat: int) -> list[Action]:
        """One for each different outcome, the usual first. Order counts only if the Frame could fall."""
        hits = hits_under_way(state.table)
        total = sum([hits.damage(hit).total for hit in range(hits.count)])
        deadly = total > len(state.table.frames[seat].surviving())
        options: list[Action] = []
        outcomes: list[list[tuple[int, int]]] = []
        for hit in [hits.usual_hit(self.shield), *hits.open_to(self.shield)]:
            left = _left(hits.blocking(self.shield, hit))
            if not deadly:
                left.sort()
            if left not in outcomes:
                outcomes.append(left)
                options.append(BlockHit(hits.defences[self.shield], hit))
        return options

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        hits = hits_under_way(state.table)
        for hit in hits.open_to(self.shield):
            block = BlockHit(hits.defences[self.shield], hit)
            if block.to_json() == data:
                return block
        return None

    def usual(self, state: State, seat: int, options: list[Action]) -> Action | None:
        return options[0]

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        hits = hits_under_way(state.table)
        used = len([block for block in hits.blocks if block[0] == self.shield])
        return BlockHit(hits.defences[self.shield], used)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, BlockHit)
        hits = hits_under_way(state.table).blocking(self.shield, action.hit)
        hits.shot.attack.blocks = hits.blocks
        _block_or_land(state.table, flow, hits)


def _left(hits: Hits) -> list[tuple[int, int]]:
    """Each hit that still does Damage: how much, and how many saves there are against it."""
    each = [(hits.damage(hit).total, len(hits.saves(hit))) for hit in range(hits.count)]
    return [hit for hit in each if hit[0] > 0]


def _land(table: Table, flow: Flow, hits: Hits) -> None:
    attack, to_hit = hits.shot.attack, hits.shot.to_hit
    table.attack = None
    saves: list[tuple[str, int, int]] = []
    landed = [_get_through(table, flow, hits, hit, saves) for hit in range(hits.count)]
    through = [damage.total for damage in landed]
    if flow.recording:
        sums = [damage.terms for damage in landed]
        rolled = events.Rolled(*about(table, attack), to_hit.terms, to_hit.total, attack.rolls, sums, through)
        flow.emit(cite.TO_HIT, rolled)
    if attack.target is None:
        victory.burn(table, flow, attack.place, sum(through), cite.BURNING)
        victory.check_all_burned(table, flow)
        return
    for name, versus, roll in saves:
        flow.emit(cite.SAVE, events.Saved(attack.target, name, versus, roll))
    if hits.count and table.mission.windows & (HIT | WAS_HIT):
        flow.push(Window(WAS_HIT, [attack.target], attack.attacker))
        flow.push(Window(HIT, [attack.attacker], attack.target))
    for points in reversed(through):
        if points > 0:
            flow.push(Hit(attack.attacker, attack.target, points, web=attack.weapon.webs))


def _get_through(table: Table, flow: Flow, hits: Hits, hit: int, saves: list[tuple[str, int, int]]) -> Sum:
    """One hit's Damage. Its saving throws are added to `saves`, to be told after the To Hit roll."""
    if not hits.defences:
        return hits.shot.past_armor
    damage = hits.damage(hit)
    for name, versus, stopped in hits.saves(hit):
        if damage.total > 0:
            if flow.dice.real:
                announcing.defence_save(flow.dice, table, hits, hit, name, versus)
            roll = flow.dice.roll(DIE, SAVING_THROW)
            saves.append((name, versus, roll))
            if saves_on(roll, versus):
                damage.add(name, -min(damage.total, stopped))
    return damage


def about(table: Table, attack: Attack) -> tuple[int, str, str, int | None, int, str, int]:
    """The fields of `events.AboutAttack`."""
    seat, place = attack.attacker, attack.place
    distance = table.range(table.frames[seat].place, place)
    terrain = table.terrain[place].name
    return seat, attack.system.name, attack.weapon.kind, attack.target, place, terrain, distance
