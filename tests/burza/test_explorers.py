import networkx as nx
import pytest

from editorial_lib.burza import explorers, trees
from editorial_lib.inputs import InputError
from tests import problems
from tests.pictures import assert_legible


def test_be_daniel():
    explorer = explorers.be_daniel()
    game, controls = explorer.state, explorer.controls
    assert game.wave == [[1], [3, 4]]
    controls["Hint"].click()
    assert "no list wins from here" in explorer.complaint
    for v in (6, 14):
        controls["Vertex"].value = v
        controls["Mark it"].click()
    assert game.winner == "Stjepan" and controls["Mark it"].disabled
    for _ in range(3):
        controls["Undo"].click()
    assert game.marks == [] and controls["Undo"].disabled
    for _ in range(3):
        controls["Hint"].click()
        controls["Mark it"].click()
    assert (game.marks, game.winner) == ([3, 5, 15], "Daniel")


def test_the_losing_opening_wins_once_the_blindfold_is_lifted():
    explorer = explorers.be_daniel()
    explorer.controls["Lift the blindfold"].value = True
    assert explorer.state.wave == [[1], [3]]
    for button in ("Hint", "Mark it") * 2:
        explorer.controls[button].click()
    assert explorer.state.winner == "Daniel"
    explorer.example.value = "Three legs"
    assert explorer.state.sighted


def test_be_stjepan():
    explorer = explorers.be_stjepan()
    game, controls = explorer.state, explorer.controls
    controls["Peek at his list"].value = True
    assert "whole list: 2, 8, 14, 20" in explorer.description
    for v in (17, 18, 19, 21):
        controls["Vertex"].value = v
        controls["Move there"].click()
    assert game.winner == "Stjepan" and controls["Move there"].disabled
    controls["Undo"].click()
    assert (game.route, game.options()) == ([1, 17, 18, 19], [21])


def test_step_greedy():
    explorer = explorers.step_greedy()
    slider = explorer.controls["Rounds played, r"]
    slider.value = slider.max
    assert explorer.state.r == 4 and explorer.description.endswith("Greedy wins.")
    explorer.example.value = "Running example"
    assert (slider.value, slider.max) == (0, 2)
    slider.value = 2
    assert explorer.description.endswith("greedy loses.")


def test_cover_leaves():
    explorer = explorers.cover_leaves()
    explorer.example.value = "Running example"
    run, controls = explorer.state, explorer.controls
    controls["Order of depths"].value = "1, 2, 3"
    assert [bar.vertex for bar in run.bars] == [2, 6, 14] and "6 of 7" in explorer.description
    controls["Order of depths"].value = "1 1"
    assert "unspent" in explorer.complaint and run.order == "1, 2, 3"
    controls["Best order"].click()
    assert controls["Order of depths"].value == "2, 1, 3"
    controls["Bars laid"].value = 1
    assert run.step == 1 and "4 of 7" in explorer.description


@pytest.mark.parametrize("make", problems.explorers("burza").values())
def test_own_input(make):
    tree = nx.relabel_nodes(trees.greedy_trap(3), lambda v: (f"<b>$a^ long label {v}", v))
    explorer = make(own=(tree, 3, next(iter(tree))))
    assert set(explorer.state.puzzle.tree) == set(tree)
    for text in ("1 1", "2 400 1 2", "3 1 1 2 1 3"):
        explorer.text.value = text
        assert not explorer.complaint
        assert_legible(explorer._draw(explorer.state))
    for text, cause in (("401 3", "limit is 400"), ("1 401", "limit is 400"), ("3 1 1 2", "needs")):
        explorer.text.value = text
        assert cause in explorer.complaint and len(explorer.state.puzzle.tree) == 3
    with pytest.raises(InputError, match=r"\(tree, k\)"):
        make(own=tree)
