"""Starting a server: its folder, its key and its addresses. Nothing here listens beyond loopback."""

import re
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import Mock

import netifaces
import pytest

from hardpoint.base.errors import InputError
from hardpoint.server import run
from hardpoint.server.access.addresses import public_address
from hardpoint.server.access.hosting import host_key
from tests.server.running import Server

V4, V6 = netifaces.AF_INET, netifaces.AF_INET6
ADAPTERS = {
    "lo": {V4: ["127.0.0.1"], V6: ["::1"]},
    "vboxnet0": {V4: ["192.168.56.1"], V6: ["fd00::1"]},
    "unplugged": {V4: ["169.254.3.4"]},
    "wlan0": {V4: ["10.0.0.7"], V6: ["fe80::7%wlan0", "2001:db8::7"]},
}


@pytest.fixture
def start(data_folder, monkeypatch, capsys):
    """Goes through `serve` on a made-up network, with no socket. Returns what it printed, and its hosting."""
    made = []
    monkeypatch.delenv("HARDPOINT_HOST_KEY", raising=False)
    monkeypatch.setattr(run, "make_app", lambda folder, hosting, **_: made.append(hosting))
    for name in ("gc", "uvicorn"):
        monkeypatch.setattr(run, name, Mock())

    def serve(host, public_url=None, adapters=ADAPTERS):
        listener = SimpleNamespace(getsockname=lambda: (host, 8642))
        monkeypatch.setattr(run, "_listen", lambda *_: nullcontext(listener))
        routes = {V4: ("10.0.0.1", "wlan0"), V6: ("fe80::1", "wlan0")} if "wlan0" in adapters else {}
        monkeypatch.setattr(netifaces, "gateways", lambda: {"default": routes})
        monkeypatch.setattr(netifaces, "interfaces", lambda: list(adapters))
        monkeypatch.setattr(
            netifaces,
            "ifaddresses",
            lambda name: {family: [{"addr": one} for one in own] for family, own in adapters[name].items()},
        )
        run.serve(host, None, None, False, public_url)
        return capsys.readouterr().out, made[-1]

    return serve


@pytest.mark.parametrize(
    ("host", "own", "invited", "other"),
    [("0.0.0.0", "127.0.0.1", "10.0.0.7", "192.168.56.1"), ("::", "[::1]", "[2001:db8::7]", "[fd00::1]")],
)
def test_links_take_the_default_route_and_the_other_addresses_are_printed(start, host, own, invited, other):
    printed, hosting = start(host)
    assert hosting.address == f"http://{invited}:8642/"
    assert re.findall(r"http://(\S+):8642/", printed) == [own, invited, other, own]


def test_a_computer_with_no_network_says_so(start):
    printed, hosting = start("0.0.0.0", adapters={"lo": ADAPTERS["lo"]})
    assert hosting.shared and hosting.address is None and "no address" in printed


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("https://Games.example/table", "https://games.example/table/"),
        ("https://games.example:443/", "https://games.example/"),
        ("http://games.example:80", "http://games.example/"),
        ("http://games.example:443", "http://games.example:443/"),
        ("https://Bücher.example/", "https://xn--bcher-kva.example/"),
        ("https://faß.example/", "https://xn--fa-hia.example/"),
        ("http://[2001:DB8:0:0::7]:08642/", "http://[2001:db8::7]:8642/"),
    ],
)
def test_the_public_address_is_spelt_as_a_browser_spells_its_origin(start, typed, spelt):
    assert start("127.0.0.1", typed)[1].address == spelt


@pytest.mark.parametrize(
    "typed",
    [
        "games.example",
        "ftp://a.example",
        "https://a.example:x",
        "https://a.example/#a",
        "https://me@a.example",
    ],
)
def test_a_bad_public_address_is_refused(typed):
    with pytest.raises(InputError, match="--public-url"):
        public_address(typed)


def test_the_key_lasts_until_its_file_is_deleted(start, data_folder):
    first, second = start("0.0.0.0")[1].key, start("0.0.0.0")[1].key
    assert first == second
    assert sys.platform == "win32" or (data_folder / "host.key").stat().st_mode & 0o777 == 0o600
    (data_folder / "host.key").unlink()
    assert start("0.0.0.0")[1].key != first


def test_a_weak_key_is_refused_wherever_it_comes_from(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_HOST_KEY", "short")
    with pytest.raises(InputError, match="HARDPOINT_HOST_KEY must have 16 or more"):
        host_key(tmp_path)
    monkeypatch.delenv("HARDPOINT_HOST_KEY")
    (tmp_path / "host.key").write_text("short")
    with pytest.raises(InputError, match=r"host\.key: must hold 16 or more"):
        host_key(tmp_path)


def test_a_second_server_is_told_where_the_first_is_and_a_killed_one_blocks_nobody(tmp_path):
    with Server(tmp_path) as first:
        battle = first.start()
        for port in (0, first.port):
            flags = ["--no-browser", "--port", str(port), "--data", tmp_path]
            second = subprocess.run(
                [sys.executable, "-m", "hardpoint", "serve", *flags],
                capture_output=True,
                text=True,
                timeout=60,
            )
            assert (second.returncode, second.stdout) == (2, "") and first.url in second.stderr
        first.stop(kill=True)
    with Server(tmp_path) as battle.server:
        assert battle.see()["result"] is None
