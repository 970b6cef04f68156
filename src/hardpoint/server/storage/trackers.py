"""Saved trackers. Each act adds a row that holds the whole state, so undo only takes the last one away."""

import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.dice import seeded
from hardpoint.engine.real_dice import RealDice
from hardpoint.plugin.opening import choose_seed
from hardpoint.plugin.registry import find_game, game_ids
from hardpoint.plugin.tracker import Players, Tracker, TrackerState
from hardpoint.plugin.widgets.parts import Picture
from hardpoint.server.refusals import Conflict, NotFound
from hardpoint.server.storage.damage import ROW_ID, Damaged, legible, moment, named, reading, stored_object
from hardpoint.server.storage.database import Database
from hardpoint.server.tables.table_setup import new_id

STEPS_SHOWN = 60
CARRIED_IN = "Damage from earlier battles"
STALE = "This tracker has been changed on another page."


class ToldLine(TypedDict):
    text: str
    working: list[str]


class ToldAct(TypedDict):
    act: str
    lines: list[ToldLine]
    to_do: list[str]


class ListedTracker(TypedDict):
    id: str
    game: str
    title: str
    changed: float
    damaged: NotRequired[str]


def tracker_of(game_id: str) -> Tracker:
    game = find_game(game_id)
    if game.tools.tracker is None:
        raise InputError(f"{game.name} has no tracker")
    return game.tools.tracker()


def _add(sql: sqlite3.Connection, game_id: str, title: str, setup: Json, seed: int | None) -> str:
    row = (new_id(), find_game(game_id).id, title, time.time(), choose_seed(seed), json.dumps(setup))
    sql.execute("INSERT INTO trackers VALUES (?, ?, ?, ?, 0, ?, ?)", row)
    return row[0]


def _outcome(stored: bytes) -> ToldAct:
    try:
        with reading("step", "account"):
            told = stored_object(stored)
            return {"act": told["act"], "lines": list(told["lines"]), "to_do": list(told["to_do"])}
    except Damaged as error:
        return {"act": str(error), "lines": [], "to_do": []}


@dataclass(frozen=True)
class Saved:
    id: str
    game: str
    version: int  # counts undos too, so that it is never used twice
    seed: int
    steps: int
    state: TrackerState


class Trackers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, game_id: str, forces: list[Source], settings: Json, seed: int | None) -> str:
        tracker = tracker_of(game_id)
        if not tracker.fewest <= len(forces) <= tracker.most:
            size = f"{tracker.fewest} to {tracker.most}, not {len(forces)}"
            raise InputError(f"forces: this tracker takes {size}")
        setup = tracker.set_up(forces, settings)
        title = ", ".join(section.title for section in tracker.open(setup, None).page().sections)
        with self._database.writing() as sql:
            return _add(sql, game_id, title, setup, seed)

    def carry_in(self, game_id: str, title: str, setup: Json, dumped: Json) -> str:
        """A tracker whose first step, which cannot be undone, is the damage from earlier battles."""
        told = ToldAct(act=CARRIED_IN, lines=[], to_do=[])
        with self._database.writing() as sql:
            id = _add(sql, game_id, title, setup, None)
            step = (id, json.dumps(dumped), json.dumps(told))
            sql.execute("INSERT INTO tracker_steps VALUES (?, 1, ?, ?)", step)
        return id

    def exists(self, id: str) -> bool:
        return bool(self._database.rows(f"SELECT 1 FROM trackers WHERE {named(id)}", [id]))

    def listing(self, game_id: str | None = None) -> list[ListedTracker]:
        """A tracker of no known game is in every game's list, where it can be deleted."""
        rows = self._database.rows(
            f"SELECT {ROW_ID}, CAST(game AS BLOB), CAST(title AS BLOB), CAST(changed AS REAL) AS at "
            "FROM trackers ORDER BY at DESC"
        )
        listed = []
        for id, game, title, at in rows:
            if game_id in (None, legible(game)) or legible(game) not in game_ids():
                row: ListedTracker = {
                    "id": id,
                    "game": legible(game),
                    "title": legible(title),
                    "changed": moment(at),
                }
                try:
                    self.load(id)
                except Damaged as error:
                    row["damaged"] = str(error)
                except NotFound:  # it has just been deleted
                    continue
                listed.append(row)
        return listed

    def load(self, id: str) -> Saved:
        with reading("tracker", "set-up or its last step"):
            if not self.exists(id):
                raise NotFound("There is no such tracker.")
            game, version, seed, setup, steps, dumped = self._database.rows(
                "SELECT game, version, seed, CAST(setup AS BLOB), number, CAST(ledger AS BLOB) FROM trackers "
                "LEFT JOIN tracker_steps ON tracker = id WHERE id = ? ORDER BY number DESC LIMIT 1",
                [id],
            )[0]
            state = None if dumped is None else stored_object(dumped)
            if state == {}:  # a game would take it for a new tracker
                raise LookupError("an empty step")
            opened = tracker_of(game).open(stored_object(setup), state)
            return Saved(id, game, int(version), int(seed), int(steps or 0), opened)

    def history(self, id: str) -> list[ToldAct]:
        """What came of the latest acts, the newest first."""
        query = "SELECT CAST(outcome AS BLOB) FROM tracker_steps WHERE tracker = ? ORDER BY number DESC"
        return [_outcome(stored) for (stored,) in self._database.rows(f"{query} LIMIT {STEPS_SHOWN}", [id])]

    def act(
        self, saved: Saved, number: int, picks: list[int], rolls: list[int] | None, answers: list[int]
    ) -> Sequence[Picture]:
        """Gives the outcome's pictures. Raises `DiceNeeded` or `ChoiceNeeded`, and then stores nothing."""
        page = saved.state.page()
        entries = [page.table, *(entry for section in page.sections for entry in section.entries)]
        acts = [act for entry in entries for act in entry.acts]  # in the order by which the page numbers them
        if number >= len(acts):
            raise InputError(f"act: this page has {len(acts)}")
        act = acts[number]
        sizes = [len(field.options) for field in act.fields]
        if len(picks) != len(sizes) or any(pick >= size for pick, size in zip(picks, sizes, strict=True)):
            raise InputError(f"picks: {act.label!r} takes an index below each of {sizes}")
        dice = seeded(saved.seed + saved.steps, "tracker")  # so undo cannot fish for better cards
        players = Players(dice if rolls is None else RealDice(dice.words(), rolls), answers)
        outcome = act.run(players, *picks)
        told: ToldAct = {
            "act": act.label,
            "lines": [{"text": line.text, "working": line.working} for line in outcome.lines],
            "to_do": list(outcome.to_do),
        }
        step = (saved.id, saved.steps + 1, json.dumps(saved.state.dump()), json.dumps(told))
        self._change(saved, "INSERT INTO tracker_steps VALUES (?, ?, ?, ?)", step)
        return outcome.pictures

    def undo(self, saved: Saved) -> None:
        if not saved.steps or (saved.steps == 1 and self.history(saved.id)[0]["act"] == CARRIED_IN):
            raise InputError("There is nothing to undo.")
        last = (saved.id, saved.steps)
        self._change(saved, "DELETE FROM tracker_steps WHERE tracker = ? AND number = ?", last)

    def _change(self, saved: Saved, statement: str, values: tuple[object, ...]) -> None:
        advance = "UPDATE trackers SET version = version + 1, changed = ? WHERE id = ? AND version = ?"
        with self._database.writing() as sql:
            if not sql.execute(advance, (time.time(), saved.id, saved.version)).rowcount:
                raise Conflict(STALE)
            sql.execute(statement, values)

    def delete(self, id: str) -> None:
        with self._database.writing() as sql:
            sql.execute(f"DELETE FROM trackers WHERE {named(id)}", [id])
