"""Install the last commit outside the checkout, from a wheel and from a git URL, and play on each.

python tools/check_install.py
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import threading
import urllib.request
import venv
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 300  # seconds, for the server's whole life
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def output(*command: object) -> str:
    return subprocess.check_output([str(part) for part in command], text=True)


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(failure)


def check_contents(wheel: Path) -> None:
    tracked = output("git", "-C", ROOT, "ls-tree", "-r", "--name-only", "HEAD:src").splitlines()
    with zipfile.ZipFile(wheel) as archive:
        missing = sorted(set(tracked) - set(archive.namelist()))
    require(not missing, f"The wheel lacks {missing}: see package-data in pyproject.toml.")
    require(wheel.name.endswith("none-any.whl"), f"{wheel.name} is not pure Python.")


@contextmanager
def serving(hardpoint: Path) -> Iterator[str]:
    command = [hardpoint, "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        watchdog = threading.Timer(PATIENCE, server.kill)
        watchdog.start()
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            address = next(filter(None, found), None)
            require(address, "The server ended without printing its address.")
            yield address[0]
        finally:
            watchdog.cancel()
            server.terminate()


def fetch(url: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
    data = None if body is None else json.dumps(body).encode()
    with DIRECT.open(urllib.request.Request(url, data, headers), timeout=PATIENCE) as response:
        return response.read()


def check_page(address: str) -> None:
    assets = re.findall(r'(?:src|href)="([^":#]+\.(?:js|css|svg))[^"]*"', fetch(address).decode())
    require(assets, "The page loads no script and no style.")
    for asset in assets:
        require(fetch(urljoin(address, asset)), f"{asset} is empty.")


def play_a_battle(address: str, game: str) -> None:
    made = json.loads(fetch(f"{address}/api/battles", {"game": game, "seats": ["human", "veteran"]}))
    url, token = f"{address}/api/battles/{made['id']}", made["tokens"][0]
    state, rng = json.loads(fetch(url, token=token)), random.Random(1)
    while state["result"] is None:
        if state["options"]:
            choice = {"version": state["version"], "option": rng.choice(state["options"])["id"]}
            state = json.loads(fetch(f"{url}/actions", choice, token))
        else:
            state = json.loads(fetch(url, token=token))


def check_installed(hardpoint: Path, how: str) -> None:
    games = [game["id"] for game in json.loads(output(hardpoint, "games", "--json"))]
    with serving(hardpoint) as address:
        check_page(address)
        play_a_battle(address, games[0])
    for game in games:
        played = json.loads(output(hardpoint, "sim", game, "-n", 1, "--seed", 1, "--json"))
        require(played["battles"] == 1, f"{game} played no battle.")
    print(f"Installed from {how}, it serves the page and plays {', '.join(games)}.", flush=True)


def main(scratch: Path) -> None:
    os.environ["HARDPOINT_DATA"] = str(scratch / "data")
    for variable in ("PYTHONPATH", "HARDPOINT_COMPILE"):
        os.environ.pop(variable, None)
    venv.create(scratch / "venv", with_pip=True)
    scripts = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [scripts / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    git_url = f"git+{ROOT.as_uri()}@{output('git', '-C', ROOT, 'rev-parse', 'HEAD').strip()}"
    install = [*pip, "install", "--constraint", ROOT / "requirements.lock"]

    output(*pip, "wheel", "--no-deps", "--no-cache-dir", "--wheel-dir", scratch / "dist", git_url)
    (wheel,) = (scratch / "dist").iterdir()
    check_contents(wheel)
    output(*install, wheel)
    check_installed(scripts / "hardpoint", "a wheel")

    output(*pip, "uninstall", "--yes", "hardpoint")
    output(*install, git_url)
    check_installed(scripts / "hardpoint", "a git URL")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            main(Path(folder))
        finally:
            os.chdir(ROOT)  # Windows will not remove the working folder
