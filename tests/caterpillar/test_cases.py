"""The judge's cases reach every extreme of the statement, and catch realistic bugs."""

from functools import cache
from itertools import combinations
from random import Random

import networkx as nx
import pytest

from editorial_lib.caterpillar import count, count_by_core_length
from editorial_lib.caterpillar.contest import PROBLEM
from editorial_lib.caterpillar.problem import from_rows, to_rows, windmill
from tests.caterpillar import wrong_programs

every_seed = pytest.mark.parametrize("seed", range(3))


@cache
def answers(seed):
    return {rows: count(rows) for _, rows in PROBLEM.cases(Random(seed))}


def graphs(seed, n=None):
    found = [(from_rows(rows), answer) for rows, answer in answers(seed).items()]
    return [(graph, answer) for graph, answer in found if n in (None, len(graph))]


def degrees(graph):
    return [degree for _, degree in graph.degree]


def is_legal(rows):
    return len(rows) <= 16 and nx.is_connected(from_rows(rows))


@every_seed
def test_the_cases_are_legal_and_the_large_ones_come_last(seed):
    cases = list(PROBLEM.cases(Random(seed)))
    assert len(cases) <= 460 and all(is_legal(rows) for _, rows in cases)
    large = [group == "contest-size" for group, _ in cases]
    assert large == sorted(large) == [len(rows) > 12 for _, rows in cases]
    assert sum(2 ** len(rows) for _, rows in cases) < 17 * 2**16  # a solution's work


def test_shrinking_stays_legal_and_goes_down():
    assert all(map(is_legal, PROBLEM.tiny()))
    large = [rows for rows in answers(0) if len(rows) > 12][::3]
    for rows in (("N",), to_rows(windmill()), *large):
        for candidate in PROBLEM.smaller(rows):
            assert is_legal(candidate) and PROBLEM.size(candidate) < PROBLEM.size(rows)


@every_seed
def test_every_size_and_degree_occurs(seed):
    complete = {len(g) for g, _ in graphs(seed) if min(degrees(g)) == len(g) - 1}
    others = {len(g) for g, _ in graphs(seed) if min(degrees(g)) < len(g) - 1}
    assert complete == set(range(1, 17)) and others == set(range(3, 17))
    found = {degree for graph, _ in graphs(seed) for degree in degrees(graph)}
    assert found == set(range(16))


@every_seed
def test_every_sparse_shape_on_7_vertices_occurs(seed):
    sparse = [graph for graph, _ in graphs(seed, 7) if graph.number_of_edges() <= 7]
    for shape in nx.graph_atlas_g():
        if len(shape) == 7 and shape.number_of_edges() <= 7 and nx.is_connected(shape):
            assert any(nx.is_isomorphic(shape, graph) for graph in sparse)


@every_seed
def test_each_number_is_the_one_vertex_that_spoils_a_tree(seed):
    spiders = [graph for graph, answer in graphs(seed, 7) if nx.is_tree(graph) and answer == 0]
    assert {degrees(graph).index(3) for graph in spiders} == set(range(7))


@every_seed
def test_the_largest_size_has_each_extreme(seed):
    largest = graphs(seed, 16)
    trees = [graph for graph, _ in largest if nx.is_tree(graph)]
    assert {max(degrees(tree)) for tree in trees} == {2, 15}  # the longest core; the most leaves
    assert {degrees(graph).count(15) for graph, _ in largest} >= {0, 1, 16}  # stars
    assert {answer for _, answer in largest} >= {0, 1, 10916525199478336}
    assert any(graph.degree[0] == 1 and graph.degree[15] == 15 for graph, _ in largest)
    assert any(nx.is_biconnected(graph) and max(degrees(graph)) < 15 for graph, _ in largest)


@every_seed
def test_the_answers_0_and_1_occur_where_no_shortcut_gives_them(seed):
    kinds = {(a, nx.is_tree(graph)) for graph, a in graphs(seed) if len(graph) > 6}
    assert kinds >= {(0, True), (0, False), (1, True), (1, False)}
    cycles = {g.number_of_edges() - len(g) + 1 for g, answer in graphs(seed) if answer == 0}
    assert cycles >= {0, 1, 2, 3, 4}
    assert any(answer == 0 and nx.is_biconnected(graph) for graph, answer in graphs(seed))


@every_seed
def test_the_answers_pass_each_width_of_number(seed):
    quick = {answer.bit_length() for rows, answer in answers(seed).items() if len(rows) <= 12}
    assert quick >= {31, 32} and max(quick) > 32
    assert any(answer % 2 and 2 * answer > 2**53 for answer in answers(seed).values())
    assert sum(answer > 2**53 for answer in answers(seed).values()) == 3


@every_seed
def test_graphs_with_cycles_have_few_and_many_vertices_of_degree_one(seed):
    cyclic = [graph for graph, answer in graphs(seed) if answer and not nx.is_tree(graph)]
    assert {list(degrees(graph)).count(1) for graph in cyclic} >= {0, 1, 2, 3, 4, 5, 6, 8}


def test_regular_graphs_of_each_degree_and_gaps_in_the_core_lengths_occur():
    eights = [graph for graph, _ in graphs(0, n=8)]
    assert {max(degrees(graph)) for graph in eights if nx.is_regular(graph)} >= {3, 4, 5, 6, 7}
    assert [4, 6] in [sorted(count_by_core_length(graph)) for graph in eights]


def test_every_sparse_shape_with_seven_or_eight_vertices_occurs():
    small = [from_rows(rows) for group, rows in PROBLEM.cases(Random(0)) if group == "small"]
    for n, edges, count_of_shapes in ((7, 8, 67), (8, 7, 23), (8, 8, 89)):
        found = [g for g in small if (len(g), g.number_of_edges()) == (n, edges)]
        assert len(found) == count_of_shapes
        assert not any(nx.is_isomorphic(g, h) for g, h in combinations(found, 2))


def test_a_double_holds_every_answer_in_the_contest():
    def without(*edges):
        return count(nx.restricted_view(nx.complete_graph(16), [], edges))

    assert all(float(answer) == answer > 2**53 for answer in (without(), without((0, 1))))
    assert max(without((0, 1), (1, 2)), without((0, 1), (2, 3))) < 2**53


def test_the_program_without_a_bug_passes():
    for rows, answer in answers(0).items():
        assert wrong_programs.count(rows) == answer


@pytest.mark.parametrize("bug", wrong_programs.BUGS)
def test_each_bug_is_caught(bug):
    assert any(wrong_programs.count(rows, bug) != answer for rows, answer in answers(0).items())
