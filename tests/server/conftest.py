import pytest

from tests.server.running import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("private")) as running:
        yield running


@pytest.fixture(scope="package")
def shared(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), shared=True) as running:
        yield running
