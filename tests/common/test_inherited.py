"""The stock games run `hardpoint.testing`, as a game in any other package does."""

from hardpoint.testing import common_tests
from tests.common.suites import SUITES

globals().update({f"Test{suite.game.title().replace('-', '')}": common_tests(suite) for suite in SUITES})
