import pytest

from hardpoint.content.hex_maps import MapKey


@pytest.fixture
def key():
    return MapKey(
        "test-game",
        {"clear": ".", "dense-forest": "F", "town": "t"},
        routes=("road",),
        borders=("stream",),
        aliases={"heavy-forest": "dense-forest"},
    )
