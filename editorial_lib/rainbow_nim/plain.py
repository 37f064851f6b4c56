"""The game theory as the lesson teaches it: nimbers, and the moves that its proofs construct."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import reduce
from operator import xor
from typing import TypeVar

from editorial_lib.rainbow_nim.problem import Piles, Position

P = TypeVar("P", bound=Hashable)  # a position of any game


def mex(numbers: Sequence[int]) -> int:
    """The smallest of 0, 1, 2, ... that is missing from the numbers.

    >>> mex([0, 1, 3]), mex([1, 2]), mex([])
    (2, 0, 0)
    """
    present = set(numbers)
    x = 0
    while x in present:
        x += 1
    return x


def tabulate_nimbers(game: Mapping[P, Sequence[P]]) -> dict[P, int]:
    """The nimber of every position. `game` lists the options of each, and they come before it.

    >>> tabulate_nimbers({0: [], 1: [0], 2: [1]})
    {0: 0, 1: 1, 2: 0}
    """
    g: dict[P, int] = {}
    for position, options in game.items():
        g[position] = mex([g[option] for option in options])
    return g


def nim_sum(numbers: Iterable[int]) -> int:
    """The XOR of all the numbers.

    >>> nim_sum([3, 4, 5])
    2
    """
    return reduce(xor, numbers, 0)


def nimber(piles: Sequence[int], m: int) -> int:
    """The nimber of piles that all have one colour."""
    M = m + 1
    Q = nim_sum(size // M for size in piles)
    R = sum(piles) % M
    return M * Q + R


def move_to(piles: Sequence[int], m: int, target: int) -> Piles:
    """The piles of one colour after a move that lowers their nimber to `target`."""
    after, M = list(piles), m + 1
    Q, R = divmod(nimber(piles, m), M)
    new_Q, new_R = divmod(target, M)
    if new_Q == Q:  # case 1: take loose stones only
        owed = R - new_R
        for i, size in enumerate(piles):
            taken = min(owed, size % M)
            after[i], owed = size - taken, owed - taken
    else:  # case 2: play Nim on the boxes, then choose that pile's loose stones
        change = Q ^ new_Q
        i = next(i for i, size in enumerate(piles) if (size // M) ^ change < size // M)
        q, r = divmod(piles[i], M)
        after[i] = M * (q ^ change) + (r + new_R - R) % M
    return tuple(after)


def colour_nimbers(start: Position) -> dict[Hashable, int]:
    """The nimber of each colour."""
    return {colour: nimber(piles, start.m) for colour, piles in start.by_colour().items()}


def winning_move(start: Position) -> Piles | None:
    """The piles after a winning move, or None if there is no winning move."""
    nimbers = colour_nimbers(start)
    total = nim_sum(nimbers.values())
    for colour, places in start.places().items():
        target = nimbers[colour] ^ total
        if target < nimbers[colour]:
            lowered = move_to([start.piles[i] for i in places], start.m, target)
            changed = dict(zip(places, lowered, strict=True))
            return tuple(changed.get(i, size) for i, size in enumerate(start.piles))
    return None
