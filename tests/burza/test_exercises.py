import networkx as nx
import numpy as np
import pytest

from editorial_lib.burza import exercises, from_parents, plain, trees

RIGHT = [
    (exercises.winning_list, (3, 5, 15)),
    (exercises.one_move_too_many, trees.spider(3, 2)),
    (exercises.winning_list, "3, 5, 15"),
    (exercises.one_move_too_many, [1, 1, 2, 2, 3, 3]),
    (exercises.one_move_too_many, "1-2-4 1-3-6 2-5 3-7"),
    (exercises.one_move_too_many, "7 2  1 2  1 3  2 4  2 5  3 6  3 7"),
    (exercises.one_move_too_many, nx.to_numpy_array(nx.balanced_tree(2, 2))),
    (exercises.left_to_right, [(0, 9), (0, 1), (9, 2), (1, 3), (1, 4)]),
    (exercises.least_removed, 28 / 2),
    (exercises.table, np.array([0, 4, 4, 6, 1, 5, 5, 7, 0])),
    (exercises.no_blindfold, trees.forks(3)),
    (exercises.least_removed, 14),
    (exercises.bound_is_everything, trees.spider(3, 3)),
    (exercises.greedy_without_pruning, from_parents([1, 2, 3, 1, 5, 5])),
    (exercises.bound_one_too_high, trees.forks(3)),
    (exercises.greedy_only, trees.greedy_trap(4)),
    (exercises.left_to_right, from_parents([1, 1, 2, 3, 3])),
    (exercises.table, (0, 4, 4, 6, 1, 5, 5, 7)),
]


@pytest.mark.parametrize(("check", "answer"), RIGHT)
def test_a_right_answer_passes_and_nonsense_does_not(check, answer):
    assert check.mark(answer).outcome == "right"
    nonsense = [None, "3", 2.5, [[1]], [None] * 8, {1: 2}, nx.cycle_graph(4), 10**99]
    assert {check.mark(wrong).outcome for wrong in nonsense} == {"wrong"}


def test_wrong_answers_are_explained():
    assert "1 → 4 → 8 → 15" in exercises.winning_list.mark([2, 6, 14]).reason
    assert "max(J_1(4), J_2(4))" in exercises.table.mark([0, 4, 4, 5, 1, 5, 5, 7]).reason
    assert "can remove fewer" in exercises.least_removed.mark(15).reason


def test_a_tree_is_never_silently_hung_from_a_doubtful_root():
    right = exercises.one_move_too_many.mark(nx.balanced_tree(2, 2))
    wrong = exercises.one_move_too_many.mark(nx.path_graph(3))
    assert (right.outcome, wrong.outcome) == ("right", "wrong")
    assert all("Vertex 0 was taken as the root." in mark.reason for mark in (right, wrong))
    assert "root is in doubt" in exercises.one_move_too_many.mark([("a", "b")]).reason


def test_the_table_may_be_keyed_by_sets_of_depths():
    outcome, reason, _ = exercises.table.mark({(): 0, frozenset({1, 2}): 6, (3,): ...})
    assert outcome == "unfinished"
    assert "F({1, 2}): right." in reason and "F({3}): not attempted." in reason


def test_a_verdict_on_a_whole_input_names_the_k_that_was_used():
    outcome, reason, picture = exercises.no_blindfold.mark("5 1  1 2  1 3  2 4  3 5")
    assert outcome == "wrong"
    assert reason == "no_blindfold answers DA on your input, which is right. Here k = 3."
    assert "no vertex has depth 3" in picture.description


def test_the_whole_solver_may_not_borrow_the_taught_table():
    mark = exercises.whole_solver.mark(lambda tree, k: plain.cover_table([]))
    assert mark.outcome == "wrong" and "calls cover_table," in mark.reason
