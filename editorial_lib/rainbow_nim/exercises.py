"""The checks behind the lesson's exercises."""

from collections.abc import Callable, Sized
from typing import Any

from editorial_lib.inputs import plural, quote, whole_number
from editorial_lib.lesson.exercise import WrongAnswerError, exercise, require
from editorial_lib.lesson.functions import passes_judge
from editorial_lib.rainbow_nim import brute_force, figures, kernel, mistakes, solver, tables
from editorial_lib.rainbow_nim.contest import PROBLEM
from editorial_lib.rainbow_nim.game import check_move
from editorial_lib.rainbow_nim.problem import CONTEST_LIMIT, MODULUS, Position, position
from editorial_lib.rainbow_nim.solver import (
    colour_nimbers,
    count_subsets,
    nim_sum,
    nimber,
    winning_move,
)


@exercise(slip=3)
def nimber_by_hand(answer: Any) -> str:
    """The nimber of piles (2, 2) of one colour, with m = 2."""
    guess, game = whole_number(answer, "a nimber"), ((2, 2), "aa", 2)
    g = brute_force.nimbers(*game)
    reached = {g[after]: after for after in brute_force.options(*game)}
    if guess in reached:
        raise WrongAnswerError(f"the option {reached[guess]} has nimber {guess}, so mex skips it.")
    require(guess == g[2, 2], f"no option has nimber {quote(guess)}, but a smaller one is missing.")
    return f"The options have nimbers {sorted(reached)}, and {guess} is the first gap."


def _check_winning_move(start: Position, answer: Any) -> str:
    after = start._replace(piles=check_move(start, answer))
    value = nim_sum(colour_nimbers(*after).values())
    reply = winning_move(*after)
    require(not value, f"that leaves nimber {value}, and your opponent wins by moving to {reply}.")
    return f"{after.piles} has nimber 0."


@exercise(slip=(12, 10, 0))
def win_at_nim(answer: Any) -> str:
    """The piles after a winning move in ordinary Nim from (12, 10, 3)."""
    return _check_winning_move(position((12, 10, 3), "aaa", 0), answer)


@exercise(slip=(4, 9, 7))
def win_one_colour(answer: Any) -> str:
    """The piles after a winning move from (6, 9, 7), all of one colour, with m = 3."""
    return _check_winning_move(position((6, 9, 7), "aaa", 3), answer)


def _within_the_contest(start: Position) -> Position:
    require(
        all(1 <= number <= CONTEST_LIMIT for number in (len(start.piles), start.m, *start.piles)),
        f"keep the number of piles, their sizes and m between 1 and {CONTEST_LIMIT}.",
    )
    return start


def _parts(answer: Any, names: str) -> Any:
    shaped = isinstance(answer, tuple | list) and len(answer) == len(names.split())
    require(shaped, f"give ({names}), not {quote(answer)}.")
    return answer


@exercise(slip=([250], 1))
def largest_nimber(answer: Any) -> str:
    """(piles, m) within the contest's limits whose nimber is as large as the bound allows."""
    piles, m = _parts(answer, "piles, m")
    require(isinstance(piles, tuple | list), f"the piles must be a list, not {quote(piles)}.")
    start = _within_the_contest(position(piles, [1] * len(piles), m))
    value, M = nimber(start.piles, start.m), start.m + 1
    sum_shown = f"{M}·{value // M} + {value % M} = {value}"
    require(value == 2 * CONTEST_LIMIT - 1, f"its nimber is only {sum_shown}.")
    return f"Its nimber is {sum_shown}."


@exercise(slip=[2, 2, 2, 2])
def table_by_hand(answer: Any) -> str:
    """The table of piles 1, 2, 2 of one colour, with m = 2, as a list."""
    require(isinstance(answer, tuple | list), f"give a list of counts, not {quote(answer)}.")
    counts = [whole_number(count, "each count") for count in answer]
    require(sum(counts) == 8, f"three piles have 8 subsets, but you count {quote(sum(counts))}.")
    table = tables.colour_table([1, 2, 2], m=2)
    for x, count in enumerate(counts):
        wording = "more" if table[x] > count else "fewer"
        require(
            count == table[x], f"you give nimber {x} to {count}, but {wording} subsets have it."
        )
    return f"The first player wins on {8 - table[0]} of the 8 subsets."


def _check_breaks(mistake: Callable[..., int], answer: Any) -> str:
    piles, colors, m = _parts(answer, "piles, colors, m")
    require(isinstance(piles, Sized), f"the piles must be a list, not {quote(piles)}.")
    start = _within_the_contest(position(piles, colors, m))
    claimed, right = mistake(*start), count_subsets(*start)
    if claimed == right:
        reason = f"`{mistake.__name__}` says {claimed} there, which is right."
        raise WrongAnswerError(reason, figures.verdict(start, None))
    yours = plural(len(start.piles), "pile")
    return f"On your {yours} `{mistake.__name__}` says {claimed}, but the answer is {right}."


@exercise(slip=([1, 2], [1, 2], 2))
def break_any_colour_wins(answer: Any) -> str:
    """(piles, colors, m), with no size repeated, on which `mistakes.any_colour_wins` is wrong."""
    broken = _check_breaks(mistakes.any_colour_wins, answer)
    require(len(set(answer[0])) == len(answer[0]), "that breaks it, but two piles have one size.")
    return broken


@exercise(slip=([1, 1], [1, 1], 1))
def break_independent_piles(answer: Any) -> str:
    """(piles, colors, m) on which `mistakes.independent_piles` is wrong."""
    return _check_breaks(mistakes.independent_piles, answer)


@exercise(slip=([1, 2], [1, 1], 2))
def break_remainder_only(answer: Any) -> str:
    """(piles, colors, m) on which `mistakes.remainder_only` is wrong."""
    return _check_breaks(mistakes.remainder_only, answer)


@exercise(slip=([3, 6], [1, 1], 2))
def break_multiply_before_xor(answer: Any) -> str:
    """(piles, colors, m) on which `mistakes.multiply_before_xor` is wrong."""
    return _check_breaks(mistakes.multiply_before_xor, answer)


@exercise(slip=([1] * 30, [1] * 30, 1))
def break_no_modulus(answer: Any) -> str:
    """(piles, colors, m), with the fewest piles, on which `mistakes.no_modulus` is wrong."""
    broken = _check_breaks(mistakes.no_modulus, answer)
    require(len(answer[0]) == MODULUS.bit_length(), "that breaks it, but fewer piles will do.")
    return broken


@exercise(slip=mistakes.multiply_before_xor)
def whole_solver(answer: Any) -> str:
    """A function of (piles, colors, m) that returns the contest's answer."""
    return passes_judge(PROBLEM, answer, forbidden=[solver, tables, kernel, brute_force, mistakes])
