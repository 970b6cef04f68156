"""What every test shares: no test sees the user's own data, and property tests repeat exactly."""

import gc
import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


def pytest_configure(config):
    # Set before collection, which lists each game's scenarios.
    folder = tempfile.TemporaryDirectory(prefix="hardpoint-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ["HARDPOINT_DATA"] = folder.name
    os.environ["HARDPOINT_COMPILE"] = "0"  # no test starts a background build
    gc.set_threshold(50_000, 20, 20)  # or a fifth of the time goes to looking for cycles


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """An empty data folder for this test alone. Use it in any test that writes content or battles."""
    folder = tmp_path / "data"
    folder.mkdir()
    monkeypatch.setenv("HARDPOINT_DATA", str(folder))
    return folder
