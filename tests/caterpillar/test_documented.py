"""Every name that the README and the reference page show, called as they show it."""

import networkx as nx
import pytest

from editorial_lib import caterpillar
from editorial_lib.caterpillar import brute_force, explorers, plain
from editorial_lib.inputs import InputError
from tests.caterpillar.strategies import edge_set

ROWS = ["NYN", "YNY", "NYN"]
THREE_LEGS = nx.Graph([(0, 1), (1, 2), (0, 3), (3, 4), (0, 5), (5, 6)])


def test_counts():
    assert caterpillar.count(nx.complete_graph(7)) == 15967
    assert caterpillar.count(nx.complete_graph(16)) == 10916525199478336
    assert caterpillar.count_by_core_length(caterpillar.windmill()) == {1: 1, 2: 6, 3: 12}


@pytest.mark.parametrize(
    "method", [caterpillar.count, plain.by_ordered_leaves, plain.by_leaf_sets, brute_force.count]
)
def test_every_method_takes_rows_or_a_graph_and_checks_it(method):
    assert method(ROWS) == 1 and method(["NN", "NN"]) == 0
    assert method(graph=caterpillar.windmill()) == 19
    with pytest.raises(InputError, match="directed"):
        method(nx.DiGraph([(0, 1)]))


def test_sample():
    path = nx.path_graph("abcd")
    assert len(caterpillar.sample(path)) == 1
    assert [*map(edge_set, caterpillar.sample(path, size=2, seed=1))] == [edge_set(path)] * 2


def test_trees():
    path = nx.path_graph(4)
    assert caterpillar.core(path) == [1, 2]
    assert caterpillar.is_caterpillar(path) is True and caterpillar.three_legs(path) is None
    assert caterpillar.is_caterpillar(THREE_LEGS) is False
    assert caterpillar.three_legs(THREE_LEGS) == [[0, 1, 2], [0, 3, 4], [0, 5, 6]]
    forwards, backwards = caterpillar.recipes(path)
    assert forwards == backwards[::-1] == ((1, (0,)), (2, (3,)))
    assert edge_set(caterpillar.tree_of(forwards)) == edge_set(path)


def test_text():
    text = "3\nNYN\nYNY\nNYN\n"
    assert caterpillar.write(caterpillar.read(text)) == caterpillar.write(ROWS) == text


@pytest.mark.parametrize(
    ("name", "limit"),
    [("peel_a_tree", 16), ("read_a_tree", 8), ("open_a_state", 8), ("edit_a_graph", 12)],
)
def test_explorers(name, limit):
    assert getattr(explorers, name)(own=ROWS).text.value == "0-1 1-2"
    with pytest.raises(InputError, match=f"the limit is {limit}$"):
        getattr(explorers, name)(own=nx.path_graph(limit + 1))
