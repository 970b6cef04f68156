"""An Attack's hits against the Engaged defences. A Shield reduces only so many, and its pilot picks them."""

from mypy_extensions import mypyc_attr

from hardpoint.engine.modifiers import Sum
from hardpoint.games.battlechrome.play.gunnery import Shot
from hardpoint.games.battlechrome.play.model.parts import Defence
from hardpoint.games.battlechrome.play.model.table import NO_BLOCKS, Block


@mypyc_attr(acyclic=True)
class Hits:
    """So many hits, counted from 0. A `shield` is a place in the Attack's list of defences."""

    def __init__(self, shot: Shot, count: int, blocks: list[Block]) -> None:
        self.shot = shot
        self.count = count
        self.blocks = blocks
        self.defences = shot.attack.defences

    def damage(self, hit: int) -> Sum:
        """After the defences that need no saving throw. Never below zero."""
        damage = self.shot.past_armor.copy()
        for shield, system in enumerate(self.defences):
            if damage.total > 0 and self._covers(shield, hit) and not self._defence(shield).save:
                damage.add(system.name, -min(damage.total, self._stops(shield)))
        return damage

    def saves(self, hit: int) -> list[tuple[str, int, int]]:
        """The defences that need a saving throw: name, number, and Damage stopped."""
        return [
            (system.name, self._defence(shield).save, self._stops(shield))
            for shield, system in enumerate(self.defences)
            if self._defence(shield).save and self._covers(shield, hit)
        ]

    def next_shield(self) -> int | None:
        """The strongest that has a hit still to pick."""
        best: int | None = None
        for shield in range(len(self.defences)):
            uses = self._defence(shield).hits
            if not 0 < uses < self.count or self._stops(shield) <= (0 if best is None else self._stops(best)):
                continue
            if len([block for block in self.blocks if block[0] == shield]) < uses and self.open_to(shield):
                best = shield
        return best

    def open_to(self, shield: int) -> list[int]:
        return [hit for hit in range(self.count) if not self._covers(shield, hit) and self.damage(hit).total]

    def usual_hit(self, shield: int) -> int:
        """The one from which it stops most. Of those, the weakest, as a hit of nothing takes no pile's cards.

        A Buckler saves against every hit that is left, so beside one it is better to leave more of them.
        """
        best, best_rank = 0, (0, 0)
        for hit in self.open_to(shield):
            left = self.damage(hit).total
            rank = (min(left, self._stops(shield)), left if self.saves(hit) else -left)
            if rank > best_rank:
                best, best_rank = hit, rank
        return best

    def blocking(self, shield: int, hit: int) -> "Hits":
        return Hits(self.shot, self.count, [*self.blocks, (shield, hit)])

    def _defence(self, shield: int) -> Defence:
        defence = self.defences[shield].defence
        assert defence is not None
        return defence

    def _stops(self, shield: int) -> int:
        return self._defence(shield).stops_for[self.shot.attack.weapon.slot]

    def _covers(self, shield: int, hit: int) -> bool:
        uses = self._defence(shield).hits
        return self._stops(shield) > 0 and (uses == 0 or uses >= self.count or (shield, hit) in self.blocks)


def rolled_hits(shot: Shot) -> Hits:
    attack = shot.attack
    return Hits(shot, sum(shot.hits_on(roll) for roll in attack.rolls), attack.blocks)


def usual_hits(shot: Shot, count: int) -> Hits:
    """With every Shield used in the usual way."""
    hits = Hits(shot, count, NO_BLOCKS)
    while (shield := hits.next_shield()) is not None:
        hits = hits.blocking(shield, hits.usual_hit(shield))
    return hits
