"""The rules played literally: every list of marks against every way of moving the coin."""

from collections.abc import Iterator, Sequence
from itertools import product

from editorial_lib.burza.problem import Tree, Vertex, rooted_at
from editorial_lib.inputs import TooLargeError, whole_number

MAX_WORK = 10**7  # lists times vertices


def longest_game(tree: Tree, marks: Sequence[Vertex], root: Vertex = 1) -> int:
    """The most moves that Stjepan can make against the list.

    >>> import networkx as nx
    >>> longest_game(nx.path_graph([1, 2, 3, 4]), marks=[4])
    2
    """
    longest = 0
    games = [(root, 0, frozenset[Vertex]())]
    while games:
        coin, moves, marked = games.pop()
        longest = max(longest, moves)
        marked = marked.union(marks[moves : moves + 1])
        games += [(v, moves + 1, marked | {coin}) for v in tree[coin] if v not in marked]
    return longest


def winning_lists(tree: Tree, k: int, root: Vertex = 1) -> Iterator[tuple[Vertex, ...]]:
    """Those of the n^k lists against which the coin makes fewer than k moves."""
    rooted_at(tree, root)  # only to refuse what is not a tree
    k = whole_number(k, "k", minimum=1)
    if k > 22 or len(tree) ** (k + 1) > MAX_WORK:
        raise TooLargeError(f"brute force is limited to k ≤ 22 and n^(k+1) ≤ {MAX_WORK:,}")
    return (marks for marks in product(tree, repeat=k) if longest_game(tree, marks, root) < k)


def daniel_wins(tree: Tree, k: int, root: Vertex = 1) -> bool:
    """Whether any list wins."""
    return any(winning_lists(tree, k, root))
