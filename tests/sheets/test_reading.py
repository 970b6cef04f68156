"""The checks that the other tests lean on do catch a bad page."""

import pytest

from hardpoint.scene.paper.page import PAPERS, Page
from hardpoint.sheets.pdf import as_pdf
from tests.sheets.reading import assert_clean, read


@pytest.mark.parametrize(
    ("at", "fault"), [((52, 50), "overprints"), ((200, 80), "off the paper"), ((50, 100), "runs through")]
)
def test_a_misplaced_word_is_caught(at, fault):
    page = Page(PAPERS["a4"], "Test")
    page.line((20, 100), (120, 100))
    page.write("First", (50, 50), 10)
    page.write("Second", at, 10)
    with pytest.raises(AssertionError, match=fault):
        assert_clean(read(as_pdf([page], "Test")), "a4")
