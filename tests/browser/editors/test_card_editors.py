"""Making a card, a System and a part by clicks, and meeting each again in a battle or a designer."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_workshop import press, settled
from tests.server.running import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One of their own, since a saved card joins every battle's deck."""
    with Server(tmp_path_factory.mktemp("cards")) as running:
        yield running


def begin(page, tab, blank):
    page.get_by_role("link", name=tab, exact=True).click()
    page.get_by_role("button", name=f"New {blank}").click()
    settled(page)


def test_a_card_is_drawn_as_it_is_typed_and_turns_up_in_a_battle(browser, tmp_path):
    page = browser.go("workshop/battlechrome")
    begin(page, "Action cards", "Action card")
    card = page.locator(".summary .portrait")
    page.get_by_label("Name", exact=True).press_sequentially("<b>")
    expect(card).to_contain_text("<b>")
    page.get_by_label("Name", exact=True).fill("Lucky Dip")
    page.get_by_label("Add an effect").select_option("reroll")
    expect(card).to_contain_text("Re-roll")
    Image.effect_noise((900, 600), 90).save(tmp_path / "large.png")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload a picture").click()
    chooser.value.set_files(tmp_path / "large.png")
    expect(card.locator(".fine image")).to_have_count(1)
    page.get_by_role("button", name="Play it").click()
    browser.settle()
    expect(page.locator(".table [data-id]", has_text="Lucky Dip").first).to_be_visible()


@pytest.mark.parametrize(
    ("game", "tab", "blank", "unit"),
    [("battlechrome", "Systems", "weapon", "Frame"), ("car-combat", "Parts", "part", "car")],
)
def test_a_saved_part_can_be_fitted(browser, game, tab, blank, unit):
    page = browser.go(f"workshop/{game}")
    begin(page, tab, blank)
    page.get_by_label("Name", exact=True).fill("Peashooter")
    press(page, "Raise Damage", "Save")
    page.get_by_role("link", name="Library").click()
    begin(page, "Forces", unit)
    press(page, "Add Peashooter")
    expect(page.locator(".bench").get_by_role("button", name="Remove Peashooter")).to_be_visible()
    expect(page.locator(".summary .state")).to_have_text("Legal")
