"""The checks behind the lesson's exercises."""

from contextlib import suppress
from itertools import permutations
from typing import Any

from editorial_lib.inputs import InputError, answers, quote
from editorial_lib.lesson import Exercise, breaks, judged, require
from editorial_lib.lesson.exercise import WrongAnswerError, check_parts, require_filled
from editorial_lib.rainbow_nim import brute_force, kernel, mistakes, plain, solver, tables
from editorial_lib.rainbow_nim.contest import PROBLEM
from editorial_lib.rainbow_nim.problem import CONTEST_LIMIT, MODULUS, Piles, Position, check_move
from editorial_lib.rainbow_nim.text import PARTS, from_parts, read, read_sizes


@Exercise
def nimber_by_hand(answer: Any) -> str:
    """The nimber of piles (2, 2) of one colour, with m = 2."""
    guess, game = answers.number(answer, "a nimber"), ((2, 2), "aa", 2)
    g = brute_force.nimbers(*game)
    reached = {g[after]: after for after in brute_force.options(*game)}
    if guess in reached:
        raise WrongAnswerError(f"the option {reached[guess]} has nimber {guess}, so mex skips it.")
    require(
        guess == g[2, 2],
        f"no option has nimber {quote(guess)}, but it is not the smallest such number.",
    )
    return f"The options have nimbers {sorted(reached)}, and {guess} is the first gap."


def _move_in_any_order(start: Position, sizes: Piles) -> Piles:
    """The piles have one colour, so their order is no part of the position."""
    if len(sizes) == len(start.piles):
        for order in permutations(sizes):
            with suppress(InputError):
                return check_move(start, order)
    return check_move(start, sizes)  # which says what is wrong with the order given


def _check_winning_move(piles: Piles, m: int, answer: Any) -> str:
    sizes = read_sizes(list(answer) if isinstance(answer, set) else answer)
    start = Position(piles, (1,) * len(piles), m)
    after = _move_in_any_order(start, sizes)
    value, reply = plain.nimber(after, m), plain.winning_move(start._replace(piles=after))
    require(not value, f"that leaves nimber {value}, and your opponent wins by moving to {reply}.")
    return f"{after} has nimber 0."


@Exercise
def win_at_nim(answer: Any) -> str:
    """The piles after a winning move in ordinary Nim from (12, 10, 3)."""
    return _check_winning_move((12, 10, 3), 0, answer)


@Exercise
def win_one_colour(answer: Any) -> str:
    """The piles after a winning move from (6, 9, 7), all of one colour, with m = 3."""
    return _check_winning_move((6, 9, 7), 3, answer)


def _within_the_contest(start: Position) -> Position:
    require(
        all(1 <= number <= CONTEST_LIMIT for number in (len(start.piles), start.m, *start.piles)),
        f"keep the number of piles, their sizes and m between 1 and {CONTEST_LIMIT}.",
    )
    return start


@Exercise
def largest_nimber(answer: Any) -> str:
    """(piles, m) within the contest's limits whose nimber is as large as the bound allows."""
    parts = answers.parts(answer, ["piles", "m"])
    require_filled(parts)
    piles = read_sizes(parts["piles"])
    start = _within_the_contest(from_parts(piles, [1] * len(piles), parts["m"]))
    value, M = plain.nimber(start.piles, start.m), start.m + 1
    sum_shown = f"{M}·{value // M} + {value % M} = {value}"
    require(value == 2 * CONTEST_LIMIT - 1, f"its nimber is only {sum_shown}.")
    return f"Its nimber is {sum_shown}."


@Exercise
def table_by_hand(answer: Any) -> str:
    """The table of piles 1, 2, 2 of one colour, with m = 2."""
    table, given = tables.colour_table([1, 2, 2], m=2), answers.table(answer, "the table")
    finished = all(entry is not ... for entry in given.values())
    if finished:
        total = sum(answers.number(entry, f"A[{quote(x)}]") for x, entry in given.items())
        require(total == 8, f"three piles have 8 subsets, but you count {quote(total)}.")
    nimbers = {f"A[{quote(x)}]": x for x in sorted({*table, *given})}

    def check(name: str, entry: Any) -> None:
        count, x = answers.number(entry, "it"), nimbers[name]
        require(count >= table[x], f"that is too few subsets of nimber {x}.")
        require(count == table[x], f"that is too many subsets of nimber {quote(x)}.")

    missing = 0 if finished else ...
    check_parts(check, {name: given.get(x, missing) for name, x in nimbers.items()})
    return f"The first player wins on {8 - table[0]} of the 8 subsets."


def _input(answer: Any) -> Position:
    if isinstance(answer, str):
        return _within_the_contest(read(answer))
    parts = answers.parts(answer, PARTS)
    require_filled(parts)
    return _within_the_contest(from_parts(**parts))


@Exercise
def break_any_colour_wins(answer: Any) -> str:
    """(piles, colors, m), with no size repeated, on which `mistakes.any_colour_wins` is wrong."""
    start = _input(answer)
    broken = breaks(PROBLEM, mistakes.any_colour_wins, start)
    distinct = len(set(start.piles)) == len(start.piles)
    require(distinct, "that breaks it, but two piles have the same size.")
    return broken


@Exercise
def break_independent_piles(answer: Any) -> str:
    """(piles, colors, m) on which `mistakes.independent_piles` is wrong."""
    return breaks(PROBLEM, mistakes.independent_piles, _input(answer))


@Exercise
def break_remainder_only(answer: Any) -> str:
    """(piles, colors, m) on which `mistakes.remainder_only` is wrong."""
    return breaks(PROBLEM, mistakes.remainder_only, _input(answer))


@Exercise
def break_multiply_before_xor(answer: Any) -> str:
    """(piles, colors, m) on which `mistakes.multiply_before_xor` is wrong."""
    return breaks(PROBLEM, mistakes.multiply_before_xor, _input(answer))


@Exercise
def break_no_modulus(answer: Any) -> str:
    """(piles, colors, m), with the fewest piles, on which `mistakes.no_modulus` is wrong."""
    start = _input(answer)
    broken = breaks(PROBLEM, mistakes.no_modulus, start)
    require(len(start.piles) == MODULUS.bit_length(), "that breaks it, but fewer piles will do.")
    return broken


whole_solver = judged(PROBLEM, forbidden=[solver, plain, tables, kernel, brute_force, mistakes])
