"""Keeps each campaign in step with its battle.

A finished battle's result is fetched whenever the campaign is looked at, and stored in the same write that
forgets the battle. So it is applied exactly once, whenever the server is killed.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

from hardpoint.campaign import actions
from hardpoint.campaign.aftermath import apply_report, completed
from hardpoint.campaign.campaign import bots_of
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.house import SIDES
from hardpoint.campaign.model import Report
from hardpoint.server.campaigns.company import Running, Way
from hardpoint.server.refusals import Conflict
from hardpoint.server.tables.battle_cache import BattleCache
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_setup import new_id
from hardpoint.server.tables.table_state import HUMAN, CampaignLink, Seat, TableState


class Desk:
    """A campaign's lock is always taken before its battle's."""

    def __init__(self, battle_cache: BattleCache) -> None:
        self.battle_cache = battle_cache
        self.store = battle_cache.store.campaigns
        self._locks = WeakValueDictionary[str, threading.Lock]()
        self._finding = threading.Lock()

    @contextmanager
    def _locked(self, id: str) -> Iterator[None]:
        with self._finding:
            held = self._locks.setdefault(id, threading.Lock())
        with held:
            yield

    def current(self, id: str) -> Running:
        with self._locked(id):
            return self._caught_up(self.store.load(id))

    @contextmanager
    def changing(self, id: str, side: int, version: int) -> Iterator[Running]:
        """A draft, which is stored if the block ends well."""
        with self._locked(id):
            draft = self._caught_up(self.store.load(id)).draft()
            if version != draft.company.versions[side]:
                raise Conflict("The campaign had moved on, so that was not done.")
            draft.company.outdate(side)
            yield draft
            if draft.stage == "table" and not draft.company.battle:
                draft.company.battle = new_id()
            self.store.save(draft)
            self._caught_up(draft)

    def _caught_up(self, running: Running) -> Running:
        """A table that is missing, after a kill or because it was deleted, is made from the start."""
        battle, cache = running.company.battle, self.battle_cache
        if not battle:
            return running
        is_new = not cache.store.exists(battle)
        with cache.enter(battle, new=is_new) as cached:
            if is_new:
                cache.commit(cached, self._table(running), {})
            table = cached.table
            if not table.over:
                if leaving := _to_hand_over(running, table):
                    table = table.draft()
                    for seat in leaving:
                        table.hand_over(seat, "veteran")
                    cache.commit(cached, table)
                cache.wake(cached)
            if not cached.table.over:
                return running
            draft = running.draft()
            finish(draft, Engagement.of(draft.war).report(cached.table.under_way()))
        self.store.save(draft)
        return draft

    def _table(self, running: Running) -> Table:
        war, company, due = running.war, running.company, Engagement.of(running.war)
        rules = due.rules()
        seats = [Seat(player=bots_of(war)[due.other(team)]) for team in rules.teams]
        held: list[list[int]] = []
        for number, person in enumerate(company.people):
            own = due.seats(rules, person.side)
            allies = len(company.people) > len(company.sides) and len(own) > 1
            held.append(own[number::2] if allies else own)
            for seat in held[-1] if company.ways[person.side] != "bots" else ():
                seats[seat] = Seat(player=HUMAN, member=seats[seat].member or person.member)
        link = CampaignLink(id=running.id, seats=held)
        title = f"{war.plan.name}: {war.mission.name}"[:60]
        state = TableState(seats=seats, seed=due.seed, title=title, shared=company.shared, campaign=link)
        table = Table(company.battle, war.game, rules, state, None)
        table.engagement = partial(self.store.engagement, running.id, table.id)
        table.start()
        return table

    def delete(self, id: str) -> None:
        """Its battles stay, as records."""
        with self._locked(id):
            self.store.delete(id)


def _to_hand_over(running: Running, table: Table) -> list[int]:
    due, ways = Engagement.of(running.war), running.company.ways
    seats = [seat for side in SIDES if ways[side] == "bots" for seat in due.seats(table.rules, side)]
    return [seat for seat in seats if table.seats[seat].human]


def act(draft: Running, side: int, action: object) -> None:
    """The other side's version moves on only if what it was being asked has changed."""
    war, mission = draft.war, draft.war.state.mission
    actions.play(war, side, action)
    for each, roster in enumerate(war.state.rosters):
        if roster.lineup is None:
            draft.company.ways[each] = None
    if war.state.mission != mission:
        draft.company.picks = [None, None]
    elif action == actions.UPKEEP.to_json():
        draft.company.picks[side] = None
    if war.state.mission != mission or war.state.fielded is not None:
        draft.company.outdate(1 - side)


def choose_way(draft: Running, side: int, way: Way) -> None:
    company = draft.company
    if draft.war.state.rosters[side].lineup is None:
        raise Conflict("Field a force first.")
    if company.battle and way != "bots":
        raise Conflict("This battle is already on the table.")
    company.ways[side] = way
    company.proposal = None


def propose(draft: Running, side: int, report: Report) -> None:
    """Between rivals, a result counts once both have given the same one."""
    company = draft.company
    if draft.stage != "miniatures":
        raise Conflict("This battle is not being fought with miniatures.")
    report = completed(draft.war, report)
    if company.sides == [side] or (company.proposal == report and company.proposer != side):
        finish(draft, report)
    else:
        company.disputed = company.proposal is not None and company.proposer != side
        company.proposal, company.proposer = report, side
        company.outdate(1 - side)


def finish(draft: Running, report: Report) -> None:
    company = draft.company
    apply_report(draft.war, report)
    company.records = [*company.records, company.battle]
    company.battle = company.tracker = ""
    company.ways, company.picks, company.proposal = [None, None], [None, None], None
    company.outdate(*SIDES)
