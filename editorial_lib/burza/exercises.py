"""The checks behind the lesson's exercises."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from typing import Any

from editorial_lib.burza import brute_force, figures, kernel, mistakes, solver, trees
from editorial_lib.burza.contest import PROBLEM
from editorial_lib.burza.problem import Puzzle, Tree, checked_marks, from_parents, hang
from editorial_lib.inputs import quote, require_at_most, whole_number
from editorial_lib.lesson.exercise import WrongAnswerError, exercise, require
from editorial_lib.lesson.functions import passes_judge

MAX_VERTICES = 400


@exercise(slip=[2, 6, 14])
def winning_list(answer: Any) -> str:
    tree, k, _ = trees.examples()["Running example"]
    marks = checked_marks(tree, answer)
    require(len(marks) <= k, f"only the first {k} marks are made in time, so give at most {k}.")
    if route := solver.escape_route(tree, k, marks):
        way = " → ".join(map(str, route))
        raise WrongAnswerError(f"the coin escapes by {way}.", figures.play(tree, k, marks))
    return "The branch with the most vertices has a bottleneck, so it can wait a round."


def _breaks(mistake: Callable[[Tree, int], bool], tree: Any, k: int) -> str:
    """Accept a tree on which the mistake gives the wrong answer."""
    hang(tree)
    require_at_most(len(tree), MAX_VERTICES, "the number of vertices")
    truth = solver.daniel_wins(tree, k)
    if mistake(tree, k) == truth:
        reason = f"with k = {k}, {mistake.__name__} answers {truth} on your tree, which is right."
        raise WrongAnswerError(reason, figures.verdict(Puzzle(tree, k)))
    return f"With k = {k}, {mistake.__name__} answers {not truth}, but the truth is {truth}."


@exercise(slip=trees.spider(2, 3))
def one_move_too_many(answer: Any) -> str:
    return _breaks(mistakes.one_move_too_many, answer, k=2)


@exercise(slip=trees.spider(3, 3))
def no_blindfold(answer: Any) -> str:
    return _breaks(mistakes.no_blindfold, answer, k=3)


@exercise(slip=from_parents([1, 2, 3, 1, 5]))
def greedy_without_pruning(answer: Any) -> str:
    return _breaks(mistakes.greedy_without_pruning, answer, k=2)


@exercise(slip=8)
def least_removed(answer: Any) -> str:
    n, guess = 50, whole_number(answer, "the answer")
    removed = {t: ceil(n / t) + t - 1 for t in range(1, n + 1)}
    t = min(removed, key=lambda t: removed[t])
    example = f"{t} trees, the largest of {ceil(n / t)} vertices, lose only {removed[t]}."
    require(guess <= removed[t], f"a round can remove fewer: try about {t} trees of similar size.")
    require(
        guess == removed[t],
        f"no split loses as few as {quote(guess)}. Count the other tops as well as the largest "
        "tree, whose size is a whole number.",
    )
    return example


@exercise(slip=trees.spider(2, 3))
def bound_is_everything(answer: Any) -> str:
    return _breaks(mistakes.bound_is_everything, answer, k=3)


@exercise(slip=trees.spider(4, 3))
def bound_one_too_high(answer: Any) -> str:
    hang(answer)
    require(len(answer) <= 13, f"your tree has {len(answer)} vertices; use at most 13.")
    require(
        len(answer[1]) != 4, "your root has four children, like the spider's; find another way."
    )
    return _breaks(mistakes.bound_one_too_high, answer, k=3)


@exercise(slip=trees.forks(4))
def greedy_only(answer: Any) -> str:
    return _breaks(mistakes.greedy_only, answer, k=4)


@exercise(slip=from_parents([1, 1, 2, 2, 3]))
def left_to_right(answer: Any) -> str:
    return _breaks(mistakes.left_to_right, answer, k=2)


@exercise(slip=[0, 4, 4, 6, 1, 5, 5, 6])
def table(answer: Any) -> str:
    tree, k, _ = trees.examples()["Running example"]
    jumps = solver.jump_table(solver.prune(tree, k))
    F = solver.cover_table(jumps)
    require(
        isinstance(answer, list | tuple) and len(answer) == len(F),
        f"give a list of {len(F)} numbers, not {quote(answer)}.",
    )
    require(whole_number(answer[0], "F of the empty set") == 0, "no depths cover no leaves.")
    for S in range(1, len(F)):
        depths = [d for d in range(1, k + 1) if S >> d - 1 & 1]
        offers = ", ".join(f"J_{d}({F[S - (1 << d - 1)]})" for d in depths)
        given = whole_number(answer[S], f"entry {S}")
        require(
            given == F[S],
            f"entry {S}, for the depths {depths}, is not {quote(given)}. It is max({offers}).",
        )
    return f"The last entry is L = {F[-1]}, so Daniel wins."


@exercise(slip=mistakes.greedy_only)
def whole_solver(answer: Any) -> str:
    return passes_judge(PROBLEM, answer, forbidden=[solver, kernel, brute_force, mistakes])
