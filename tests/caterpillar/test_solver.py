import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from math import perm

import networkx as nx
import pytest
from hypothesis import given

from editorial_lib import caterpillar
from editorial_lib.caterpillar import brute_force, kernel, mistakes, plain, solver
from editorial_lib.caterpillar.problem import spider, to_rows, windmill
from editorial_lib.caterpillar.tables import Tables
from editorial_lib.inputs import InputError, TooLargeError
from tests.caterpillar.strategies import edge_set, graphs, trees

METHODS = (
    caterpillar.count,
    plain.by_leaf_sets,
    plain.by_ordered_leaves,
    lambda graph: Tables(graph).total,
)


def literal_caterpillars(graph):
    return [t for t in brute_force.spanning_trees(graph) if brute_force.is_caterpillar(t)]


def complete_split(n):
    """K_n by inclusion and exclusion on the two ends of the core."""
    return {1: n} | {
        p: perm(n, p) * (p ** (n - p) - 2 * (p - 1) ** (n - p) + (p - 2) ** (n - p)) // 2
        for p in range(2, n - 1)
    }


def test_every_method_matches_brute_force_on_the_small_shapes():
    for graph in nx.graph_atlas_g()[1:]:
        if len(graph) <= 5 or graph.number_of_edges() <= 8:
            truth = brute_force.count(graph)
            assert [method(graph) for method in METHODS] == [truth] * len(METHODS)


@given(graphs(7, 7))
def test_count_and_split_match_brute_force(graph):
    lengths = Counter(sum(d >= 2 for _, d in t.degree) for t in literal_caterpillars(graph))
    assert caterpillar.count_by_core_length(graph) == lengths
    assert caterpillar.count(graph) == lengths.total()


@given(graphs(8, 10))
def test_kernel_matches_the_plain_recurrence(graph):
    assert caterpillar.count(graph) == plain.by_ordered_leaves(graph) == Tables(graph).total


@given(graphs())
def test_labels_weights_and_rows_change_nothing(graph):
    renamed = nx.relabel_nodes(graph, {v: ("v", -v) if v % 2 else str(v) for v in graph})
    nx.set_edge_attributes(renamed, 2.5, "weight")
    forms = (renamed, nx.MultiGraph(graph), to_rows(graph))
    assert {caterpillar.count(form) for form in forms} == {caterpillar.count(graph)}


@pytest.mark.parametrize(
    ("n", "published"),
    [
        (16, 10916525199478336),
        (17, 327220530559545713),
        (18, 10385328804324011136),
        (19, 347921328910693707955),
        (20, 12269256633867840769360),
    ],
)
def test_complete_graphs_match_a245012(n, published):
    found = caterpillar.count(nx.complete_graph(n))
    assert type(found) is int
    assert found == published == sum(complete_split(n).values())


def test_an_irregular_count_past_int64():
    # Each tree has n - 1 of the n(n - 1)/2 edges, so by symmetry 2/n of them use a given edge.
    graph = nx.complete_graph(19)
    graph.remove_edge(3, 11)
    assert 19 * caterpillar.count(graph) == 17 * sum(complete_split(19).values())


@pytest.mark.parametrize("layer", range(1, 9))
def test_the_change_to_python_integers_can_happen_at_any_layer(monkeypatch, layer):
    graph = nx.gnp_random_graph(9, 0.6, seed=layer)
    monkeypatch.setattr(kernel, "LARGEST_INT64_LAYER", layer)
    assert caterpillar.count(graph) == plain.by_ordered_leaves(graph)


def test_the_int64_layers_are_within_cayleys_bound():
    k = kernel.LARGEST_INT64_LAYER
    assert k ** (k - 2) < 2**63
    tables = Tables(nx.complete_graph(12))
    assert all(tables.partial_recipes(range(k), 0) <= k ** (k - 2) for k in range(2, 13))


def test_only_long_counts_show_progress(monkeypatch):
    bars = []

    @contextmanager
    def recorded(label, total):
        steps = []
        bars.append((total, steps))
        yield steps.append

    monkeypatch.setattr(solver, "progress", recorded)
    caterpillar.count(nx.cycle_graph(16))
    assert not bars
    assert caterpillar.count(nx.cycle_graph(19)) == 19
    [(total, steps)] = bars
    assert sum(steps) == total


def test_split_and_sample_at_contest_size():
    assert caterpillar.count_by_core_length(nx.complete_graph(16)) == complete_split(16)
    graph = nx.relabel_nodes(nx.gnp_random_graph(16, 0.6, seed=3), lambda v: f"v{v}")
    for tree in caterpillar.sample(graph, 20, seed=5):
        assert set(tree) == set(graph) and edge_set(tree) <= edge_set(graph)
        assert nx.is_tree(tree) and brute_force.is_caterpillar(tree)


@pytest.mark.parametrize(
    "graph",
    [*map(nx.complete_graph, (1, 2, 3, 5)), windmill(), nx.wheel_graph(7), nx.ladder_graph(4)],
)
def test_every_caterpillar_has_exactly_two_numbers(graph):
    tables = Tables(graph)
    drawn = (caterpillar.tree_of(tables.numbered_recipe(i)) for i in range(2 * tables.total))
    assert Counter(map(edge_set, drawn)) == {edge_set(t): 2 for t in literal_caterpillars(graph)}


def test_a_sample_is_uniform():
    seen = Counter(map(edge_set, caterpillar.sample(windmill(), 3800, seed=1)))
    assert len(seen) == 19
    # Chi-squared with 18 degrees of freedom exceeds 42.3 once in a thousand times.
    assert sum((times - 200) ** 2 / 200 for times in seen.values()) < 42.3


def test_the_seed_decides_the_sample():
    def drawn(seed):
        return [edge_set(t) for t in caterpillar.sample(nx.complete_graph(8), 3, seed=seed)]

    assert drawn(1) == drawn(1) != drawn(2)


@given(graphs(3, 6))
def test_the_partial_recipes_that_use_every_vertex_and_are_not_bare_are_the_recipes(graph):
    tables = Tables(graph)
    finished = [
        tables.partial_recipe(graph, v, rank)
        for v in graph
        for rank in range(tables.bare_recipes(graph, v), tables.partial_recipes(graph, v))
    ]
    assert sorted(finished) == sorted(caterpillar.recipes(graph, with_stars=True))


@given(trees())
def test_a_tree_has_a_path_for_a_core_or_three_legs(tree):
    core, legs = caterpillar.core(tree), caterpillar.three_legs(tree)
    assert set(core) == {v for v in tree if tree.degree(v) >= 2}
    assert caterpillar.is_caterpillar(tree) == brute_force.is_caterpillar(tree) == (legs is None)
    if legs:
        assert all(nx.is_simple_path(tree, leg) for leg in legs)
        assert len({leg[0] for leg in legs}) == 1 and len({v for leg in legs for v in leg}) == 7
    elif core:
        assert nx.is_simple_path(tree, core)
        assert nx.diameter(tree) + 1 == len(core) + 2


@given(graphs(1, 6))
def test_the_determinant_counts_all_spanning_trees(graph):
    assert mistakes.all_spanning_trees(graph) == len(list(brute_force.spanning_trees(graph)))


@pytest.mark.parametrize(
    ("method", "n", "limit"),
    [
        (caterpillar.count, 21, "20"),
        (caterpillar.count, 34, "20"),
        (caterpillar.count_by_core_length, 17, "16"),
        (caterpillar.sample, 17, "16"),
        (caterpillar.recipes, 9, "8"),
        (plain.by_leaf_sets, 15, "14"),
        (plain.by_ordered_leaves, 17, "16"),
        (brute_force.count, 8, "200,000"),
    ],
)
def test_limits(method, n, limit):
    with pytest.raises(TooLargeError, match=f"the limit is {limit}$"):
        method(nx.complete_graph(n))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: caterpillar.sample(spider(2, 2, 2)), "no caterpillar spanning tree"),
        (lambda: caterpillar.sample(["NN", "NN"]), "no caterpillar spanning tree"),
        (lambda: caterpillar.sample(windmill(), 2.5), "sample size must be a whole number"),
        (lambda: caterpillar.sample(windmill(), 10**9), "the limit is 10,000"),
        (lambda: caterpillar.sample(windmill(), seed="x"), "seed must be a whole number"),
        (lambda: Tables(windmill()).numbered_recipe(38), "no recipe with that number"),
        (lambda: Tables(windmill()).numbered_recipe(-1), "no recipe with that number"),
        (lambda: Tables(windmill()).partial_recipes([0, 9], 0), "no vertex 9"),
        (lambda: caterpillar.core(windmill()), "not a tree: it has the cycle 0-1-2-0"),
        (lambda: caterpillar.core(["NN", "NN"]), "not a tree: no path joins 0 to 1"),
    ],
)
def test_bad_requests(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_the_solver_loads_no_drawing_code():
    script = "import sys, editorial_lib.caterpillar.contest; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"matplotlib", "ipywidgets", "IPython"} & set(loaded)
