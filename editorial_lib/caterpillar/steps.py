"""The three pieces of the reader's solver, each as a problem for the judge."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

import networkx as nx

from editorial_lib.caterpillar.plain import (
    RowTable,
    Table,
    count_bare,
    count_from_recipes,
    make_row,
    members,
    neighbour_masks,
)
from editorial_lib.caterpillar.problem import spider, windmill
from editorial_lib.caterpillar.solver import count
from editorial_lib.caterpillar.text import write_python
from editorial_lib.caterpillar.trees import stars
from editorial_lib.judge import Problem

Arguments = tuple[Any, ...]


def _graphs_with_recipes(rng: Random) -> Iterator[Arguments]:
    small = [graph for graph in nx.graph_atlas_g()[1:53] if nx.is_connected(graph)]
    for graph in [*small, windmill(), spider(2, 2, 2), *map(nx.complete_graph, (7, 15, 16))]:
        yield graph, 2 * count(graph) - len(stars(graph)) if len(graph) > 2 else 2 * len(graph) - 2


def _write_count(instance: Arguments) -> str:
    graph, R = instance
    complete = len(stars(graph)) == len(graph)
    return f"nx.complete_graph({len(graph)}), {R}" if complete else f"{write_python(graph)}, {R}"


def _explain_count(instance: Arguments, expected: int, answer: int) -> str:
    graph, _ = instance
    if len(graph) <= 2:
        return "The theorem needs n ≥ 3. A smaller connected graph is itself one caterpillar."
    return f"Here s = {len(stars(graph))}: that many vertices have n - 1 neighbours."


def _states(rng: Random) -> Iterator[tuple[int, int, list[int], RowTable]]:
    """Some states of some small graphs, each with the graph's N and its true table W."""
    shapes = [nx.path_graph(3), nx.complete_graph(3), nx.diamond_graph(), windmill()]
    for graph in [*shapes, *(nx.gnp_random_graph(7, 0.7, seed=rng) for _ in range(3))]:
        N, W = neighbour_masks(graph), RowTable()
        for S in range(1, 1 << len(graph)):
            for v in members(S):
                W[S, v] = make_row(S, v, N, count_bare(S, v, N, _last_items(S, W)), W)
        for S, v in list(W) if len(graph) <= 4 else rng.sample(list(W), 15):
            yield S, v, N, W


def _one_fewer(S: int, W: RowTable) -> RowTable:
    """The part of W that a step may read, which is short enough to show in a verdict."""
    smaller = sorted(S - (1 << u) for u in members(S))
    return {state: W[state] for state in product(smaller, members(S)) if state in W}


def _last_items(S: int, W: RowTable) -> Table:
    return {state: row[-1] for state, row in _one_fewer(S, W).items()}


def _write_state(instance: Arguments) -> str:
    """The arguments, with every set in binary."""
    S, v, N, *bare, table = instance
    masks = ", ".join(map(bin, N))
    entries = ", ".join(f"({bin(T)}, {u}): {entry}" for (T, u), entry in table.items())
    return ", ".join([bin(S), str(v), f"[{masks}]", *map(str, bare), f"{{{entries}}}"])


def _explain_bare(instance: Arguments, expected: int, answer: int) -> str:
    S, v, N, _ = instance
    if S.bit_count() <= 2:
        return "Sets of one vertex, and of two, are the special cases of Lemma 3."
    before = list(members(S & N[v]))
    return f"The sum has a term for each neighbour of {v} in S, and those are {before}."


def _explain_row(instance: Arguments, expected: list[int], answer: object) -> str:
    S, v, N, *_ = instance
    if not isinstance(answer, list) or len(answer) != len(expected) or answer[0] != expected[0]:
        candidates = list(members(S & N[v]))
        return f"A row is a list: bare, then one item for each candidate, here {candidates}."
    return "Item j + 1 is item j, plus item j of the row for S without candidate j."


COUNT_FROM_RECIPES = Problem(
    count_from_recipes,
    _graphs_with_recipes,
    explain=_explain_count,
    size=lambda instance: len(instance[0]),
    write_arguments=_write_count,
)
COUNT_BARE = Problem(
    count_bare,
    lambda rng: ((S, v, N, _last_items(S, W)) for S, v, N, W in _states(rng)),
    explain=_explain_bare,
    write_arguments=_write_state,
)
MAKE_ROW = Problem(
    make_row,
    lambda rng: ((S, v, N, W[S, v][0], _one_fewer(S, W)) for S, v, N, W in _states(rng)),
    explain=_explain_row,
    write_arguments=_write_state,
)
