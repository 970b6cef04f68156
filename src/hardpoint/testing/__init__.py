"""The tests that every game inherits, for pytest. See docs/adding-a-game.md.

TestCommon = common_tests(Suite("my-game"))
"""

from importlib import import_module

import pytest

TOPICS = ["play", "fields", "records", "events", "secrets", "scenes", "veteran"]
pytest.register_assert_rewrite(*(f"{__name__}.{module}" for module in [*TOPICS, "sampling", "looks"]))

from hardpoint.testing.sampling import Suite, cases_of  # noqa: E402 (pytest must hear of it first)

__all__ = ["Suite", "common_tests"]


def common_tests(suite: Suite) -> type:
    """A class of tests. Pytest collects it under any name that starts with `Test`."""

    @pytest.mark.filterwarnings("error::hardpoint.base.errors.RecordWarning")
    class Common:
        def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
            if "case" in metafunc.fixturenames:
                metafunc.parametrize("case", cases_of(suite), ids=str)
            else:
                metafunc.parametrize("suite", [suite], ids=[suite.game])

        @pytest.fixture(autouse=True)
        def _without_the_users_content(
            self, monkeypatch: pytest.MonkeyPatch, tmp_path_factory: pytest.TempPathFactory
        ) -> None:
            monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path_factory.getbasetemp() / "no-data"))

    for topic in TOPICS:
        for name, test in vars(import_module(f"{__name__}.{topic}")).items():
            if name.startswith("test_"):
                setattr(Common, name, staticmethod(test))
    return Common
