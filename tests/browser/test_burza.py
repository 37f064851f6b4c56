"""Burza, played to a win in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import driving

pytestmark = pytest.mark.browser
IMPORT = "from editorial_lib.burza import explorers"


def test_daniel_wins_by_mouse(run):
    game = run(IMPORT, "explorers.be_daniel()").first
    status = game.get_by_role("status")
    game.get_by_role("button", name="Hint").click()
    expect(status).to_contain_text("No mark wins from here")
    driving.redraw(game, game.get_by_role("button", name="New game").click)
    expect(status).to_contain_text("Round 1 of 3")
    for v in (3, 5, 15):
        driving.click(game, f"Mark vertex {v}")
    expect(status).to_contain_text("Daniel wins: the coin is stuck after at most 2 moves")
    expect(game.locator(".explorer-frame button")).to_have_text(["Play again"])
    driving.click(game, "Play again")
    expect(status).to_contain_text("Round 1 of 3")


def test_stjepan_wins_by_keyboard_alone(page, run):
    game = run(IMPORT, "explorers.be_stjepan()").first
    status = game.get_by_role("status")
    expect(status).to_contain_text("Round 1 of 4")
    game.get_by_label("Example").press("Shift+Tab")
    for v in (17, 18, 19, 21):
        driving.enter(game, f"Move to vertex {v}")
    expect(status).to_contain_text("Stjepan wins: the coin has made 4 moves")
    page.keyboard.press("Tab")
    expect(game.get_by_label("Example")).to_be_focused()
