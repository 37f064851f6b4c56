"""The contest's text format, and the other ways to give a graph to an explorer or an exercise."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from math import isqrt
from typing import Any

import networkx as nx
import numpy as np

from editorial_lib.caterpillar.problem import (
    MAX_VERTICES,
    Graph,
    GraphLike,
    Vertex,
    as_graph,
    from_rows,
    to_rows,
)
from editorial_lib.inputs import InputError, answers, graphs, pasted, quote, require_at_most
from editorial_lib.inputs.text import Token, array, is_array, words

_NAME = r"[0-9A-Za-z]{1,2}"  # as much as fits inside a drawn vertex
_LETTERS = r"\ufeff?\s*[YNyn][YNyn\s]*"


def read(text: str) -> Graph:
    r"""The graph written as n and n rows of Y and N, as the rows alone, or as Python writes it.

    >>> list(read("3\nNYN\nYNY\nNYN").edges) == list(read('{"nyn", "yny", "nyn"}').edges)
    True
    """
    if pasted.is_code(text):
        return read_any(pasted.read(text, ["graph"]))
    if is_array(text):
        rows = array(text)
    elif re.fullmatch(_LETTERS, text):
        letters = words(text)
        rows = _rows(letters, _side(letters))
    else:
        rows = _counted_rows(words(text))
    require_at_most(len(rows), MAX_VERTICES, "the number of vertices")
    return as_graph(from_rows([row.text for row in rows], [row.line for row in rows]))


def _counted_rows(words: list[Token]) -> list[Token]:
    if not words:
        raise InputError("the input is empty: expected the number of vertices, then the rows")
    header, *rows = words
    n = header.number("the number of vertices", minimum=1)
    require_at_most(n, MAX_VERTICES, f"line {header.line}: the number of vertices")
    if rows and rows[0].line == header.line and not rows[0].text.isalpha():
        raise header.error(f"unexpected {quote(rows[0].text)} after the number of vertices")
    rows = _rows(rows, n)
    if len(rows) < n:
        raise words[-1].error(f"the input ends after {len(rows)} of its {n} rows")
    if len(rows) > n:
        raise rows[n].error(f"unexpected {quote(rows[n].text)}: n is {n}, so the rows have ended")
    return rows


def _side(letters: list[Token]) -> int:
    """The n of a square matrix with this many letters, rounded down."""
    return isqrt(sum(len(word.text) for word in letters))


def _rows(letters: list[Token], n: int) -> list[Token]:
    """Each word is a row; or else each line is; or else one line holds them all."""
    if all(len(word.text) == n for word in letters):
        return letters
    by_line = groupby(letters, key=lambda word: word.line)
    rows = [Token("".join(word.text for word in group), line) for line, group in by_line]
    if len(rows) != 1:
        return rows
    text, line = rows[0]
    if len(letters) == len(text) or (len(letters) == 1 and len(text) == n * n):
        return [Token(text[i : i + n], line) for i in range(0, len(text), n)]
    return letters  # rows of the wrong length, which the caller will name


def write(graph: GraphLike) -> str:
    r"""The graph in the contest's text format.

    >>> write(nx.path_graph(2))
    '2\nNY\nYN\n'
    """
    rows = to_rows(as_graph(graph))
    return "\n".join([str(len(rows)), *rows]) + "\n"


def read_typed(text: str) -> Graph:
    """A graph typed as edges `0-1`, paths `0-1-2` and lone vertices `(3)`, or as `read` takes it.

    >>> graph = read_typed("b-a-c, (d)")
    >>> list(graph), list(graph.edges)
    (['a', 'b', 'c', 'd'], [('a', 'b'), ('a', 'c')])
    """
    if pasted.is_code(text) and not graphs.starts_with_lone_vertex(text):
        return read_typed(write_typed(read(text)))
    if is_array(text) or re.fullmatch(rf"{_LETTERS}|\ufeff?\s*[0-9]+\s+[YNyn][^-]*", text):
        return read(text)
    typed = graphs.typed(text)
    for v in typed:
        if not re.fullmatch(_NAME, str(v)):
            raise InputError(f"a vertex's name is one or two letters or digits, not {quote(v)}")
    graph: Graph = nx.empty_graph(sorted(typed, key=lambda v: (isinstance(v, str), v)))
    graph.add_edges_from(typed.edges)
    return as_graph(graph)


def read_any(value: Any) -> Graph:
    """A graph given as text, as Y/N rows, or in any other form that `graphs.graph` takes.

    >>> list(read_any([(0, 1), (1, 2)]).edges) == list(read_any(["NYN", "YNY", "NYN"]).edges)
    True
    """
    if isinstance(value, str):
        return read_typed(value)
    if isinstance(value, Sequence | Iterator | np.ndarray):
        value = answers.sequence(value, "the graph")
        if all(isinstance(row, str) and "-" not in row for row in value):
            return as_graph(value)
    return as_graph(graphs.graph(value))


def write_typed(graph: Graph) -> str:
    """The graph as `read_typed` takes it. If its labels cannot be typed, it is numbered from 0.

    >>> write_typed(nx.Graph({"a": ["b"], "c": []})), write_typed(nx.grid_2d_graph(1, 3))
    ('a-b (c)', '0-1 1-2')
    """
    names = {str(v).lstrip("0") or "0" for v in graph}
    if len(names) < len(graph) or not all(re.fullmatch(_NAME, str(v)) for v in graph):
        graph = nx.convert_node_labels_to_integers(graph)
    edges = [f"{u}-{v}" for u, v in _edges(graph)]
    return " ".join(edges + [f"({v})" for v in nx.isolates(graph)])


def write_python(graph: Graph) -> str:
    """Source that makes the graph. A list of edges would lose any lone vertex.

    >>> write_python(nx.path_graph(3)), write_python(read_typed("a-b (c)"))
    ('nx.Graph([(0, 1), (1, 2)])', "nx.Graph({'a': ['b'], 'b': ['a'], 'c': []})")
    """
    lone = nx.number_of_isolates(graph)
    return f"nx.Graph({nx.to_dict_of_lists(graph) if lone else _edges(graph)})"


def _edges(graph: Graph) -> list[tuple[Vertex, Vertex]]:
    """In the order of the vertices, so that the text does not depend on when each was added."""
    return [(u, v) for u, v in combinations(graph, 2) if v in graph[u]]
