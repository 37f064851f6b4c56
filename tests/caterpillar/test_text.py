from contextlib import suppress

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editorial_lib.caterpillar import count, read, write
from editorial_lib.caterpillar.problem import as_graph, to_rows
from editorial_lib.caterpillar.text import read_typed, write_typed
from editorial_lib.inputs import InputError
from tests.caterpillar.strategies import graphs

PATH = ("NYN", "YNY", "NYN")


@pytest.mark.parametrize("reader", [read, read_typed])
@pytest.mark.parametrize(
    "text",
    [
        "3\nNYN\nYNY\nNYN\n",
        "\ufeff3\r\nNYN\r\nYNY\r\nNYN",
        "\n 3 \n\n\tnyn \nYnY\n\nNYN\n\n",
        "3 NYN YNY NYN",
        "3\nN Y N\nY\tN\tY\nNY N\n",
        '{"NYN", "YNY", "NYN"}',
        "3 N Y N Y N Y N Y N",
        "NYN\nYNY\nNYN",
        "N Y N\nY N Y\nN Y N",
        "NYN YNY NYN",
        '["NYN", "YNY", "NYN"]',
        "('NYN', 'YNY', 'NYN')",
        "[(0, 1), (1, 2)]",
        '{"0": [1], "1": [2]}',
        "array([[0, 1, 0],\n       [1, 0, 1],\n       [0, 1, 0]])",
        "count(graph=nx.Graph([('Ada', 'Bob'), ('Bob', 'Cy')]))",
        '\ufeff{"nyn",\r\n "yny",\r\n "nyn"}\r\n',
    ],
)
def test_untidy_text_gives_the_clean_graph(reader, text):
    assert to_rows(reader(text)) == PATH


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the input is empty"),
        ("{}", "at least one vertex"),
        ("0", "line 1: the number of vertices must be at least 1"),
        ("2.5\nNY\nYN", "line 1: the number of vertices must be a whole number"),
        ("NYN\nYNY", "line 1: row 0 has length 3, but the number of rows is 2"),
        ("2 N Y Y", "line 1: row 1 has length 1"),
        ("NYN", "line 1: row 0 has length 3, but the number of rows is 1"),
        ("3 NYN YN NYNN", "line 1: row 1 has length 2"),
        ("nx.path_graph(3)", "line 1: pasted code is not run"),
        ("2 1\nNY\nYN", "line 1: unexpected '1' after the number of vertices"),
        ("1000000000\nNY", "line 1: the number of vertices is 1,000,000,000, but the limit is 20"),
        ("{" + '"N",' * 34 + "}", "is 34, but the limit is 20"),
        ("3\nNYN\nYNY", "line 3: the input ends after 2 of its 3 rows"),
        ("2\nNY\nYN\n\n7", "line 5: unexpected '7'"),
        ("2\nNY\nYNN", "line 3: row 1 has length 3, but the number of rows is 2"),
        ("2\n01\n10", "line 2: row 0 may hold only Y and N, not '0'"),
        ("2\nNY\nYY", "line 3: row 1 has Y in column 1, which is a self-loop"),
        ("2\nNY\nNN", "line 3: row 1 has N in column 0, but row 0 has Y .* symmetric"),
        ('{"NY",\n"NN"}', "line 2: row 1 .* symmetric"),
        ('{"NY", "YN"', "line 1: this { is never closed"),
    ],
)
def test_bad_text(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    "text",
    ["0-1-2", "(1) 0-1-2", "(0, 1), (1, 2)", "2-1, 1-0", "\ufeff0 - 1;\r\n1\t–2 (0)", "00-1 1-2"],
)
def test_typed_edges(text):
    assert to_rows(read_typed(text)) == PATH


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at least one vertex"),
        ("0 1\n1 2", "line 1: cannot read '0': write an edge as 0-1"),
        ("0-1\n1-", "line 2: cannot read '1-'"),
        ("0-100", "one or two letters or digits"),
        ("0-1-1", "line 1: 1-1 is a self-loop"),
        ("0-1\n1-0", "line 2: the edge 1-0 is given twice"),
        ("-".join(map(str, range(21))), "the limit is 20"),
    ],
)
def test_bad_typed_edges(text, message):
    with pytest.raises(InputError, match=message):
        read_typed(text)


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        (nx.Graph(), "at least one vertex"),
        (nx.DiGraph([(0, 1), (1, 0)]), "directed"),
        (nx.Graph([(0, 1), ("a", "a")]), "vertex 'a' has a self-loop"),
        (nx.MultiGraph([(0, 1), (1, 0)]), "parallel edges between 0 and 1"),
        (["NY", "NN"], "^row 1 has N in column 0"),
        ([(0, 1), (1, 2)], r"for a list of edges, pass nx.Graph\(edges\)"),
        (np.zeros((2, 2)), "row 0 must be a string of Y and N"),
        ("NY YN", "expected a networkx graph or a list of Y/N rows"),
        (None, "expected a networkx graph"),
    ],
)
def test_bad_graphs(graph, message):
    with pytest.raises(InputError, match=message):
        count(graph)


def test_rows_may_be_a_numpy_array():
    assert count(np.array(PATH)) == 1


@given(graphs(1, 12))
def test_writing_then_reading_gives_the_graph_back(graph):
    assert to_rows(read(write(graph))) == to_rows(read_typed(write_typed(graph))) == to_rows(graph)


@pytest.mark.parametrize("labels", [[1, "1", 2], ["01", "1", "2"], ["Ada", "Bo", "Cy"], [-1, 0, 1]])
def test_awkward_labels_survive_being_typed(labels):
    assert to_rows(read_typed(write_typed(nx.path_graph(labels)))) == PATH


@settings(max_examples=300)
@given(st.text() | st.text('0123YNyn-(){}", \n', max_size=14))
def test_any_text_is_read_or_refused(text):
    for reader in (read, read_typed):
        with suppress(InputError):
            graph = reader(text)
            assert as_graph(graph) is graph
