"""The checks for the lesson's exercises."""

from collections.abc import Callable
from typing import Any

import networkx as nx

from editorial_lib.caterpillar import brute_force, kernel, mistakes, plain, solver, tables
from editorial_lib.caterpillar.contest import PROBLEM
from editorial_lib.caterpillar.problem import CONTEST_VERTICES, Graph, to_rows, windmill
from editorial_lib.caterpillar.solver import count
from editorial_lib.caterpillar.text import read_any
from editorial_lib.caterpillar.trees import recipes, spell
from editorial_lib.inputs import answers, plural, quote
from editorial_lib.lesson.exercise import Exercise, check_parts, require
from editorial_lib.lesson.functions import breaks, judged, results

_RECURRENCES = (plain.by_leaf_sets, plain.by_ordered_leaves)
_COUNTERS = (solver, kernel, tables, brute_force, mistakes, *_RECURRENCES)


def _side(guess: int, truth: int) -> str:
    return f"{quote(guess)} is too {'many' if guess > truth else 'few'}."


def _graph(answer: object, limit: int, advice: str) -> Graph:
    graph = read_any(answer)
    require(len(graph) <= limit, f"your graph has {len(graph)} vertices; {advice}.")
    return graph


def _breaks(mistake: Callable[[Graph], int], graph: Graph) -> str:
    return breaks(PROBLEM, mistake, to_rows(graph), drawn=graph)


@Exercise
def windmill_count(answer: object) -> str:
    """How many caterpillar spanning trees has the windmill?"""
    guess, truth = answers.number(answer, "the count"), count(windmill())
    trees = mistakes.all_spanning_trees(windmill())
    require(guess != trees, f"{trees} is the number of all spanning trees; some of them fail.")
    require(guess != trees - truth, f"{guess} is the number of trees that are not caterpillars.")
    require(guess == truth, f"{_side(guess, truth)} Each triangle loses one of its three edges.")
    return f"Of its {trees} spanning trees, {trees - truth} are not caterpillars."


@Exercise
def break_all_spanning_trees(answer: object) -> str:
    """A graph with at most 7 edges on which counting all the trees is wrong, yet not for all."""
    graph = _graph(answer, CONTEST_VERTICES, "7 edges cannot connect so many")
    verdict = _breaks(mistakes.all_spanning_trees, graph)
    require(count(graph), f"{verdict} Now make at least one spanning tree a caterpillar.")
    edges = graph.number_of_edges()
    require(edges <= 7, f"{verdict} But you used {edges} edges, and 7 are enough.")
    return verdict


@Exercise
def complete_seven(answer: object) -> str:
    """The count for K_7."""
    guess, truth, trees = answers.number(answer, "the count"), count(nx.complete_graph(7)), 7**5
    require(guess < trees, f"K_7 has only {trees} spanning trees, and some have three legs.")
    require(
        guess == truth,
        f"{_side(guess, truth)} It leaves {plural(trees - guess, 'tree')} with three legs. "
        "How many of the 7! ways to label that shape give the same set of edges?",
    )
    return f"{trees - truth} of the {trees} spanning trees have three legs."


@Exercise
def path_readings(answer: object) -> str:
    """How many lists draw the path on four vertices, if neither end must own a leaf?"""
    guess = answers.number(answer, "the number of lists")
    found = list(recipes(nx.path_graph(4), first_owns=False, last_owns=False))
    require(
        guess == len(found),
        f"{_side(guess, len(found))} One list is {spell(found[0])}. Which vertices must be "
        "on the list's path, which may be, and which way does it run?",
    )
    return "Each tip is on the list's path or off it, and the path runs either way."


@Exercise
def break_two_at_once(answer: object) -> str:
    """One graph with at most 5 vertices that breaks two of the mistakes."""
    graph = _graph(answer, 5, "use at most 5")
    both = (mistakes.no_halving, mistakes.no_bare_core_vertices)
    parts = {f"breaking {mistake.__name__}": mistake for mistake in both}
    return " ".join(check_parts(lambda _, mistake: _breaks(mistake, graph), parts))


@Exercise
def one_state(answer: object) -> str:
    """B and D for the set {0, 1, 2, 3, 4} and the end 1, in the windmill."""
    table, used = tables.Tables(windmill()), range(5)
    truth = {"B": table.bare_recipes(used, 1), "D": table.partial_recipes(used, 1)}
    hint = {"B": "The vertex before 1 is 0 or 2: try each.", "D": "Which leaf sets can 1 own?"}

    def check(name: str, part: Any) -> None:
        guess = answers.number(part, "it")
        require(guess == truth[name], f"{_side(guess, truth[name])} {hint[name]}")

    check_parts(check, answers.parts(answer, list(truth)))
    return f"In {truth['B']} of the {truth['D']} partial recipes, vertex 1 has no leaf."


@Exercise
def break_any_order(answer: object) -> str:
    """A graph with as few vertices as possible on which unordered leaves overcount."""
    graph = _graph(answer, 10, "far fewer are enough")
    verdict = _breaks(mistakes.leaves_in_any_order, graph)
    require(len(graph) <= 5, f"{verdict} But fewer than {len(graph)} vertices are enough.")
    return verdict


@Exercise
def complete_formula(answer: object) -> str:
    """A function of n that gives the count for K_n, from n = 3 to 18."""
    require(callable(answer), f"expected a function of n, not {quote(answer)}.")
    sizes = range(3, 19)
    for n, value in zip(sizes, results(answer, [(n,) for n in sizes], _COUNTERS), strict=True):
        guess, truth = answers.number(value, f"the count for n = {n}"), count(nx.complete_graph(n))
        require(guess == truth, f"for n = {n} it gives {quote(guess)}, but the count is {truth}.")
    return f"It agrees with the solver from n = {sizes[0]} to {sizes[-1]}."


whole_solver = judged(PROBLEM, forbidden=_COUNTERS)
