"""The checks behind the lesson's exercises."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from math import ceil
from typing import Any

from editorial_lib.burza import (
    brute_force,
    figures,
    kernel,
    mistakes,
    plain,
    second,
    solver,
    steps,
    text,
    trees,
)
from editorial_lib.burza.contest import PROBLEM
from editorial_lib.burza.problem import MAX_N, Puzzle, Tree, checked_marks, rooted_at
from editorial_lib.inputs import InputError, answers, quote, require_at_most
from editorial_lib.lesson.exercise import Exercise, WrongAnswerError, check_parts, require
from editorial_lib.lesson.functions import breaks, judged
from editorial_lib.lesson.steps import Steps


@Exercise
def winning_list(answer: Any) -> str:
    tree, k = trees.running_example(), 3
    listed = enumerate(answers.sequence(answer, "the marks"), start=1)
    marks = checked_marks(tree, [answers.number(mark, f"mark {i}") for i, mark in listed])
    require(len(marks) <= k, f"only the first {k} marks are made in time, so give at most {k}.")
    if route := solver.escape_route(tree, k, marks):
        way = " → ".join(map(str, route))
        raise WrongAnswerError(f"the coin escapes by {way}.", figures.play(tree, k, marks))
    return "The branch with the most vertices has a bottleneck, so it can wait a round."


def _puzzle(answer: Any, k: int) -> Puzzle:
    """The answer's tree, with this k. Its root is 0 if it has such a vertex, and otherwise 1."""
    if isinstance(answer, Puzzle):
        tree, root = answer.tree, answer.root
    else:
        tree = _tree(answer)
        root = 0 if 0 in tree else 1
        require(root in tree, "the tree has no vertex 1, so its root is in doubt; call the root 1.")
    rooted_at(tree, root)
    require_at_most(len(tree), MAX_N, "the number of vertices")
    return Puzzle(tree, k, root)


def _tree(answer: Any) -> Tree:
    if isinstance(answer, str):
        with suppress(InputError):  # it may be a whole input, k and all
            return text.read(answer).puzzle().tree
    return text.read_tree(answer)


def _reading(puzzle: Puzzle) -> str:
    """How the answer was understood, to follow a verdict."""
    root = f" Vertex {quote(puzzle.root)} was taken as the root." if puzzle.root != 1 else ""
    return f" Here k = {puzzle.k}.{root}"


def _breaks(mistake: Callable[[Tree, int], bool], puzzle: Puzzle) -> str:
    """Accept a tree on which the mistake gives the wrong answer."""
    note = _reading(puzzle)
    try:
        return breaks(PROBLEM, mistake, text.listing_of(puzzle), drawn=puzzle) + note
    except WrongAnswerError as error:
        raise WrongAnswerError(f"{error}{note}", error.evidence) from None


@Exercise
def greedy_only(answer: Any) -> str:
    return _breaks(mistakes.greedy_only, _puzzle(answer, k=4))


@Exercise
def small_loss(answer: Any) -> str:
    puzzle = _puzzle(answer, k=4)
    n, note = len(puzzle.tree), _reading(puzzle)
    if solver.daniel_wins(*puzzle):
        raise WrongAnswerError(f"Daniel wins on this tree.{note}", figures.verdict(puzzle))
    require(n <= 21, f"Daniel loses, but your tree has {n} vertices, and fewer will do.{note}")
    return f"Daniel loses, with {n} vertices.{note} How many would the same shape need for k = 20?"


@Exercise
def least_removed(answer: Any) -> str:
    n, guess = 50, answers.number(answer, "the answer")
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


@Exercise
def bound_one_too_high(answer: Any) -> str:
    puzzle = _puzzle(answer, k=3)
    tree, _, root = puzzle
    require(len(tree) <= 13, f"your tree has {len(tree)} vertices; use at most 13.")
    verdict = _breaks(mistakes.bound_one_too_high, puzzle)
    require(len(tree[root]) != 4, "that breaks it, but it is the spider; find the other tree.")
    return verdict


def _by_bits(entries: Mapping[Any, Any]) -> dict[Any, Any]:
    """The entries, with each key that is a set or tuple of depths turned into its bits."""
    bits = {frozenset(steps.depths_in(S)): S for S in range(2**3)}
    return {
        bits.get(frozenset(key), key) if isinstance(key, tuple | frozenset) else key: entry
        for key, entry in entries.items()
    }


@Exercise
def table(answer: Any) -> str:
    F = plain.fill_table(plain.make_jumps(plain.find_intervals(trees.running_example(), 3)))
    given = answers.table(_by_bits(answer) if isinstance(answer, Mapping) else answer, "the table")
    extra = [entry for S, entry in given.items() if len(F) <= S]
    require(
        not any(answers.number(entry, "an extra entry") for entry in extra),
        f"the table has only {len(F)} entries, one for each set of depths.",
    )
    sets = {steps.entry_name(S): S for S in range(len(F))}

    def check(name: str, entry: Any) -> None:
        S, guess = sets[name], answers.number(entry, "it")
        offers = [f"J_{d}({F[S - (1 << d - 1)]})" for d in steps.depths_in(S)]
        require(S or not guess, "with no depths, no leaf is covered.")
        rule = offers[0] if len(offers) == 1 else f"max({', '.join(offers)})"
        require(guess == F[S], f"it should be {rule}, and that is not {quote(guess)}.")

    check_parts(check, {name: given.get(S, ...) for name, S in sets.items()})
    return f"The last entry is L = {F[-1]}, so Daniel wins."


STEPS = Steps(forbidden=[solver, plain, kernel, brute_force, mistakes])
write_intervals = STEPS.add(steps.INTERVALS)
write_jumps = STEPS.add(steps.JUMPS)
write_table = STEPS.add(steps.TABLE)
whole_solver = STEPS.add(PROBLEM)
second_problem = judged(second.PROBLEM, forbidden=[second])
