"""Running leagues. Each step works from what is stored, so it can be taken again after a kill at any point.

A league's lock is taken before any battle's, and never while holding one.
"""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from functools import partial

from hardpoint.base.errors import InputError
from hardpoint.server.club.leagues import battles, news
from hardpoint.server.club.leagues.league import League, Terms
from hardpoint.server.club.leagues.pairing import Fixture, Outcome
from hardpoint.server.club.leagues.report import places
from hardpoint.server.club.leagues.rows import LeagueRows, enter_result
from hardpoint.server.club.members import Members
from hardpoint.server.club.notices.outbox import Notices
from hardpoint.server.refusals import NotFound, NotStored
from hardpoint.server.tables import autoplay, conceding, table_setup
from hardpoint.server.tables.battle_cache import BattleCache
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import Ruling

log = logging.getLogger("hardpoint")

LOOK_SECONDS = 10.0  # for lobbies, and for battles that could not start. A result is acted on at once
NOTE_SECONDS = 60.0  # how often a lobby's wait is stored


class Organiser:
    def __init__(self, battle_cache: BattleCache, members: Members, notices: Notices) -> None:
        self.rows = LeagueRows(battle_cache.store.database)
        self.problems: dict[tuple[str, str], str] = {}  # by league and fixture: why it cannot go on
        self._cache = battle_cache
        self._members = members
        self._notices = notices
        self._lock = threading.RLock()
        self._noted: dict[str, float] = {}  # by battle: up to when its lobby's wait is stored
        self._wake, self._closing = threading.Event(), False
        self._thread = threading.Thread(target=self._watch, daemon=True)
        battle_cache.store.observers.append(self._observe)

    def open(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._thread.join()

    def _observe(self, sql: sqlite3.Connection, table: Table) -> None:
        if enter_result(sql, table):
            self._wake.set()

    def _watch(self) -> None:
        failed: set[str] = set()
        while not self._closing:
            self._wake.clear()
            for id in self.rows.ids(unfinished=True):
                try:
                    self.advance(id)
                    failed.discard(id)
                except NotFound:
                    continue
                except Exception as error:  # one league must not stop the others
                    if id not in failed:
                        foreseen = isinstance(error, InputError | NotStored)
                        log.warning("league %s: %s", id, error, exc_info=not foreseen)
                    failed.add(id)
            self._wake.wait(LOOK_SECONDS)

    def found(self, terms: Terms) -> str:
        self.rows.save_terms(id := table_setup.new_id(), terms)
        self.advance(id)
        return id

    def advance(self, id: str) -> League:
        """Do whatever is due, and give the league as it then stands."""
        return Context().run(self._advance, id)  # with the host's content, whoever has asked

    def _advance(self, id: str) -> League:
        with self._lock:
            league = self.rows.load(id)
            while self._forfeit_for_the_withdrawn(league):
                league = self.rows.load(id)
            for fixture_id, entry in league.entries.items():
                if entry.battle is not None:
                    with self._noting_problems(id, fixture_id):
                        self._look_after(league, fixture_id, entry.battle)
            league = self.rows.load(id)
            for fixture in league.due():
                with self._noting_problems(id, fixture.id):
                    self._start(league, fixture)
            league = self.rows.load(id)
            self._announce(league)
            return league

    def _announce(self, league: League) -> None:
        table = places(league, self._members) if league.finished else []
        ending = news.ending(league, table)
        self.rows.mark_finished(league, news.final_ranks(league, table), partial(self._tell, league, ending))

    def _tell(self, league: League, told: news.News, sql: sqlite3.Connection) -> None:
        for player, text in told:
            if player not in league.terms.bots:
                self._notices.tell(player, text, f"league/{league.id}", sql)

    def _rule(self, league: League, fixture: Fixture, outcome: Outcome | None) -> League:
        after = league.with_result(fixture, outcome)
        names = {place["player"]: place["name"] for place in places(league, self._members)}
        correction = news.correction(league, after, fixture, names)
        self.rows.rule(league.id, fixture, outcome, partial(self._tell, league, correction))
        return after

    @contextmanager
    def _noting_problems(self, league: str, fixture: str) -> Iterator[None]:
        """Such as a scenario's file that is gone, or a full disk. It is tried again, and the rest go on."""
        try:
            yield
            self.problems.pop((league, fixture), None)
        except NotFound:  # the host has just deleted the battle
            return
        except (InputError, NotStored) as error:
            if self.problems.get((league, fixture)) != str(error):
                log.warning("league %s: %s", league, error)
            self.problems[league, fixture] = str(error)

    def _forfeit_for_the_withdrawn(self, league: League) -> bool:
        gone = league.terms.withdrawn
        lost = [fixture for fixture in league.undecided.values() if set(fixture.seats) & set(gone)]
        for fixture in lost:
            winner = next((player for player in fixture.seats if player not in gone), None)
            league = self._rule(league, fixture, Outcome(winner=winner, forfeit=True, note="withdrawn"))
        return bool(lost)

    def _start(self, league: League, fixture: Fixture) -> None:
        table = battles.table_for(league, fixture, self._members)
        self.rows.assign(league.id, fixture, table.id)
        table_setup.admit(self._cache, table, play_on=False)
        if table.referee is None:
            self._noted[table.id] = self._cache.store.now()
        elif autoplay.is_due(table):
            self._cache.resume(table.id)

    def _look_after(self, league: League, fixture_id: str, battle: str) -> None:
        entry, ruling = league.entries[fixture_id], league.ruling_on(fixture_id)
        if entry.over and fixture_id in league.undecided:
            with self._cache.enter(battle) as cached:
                table = cached.table
            if table.called_off:  # by a result that the host has since taken back
                self._mark(battle, Ruling())
                self.rows.release(battle)
            else:  # it ended while its league was not here, before a restore
                with self._cache.store.database.writing() as sql:
                    enter_result(sql, table)
        elif ruling != entry.marked:
            self._mark(battle, ruling)
        elif entry.in_lobby and league.terms.clock is not None:
            self._wait_in_lobby(battle, entry.waited, league.terms.clock.bank)

    def _mark(self, battle: str, ruling: Ruling | None) -> None:
        """A battle that is overruled stops. If nobody has moved in it, there is nothing to keep."""
        with self._cache.enter(battle) as cached:
            if battles.is_untouched(cached.table):
                self._cache.delete(cached)
                return
            draft = cached.table.draft()
            draft.table_state.ruling = ruling
            if not draft.over:
                draft.under_way().call_off()
                conceding.close(draft)
            self._cache.commit(cached, draft)

    def _wait_in_lobby(self, battle: str, waited: float, longest: float) -> None:
        """Only the time for which this server has watched it is added, so downtime is not charged."""
        now = self._cache.store.now()
        lately = now - self._noted.setdefault(battle, now)
        if waited + lately >= longest:
            with self._cache.enter(battle) as cached:
                draft = cached.table.draft()
                battles.start_without_waiting(draft)
                self._cache.commit(cached, draft)
        elif lately >= NOTE_SECONDS:
            self.rows.note_wait(battle, waited + lately)
            self._noted[battle] = now

    def rule(self, id: str, fixture_id: str, outcome: Outcome | None) -> League:
        """The host's result takes the place of the battle's. None takes it back."""
        with self._lock:
            league = self.rows.load(id)
            if (fixture := league.fixtures.get(fixture_id)) is None:
                raise NotFound("This league has no such fixture.")
            if outcome is not None and not {outcome.winner, *outcome.scores} <= {None, *fixture.seats}:
                raise InputError("The winner and the scores must be of this fixture's own two players.")
            self._rule(league, fixture, outcome)
            return self.advance(id)

    def withdraw(self, id: str, player: str, withdrawn: bool) -> League:
        """The player forfeits every fixture that is undecided, or that is yet to come."""
        with self._lock:
            terms = self.rows.load(id).terms
            if player not in terms.players:
                raise InputError("player: is not in this league")
            others = [other for other in terms.withdrawn if other != player]
            self.rows.save_terms(id, terms.model_copy(update={"withdrawn": others + [player] * withdrawn}))
            return self.advance(id)

    def delete(self, id: str) -> None:
        """Its battles stay, but for those in which nobody has moved."""
        with self._lock:
            with suppress(InputError):  # a damaged one can still be deleted
                for entry in self.rows.load(id).entries.values():
                    if entry.battle is not None and entry.played is None:
                        with suppress(NotFound, InputError), self._cache.enter(entry.battle) as cached:
                            if battles.is_untouched(cached.table):
                                self._cache.delete(cached)
            self.rows.delete(id)
