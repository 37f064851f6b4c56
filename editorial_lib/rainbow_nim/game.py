"""What each explorer remembers, as plain classes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from editorial_lib.inputs import InputError, plural, require_at_most, whole_number
from editorial_lib.rainbow_nim import brute_force
from editorial_lib.rainbow_nim.problem import Piles, Position, pile_sizes
from editorial_lib.rainbow_nim.solver import move_to, nimber, winning_move

MAP_SIDE = 12  # the map shows piles of 0 to 11 stones
MAX_THIRD_PILE = 6
MAX_DRAWN_PILES = 8
MAX_DRAWN_STONES = 20
MAX_TALLY_PILES = 12
MAX_TALLY_COLOURS = 4
MAX_TALLY_SIZE = 15  # and m, so that every nimber is below 32


def require_drawable(piles: Piles) -> None:
    """Refuse piles that cannot be drawn stone by stone."""
    require_at_most(len(piles), MAX_DRAWN_PILES, "the number of piles to draw")
    require_at_most(max(piles, default=0), MAX_DRAWN_STONES, "the largest pile to draw")


def check_move(start: Position, after: Iterable[int]) -> Piles:
    """The piles left, if one legal move leaves them; otherwise an InputError that says why not.

    >>> check_move(Position((1, 1), ("red", "blue"), 2), (0, 0))
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: a move takes stones of one colour only
    """
    left = pile_sizes(after)
    if len(left) != len(start.piles):
        raise InputError(f"give {plural(len(start.piles), 'size')}, with 0 for an empty pile")
    taken = [old - new for old, new in zip(start.piles, left, strict=True)]
    touched = [i for i, stones in enumerate(taken) if stones]
    if not touched:
        raise InputError("a move takes at least one stone")
    if min(taken) < 0:
        raise InputError("a move cannot add stones to a pile")
    if len({start.colors[i] for i in touched}) > 1:
        raise InputError("a move takes stones of one colour only")
    if len(touched) > 1 and start.m == 0:
        raise InputError("a move takes stones from one pile only")
    if len(touched) > 1 and sum(taken) > start.m:
        raise InputError(
            f"a move on several piles takes at most m = {start.m} in total, not {sum(taken)}"
        )
    return left


@lru_cache(maxsize=64)
def map_nimbers(third: int, m: int) -> dict[Piles, int]:
    """Brute-force nimbers of piles (a, b, c) of one colour, for a and b on the map."""
    return brute_force.nimbers([MAP_SIDE - 1, MAP_SIDE - 1, third], "aaa", m)


@dataclass
class Survey:
    """A map of nimbers for two piles and a fixed third, with one square (a, b) picked out."""

    third: int = 0
    m: int = 2
    a: int = 4
    b: int = 9
    blocks: bool = False

    def set_third(self, piles: Iterable[int]) -> "Survey":
        sizes = pile_sizes(piles)
        if len(sizes) != 1:
            raise InputError("give one number, the size of the third pile, or 0 for none")
        require_at_most(sizes[0], MAX_THIRD_PILE, "the size of the third pile")
        self.third = sizes[0]
        return self

    @property
    def options(self) -> dict[Piles, int]:
        """The nimber after each move from the picked square."""
        g = map_nimbers(self.third, self.m)
        moves = brute_force.options([self.a, self.b, self.third], "aaa", self.m)
        return {after: g[after] for after in moves}


class Lowering:
    """Piles of one colour, and a smaller nimber for the proof's move to reach."""

    def __init__(self, piles: Iterable[int], m: int = 2, target: int = 0) -> None:
        self.m = whole_number(m, "m")
        require_at_most(self.m, MAX_DRAWN_STONES, "m")
        self._target = target
        self.set_piles(piles)

    def set_piles(self, piles: Iterable[int]) -> "Lowering":
        sizes = pile_sizes(piles)
        if not sizes:
            raise InputError("give the size of at least one pile")
        require_drawable(sizes)
        self.piles = sizes
        return self

    @property
    def nimber(self) -> int:
        return nimber(self.piles, self.m)

    @property
    def target(self) -> int:
        """The nimber asked for, kept below the present one as the piles and m change."""
        return max(0, min(self._target, self.nimber - 1))

    @target.setter
    def target(self, value: int) -> None:
        self._target = value

    @property
    def after(self) -> Piles:
        """The piles after the move; from nimber 0 there is no move to make."""
        return move_to(self.piles, self.m, self.target) if self.nimber else self.piles


class Match:
    """A game in which the reader moves first and the solver replies.

    The reader marks stones pile by pile, in `marked`, and then plays them as one move.

    >>> match = Match(Position((2, 1), ("red", "blue"), 1))
    >>> match.hint(); match.play(); match.history
    [(2, 1), (1, 1), (0, 1)]
    """

    def __init__(self, start: Position) -> None:
        require_drawable(start.piles)
        if not any(start.piles):
            raise InputError("a game needs at least one stone")
        self.start = start
        self.history = [start.piles]
        self.pile = 0
        self.show_nimbers = False
        self._begin_turn()

    def _begin_turn(self) -> None:
        piles = self.history[-1]
        self.marked = [0] * len(piles)
        self.hinted = False
        if not piles[self.pile]:
            self.pile = next((i for i, size in enumerate(piles) if size), self.pile)

    @property
    def now(self) -> Position:
        return self.start._replace(piles=self.history[-1])

    @property
    def over(self) -> bool:
        return not any(self.history[-1])

    @property
    def reader_moved_last(self) -> bool:
        return len(self.history) % 2 == 0

    @property
    def take(self) -> int:
        """How many stones are marked in the chosen pile."""
        return self.marked[self.pile]

    @take.setter
    def take(self, stones: int) -> None:
        require_at_most(stones, self.now.piles[self.pile], "the number of stones to take")
        self.marked[self.pile], self.hinted = stones, False

    def hint(self) -> None:
        """Mark the move that the solver would make."""
        after = _best_move(self.now)
        self.marked = [old - new for old, new in zip(self.now.piles, after, strict=True)]
        self.pile = next(i for i, stones in enumerate(self.marked) if stones)
        self.hinted = True

    def play(self) -> None:
        """Take the marked stones, and let the solver reply."""
        left = [size - stones for size, stones in zip(self.now.piles, self.marked, strict=True)]
        self.history.append(check_move(self.now, left))
        if not self.over:
            self.history.append(_best_move(self.now))
        self._begin_turn()

    def undo(self) -> None:
        """Go back to just before the reader's last move."""
        moves = 1 if self.reader_moved_last else 2
        del self.history[max(1, len(self.history) - moves) :]
        self._begin_turn()


def _best_move(now: Position) -> Piles:
    """A winning move or, failing that, one stone from a largest pile, to prolong the game."""
    largest = now.piles.index(max(now.piles))
    return winning_move(*now) or tuple(size - (i == largest) for i, size in enumerate(now.piles))


class Tally:
    """The subsets of the first `used` piles of a position, for any m."""

    def __init__(self, start: Position) -> None:
        require_at_most(len(start.piles), MAX_TALLY_PILES, "the number of piles to chart")
        require_at_most(len(set(start.colors)), MAX_TALLY_COLOURS, "the number of colours to chart")
        require_at_most(max(start.piles, default=0), MAX_TALLY_SIZE, "the largest pile to chart")
        require_at_most(start.m, MAX_TALLY_SIZE, "the m to chart")
        self.start, self.m, self.used = start, start.m, len(start.piles)

    @property
    def now(self) -> Position:
        return self.start.subset(range(self.used))._replace(m=self.m)
