"""Odds that take too long for a request. Each has a process, so it holds up nobody and can be killed."""

import json
import logging
import multiprocessing
import os
import signal
import threading
import time
from contextlib import nullcontext, suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from hardpoint.base.json_types import Json
from hardpoint.base.progress import watched_by
from hardpoint.content.confinement import Confined
from hardpoint.content.sources import confined_to, confinement
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.refusals import TooFast
from hardpoint.workshop.odds_page import OddsPage, odds_page

log = logging.getLogger("hardpoint")

NICENESS = 5  # the people at the tables come first
NEWS_SECONDS = 0.4  # between reports of progress, and the longest that a request waits for one
FAILED = "These odds could not be worked out. The server's log says why."


class Question(NamedTuple):
    library: Confined | None  # which tells one member from another, and from the host
    game: str
    answers: str


def _work(question: Question, pipe: Connection) -> None:
    """Sends a stage and its share now and then, and at last the page. It ends if the server does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    due = 0.0

    def tell(stage: str, share: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + NEWS_SECONDS
            pipe.send((stage, share))

    library = nullcontext() if question.library is None else confined_to(question.library)
    with suppress(BrokenPipeError), library, watched_by(tell):
        pipe.send(odds_page(find_game(question.game), json.loads(question.answers)))


class _Job:
    def __init__(self, question: Question, page: OddsPage) -> None:
        self.page = page
        self.asked_at = time.monotonic()
        self._lock = threading.Lock()
        context = multiprocessing.get_context("spawn")  # a server has threads, so it must not fork
        self._pipe, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=[question, theirs], daemon=True)
        self._ended = False
        with theirs:
            self._process.start()

    def news(self) -> OddsPage:
        self.asked_at = time.monotonic()
        due = self.asked_at + NEWS_SECONDS
        with self._lock:
            try:
                while "progress" in self.page and self._pipe.poll(max(0.0, due - time.monotonic())):
                    sent = self._pipe.recv()
                    if isinstance(sent, tuple):
                        self.page = {**self.page, "progress": {"stage": sent[0], "share": sent[1]}}
                    else:
                        self.page = sent
            except (EOFError, OSError):
                if not self._ended:
                    log.warning("the process stopped that was working out %s", self.page["command"])
                refusal = "Cancelled." if self._ended else FAILED
                self.page = {"parts": self.page["parts"], "command": self.page["command"], "refusal": refusal}
            return self.page

    def end(self) -> None:
        self._ended = True
        self._process.kill()
        with self._lock:
            self._process.join()
            self._pipe.close()


class LongOdds:
    """A page asks the same question until its answer has no `progress`. One that nobody asks is given up."""

    def __init__(self) -> None:
        self.jobs: dict[Question, _Job] = {}
        self._lock = threading.Lock()

    def ask(self, game: AnyGame, answers: Json) -> OddsPage:
        question = _question(game, answers)
        if (job := self.jobs.get(question)) is None:
            page = odds_page(game, answers, limits.QUICK_ODDS_SECONDS)
            if "progress" in page:
                self._start(question, page)
            return page
        page = job.news()
        if "progress" not in page:
            self._end(question, job)
        return page

    def cancel(self, game: AnyGame, answers: Json) -> None:
        question = _question(game, answers)
        if (job := self.jobs.get(question)) is not None:
            self._end(question, job)

    def close(self) -> None:
        for question, job in list(self.jobs.items()):
            self._end(question, job)

    def _start(self, question: Question, page: OddsPage) -> None:
        with self._lock:
            if question in self.jobs:
                return
            if sum(other.library == question.library for other in self.jobs) >= limits.LONG_ODDS_EACH:
                raise TooFast(
                    f"You have {limits.LONG_ODDS_EACH} long odds under way. Cancel one, or wait for it."
                )
            if len(self.jobs) >= limits.LONG_ODDS:
                raise TooFast(
                    f"The server is working out {limits.LONG_ODDS} long odds. Try again in a moment."
                )
            self.jobs[question] = job = _Job(question, page)
        threading.Thread(target=self._watch, args=[question, job], daemon=True).start()

    def _watch(self, question: Question, job: _Job) -> None:
        while (
            self.jobs.get(question) is job and time.monotonic() - job.asked_at < limits.ODDS_UNASKED_SECONDS
        ):
            time.sleep(NEWS_SECONDS)
        self._end(question, job)

    def _end(self, question: Question, job: _Job) -> None:
        with self._lock:
            if self.jobs.get(question) is not job:
                return
            del self.jobs[question]
        job.end()


def _question(game: AnyGame, answers: Json) -> Question:
    return Question(confinement(), game.id, json.dumps(answers, sort_keys=True))
