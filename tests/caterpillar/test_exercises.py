import networkx as nx
import pytest

from editorial_lib.caterpillar import exercises
from editorial_lib.caterpillar.problem import spider, windmill


@pytest.mark.parametrize(
    ("check", "answer", "reason"),
    [
        (exercises.windmill_count, 27, "all spanning trees"),
        (exercises.windmill_count, 8, "not caterpillars"),
        (exercises.windmill_count, 18, "too few"),
        (exercises.windmill_count, 19.5, "whole number"),
        (exercises.break_all_spanning_trees, spider(2, 2, 2), "at least one spanning tree"),
        (exercises.break_all_spanning_trees, windmill(), "you used 9 edges"),
        (exercises.break_all_spanning_trees, "0-1 (2)", "answers 0 on your input"),
        (exercises.break_all_spanning_trees, 7, "expected a networkx graph"),
        (exercises.complete_seven, 7**5 - 5040, "leaves 5,040 trees"),
        (exercises.path_readings, 4, "too few"),
        (exercises.break_two_at_once, nx.path_graph(4), "no_bare_core_vertices answers 1"),
        (exercises.break_two_at_once, nx.path_graph(6), "use at most 5"),
        (exercises.one_state, 9, "expected (B, D)"),
        (exercises.one_state, (6, 6), "B: right.\n  D: wrong; 6 is too few"),
        (exercises.break_any_order, spider(2, 1, 1, 1), "fewer than 6 vertices"),
        (exercises.complete_formula, lambda n: n ** (n - 2), "for n = 7 it gives 16807"),
        (exercises.whole_solver, 19, "give the function itself"),
    ],
)
def test_a_wrong_answer_is_explained(check, answer, reason):
    mark = check.mark(answer)
    assert mark.outcome == "wrong" and reason in mark.reason
