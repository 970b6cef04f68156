"""Workers on a Dask cluster. This only connects to one: it starts nothing and listens on no port."""

import logging
import pickle
import re
import socket
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.lab.matchup import Fixture
from hardpoint.lab.running.batches import Halted, Played, WorkerDied
from hardpoint.lab.running.vetting import Needs, needs_of, play_vetted, vet

ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:.]+\]):(\d{1,5})", re.ASCII)
KNOCKS = 5
ANSWER_SECONDS = 6
FIRST_WORKER_SECONDS = 6
CENSUS_SECONDS = 2.0
WAKE_SECONDS = 0.5


class Cluster:
    batch_seconds = 0.5
    attempts = 1  # Dask itself tries several workers before it gives a batch up

    def __init__(self, address: str, tell: Callable[[str], None]) -> None:
        """Raises `InputError` within seconds if the cluster cannot play battles."""
        found = ADDRESS.fullmatch(address)
        if found is None or not 0 < int(found[2]) < 65536:  # given none, Dask would start a cluster here
            raise InputError(f"--cluster takes an address such as tcp://127.0.0.1:8786, not {address!r}")
        if find_spec("distributed") is None:
            raise InputError("--cluster needs the cluster extra: pip install 'hardpoint[cluster]'")
        self._address = address
        self._tell = tell
        self._threads: dict[str, int] = {}  # by worker
        self._counted_at = 0.0
        self._needs: Needs | None = None  # known from the first batch
        try:
            _in_time(lambda: _knock(found[1].strip("[]"), int(found[2])))
            self._dask: Any = import_module("distributed")
            logging.disable()  # Dask's many loggers print tracebacks of what we put in a sentence
            warnings.filterwarnings("ignore", message="Mismatched versions")
            connect = partial(self._dask.Client, address, timeout=ANSWER_SECONDS, set_as_default=False)
            self._client = _in_time(connect)
        except Exception as error:
            why = getattr(error, "strerror", None) or str(error) or "it timed out"
            raise InputError(f"no Dask scheduler answers at {address}: {why}") from None
        try:
            self._meet_workers()
        except BaseException:
            self.close()
            raise

    def width(self) -> int:
        if time.monotonic() - self._counted_at >= CENSUS_SECONDS:
            had_workers = bool(self._threads)
            self._count_workers()
            if had_workers and not self._threads:
                self._tell("The cluster has no workers left. Waiting for one: Ctrl-C stops.")
        return max(1, sum(self._threads.values()))

    def send(self, batch: list[Fixture]) -> Any:
        """The first one raises `InputError` if a worker could not play it as it would be played here."""
        if self._needs is None:
            self._needs, self._threads = needs_of(batch[0][0]), {}
            self._count_workers_at_start()
        parcel = _sealed(play_vetted, self._needs, pickle.dumps(batch))
        with self._connected():
            return self._client.submit(pickle.loads, parcel, key=f"hardpoint-{time.time_ns()}-{id(batch)}")

    def receive(self, ticket: Any) -> Played | None:
        with self._connected():
            try:
                played: Played = ticket.result(timeout=WAKE_SECONDS)
                return played
            except TimeoutError:
                self.width()
                return None
            except Exception as error:
                self._count_workers()  # names a newcomer that is to blame
                if isinstance(error, self._dask.KilledWorker):
                    raise WorkerDied from None
                if isinstance(error, InputError):
                    raise Halted(f"a worker {error}") from None
                raise

    def forget(self, tickets: list[Any]) -> None:
        for ticket in tickets:
            ticket.release()

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=ANSWER_SECONDS)

    def _meet_workers(self) -> None:
        try:
            _check_dask("the scheduler", _in_time(lambda: self._client.sync(self._client.scheduler.versions)))
            self._client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            hint = f"Start some with `dask worker {self._address}`"
            raise InputError(f"the scheduler at {self._address} has no workers. {hint}") from None
        except OSError:
            raise InputError(f"the scheduler at {self._address} has gone") from None
        self._count_workers_at_start()

    def _count_workers_at_start(self) -> None:
        try:
            self._count_workers()
        except Halted as error:
            raise InputError(str(error)) from None

    def _count_workers(self) -> None:
        with self._connected():
            threads = self._client.nthreads()
            if new := [worker for worker in threads if worker not in self._threads]:
                self._vet(new)
        self._threads, self._counted_at = threads, time.monotonic()

    def _vet(self, workers: list[str]) -> None:
        """Dask's version comes first, in a plain message: with another, nothing else may be understood."""
        client, question = self._client, {"op": "versions"}
        found = client.sync(client.scheduler.broadcast, msg=question, workers=workers, on_error="ignore")
        for worker, versions in found.items():
            _check_dask(f"the worker {worker}", versions)
        for worker, answer in self._ask(list(found), version, "hardpoint"):
            has = answer if isinstance(answer, str) else None
            _check_version(f"the worker {worker}", "Hardpoint", has, version("hardpoint"))
        for worker, answer in self._ask(list(found), vet, self._needs) if self._needs else ():
            if isinstance(answer, InputError):
                raise InputError(f"the worker {worker} {answer}")
            if answer is not None:
                fault = f"cannot run this Hardpoint ({type(answer).__name__}: {answer})"
                raise InputError(f"the worker {worker} {fault}. Install what is here, and restart it")

    def _ask(self, workers: list[str], *call: Any) -> list[tuple[str, object]]:
        """Each one's answer or error. One that has just died is left out, which costs nothing."""
        answers = self._client.run(pickle.loads, _sealed(*call), workers=workers, on_error="return")
        return [(worker, answer) for worker, answer in answers.items() if not isinstance(answer, OSError)]

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise Halted(str(error)) from None
        except (WorkerDied, Halted):
            raise
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise Halted(f"the scheduler at {self._address} has gone") from None
            raise Halted(f"the cluster failed: {type(error).__name__}: {error}") from None


def _sealed(function: Callable[..., object], *arguments: object) -> bytes:
    """Unpickling this makes the call. Dask carries only bytes, so a worker that lacks our code gives an error
    where it would have dropped its connection, and the scheduler needs none.
    """

    class Call:
        def __reduce__(self) -> tuple[Any, ...]:
            return function, arguments

    return pickle.dumps(Call())


def _knock(host: str, port: int) -> None:
    """Far quicker than importing Dask. A scheduler that is only just starting is given a moment."""
    for tries_left in reversed(range(KNOCKS)):
        try:
            socket.create_connection((host, port)).close()
            return
        except ConnectionRefusedError:
            if not tries_left:
                raise
            time.sleep(WAKE_SECONDS)


def _in_time(call: Callable[[], Any]) -> Any:
    """Dask would wait for ever on a port that takes the call and says nothing."""
    answer: Future[Any] = Future()

    def ask() -> None:
        try:
            answer.set_result(call())
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    return answer.result(ANSWER_SECONDS)


def _check_dask(who: str, versions: dict[str, Any]) -> None:
    for package in ("distributed", "dask"):
        _check_version(who, package, versions["packages"].get(package), version(package))


def _check_version(who: str, package: str, theirs: str | None, ours: str) -> None:
    if theirs != ours:
        has = f"{package} {theirs}" if theirs else f"no {package}"
        raise InputError(f"{who} has {has}, and needs {ours}, as here")
