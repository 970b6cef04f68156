from tests.cli.conftest import cli  # noqa: F401
from tests.starter.conftest import install  # noqa: F401
