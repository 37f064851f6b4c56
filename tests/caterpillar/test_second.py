"""Crowns: the solution against the definition, and the judge against tempting solutions."""

from dataclasses import replace
from itertools import combinations
from math import prod

import networkx as nx
import pytest
from hypothesis import given

from editorial_lib.caterpillar.problem import windmill
from editorial_lib.caterpillar.second import PROBLEM, count_crowns
from editorial_lib.judge import Verdict, judge
from tests.caterpillar.strategies import graphs


def is_crown(graph):
    """For a graph with as many edges as vertices: peeling its leaves once leaves a cycle."""
    inner = graph.subgraph(v for v in graph if len(graph[v]) > 1)
    return nx.is_connected(graph) and all(len(inner[v]) == 2 for v in inner)


def by_edge_sets(graph, test=is_crown):
    subgraphs = map(nx.Graph, combinations(graph.edges, len(graph)))
    return sum(len(chosen) == len(graph) and test(chosen) for chosen in subgraphs)


def by_cycles(graph, weight=lambda cycle: 1, cycles=nx.simple_cycles):
    return sum(
        weight(cycle) * prod(sum(v in cycle for v in graph[u]) for u in graph if u not in cycle)
        for cycle in cycles(graph)
    )


WRONG = {
    "both directions": lambda g: by_cycles(g, lambda cycle: 2),
    "every start": lambda g: by_cycles(g, len),
    "always starting at vertex 0": lambda g: by_cycles(g, lambda cycle: 0 in cycle),
    "a leaf is needed": lambda g: by_cycles(g, lambda cycle: len(cycle) < len(g)),
    "an edge is a cycle": lambda g: by_cycles(g.to_directed()) // 2,
    "no chords": lambda g: by_cycles(g, cycles=nx.chordless_cycles),
    "any graph with one cycle": lambda g: by_edge_sets(g, nx.is_connected),
}


@given(graphs(1, 6))
def test_it_matches_brute_force(graph):
    assert count_crowns(graph) == by_edge_sets(graph)


def test_known_counts():
    complete = [count_crowns(nx.complete_graph(n)) for n in range(3, 9)]
    assert complete == [1, 15, 162, 1680, 18735, 234528]
    assert count_crowns(windmill()) == by_edge_sets(windmill()) == 3


@pytest.mark.parametrize("name", WRONG)
def test_a_tempting_solution_fails_on_a_small_graph(name):
    report = judge(PROBLEM, WRONG[name])
    assert report.verdict is Verdict.WRONG and len(report.instance) <= 5


def test_listing_the_cycles_is_right_but_too_slow():
    assert judge(PROBLEM, by_cycles, contest_size=False).passed
    densest = replace(PROBLEM, cases=lambda rng: list(PROBLEM.cases(rng))[-1:])
    assert judge(densest, by_cycles).verdict is Verdict.SLOW
