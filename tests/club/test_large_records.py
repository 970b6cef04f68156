"""Whatever is saved can be loaded, and what is too large is refused at once."""

import pytest

import hardpoint
from hardpoint.base import files
from hardpoint.base.errors import InputError
from tests.club.in_process import Club
from tests.server.running import KEY


@pytest.fixture
def saved(tmp_path):
    battle = hardpoint.new("battlechrome", seed=1)
    battle.play(battle.waiting[0], {"type": "concede"})  # a shared server takes only a finished one
    battle.save(tmp_path / "battle.json")
    return tmp_path / "battle.json"


def test_a_record_of_over_64_mb_loads_and_uploads_but_another_file_does_not(saved, data_folder):
    view, padded = hardpoint.load(saved).view(0), saved.read_bytes().ljust(64_000_001)
    saved.write_bytes(padded)
    assert hardpoint.load(saved).view(0) == view
    with Club(data_folder) as club:
        assert club.call("POST", "records", KEY, content=padded).status_code == 200
        assert club.call("POST", "records", KEY, content=bytes(64_000_001)).status_code == 413
    saved.write_bytes(bytes(64_000_001))
    with pytest.raises(InputError, match="limit of 64 MB"):
        hardpoint.load(saved)


def test_saving_and_loading_share_one_limit(saved, monkeypatch):
    battle, size = hardpoint.load(saved), saved.stat().st_size
    monkeypatch.setattr(files, "MAX_RECORD_BYTES", size)
    battle.save(saved)
    assert hardpoint.load(saved).view(0) == battle.view(0)
    monkeypatch.setattr(files, "MAX_RECORD_BYTES", size - 1)
    for attempt in (battle.save, hardpoint.load):
        with pytest.raises(InputError, match="larger than the limit"):
            attempt(saved)
    assert saved.stat().st_size == size
