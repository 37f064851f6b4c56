"""Whole games of RainbowNim, played as a reader plays them."""

import pytest
from playwright.sync_api import expect

from tests.browser import driving

pytestmark = pytest.mark.browser
IMPORT = "from editorial_lib.rainbow_nim import explorers"


def test_a_game_is_won_by_mouse(page, run):
    page.set_viewport_size({"width": 1366, "height": 650})
    game = run(IMPORT, "explorers.play()").first
    status = game.get_by_role("status")
    driving.redraw(game, lambda: game.get_by_label("Example").select_option("A short game"))
    for name in ("Start a colour move", "Mark 1 stone in pile 1", "Mark 1 stone in pile 2"):
        driving.click(game, name)
    driving.target(game, "Mark 1 stone in pile 3").click()
    expect(status.get_by_text("a move takes stones of one colour only")).to_be_in_viewport(ratio=1)
    driving.click(game, "Cancel the colour move")
    driving.click(game, "Take 1 stone from pile 3")
    expect(status).to_contain_text("The solver took 1 from pile 1. The piles are 1, 1, 0.")
    for name in ("Start a colour move", "Mark 1 stone in pile 1", "Mark 1 stone in pile 2"):
        driving.click(game, name)
    driving.click(game, "Take 2 crossed stones")
    expect(status).to_contain_text("You win: you took the last stone")
    game.get_by_role("button", name="New game").click()
    expect(status).to_contain_text("Round 1: your move. The piles are 2, 1, 1.")


def test_a_game_is_won_by_keyboard_alone(page, run):
    game = run(IMPORT, 'explorers.play(own=([2, 1, 1], ["red", "red", "blue"], 2))').first
    status = game.get_by_role("status")
    expect(status).to_contain_text("Round 1: your move")
    game.get_by_label("Example").press("Shift+Tab")
    driving.enter(game, "Take 1 stone from pile 3")
    expect(status).to_contain_text("The solver took 1 from pile 1. The piles are 1, 1, 0.")
    for name in ("Start a colour move", "Mark 1 stone in pile 2", "Mark 1 stone in pile 1"):
        driving.enter(game, name)
    expect(status).to_contain_text("Crossed: 1 from pile 1 and 1 from pile 2.")
    driving.enter(game, "Take 2 crossed stones")
    expect(status).to_contain_text("You win: you took the last stone")
