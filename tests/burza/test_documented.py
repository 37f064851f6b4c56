"""Every name on the reference page, called as it is shown there."""

from random import Random

import networkx as nx
import pytest

from editorial_lib import burza
from editorial_lib.burza import brute_force, explorers, figures, trees
from tests.problems import mistakes

TREE = burza.from_parents([1, 2, 1, 4, 4])
LETTERED = nx.relabel_nodes(TREE, dict(enumerate("abcdef", start=1)))


def test_the_functions_of_a_tree():
    assert burza.winning_marks(nx.path_graph([1, 2, 3]), k=2) == [2]
    assert burza.winning_marks(TREE, k=2) == [4, 3]
    assert burza.winning_marks(TREE, k=3) == []
    assert burza.winning_marks(TREE, k=1) is None
    assert burza.escape_route(TREE, 2, [2, 5]) == [1, 4, 6]
    assert burza.escape_route(tree=LETTERED, k=2, marks=["d", "c"], root="a") is None
    for wins in (burza.daniel_wins, burza.plain_wins, brute_force.daniel_wins):
        assert [wins(tree=LETTERED, k=k, root="a") for k in (1, 2, 3)] == [False, True, True]


def test_the_steps():
    pruned = burza.prune(tree=TREE, k=2, root=1)
    assert (pruned.levels, pruned.children[4]) == ([[1], [2, 4], [3, 5, 6]], [5, 6])
    rounds = burza.greedy(pruned=pruned)
    assert rounds == [(5, 2, 3, 4), (1, 1, 1, 3)] and burza.greedy_wins(rounds=rounds)
    assert burza.intervals(pruned=pruned)[0] == {2: range(1), 4: range(1, 3)}
    jumps = burza.jump_table(pruned=pruned)
    assert jumps == [[1, 3, 3, 3], [1, 2, 3, 3]]
    assert burza.cover_table(jumps=jumps) == [0, 1, 1, 3]


def test_the_steps_check_their_input_and_their_limit():
    with pytest.raises(ValueError, match="k must be at least 1"):
        burza.prune(TREE, 0)
    with pytest.raises(ValueError, match="lies on a cycle"):
        burza.prune(nx.cycle_graph(3), 1)
    path = trees.spider(1, 23)
    assert len(burza.jump_table(burza.prune(path, 22))) == 22
    with pytest.raises(ValueError, match="is 23, but the limit is 22"):
        burza.jump_table(burza.prune(path, 23))
    assert burza.plain_wins(path, 24)  # no vertex has depth k


def test_brute_force_and_the_mistakes():
    assert list(brute_force.winning_lists(TREE, 2)) == [(4, 3)]
    assert brute_force.longest_game(TREE, [4, 3]) == 1
    assert [mistake(TREE, 3) for mistake in mistakes("burza").values()] == [True] * 7


def test_the_trees():
    made = [trees.spider(3, 2), trees.forks(3), trees.greedy_trap(3), trees.comb(3)]
    made += [trees.planted(20, 3, Random(0)), *trees.rooted_trees(3)]
    assert [len(tree) for tree in made] == [7, 13, 15, 15, 20, 3, 3]
    assert burza.winning_marks(*trees.examples()["Running example"]) == [3, 5, 15]


def test_the_figures():
    assert "block all 3 routes" in figures.fan(TREE, 2).description
    assert "3 of 3 leaves covered" in figures.cover(TREE, 2).description
    assert "escapes to vertex f" in figures.play(LETTERED, 2, ["b", "e"], root="a").description


@pytest.mark.parametrize("name", ["be_daniel", "be_stjepan", "step_greedy", "cover_leaves"])
def test_the_explorers(name):
    make = getattr(explorers, name)
    assert make(own=(TREE, 2)).state.pruned.levels[1] == [2, 4]
    assert make(own=(LETTERED, 2, "a")).state.pruned.levels[1] == ["b", "d"]
