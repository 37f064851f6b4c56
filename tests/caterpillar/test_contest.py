import networkx as nx
import numpy as np
import pytest

from editorial_lib.caterpillar import count, mistakes
from editorial_lib.caterpillar.contest import PROBLEM
from editorial_lib.caterpillar.problem import spider, to_rows, windmill
from editorial_lib.inputs import InputError
from editorial_lib.judge import judge
from tests.problems import mistakes as mistakes_of

MISTAKES = mistakes_of("caterpillar")

SMALLEST_FAILURE = {
    "all_spanning_trees": (7, 6),
    "no_halving": (4, 3),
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


def test_unordered_leaves_count_each_order():
    assert mistakes.leaves_in_any_order(spider(2, 1, 1, 1)) == 6


def test_counting_bare_lists_is_named_unless_not_halving_gives_the_same():
    assert "bare lists" in PROBLEM.explain(to_rows(nx.path_graph(3)), 1, 2)
    assert not PROBLEM.explain(to_rows(nx.path_graph(3)), 1, 3)
    assert not PROBLEM.explain(to_rows(nx.path_graph(4)), 1, 2)
