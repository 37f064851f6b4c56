"""Families of trees, each with vertices 1 to n and root 1, and the lesson's named examples."""

from collections.abc import Iterator
from random import Random

from editorial_lib.burza.problem import Puzzle, Tree, from_parents
from editorial_lib.inputs import require_at_most, whole_number

MAX_LISTED = 16


class TreeBuilder:
    """A tree that grows a path at a time."""

    def __init__(self) -> None:
        self.parents: list[int] = []
        self.depth = {1: 0}

    def __len__(self) -> int:
        return len(self.depth)

    def grow(self, start: int, length: int) -> list[int]:
        """Hang a path of new vertices from `start`, and return them."""
        path = list(range(len(self) + 1, len(self) + length + 1))
        for parent, v in zip([start, *path], path, strict=False):
            self.parents.append(parent)
            self.depth[v] = self.depth[parent] + 1
        return path

    def sprout(self, start: int, count: int, length: int = 1) -> list[list[int]]:
        """Hang `count` equal paths from `start`, and return them."""
        return [self.grow(start, length) for _ in range(count)]

    def tree(self) -> Tree:
        return from_parents(self.parents)


def spider(legs: int, length: int) -> Tree:
    """A root from which equal paths hang.

    >>> list(spider(legs=2, length=2).edges)
    [(1, 2), (1, 4), (2, 3), (4, 5)]
    """
    builder = TreeBuilder()
    builder.sprout(1, legs, length)
    return builder.tree()


def forks(k: int) -> Tree:
    """A root with k branches, each a path that forks into two leaves at depth k."""
    builder = TreeBuilder()
    for _ in range(whole_number(k, "k", minimum=2)):
        builder.grow(builder.grow(1, k)[-2], 1)
    return builder.tree()


def greedy_trap(k: int) -> Tree:
    """k branches: a broom, a slightly smaller branch that forks at once, and plain legs."""
    builder = TreeBuilder()
    handle = builder.grow(1, whole_number(k, "k", minimum=3))[-2]
    builder.sprout(handle, k)
    builder.grow(builder.grow(1, k)[0], k - 1)
    builder.sprout(1, k - 2, k)
    return builder.tree()


def comb(k: int) -> Tree:
    """A tree that no shortcut settles, and whose table has all 2^k states. Daniel loses."""
    builder = TreeBuilder()
    legs = builder.sprout(1, whole_number(k, "k", minimum=3), k)
    for depth in range(1, k):
        builder.grow(legs[0][depth - 1], k - depth)
    for leg in legs[1:3]:  # with the first, three branches that need one of two rounds
        builder.grow(leg[1], k - 2)
    return builder.tree()


def planted(n: int, k: int, rng: Random, roots: int = 0) -> Tree:
    """A random tree, grown round a winning list with one mark at each depth. Needs n > k^2.

    The larger `roots` is, the more of the marks have a branch of the root to themselves.
    """
    builder = TreeBuilder()
    exposed, sheltered = [1], []
    for depth in rng.sample(range(1, k + 1), k):
        start = rng.choice([1] * roots + [v for v in exposed if builder.depth[v] < depth])
        path = builder.grow(start, k - builder.depth[start])
        exposed += [v for v in path if builder.depth[v] < depth]
        sheltered += [v for v in path if depth <= builder.depth[v] < k]
    while len(builder) < n:
        room = n - len(builder)
        start = rng.choice([v for v in sheltered if k - builder.depth[v] <= room])
        sheltered += builder.grow(start, k - builder.depth[start])[:-1]
    return builder.tree()


def rooted_trees(n: int) -> Iterator[Tree]:
    """One tree of each shape with n vertices, by Beyer and Hedetniemi's successor rule.

    >>> [len(list(rooted_trees(n))) for n in range(1, 8)]
    [1, 1, 2, 4, 9, 20, 48]
    """
    require_at_most(whole_number(n, "n", minimum=1), MAX_LISTED, "n, for a list of all trees,")
    depths = list(range(n))  # of the vertices, in depth-first order
    while True:
        latest, parents = {0: 1}, []
        for v, depth in enumerate(depths[1:], start=2):
            parents.append(latest[depth - 1])
            latest[depth] = v
        yield from_parents(parents)
        last = max((i for i in range(n) if depths[i] > 1), default=0)
        if not last:
            return
        period = last + 1 - parents[last - 1]
        for i in range(last, n):
            depths[i] = depths[i - period]


def running_example() -> Tree:
    """The tree that the lesson keeps throughout, with k = 3."""
    return from_parents([1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5, 6, 7, 8, 4, 13, 13])


def examples() -> dict[str, Puzzle]:
    """The named examples, built afresh so that a reader may edit them."""
    square = [1] * 5 + sorted([*range(2, 29), 14, 23, 28])
    return {
        "Running example": Puzzle(running_example(), 3),
        "Three legs": Puzzle(spider(3, 2), 2),
        "36 vertices, k = 6": Puzzle(from_parents(square), 6),
        "Forks": Puzzle(forks(4), 4),
        "Thicket (400 vertices)": Puzzle(planted(400, 10, Random(885)), 10),
        "Greedy trap, k = 19": Puzzle(greedy_trap(19), 19),
    }
