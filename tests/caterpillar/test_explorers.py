import networkx as nx
import pytest

from editorial_lib import caterpillar
from editorial_lib.caterpillar import explorers
from editorial_lib.caterpillar.problem import spider, windmill
from editorial_lib.caterpillar.text import read_typed
from editorial_lib.inputs import InputError
from tests import problems
from tests.caterpillar.strategies import edge_set


def press(explorer, label):
    button = explorer.controls[label]
    button._click_handlers.callbacks[0](button)  # click() would hide an exception


def test_growing_and_pruning_a_tree():
    explorer = explorers.peel_a_tree(own=spider(2, 2, 1))
    assert explorer.description.startswith("A caterpillar")
    explorer.controls["Vertex"].value = 5
    press(explorer, "Give it a leaf")
    assert edge_set(read_typed(explorer.text.value)) == edge_set(spider(2, 2, 2))
    assert "forks at 0" in explorer.description
    press(explorer, "Remove it")
    assert explorer.complaint == "vertex 5 has degree 2, so it is not a leaf"
    explorer.controls["Vertex"].value = 2
    press(explorer, "Remove it")
    assert 2 not in explorer.state.graph and explorer.controls["Vertex"].value == 1
    before = bytes(explorer.image.value)
    explorer.controls["Show the evidence"].value = False
    assert not explorer.state.evidence and bytes(explorer.image.value) != before


def test_a_tree_stays_within_its_limits():
    explorer = explorers.peel_a_tree(own=nx.path_graph(16))
    press(explorer, "Give it a leaf")
    assert "the limit is 16" in explorer.complaint and len(explorer.state.graph) == 16
    explorer.text.value = "0-1-2-0"
    assert "cycle" in explorer.complaint and len(explorer.state.graph) == 16
    explorer.text.value = "(0)"
    press(explorer, "Remove it")
    assert "degree 0" in explorer.complaint


def test_the_rules_for_the_ends():
    explorer = explorers.read_a_tree()
    assert len(explorer.state.found) == explorer.controls["List"].max == 12
    explorer.controls["List"].value = 12
    assert "List 12 is" in explorer.description
    explorer.controls["First vertex owns a leaf"].value = True
    assert len(explorer.state.found) == explorer.controls["List"].value == 5
    explorer.controls["Last vertex owns a leaf"].value = True
    assert len(explorer.state.found) == 2
    explorer.example.value = "A star"
    assert explorer.state.found == []


def test_opening_a_state():
    explorer = explorers.open_a_state()
    explorer.controls["End v"].value = 1
    assert explorer.description.startswith("D({0,1,2,3,4}, 1) = 9; of these, B = 6")
    explorer.controls["Page"].value = 2
    assert "numbers 7 to 9" in explorer.description
    explorer.controls["Set S"].value = "{4, 3, 0}"
    assert (explorer.state.used, explorer.state.end, explorer.state.page) == ([0, 3, 4], 0, 1)
    for typed, complaint in (("0 9", "no vertex '9'"), ("", "at least one vertex")):
        explorer.controls["Set S"].value = typed
        assert complaint in explorer.complaint and explorer.state.used == [0, 3, 4]
    explorer.controls["Set S"].value = "1 2 3 4"
    assert ") = 0;" in explorer.description


def test_toggling_edges():
    graph = windmill()
    explorer = explorers.edit_a_graph(own=graph)
    explorer.controls["From"].value, explorer.controls["To"].value = 1, 2
    press(explorer, "Toggle this edge")
    assert explorer.state.tables.total == 9 and "1-2" not in explorer.text.value
    assert graph.has_edge(1, 2), "the reader's own graph must be left alone"
    press(explorer, "Toggle this edge")
    assert explorer.state.tables.by_core_length == {1: 1, 2: 6, 3: 12}
    before = bytes(explorer.image.value)
    press(explorer, "Another sample")
    assert explorer.state.seed == 1 and bytes(explorer.image.value) != before
    explorer.controls["To"].value = 1
    press(explorer, "Toggle this edge")
    assert explorer.complaint == "an edge needs two different vertices"


def test_typing_a_graph():
    explorer = explorers.edit_a_graph()
    explorer.text.value = '{"NYY", "YNY", "YYN"}'
    assert explorer.state.tables.total == 3
    explorer.text.value = caterpillar.write(nx.complete_graph(13))
    assert "the limit is 12" in explorer.complaint and explorer.state.tables.total == 3
    explorer.text.value = "a-b (c)"
    assert "not connected" in explorer.description
    assert explorer.controls["Another sample"].disabled


@pytest.mark.parametrize("explore", problems.explorers("caterpillar").values())
def test_own_input_may_have_any_labels_but_must_be_valid(explore):
    assert explore(own=nx.grid_2d_graph(1, 4)).text.value == "0-1 1-2 2-3"
    with pytest.raises(InputError, match="directed"):
        explore(own=nx.DiGraph([(0, 1)]))
