"""The contest's text format, and the edge lists that are quicker to type into an explorer."""

import re
from itertools import groupby, pairwise

import networkx as nx

from editorial_lib.caterpillar.problem import (
    MAX_VERTICES,
    Graph,
    GraphLike,
    as_graph,
    from_rows,
    to_rows,
)
from editorial_lib.inputs import InputError, quote, require_at_most
from editorial_lib.inputs.text import Piece, array, is_array, lines, words

_NAME = r"[0-9A-Za-z]{1,2}"  # as much as fits inside a drawn vertex


def read(text: str) -> Graph:
    r"""The graph written as n and then n rows of Y and N, or as a TopCoder array of rows.

    >>> list(read("3\nNYN\nYNY\nNYN").edges) == list(read('{"nyn", "yny", "nyn"}').edges)
    True
    """
    rows = array(text) if is_array(text) else _counted_rows(words(text))
    require_at_most(len(rows), MAX_VERTICES, "the number of vertices")
    return as_graph(from_rows([row.text for row in rows], [row.line for row in rows]))


def _counted_rows(words: list[Piece]) -> list[Piece]:
    if not words:
        raise InputError("the input is empty: expected the number of vertices, then the rows")
    header, *rows = words
    n = header.number("the number of vertices", minimum=1)
    require_at_most(n, MAX_VERTICES, f"line {header.line}: the number of vertices")
    if rows and rows[0].line == header.line and not rows[0].text.isalpha():
        raise header.error(f"unexpected {quote(rows[0].text)} after the number of vertices")
    if any(len(row.text) != n for row in rows):  # spaces inside a row: take each line as one
        by_line = groupby(rows, key=lambda word: word.line)
        rows = [Piece("".join(word.text for word in group), line) for line, group in by_line]
    if len(rows) < n:
        raise words[-1].error(f"the input ends after {len(rows)} of its {n} rows")
    if len(rows) > n:
        raise rows[n].error(f"unexpected {quote(rows[n].text)}: n is {n}, so the rows have ended")
    return rows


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
    if is_array(text) or re.match(r"\ufeff?\s*[0-9]+\s+[YNyn][^-]*\Z", text):
        return read(text)
    typed: Graph = nx.Graph()
    for line in lines(text):
        joined = "-".join(part.strip() for part in re.split("[-–]", line.text))
        for item in re.findall(r"[^\s,;]+", joined):
            _add_item(typed, Piece(item, line.line))
    graph: Graph = nx.empty_graph(sorted(typed, key=lambda v: (isinstance(v, str), v)))
    graph.add_edges_from(typed.edges)
    return as_graph(graph)


def _add_item(graph: Graph, item: Piece) -> None:
    if not re.fullmatch(rf"{_NAME}(-{_NAME})+|\({_NAME}\)", item.text):
        raise item.error(
            f"cannot read {quote(item.text)}: write an edge as 0-1 and a lone vertex as (2), "
            "with names of one or two letters or digits"
        )
    path = [int(name) if name.isdigit() else name for name in re.findall(_NAME, item.text)]
    graph.add_nodes_from(path)
    for u, v in pairwise(path):
        if u == v:
            raise item.error(f"{u}-{v} is a self-loop")
        if graph.has_edge(u, v):
            raise item.error(f"the edge {u}-{v} is given twice")
        graph.add_edge(u, v)


def write_typed(graph: Graph) -> str:
    """The graph as `read_typed` takes it. If its labels cannot be typed, it is numbered from 0.

    >>> write_typed(nx.Graph({"a": ["b"], "c": []})), write_typed(nx.grid_2d_graph(1, 3))
    ('a-b (c)', '0-1 1-2')
    """
    names = {str(v).lstrip("0") or "0" for v in graph}
    if len(names) < len(graph) or not all(re.fullmatch(_NAME, str(v)) for v in graph):
        graph = nx.convert_node_labels_to_integers(graph)
    return " ".join([f"{u}-{v}" for u, v in graph.edges] + [f"({v})" for v in nx.isolates(graph)])
