import networkx as nx
import numpy as np
import pytest

from editorial_lib.caterpillar import count, exercises, mistakes
from editorial_lib.caterpillar.contest import PROBLEM
from editorial_lib.caterpillar.problem import spider, to_rows, windmill
from editorial_lib.inputs import InputError
from editorial_lib.judge import judge
from tests.problems import mistakes as mistakes_of

MISTAKES = mistakes_of("caterpillar")

SMALLEST_FAILURE = {
    "all_spanning_trees": (7, 6),
    "no_halving": (4, 3),
    "no_bare_core_vertices": (5, 4),
    "leaves_in_any_order": (5, 4),
}


def test_the_solver_passes():
    assert judge(PROBLEM, count).passed


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_shrinks_to_its_smallest_failure(name):
    report = judge(PROBLEM, MISTAKES[name], contest_size=False)
    assert PROBLEM.size(report.instance) == SMALLEST_FAILURE[name]


@pytest.mark.parametrize("name", MISTAKES)
def test_no_smaller_graph_breaks_the_mistake(name):
    for rows in PROBLEM.tiny():
        if PROBLEM.size(rows) < SMALLEST_FAILURE[name]:
            assert MISTAKES[name](rows) == count(rows)


def test_an_overflow_is_named_and_shrunk():
    report = judge(PROBLEM, lambda graph: count(graph) % 2**32, contest_size=False)
    assert len(report.instance) == 12 and 2**32 <= count(report.instance) < 2**33
    assert "32-bit overflow" in str(report)


@pytest.mark.parametrize("rows", [("N",), ("NNY", "NNY", "YYN"), to_rows(windmill())])
def test_written_arguments_paste_back(rows):
    pasted, [given] = eval(PROBLEM.source(rows)), PROBLEM.arguments(rows)
    assert list(nx.to_dict_of_lists(pasted).items()) == list(nx.to_dict_of_lists(given).items())


def test_answers():
    assert PROBLEM.returned(np.int64(19), 19) == PROBLEM.printed(" 19\r\n", 19) == 19
    assert PROBLEM.returned(38 / 2, 19) == 19
    for value in (None, 19.5, "nineteen", True):
        with pytest.raises(InputError, match=r"must be a whole number|returned None"):
            PROBLEM.returned(value, 19)
    for output in ("", "19 19", "1.9e1"):
        with pytest.raises(InputError, match=r"whole number|expected one value"):
            PROBLEM.printed(output, 19)


@pytest.mark.parametrize(
    ("check", "answer", "reason"),
    [
        (exercises.windmill_count, 27, "all spanning trees"),
        (exercises.windmill_count, 8, "not caterpillars"),
        (exercises.windmill_count, 18, "too few"),
        (exercises.windmill_count, 19.5, "whole number"),
        (exercises.break_all_spanning_trees, spider(2, 2, 2), "at least one spanning tree"),
        (exercises.break_all_spanning_trees, windmill(), "you used 9 edges"),
        (exercises.break_all_spanning_trees, "0-1 (2)", "answers 0 on your graph"),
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


def test_unordered_leaves_count_each_order():
    assert mistakes.leaves_in_any_order(spider(2, 1, 1, 1)) == 6
