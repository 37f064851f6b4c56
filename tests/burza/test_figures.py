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
        lambda: figures.live_forest(TREE, K),
        lambda: figures.staircase(5),
        lambda: figures.peeling([(4, 9), (6, 6), (12, 3)]),
        lambda: figures.peeling([(5, 4), (4, 3)], "Rectangles"),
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


@pytest.mark.parametrize(
    ("draw", "arguments", "cause"),
    [
        (figures.storyboard, (TREE, K, []), "at least one mark"),
        (figures.lifting, (TREE, K, []), "nothing to lift"),
        (figures.gallery, ("None", {}), "at least 1"),
        (figures.board, (trees.spider(10_000, 1), 1), "limit is 10,000"),
        (figures.peeling, ([],), "at least 1"),
        (figures.peeling, ([4, 9],), "expected pairs"),
        (figures.peeling, ([(0, 9)],), "at least 1"),
        (figures.peeling, ([(4, 10**9)],), "limit is 15"),
        *(
            (draw, (size,), cause)
            for draw in (figures.hard_cases, figures.staircase)
            for size, cause in ((1, "at least"), (2.5, "whole number"), (10**9, "the limit is"))
        ),
    ],
)
def test_bad_arguments_get_a_sentence(draw, arguments, cause):
    with pytest.raises(InputError, match=cause):
        draw(*arguments)


@pytest.mark.parametrize(
    ("draw", "least", "most"),
    [
        (figures.hard_cases, 100, 2500),
        (figures.staircase, 2, 12),
        (figures.peeling, [(1, 1)], [(15, 15), (1, 1), (1, 15)]),
    ],
)
def test_the_sizes_at_the_limits_can_be_drawn(draw, least, most):
    assert_legible(draw(least))
    assert_legible(draw(most))


def test_a_storyboard_ends_when_the_coin_is_stuck():
    picture = figures.storyboard(trees.spider(2, 3), 3, [2, 6, 7])
    assert picture.description == (
        "Daniel marks 2, 6. The coin may be on the root; then 5; then it is stuck."
    )


def test_the_live_forest_needs_a_second_round():
    assert figures.live_forest(TREE, K).description.endswith("14 − 6 − 2 = 6.")
    with pytest.raises(InputError, match="nothing is live after the first round"):
        figures.live_forest(trees.spider(1, 3), 3)
