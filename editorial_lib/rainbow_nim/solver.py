"""The front door: each function checks its input, and then calls `plain` or `kernel`."""

from collections.abc import Hashable, Iterable

from editorial_lib.inputs import InputError, quote, whole_number
from editorial_lib.rainbow_nim import kernel, plain
from editorial_lib.rainbow_nim.problem import MODULUS, Piles, pile_sizes, position


def nimber(piles: Iterable[int], m: int) -> int:
    """The nimber of piles that all have one colour.

    Sizes and m are integers from 0 up, of any length; anything else raises InputError.

    >>> nimber([4, 7, 9], m=2)
    2
    """
    return plain.nimber(pile_sizes(piles), whole_number(m, "m"))


def colour_nimbers(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> dict[Hashable, int]:
    """The nimber of each colour. Their XOR is the nimber of the whole position.

    >>> colour_nimbers([4, 7, 2], ["red", "red", "blue"], m=2)
    {'red': 11, 'blue': 2}
    """
    return plain.colour_nimbers(position(piles, colors, m))


def first_player_wins(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> bool:
    """Whether the player about to move can force a win.

    >>> first_player_wins([1, 1], "aa", m=2), first_player_wins([1, 1], "ab", m=2)
    (True, False)
    """
    return plain.nim_sum(colour_nimbers(piles, colors, m).values()) != 0


def move_to(piles: Iterable[int], m: int, target: int) -> Piles:
    """The piles of one colour after a move that lowers their nimber to `target`.

    Raises InputError unless the target is below the present nimber.

    >>> move_to([2, 5, 7], m=2, target=0)
    (2, 5, 5)
    """
    piles, m = pile_sizes(piles), whole_number(m, "m")
    target, present = whole_number(target, "the target"), plain.nimber(piles, m)
    if target >= present:
        raise InputError(
            f"the target must be below the nimber {quote(present)}, not {quote(target)}"
        )
    return plain.move_to(piles, m, target)


def winning_move(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> Piles | None:
    """The piles after a winning move, or None if there is no winning move.

    >>> winning_move([2, 1], ["red", "blue"], m=1)
    (1, 1)
    """
    return plain.winning_move(position(piles, colors, m))


def count_subsets(piles: Iterable[int], colors: Iterable[Hashable], m: int) -> int:
    """On how many subsets of the piles the first player wins, modulo 998,244,353.

    A colour is any hashable label. Bad input raises InputError, and input whose tables would
    pass the limits in `kernel` raises TooLargeError. With n piles, C colours and tables of D
    entries, the time is O(nD + CD log D).

    >>> count_subsets([1, 1, 2], "aaa", m=2), count_subsets([1, 1, 2], "abc", m=2)
    (5, 6)
    """
    start = position(piles, colors, m)
    return (pow(2, len(start.piles), MODULUS) - kernel.losing_subsets(start)) % MODULUS
