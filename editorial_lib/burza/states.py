"""What each explorer remembers: a game or a stepped run."""

from collections.abc import Sequence

import networkx as nx

from editorial_lib.burza import plain, solver
from editorial_lib.burza.problem import Puzzle, Tree, Vertex, checked, checked_marks
from editorial_lib.inputs import InputError, answers, quote


class Board:
    """A puzzle that has been checked, with its tree rooted and pruned."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.rooted, self.k = checked(*puzzle)
        self.pruned = plain.prune(self.rooted, self.k)

    def best_list(self) -> list[Vertex]:
        """A winning list if there is one, and otherwise greedy's."""
        marks = solver.winning_list(self.pruned)
        return [played.mark for played in plain.greedy(self.pruned)] if marks is None else marks

    def escape(self, marks: Sequence[Vertex]) -> list[Vertex]:
        """A route that beats the marks. It is empty if they win."""
        return plain.escape_route(self.pruned, self.k, marks) or []


class DanielsGame(Board):
    """The reader marks. Blindfolded, they face every possible coin; sighted, a cunning one."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.marks: list[Vertex] = []
        self._sighted = False
        self._unstoppable = plain.unstoppable(self.pruned)
        self._size = plain.subtree_sizes(self.pruned)
        self._aim()

    @property
    def sighted(self) -> bool:
        return self._sighted

    @sighted.setter
    def sighted(self, value: bool) -> None:
        self._sighted = value
        del self.marks[len(self.wave) :]  # a lone coin may have been stuck sooner
        self._aim()

    @property
    def wave(self) -> list[list[Vertex]]:
        """Where the coin can be after each move so far."""
        if not self.sighted:
            return plain.spread(self.rooted, self.marks, len(self.marks))
        route = [self.puzzle.root]
        for r in range(1, len(self.marks) + 1):
            marked = self.marks[:r]
            moves = [v for v in self.rooted.children[route[-1]] if v not in marked]
            if not moves:
                break
            route.append(self._most_dangerous(moves))
        return [[v] for v in route]

    @property
    def winner(self) -> str | None:
        moves = len(self.wave) - 1
        if moves == self.k:
            return "Stjepan"
        return "Daniel" if moves < len(self.marks) else None

    def options(self) -> list[Vertex]:
        """The unmarked vertices that the coin might yet enter, shallowest first."""
        if self.winner:
            return []
        ahead = self.rooted.below(self.wave[-1]) - self.rooted.below(self.marks)
        levels = self.rooted.levels[len(self.marks) + 1 : self.k + 1]
        return [v for level in levels for v in level if v in ahead] or self.wave[-1][:1]

    def mark(self) -> None:
        """Play a round, marking the chosen vertex."""
        if self.winner:
            raise InputError("the game is over")
        self.marks += checked_marks(self.puzzle.tree, [self.chosen])
        self._aim()

    def undo(self) -> None:
        del self.marks[-1:]
        self._aim()

    def hint(self) -> None:
        """Choose a good mark. Blindfolded, it leads to a win, or InputError says that none does."""
        options = self.options()
        moves = [w for v in self.wave[-1] for w in self.rooted.children[v] if w in options]
        if self.sighted:
            self.chosen: Vertex = self._most_dangerous(moves or options)
            return
        # What is left is a smaller puzzle, once all the possible coins are merged into its root.
        root, ahead = self.puzzle.root, set(options)
        rest: Tree = nx.star_graph([root, *moves])
        rest.add_edges_from((v, w) for v in options for w in self.rooted.children[v] if w in ahead)
        marks = solver.winning_marks(rest, self.k - len(self.marks), root)
        if marks is None:
            raise InputError("no list wins from here")
        self.chosen = [*marks, *options][0]

    def _most_dangerous(self, moves: list[Vertex]) -> Vertex:
        return max(moves, key=lambda v: (v in self._unstoppable, self._size.get(v, 0)))

    def _aim(self) -> None:
        self.chosen = next(iter(self.options()), None)


class StjepansGame(Board):
    """The reader moves the coin, against a list that the solver fixed before the game."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.plan = self.best_list()
        self.route = [puzzle.root]
        self.peek = False
        self._aim()

    @property
    def marks(self) -> list[Vertex]:
        """The marks made so far. Daniel has already made this round's."""
        return self.plan[: len(self.route)]

    @property
    def winner(self) -> str | None:
        if len(self.route) > self.k:
            return "Stjepan"
        return None if self.options() else "Daniel"

    def options(self) -> list[Vertex]:
        if len(self.route) > self.k:
            return []
        return [v for v in self.rooted.children[self.route[-1]] if v not in self.marks]

    def move(self) -> None:
        if self.chosen not in self.options():
            raise InputError(f"the coin cannot move to {quote(self.chosen)}")
        self.route.append(self.chosen)
        self._aim()

    def undo(self) -> None:
        del self.route[max(1, len(self.route) - 1) :]
        self._aim()

    def _aim(self) -> None:
        self.chosen: Vertex = next(iter(self.options()), None)


class GreedyRun(Board):
    """Greedy's rounds, of which the first `r` have been played."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.rounds = plain.greedy(self.pruned)
        self.last = max(len(self.rounds) - 1, 0)
        self.r = 0


class CoverRun(Board):
    """A sweep over the leaves, of which the first `step` bars have been laid."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.best = solver.best_cover(self.pruned)
        self.use_best()

    def use_best(self) -> None:
        self.order = ", ".join(str(bar.depth) for bar in self.best)

    @property
    def order(self) -> str:
        """The depths in the order in which the sweep spends them, as typed."""
        return self._order

    @order.setter
    def order(self, text: str) -> None:
        unspent = {str(depth): depth for depth in range(1, len(self.pruned.levels))}
        depths: list[int] = []
        for word in map(str, answers.sequence(text, "the order")):
            if not unspent and not depths:
                raise InputError(f"no vertex has depth {self.k}, so there is nothing to cover")
            if word not in unspent:
                rule = f"use the depths 1 to {self.k}, each at most once"
                raise InputError(f"{quote(word)} is not an unspent depth; {rule}")
            depths.append(unspent.pop(word))
        self._order, self.bars = text, plain.sweep(self.pruned, depths)
        self.step = len(self.bars)
