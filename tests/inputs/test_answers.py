from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import count

import networkx as nx
import numpy as np
import pytest

from editorial_lib.inputs import InputError, TooLargeError, answers, graphs


class Symbolic:
    """Like sympy's Float: it does arithmetic, has no __index__, and equals no int."""

    def __init__(self, value):
        self.value = value

    def __int__(self):
        return int(self.value)

    def __abs__(self):
        return abs(self.value)

    def __sub__(self, other):
        return self.value - other


@pytest.mark.parametrize(
    "value",
    [
        *(15967.0, Fraction(31934, 2), Decimal("15967.00"), Symbolic(15967.0)),
        *(np.int16(15967), np.float32(15967), np.array(15967), np.array(15967.0)),
        *("15967", " 15,967 ", "15 967", "15_967", "15967.0"),
    ],
)
def test_every_exact_number_is_a_python_int(value):
    read = answers.number(value, "the count")
    assert (read, type(read)) == (15967, int)


def test_a_huge_exact_number_loses_nothing():
    assert answers.number(Fraction(10**40 + 1), "n") == 10**40 + 1
    assert answers.number(2.0**53 - 1, "n") == 2**53 - 1


@pytest.mark.parametrize(
    "value", [2.0**53, 2.0**53 + 2, -1e300, np.float32(2**24), Decimal("1e40")]
)
def test_a_float_that_may_have_been_rounded_is_told_the_cure(value):
    with pytest.raises(InputError, match=r"may have been rounded; .* with // in place of /"):
        answers.number(value, "n", minimum=None)


@pytest.mark.parametrize(
    "value",
    [
        *(2.5, Fraction(1, 2), Symbolic(2.5), float("nan"), float("inf"), Decimal("1e999999999")),
        *(True, np.True_, None, 1j, b"5", [5], np.array([5]), "1,5", "15.000", "9" * 5000),
    ],
    ids=lambda value: repr(value)[:12],
)
def test_other_values_are_not_numbers(value):
    with pytest.raises(InputError, match="n must be a whole number"):
        answers.number(value, "n")


@pytest.mark.parametrize(
    ("value", "advice"),
    [((15, 967), "leave them out"), (0.1 * 3 * 10, "use round"), (..., "yet to be filled in")],
)
def test_a_near_miss_is_explained(value, advice):
    with pytest.raises(InputError, match=advice):
        answers.number(value, "n")


@pytest.mark.parametrize(
    "value",
    [(1, 2), np.array([1.0, 2]), range(1, 3), iter([1, 2]), "1 2", "1,2", "{1, 2}", "(1, 2)"],
    ids=lambda value: type(value).__name__,
)
def test_sequences(value):
    assert [answers.number(item, "it") for item in answers.sequence(value, "them")] == [1, 2]


def test_a_sequence_has_an_order_and_an_end():
    with pytest.raises(InputError, match="a set has no order"):
        answers.sequence({1, 2}, "them")
    with pytest.raises(TooLargeError):
        answers.sequence(count(), "them")


@pytest.mark.parametrize("value", [[2, 1], Counter([0, 1, 0]), '{"1": 1, "0": 2}'])
def test_tables(value):
    assert answers.table(value, "the table") == {0: 2, 1: 1}


PATH = nx.path_graph(3)


@pytest.mark.parametrize(
    "value",
    [
        *(PATH, PATH.edges, PATH.edges(data=True), PATH.adj, np.array(PATH.edges)),
        *(nx.to_numpy_array(PATH), nx.to_numpy_array(PATH, dtype=bool), ["NYN", "YNY", "NYN"]),
        *([(0, 1), (1, 2)], {(0, 1), (2, 1)}, [{0, 1}, {1, 2}], ["0-1", "1-2"], "0-1-2"),
        *({1: {0, 2}}, {0: 1, 2: 1}, '{"0": [1], "1": [0, 2]}', "nx.Graph([(0, 1), (1, 2)])"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_graphs(value):
    assert nx.to_dict_of_dicts(graphs.graph(value), edge_data=1) == {
        0: {1: 1},
        1: {0: 1, 2: 1},
        2: {1: 1},
    }


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ([[1], [0, 2], [1]], "give lists of neighbours in a dict"),
        ([[0, 1], [0, 0]], "must be symmetric"),
        (2 * nx.to_numpy_array(PATH), "only 0 and 1"),
        ([0, 1], "an edge is a pair of vertices"),
        ([(0, 1.5)], "a vertex is a whole number or a name"),
        (7, "expected a networkx graph, a list of edges"),
    ],
)
def test_a_doubtful_graph_is_explained(value, cause):
    with pytest.raises(InputError, match=cause):
        graphs.graph(value)
