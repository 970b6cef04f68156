"""Behind a real nginx on the loopback address."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.lab.dask_rig import wait_until
from tests.server.running import KEY, free_port, hear

MANUAL = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")
DOCUMENTED = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
BARE = "location / { proxy_pass http://127.0.0.1:8642; }"
UNSIGNED = re.sub(r".*X-Forwarded-For.*\n", "", DOCUMENTED)
KEPT_ALIVE = BARE.replace("}", 'proxy_http_version 1.1; proxy_set_header Connection ""; }')
BROWSER = {"Sec-Fetch-Site": "none", "Connection": "keep-alive"}
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {scratch}
    server {{ listen 127.0.0.1:{port}; {block} }}
}}
"""


@pytest.fixture
def nginx(tmp_path):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if program is None:
        (pytest.fail if os.environ.get("HARDPOINT_REQUIRE_NGINX") else pytest.skip)("nginx is not installed")

    @contextmanager
    def in_front_of(server, block):
        port, kinds = free_port(), ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        block = block.replace("127.0.0.1:8642", f"127.0.0.1:{server.port}")
        (tmp_path / "nginx.conf").write_text(CONFIGURATION.format(scratch=scratch, port=port, block=block))
        with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                wait_until(lambda: process.poll() is not None or answers(port))
                yield f"127.0.0.1:{port}"
            finally:
                process.kill()

    return in_front_of


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def get(front, path, headers=None):
    return httpx.get(f"http://{front}/{path}", headers=headers, trust_env=False, timeout=60)


@pytest.mark.parametrize(
    ("block", "headers"),
    [(DOCUMENTED, {}), (BARE, {}), (UNSIGNED, {}), (KEPT_ALIVE, BROWSER)],
    ids=["documented", "bare", "no forwarding header", "kept alive"],
)
def test_a_private_server_refuses_a_proxy_and_says_what_to_set(server, nginx, block, headers):
    with nginx(server, block) as front:
        for path in ("", "api/battles", "api/server", "static/js/main.js"):
            reply = get(front, path, headers)
            assert reply.status_code == 403 and "--public-url" in reply.json()["detail"]


@pytest.mark.parametrize("block", [DOCUMENTED, BARE], ids=["documented", "bare"])
def test_a_private_server_refuses_a_socket_through_a_proxy(server, nginx, block):
    battle = server.start()
    with nginx(server, block) as front, pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{front}/api/battles/{battle.id}/live", proxy=None).close()


def test_a_shared_server_works_through_the_documented_block(shared, nginx):
    battle = shared.start()
    with nginx(shared, DOCUMENTED) as front:
        assert get(front, "api/battles").status_code == 401
        assert get(front, "api/battles", {"Authorization": f"Bearer {KEY}"}).status_code == 200
        with connect(f"ws://{front}/api/battles/{battle.id}/live", proxy=None) as listener:
            listener.send(json.dumps({"token": battle.tokens[0]}))
            assert "detail" not in hear(listener)


@pytest.mark.parametrize(
    "header", ["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via", "CF-Connecting-IP"]
)
def test_other_proxies_headers_are_signs_too(server, header):
    assert server.call("GET", "battles", headers={header: "127.0.0.1"}).status_code == 403


@pytest.mark.parametrize("headers", [BROWSER, {"Connection": "close"}], ids=["a browser", "urllib"])
def test_a_direct_caller_is_not_taken_for_a_proxy(server, headers):
    assert server.call("GET", "battles", headers=headers).status_code == 200
