"""What each explorer remembers, as plain classes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from editorial_lib.inputs import InputError, require_at_most, whole_number
from editorial_lib.rainbow_nim import brute_force, plain
from editorial_lib.rainbow_nim.problem import Piles, Position, check_move, minus, pile_sizes

MAP_SIDE = 12  # the map shows piles of 0 to 11 stones
MAX_THIRD_PILE = 6
MAX_DRAWN_PILES = 8
MAX_DRAWN_STONES = 20
MAX_CHART_PILES = 12
MAX_CHART_COLOURS = 4
MAX_CHART_SIZE = 15  # and m, so that every nimber is below 32


def require_drawable(piles: Piles) -> None:
    """Refuse piles that cannot be drawn stone by stone."""
    require_at_most(len(piles), MAX_DRAWN_PILES, "the number of piles to draw")
    require_at_most(max(piles, default=0), MAX_DRAWN_STONES, "the largest pile to draw")


@lru_cache(maxsize=64)
def map_nimbers(third: int, m: int) -> dict[Piles, int]:
    """Brute-force nimbers of piles (a, b, c) of one colour, for a and b on the map."""
    return brute_force.nimbers([MAP_SIDE - 1, MAP_SIDE - 1, third], "aaa", m)


class NimberMap:
    """A map of nimbers for two piles and a fixed third, with one square (a, b) picked out."""

    def __init__(self, sizes: Sequence[int]) -> None:
        if len(sizes) != 1:
            raise InputError("give one number, the size of the third pile, or 0 for none")
        require_at_most(sizes[0], MAX_THIRD_PILE, "the size of the third pile")
        self.a, self.b, self.third = 4, 9, sizes[0]
        self.m, self.blocks = 2, False


class Lowering:
    """Piles of one colour, and a smaller nimber for the proof's move to reach."""

    def __init__(self, piles: Iterable[int], m: int = 2, target: int = 0) -> None:
        self.piles, self.m, self.target = pile_sizes(piles), whole_number(m, "m"), target
        require_at_most(self.m, MAX_DRAWN_STONES, "m")
        if not self.piles:
            raise InputError("give the size of at least one pile")
        require_drawable(self.piles)

    @property
    def nimber(self) -> int:
        return plain.nimber(self.piles, self.m)

    @property
    def new_nimber(self) -> int:
        """The target, or the nearest to it that a move can reach with these piles and this m."""
        return max(0, min(self.target, self.nimber - 1))

    @property
    def after(self) -> Piles:
        """The piles after the move; from nimber 0 there is no move to make."""
        return plain.move_to(self.piles, self.m, self.new_nimber) if self.nimber else self.piles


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
        self.marked = list(minus(self.now.piles, _best_move(self.now)))
        self.pile = next(i for i, stones in enumerate(self.marked) if stones)
        self.hinted = True

    def play(self) -> None:
        """Take the marked stones, and let the solver reply."""
        self.history.append(check_move(self.now, minus(self.now.piles, self.marked)))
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
    stalling = list(now.piles)
    stalling[stalling.index(max(stalling))] -= 1
    return plain.winning_move(now) or tuple(stalling)


class Subsets:
    """The subsets of the first `used` piles of a position, for any m."""

    def __init__(self, start: Position) -> None:
        require_at_most(len(start.piles), MAX_CHART_PILES, "the number of piles to chart")
        require_at_most(len(start.places()), MAX_CHART_COLOURS, "the number of colours to chart")
        require_at_most(max(start.piles, default=0), MAX_CHART_SIZE, "the largest pile to chart")
        require_at_most(start.m, MAX_CHART_SIZE, "the m to chart")
        self.start, self.m, self.used = start, start.m, len(start.piles)

    @property
    def now(self) -> Position:
        return self.start.subset(range(self.used))._replace(m=self.m)
