import networkx as nx
import pytest

from editorial_lib.burza import Puzzle, figures, trees
from editorial_lib.burza.states import GreedyRun
from editorial_lib.inputs import InputError
from tests.pictures import assert_legible

TREE, K, _ = trees.examples()["Running example"]
EXTREMES = {
    "lone root": Puzzle(trees.spider(0, 0), 1),
    "star": Puzzle(trees.spider(399, 1), 1),
    "path": Puzzle(trees.spider(1, 399), 399),
    "path with small k": Puzzle(trees.spider(1, 399), 2),
    "too shallow": Puzzle(trees.spider(399, 1), 400),
    "binary": Puzzle(nx.balanced_tree(2, 7), 7, root=0),
    "forks": Puzzle(trees.forks(19), 19),
    "named": Puzzle(nx.relabel_nodes(TREE, lambda v: f"vertex number {v}"), 3, "vertex number 1"),
}


@pytest.mark.parametrize(
    "draw",
    [
        lambda: figures.board(TREE, K),
        lambda: figures.storyboard(TREE, K, [2, 6, 14]),
        lambda: figures.play(TREE, K, [1, 3, 3, 15]),
        lambda: figures.pruning(TREE, K),
        lambda: figures.lifting(TREE, K, [6, 9, 15]),
        lambda: figures.lattice(TREE, K),
        lambda: figures.lattice(trees.forks(2), 2),
        lambda: figures.gallery(
            "Two losing trees", {"a": EXTREMES["forks"], "b": EXTREMES["star"]}
        ),
        lambda: figures.staircase(5),
        lambda: figures.peeling([(4, 9), (6, 6), (12, 3)]),
        lambda: figures.am_gm(36),
        lambda: figures.squares(6),
        figures.blindfold,
        figures.hard_cases,
    ],
)
def test_the_lessons_figures(draw):
    assert_legible(draw())


@pytest.mark.parametrize("puzzle", EXTREMES.values(), ids=EXTREMES)
def test_extreme_shapes(puzzle):
    assert_legible(figures.verdict(puzzle))
    assert_legible(figures.cover(*puzzle))
    assert_legible(figures.greedy_round(GreedyRun(puzzle)))


@pytest.mark.parametrize("name", trees.examples())
def test_fans(name):
    assert_legible(figures.fan(*trees.examples()[name]))


@pytest.mark.parametrize("draw", [figures.fan, figures.lattice])
def test_pictures_of_leaves_need_leaves(draw):
    with pytest.raises(InputError, match="no vertex has depth 2"):
        draw(trees.spider(3, 1), 2)
