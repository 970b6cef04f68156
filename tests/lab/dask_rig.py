"""A real Dask scheduler and workers, none of which can bind or reach anything but the loopback address."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

import hardpoint

ROOT = Path(__file__).parents[2]
# Dask serves HTTP on every interface unless it is given an address, even with no dashboard.
PRIVATE = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
FENCE = """
import sys

def fence(event, arguments):
    address = arguments[1] if event in ("socket.bind", "socket.connect", "socket.sendto") else None
    if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
        with open({strays!r}, "a") as file:
            print(event, address, file=file)
        raise OSError("these tests keep to the loopback address")

sys.addaudithook(fence)
"""


def wait_until(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


class Rig:
    def __init__(self, folder):
        self.folder, self.strays, self.processes, self.workers = folder, folder / "strays", [], []
        self.strays.write_text("")
        (folder / "sitecustomize.py").write_text(FENCE.format(strays=str(self.strays)))
        self.environment = {
            **os.environ,
            "PYTHONPATH": os.pathsep.join([str(folder), str(ROOT), str(Path(hardpoint.__file__).parents[1])]),
            "DASK_TEMPORARY_DIRECTORY": str(folder),
        }

    def start(self, module, *arguments, **popen):
        command = [sys.executable, "-m", module, *map(str, arguments)]
        self.processes.append(subprocess.Popen(command, **{"env": self.environment, "text": True, **popen}))
        return self.processes[-1]

    def start_scheduler(self, **popen):
        about = self.folder / "scheduler.json"
        self.scheduler, _ = self._dask("scheduler", "--port", 0, "--scheduler-file", about, **popen)
        wait_until(lambda: about.exists() and about.read_text().endswith("}"))
        self.address = json.loads(about.read_text())["address"]

    def add_workers(self, count, *flags, **popen):
        flags = flags or ["--no-nanny"]  # which would start a killed worker again
        started = [self._dask("worker", self.address, "--nthreads", 1, *flags, **popen) for _ in range(count)]
        wait_until(lambda: all("Registered to" in log.read_text() for _, log in started))
        self.workers += [process for process, _ in started]

    def listeners(self, process):
        sockets = psutil.Process(process.pid).net_connections()
        return [one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN]

    def close(self):
        for process in self.processes:
            process.kill()
            process.communicate()

    def _dask(self, role, *flags, **popen):
        log = self.folder / f"{role}-{len(self.processes)}.log"
        with log.open("w") as file:
            return self.start("dask", role, *flags, *PRIVATE, stdout=file, stderr=file, **popen), log
