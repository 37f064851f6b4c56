"""The lesson's lemmas and numbers, and what each explorer says as it is pressed at random."""

import math
import re
from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import networkx as nx
import pytest

from editorial_lib.caterpillar import (
    brute_force,
    count,
    count_by_core_length,
    exercises,
    explorers,
    layouts,
    mistakes,
    plain,
    recipes,
    tree_of,
)
from editorial_lib.caterpillar.figures.parts import EDGE, LARGEST, Sketch
from editorial_lib.caterpillar.problem import EXAMPLES, MADE_UP_BARE, spider, windmill
from editorial_lib.caterpillar.states import MAX_PEELED, Peeling
from editorial_lib.caterpillar.tables import Tables
from editorial_lib.caterpillar.text import read_typed
from editorial_lib.caterpillar.trees import spell
from tests.caterpillar.strategies import edge_set
from tests.pictures import assert_legible

seeds = pytest.mark.parametrize("seed", range(6))


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def random_tree(n, rng):
    tree = nx.empty_graph(n)
    tree.add_edges_from((v, rng.randrange(v)) for v in range(1, n))
    return tree


def labels(explorer):
    picture = explorer._draw(explorer.state)
    assert_legible(picture)
    assert explorer.description.startswith(picture.lettering.labels[0].text)
    return [label.text for label in picture.lettering.labels]


def pasted(explorer):
    status = explorer.widget.children[-1].children[-1].value
    source = re.search(r"<code[^>]*>(.*)</code>", status)[1].replace("&#x27;", "'")
    return eval(source, {"nx": nx})


def edits(explorer, graph, rng, turns):
    """Press and undo at random. Yield the graph that the targets' names have promised."""
    past = []
    for _ in range(turns):
        if past and rng.random() < 0.2:
            explorer.controls["Undo"].click()
            graph = past.pop()
        else:
            name = rng.choice(explorer.targets)
            explorer.press(name)
            if not explorer.complaint:
                past.append(graph)
                graph = edited(graph.copy(), name)
        for shown in (pasted(explorer), read_typed(explorer.text.value)):
            assert (set(shown), edge_set(shown)) == (set(graph), edge_set(graph))
        yield graph


def edited(graph, name):
    if name.startswith("Give"):
        graph.add_edge(*numbers(name), min(set(range(99)) - set(graph)))
    elif name.startswith("Remove leaf"):
        graph.remove_node(*numbers(name))
    elif name.startswith("Remove the edge"):
        graph.remove_edge(*numbers(name))
    elif name.startswith("Add"):
        assert not graph.has_edge(*numbers(name))
        graph.add_edge(*numbers(name))
    return graph


def lists(graph, used):
    """Every list on these vertices that obeys rules 1 and 2, with one pair or more."""
    for p in range(1, len(used) + 1):
        for path in filter(lambda path: nx.is_path(graph, path), permutations(used, p)):
            rest = [u for u in used if u not in path]
            for owners in product(*([v for v in path if v in graph[u]] for u in rest)):
                owner = dict(zip(rest, owners, strict=True))
                yield tuple((v, tuple(u for u in rest if owner[u] == v)) for v in path)


@seeds
def test_peeling(seed):
    rng = Random(seed)
    start = random_tree(1 + 3 * seed, rng)
    explorer = explorers.peel_a_tree(own=start)
    explorer.controls["Show the evidence"].value = seed % 3 > 0
    for tree in edits(explorer, start, rng, 12):
        said, inner = explorer.description, [v for v in tree if tree.degree(v) >= 2]
        removable = {numbers(name)[0] for name in explorer.targets if name.startswith("Remove")}
        assert removable == {v for v in tree if tree.degree(v) == 1}
        assert labels(explorer).count("×") == len(removable)
        assert said.startswith("A caterpillar") == brute_force.is_caterpillar(tree)
        if said.startswith("A caterpillar"):
            assert numbers(said) == ([len(inner)] if inner else [])
        else:
            fork, *legs = numbers(said)
            assert legs[::3] == [fork] * 3 and len(set(legs)) == 7
            assert all(nx.is_path(tree, legs[i : i + 3]) for i in (0, 3, 6))


@seeds
def test_editing(seed):
    rng = Random(seed)
    start = spider(2, 2, 2) if seed < 2 else nx.gnm_random_graph(2 + seed, 2 + seed, seed=seed)
    explorer = explorers.edit_a_graph(own=start)
    for graph in edits(explorer, start, rng, 12):
        explorer.controls["Another sample"].click()
        said, trees = explorer.description, list(brute_force.spanning_trees(graph))
        good = filter(brute_force.is_caterpillar, trees)
        cores = [{v for v in tree if tree.degree(v) >= 2} for tree in good]
        total, everything, *drawn = numbers(said)
        assert (total, everything) == (len(cores), len(trees))
        assert ("not connected" in said) == (not nx.is_connected(graph))
        assert ("three legs" in said) == (len(trees) > len(cores) == 0)
        if cores:
            assert set(drawn) in cores and nx.is_path(graph, drawn)
            split = [str(x) for row in sorted(Counter(map(len, cores)).items()) for x in row]
            shown = labels(explorer)
            assert shown[shown.index("caterpillars") + 1 : -2] == split


@seeds
def test_readings(seed):
    rng = Random(seed)
    tree = random_tree(2 + seed, rng)
    explorer = explorers.read_a_tree(own=tree)
    for first, last in product((False, True), repeat=2):
        explorer.controls["First vertex owns a leaf"].value = first
        explorer.controls["Last vertex owns a leaf"].value = last
        truth = {
            spell(pairs)
            for pairs in lists(tree, list(tree))
            if (pairs[0][1] or not first) and (pairs[-1][1] or not last)
        }
        assert numbers(explorer.description)[0] == len(truth)
        for name in (rng.choice(explorer.targets) for _ in range(3 if truth else 0)):
            explorer.press(name)
            shown = labels(explorer)
            number, drawn = re.search(r"List (\d+) is (.*)\.", explorer.description).groups()
            assert numbers(name) in ([], [int(number)])
            assert shown[shown.index(f"{number}.") + 1] == drawn
            assert {text for text in shown if "→" in text} <= truth


@seeds
def test_states(seed):
    rng = Random(seed)
    graph = nx.gnp_random_graph(1 + seed, 0.75, seed=seed)
    explorer, used, end = explorers.open_a_state(own=graph), set(list(graph)[:5]), 0
    for _ in range(10):
        explorer.press(name := rng.choice(explorer.targets))
        (v,) = numbers(name)
        if name.startswith("End"):
            end = v
        elif used != {v}:
            assert name.startswith("Take") == (v in used)
            used ^= {v}
            end = end if end in used else min(used)
        ending = (pairs for pairs in lists(graph, sorted(used)) if pairs[-1][0] == end)
        last_leaves = [pairs[-1][1] for pairs in ending if len(pairs) == 1 or pairs[0][1]]
        title, *shown = labels(explorer)
        assert numbers(title) == [*sorted(used), end, len(last_leaves), last_leaves.count(())]
        sources = [text.split("from") for text in shown if text.startswith("L =")]
        assert len(sources) == min(6, len(last_leaves))
        assert Counter(tuple(numbers(L)) for L, _ in sources) <= Counter(last_leaves)
        assert all(numbers(B) == [*sorted(used - set(numbers(L))), end] for L, B in sources)


@pytest.mark.parametrize("graph", [windmill(), nx.complete_graph(5), nx.star_graph(2)])
def test_a_star_has_one_recipe_and_any_other_caterpillar_two(graph):
    trees = filter(brute_force.is_caterpillar, brute_force.spanning_trees(graph))
    expected = {edge_set(tree): 1 if nx.diameter(tree) == 2 else 2 for tree in trees}
    assert Counter(edge_set(tree_of(r)) for r in recipes(graph, with_stars=True)) == expected


@seeds
def test_a_row_counts_what_the_lesson_defines(seed):
    graph = nx.gnp_random_graph(5, 0.7, seed=seed)
    N, D, W = plain.neighbour_masks(graph), {}, {}
    for S in range(1, 32):
        for v in plain.members(S):
            W[S, v] = plain.make_row(S, v, N, plain.count_bare(S, v, N, D), W)
            D[S, v] = W[S, v][-1]
            ending = (pairs for pairs in lists(graph, plain.members(S)) if pairs[-1][0] == v)
            owned = [set(pairs[-1][1]) for pairs in ending if len(pairs) == 1 or pairs[0][1]]
            candidates = plain.members(S & N[v])
            allowed = (set(candidates[:j]) for j in range(len(candidates) + 1))
            assert W[S, v] == [sum(first >= L for L in owned) for first in allowed]


def test_the_made_up_sums_are_those_of_lemma_2():
    terms = {S: [MADE_UP_BARE[S - L] for L in plain.subsets(S - 1)] for S in (7, 11, 13, 15)}
    assert list(terms.values()) == [
        [20, 4, 2, 1],
        [40, 10, 2, 1],
        [100, 10, 4, 1],
        [200, 100, 40, 10, 20, 4, 2, 1],
    ]


def test_the_counts_of_work():
    for n in range(3, 9):
        # For each state of K_n, its number of candidates.
        ks = [S.bit_count() - 1 for S in range(1 << n) for _ in plain.members(S)]
        editorial = sum(k * 2**k // 2 for k in ks) - n * (n - 1)  # choose u, then L from the rest
        assert editorial == n * (n - 1) * (3 ** (n - 2) - 1)
        assert sum(2**k for k in ks) == n * 3 ** (n - 1)
        assert (sum(ks), len(ks)) == (n * (n - 1) * 2 ** (n - 2), n * 2 ** (n - 1))
    assert (16 * 3**15, 16 * 15 * 2**14, 12 * 2**11) == (229_582_512, 3_932_160, 24_576)
    assert 16**14 / 10**9 > 2 * 366 * 24 * 3600


def test_the_side_remarks():
    without_edge = nx.restricted_view(windmill(), [], [(1, 2)])
    assert count(without_edge) == mistakes.all_spanning_trees(without_edge) == 9
    assert 1 not in count_by_core_length(nx.restricted_view(windmill(), [], [(0, 1)]))
    assert mistakes.no_halving(nx.path_graph(4)) == 2


def test_masks_and_tables_follow_the_names_whatever_order_the_vertices_came_in():
    tree = nx.Graph([(2, 1), (1, 0), (0, 3), (0, 4), (0, 5), (5, 6)])
    assert [set(plain.members(mask)) for mask in plain.neighbour_masks(tree)] == [
        set(tree[v]) for v in range(7)
    ]
    assert edge_set(tree_of(Tables(tree).numbered_recipe(0))) == edge_set(tree)


def test_the_worked_entries_of_the_windmill():
    table = Tables(windmill())
    terms = [table.bare_recipes(plain.members(31 - L), 0) for L in plain.subsets(30)]
    assert Counter(terms) == {0: 13, 2: 2, 1: 1}
    assert table.bare_recipes({0, 1, 2}, 0) == 2 == 2 * table.partial_recipes({1, 2}, 1)
    assert count_by_core_length(windmill())[7 - 5]  # some caterpillar has five leaves


def toggle(explorer, *edges):
    for u, v in edges:
        explorer.press(f"Select vertex {u}")
        explorer.press(f"Add the edge {u}-{v}")


def test_what_is_built_answers_the_exercises():
    editor = explorers.edit_a_graph()
    editor.example.value = "Three legs"
    assert exercises.break_all_spanning_trees.mark(pasted(editor)).outcome == "wrong"
    toggle(editor, (1, 3))
    assert exercises.break_all_spanning_trees.mark(pasted(editor)).outcome == "right"
    grower = explorers.peel_a_tree(own="a-b")
    for v in "abb":
        grower.press(f"Give vertex {v} a leaf")
    assert exercises.break_any_order.mark(pasted(grower)).outcome == "right"


def test_a_growing_tree_seldom_moves_and_stays_clear():
    moves = 0
    for rng in map(Random, range(30)):
        state = Peeling(nx.path_graph(2))
        while len(state.graph) < MAX_PEELED:
            before = dict(state.places)
            state.press(("grow", rng.choice(list(state.graph))))
            moves += not before.items() < state.places.items()
            assert all(math.dist(p, layouts.BED.centre) < 2.2 for p in state.places.values())
            assert layouts.closest(state.places) > 0.24
    assert moves < 30 * 14 / 10


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_edge_that_can_be_added_runs_through_a_third_vertex(name):
    places = layouts.graph_layout(EXAMPLES[name], layouts.BED)
    for u, v in combinations(places, 2):
        sketch = Sketch(LARGEST)
        sketch.edges([(u, v)], places, EDGE)
        (line,) = sketch.strokes[EDGE] + [arc for _, arc in sketch.bends]
        for w in set(places) - {u, v}:
            gap = min(layouts.to_segment(places[w], *line[i : i + 2]) for i in range(len(line) - 1))
            assert gap >= sketch.diameter(places) / 2


def test_the_windmill_entries_that_the_text_expands():
    table = Tables(windmill())
    terms = [table.bare_recipes(S, 0) for S in ({0, 1, 2}, {0, 2}, {0, 1}, {0})]
    assert terms == [2, 0, 0, 1]
    lists = [spell(table.partial_recipe(range(3), 0, rank)) for rank in range(3)]
    assert lists == ["1{2} → 0{}", "2{1} → 0{}", "0{1,2}"]
    assert table.partial_recipes(range(5), 0) == 5
    five = [table.partial_recipe(range(5), 0, rank) for rank in range(5)]
    assert [set(recipe[-1][1]) for recipe in five] == [{1, 2}, {1, 2}, {3, 4}, {3, 4}, {1, 2, 3, 4}]
    assert spell(five[3]) == "2{1} → 0{3,4}"
