import pytest

from tests.club.in_process import Club


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    with Club(tmp_path) as running:
        yield running
