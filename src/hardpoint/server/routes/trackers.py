"""The page's routes for trackers. They are the host's."""

from dataclasses import asdict
from itertools import count

from pydantic import Field, NonNegativeInt

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import DiceNeeded
from hardpoint.plugin.tracker import ChoiceNeeded, Entry
from hardpoint.server.refusals import Conflict
from hardpoint.server.routes.access import Body, Caller, Host, Reply, game_in_path, router
from hardpoint.server.storage.trackers import STALE, Saved, Trackers, tracker_of

routes = router("page")


class NewTracker(Body):
    forces: list[str | Json] = Field(max_length=16)
    settings: Json = {}
    seed: int | None = Field(None, ge=0, lt=2**63)


class Versioned(Body):
    version: int


class Acted(Versioned):
    act: NonNegativeInt
    picks: list[NonNegativeInt] = Field([], max_length=16)
    rolls: list[int] | None = Field(None, max_length=1000)  # none leaves the dice to us
    answers: list[int] = Field([], max_length=100)


def _trackers(caller: Caller) -> Trackers:
    return Trackers(caller.battle_cache.store.database)


def _current(caller: Caller, tracker: str, version: int) -> Saved:
    saved = _trackers(caller).load(tracker)
    if saved.version != version:
        raise Conflict(STALE)
    return saved


def _shown(caller: Caller, tracker: str) -> Json:
    saved = _trackers(caller).load(tracker)
    page, numbers = saved.state.page(), count()

    def entry_json(entry: Entry) -> Json:
        acts = [
            {
                "number": next(numbers),
                "label": a.label,
                "main": a.main,
                "fields": [asdict(f) for f in a.fields],
            }
            for a in entry.acts
        ]
        picture = None if entry.picture is None else vars(entry.picture)
        return {"title": entry.title, "picture": picture, "lines": entry.lines, "acts": acts}

    return {
        "game": saved.game,
        "version": saved.version,
        "tracks": [vars(stat) for stat in page.tracks],
        "table": entry_json(page.table),
        "sections": [
            {"title": section.title, "team": section.team, "entries": list(map(entry_json, section.entries))}
            for section in page.sections
        ],
        "history": _trackers(caller).history(tracker),
    }


@routes.get("/games/{game_id}/trackers")
def list_trackers(game_id: str, host: Host) -> Reply:
    game = game_in_path(game_id)
    tracker = tracker_of(game.id)
    described = {
        key: getattr(tracker, key) for key in ("summary", "fewest", "most", "first_forces", "settings")
    }
    return Reply({**described, "saved": _trackers(host).listing(game.id)})


@routes.post("/games/{game_id}/trackers")
def start_tracker(game_id: str, body: NewTracker, host: Host) -> Reply:
    game = game_in_path(game_id)
    return Reply({"id": _trackers(host).start(game.id, list(body.forces), body.settings, body.seed)})


@routes.get("/trackers/{tracker}")
def see_tracker(tracker: str, host: Host) -> Reply:
    return Reply(_shown(host, tracker))


@routes.post("/trackers/{tracker}/acts")
def act_on_tracker(tracker: str, body: Acted, host: Host) -> Reply:
    """If the answer asks for a `roll` or a `choice`, nothing has changed: send it again with that added."""
    saved = _current(host, tracker, body.version)
    try:
        pictures = _trackers(host).act(saved, body.act, body.picks, body.rolls, body.answers)
    except DiceNeeded as needed:
        return Reply({"roll": {"sides": needed.sides, "purpose": needed.purpose}})
    except ChoiceNeeded as needed:
        return Reply({"choice": {"prompt": str(needed), "labels": needed.labels}})
    return Reply({**_shown(host, tracker), "pictures": pictures})


@routes.post("/trackers/{tracker}/undo")
def undo_on_tracker(tracker: str, body: Versioned, host: Host) -> Reply:
    _trackers(host).undo(_current(host, tracker, body.version))
    return Reply(_shown(host, tracker))


@routes.delete("/trackers/{tracker}")
def delete_tracker(tracker: str, host: Host) -> Reply:
    _trackers(host).delete(tracker)
    return Reply({})
