"""A server that runs unattended: its systemd unit, its health, its log and its backups."""

import logging
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from hardpoint.server.access.hosting import new_token
from hardpoint.server.storage.backups.series import add_backup, dated
from hardpoint.server.storage.database import Database
from hardpoint.server.upkeep.health import Health
from hardpoint.server.upkeep.logs import Discreet
from hardpoint.server.upkeep.scheduled_backups import Schedule, ScheduledBackups
from tests.server.running import free_port

UNIT = (Path(__file__).parents[3] / "deploy/hardpoint.service").read_text(encoding="utf-8")
PROGRAM = "/opt/hardpoint/bin/hardpoint"
NEW_YEAR, HOUR, DAY = 1_798_761_600, 3600, 86_400  # of 2027


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit_and_finds_it_confined(tmp_path):
    unit = tmp_path / "hardpoint.service"
    unit.write_text(UNIT.replace(PROGRAM, sys.executable))
    verified = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert verified.returncode == 0
    assert unit.name not in verified.stdout + verified.stderr  # a misspelt key is only a warning
    scoring = ["systemd-analyze", "security", "--offline=true", "--threshold=20", unit]
    assert subprocess.run(scoring, capture_output=True).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="stops the server with a signal")
def test_the_units_command_serves_backs_up_and_logs_no_secret(tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    line = re.search(f"^ExecStart={PROGRAM}(.*)", UNIT.replace("\\\n", " "), re.MULTILINE)[1]
    line = line.replace("%S", str(tmp_path)).replace(
        "$HARDPOINT_OPTIONS", f"--public-url {url} --port {port}"
    )
    journal, environment = tmp_path / "journal", {**os.environ, "HARDPOINT_HOST_KEY": ""}
    with journal.open("w") as output:
        command = [sys.executable, "-m", "hardpoint", *shlex.split(line)]
        server = subprocess.Popen(command, stdout=output, stderr=output, env=environment, cwd="/")
    try:
        while "Backed up" not in journal.read_text():
            assert server.poll() is None and "ERROR" not in journal.read_text(), journal.read_text()
            time.sleep(0.1)
        key = (tmp_path / "hardpoint/host.key").read_text().strip()
        with httpx.Client(base_url=url + "api/", trust_env=False, timeout=60) as http:
            assert http.get("health").json() == {"status": "ok"}
            http.headers["Authorization"] = f"Bearer {key}"
            battle = http.post("battles", json={"game": "battlechrome"}).json()
            token = battle["tokens"][0]
            for mistaken in (f"battles/x{token}", f"battles/{battle['id']}?token={token}", f"x{key}"):
                assert http.get(mistaken).is_client_error
            (tmp_path / "hardpoint/hardpoint.sqlite3").rename(tmp_path / "moved")
            unwell = http.get("health")
            assert (unwell.status_code, unwell.json()) == (503, {"detail": "The database cannot be read."})
    finally:
        server.terminate()
        status = server.wait(60)
    assert status in (0, -signal.SIGTERM)  # both are clean to systemd
    log = journal.read_text()
    assert key not in log and token not in log and "Traceback" not in log
    assert re.findall(r"INFO 127.0.0.1 (.*) \d+ ms", log) == [
        "POST /api/battles 200",
        "GET /api/battles/{battle} 404",
        f"GET /api/battles/{battle['id']} 401",
        "GET - 404",
        "GET /api/health 503",
    ]
    assert len(dated(tmp_path / "hardpoint-backups")) == 1


def test_an_error_that_quotes_a_secret_is_logged_without_it():
    error = ValueError(f"Bearer {new_token()} is not my-own-host-key-123")
    record = logging.makeLogRecord({"msg": "battle 5f0c2a9be1d34c77", "exc_info": (ValueError, error, None)})
    logged = Discreet(["my-own-host-key-123", ""]).format(record)
    assert logged.endswith("battle 5f0c2a9be1d34c77\nValueError: Bearer [hidden] is not [hidden]")


def test_a_disk_that_is_nearly_full_is_unhealthy(tmp_path, monkeypatch):
    with closing(Database(tmp_path)) as database:
        for free, problems in ((50_000_000, []), (49_999_999, ["The disk is nearly full."])):
            monkeypatch.setattr(shutil, "disk_usage", lambda _, free=free: SimpleNamespace(free=free))
            assert Health(database).problems() == problems


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data/content").mkdir(parents=True)
    (tmp_path / "data/content/mine.toml").write_text("name = 'Mine'")
    return tmp_path / "data"


def test_the_latest_backups_are_kept_and_other_files_are_left_alone(folder, tmp_path):
    series, warnings = tmp_path / "series", []
    series.mkdir()
    (series / "hardpoint-mine.sqlite3").touch()
    for day in range(4):
        add_backup(folder, series, 2, NEW_YEAR + day * DAY, warnings.append)
    kept = [
        "hardpoint-20270103-000000.sqlite3",
        "hardpoint-20270104-000000.sqlite3",
        "hardpoint-mine.sqlite3",
    ]
    assert (sorted(path.name for path in series.iterdir()), warnings) == (kept, [])


def test_empty_backups_never_push_out_the_last_full_one(folder, tmp_path):
    series, warnings = tmp_path / "series", []
    full, _ = add_backup(folder, series, 1, NEW_YEAR, warnings.append)
    (folder / "content/mine.toml").unlink()
    for day in (1, 2):
        latest, _ = add_backup(folder, series, 1, NEW_YEAR + day * DAY, warnings.append)
    assert list(dated(series).values()) == [full, latest]
    assert warnings == [f"Warning: {full} is kept, since it holds files, and content/ has none."] * 2


@pytest.mark.parametrize(
    ("later", "due"), [(0, False), (6 * HOUR - 1, False), (6 * HOUR, True), (-DAY, True)]
)
def test_a_new_server_knows_from_the_files_when_a_backup_is_due(folder, tmp_path, later, due):
    (tmp_path / "hardpoint-20270101-000000.sqlite3").touch()
    assert ScheduledBackups(folder, Schedule(tmp_path, 6, 3), lambda: NEW_YEAR + later).is_due() == due


def test_a_failed_backup_is_told_and_tried_again(folder, tmp_path, caplog):
    series, now = tmp_path / "series", [NEW_YEAR]
    series.touch()
    backups = ScheduledBackups(folder, Schedule(series, 24, 3), lambda: now[0])
    backups.make()
    assert backups.problem() and not backups.is_due()
    assert "cannot be a folder of backups" in caplog.text
    series.unlink()
    now[0] += 600
    assert backups.is_due()
    backups.make()
    assert not backups.problem() and len(dated(series)) == 1
