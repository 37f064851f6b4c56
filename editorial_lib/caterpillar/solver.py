"""Count a graph's caterpillar spanning trees, split them by core length, and sample them."""

from random import Random

from editorial_lib.caterpillar.kernel import count_recipes
from editorial_lib.caterpillar.plain import count_from_recipes
from editorial_lib.caterpillar.problem import Graph, GraphLike, adjacency_matrix, as_graph
from editorial_lib.caterpillar.tables import Tables
from editorial_lib.caterpillar.trees import tree_of
from editorial_lib.inputs import require_at_most, whole_number
from editorial_lib.progress import progress

LONG_COUNT = 19  # vertices; a smaller count is over before a progress bar could be read
MAX_SAMPLES = 10_000


def count(graph: GraphLike) -> int:
    """The exact number of caterpillar spanning trees, in O(2^n n^2) time.

    `graph` is a networkx graph with any labels, or the rows of an adjacency matrix in Y and N.
    Raises InputError unless it is simple and undirected, and has 1 to 20 vertices.

    >>> import networkx as nx
    >>> count(nx.complete_graph(7)), count(["NYN", "YNY", "NYN"])
    (15967, 1)
    """
    graph = as_graph(graph)
    adjacency = adjacency_matrix(graph)
    if len(graph) < LONG_COUNT:
        return count_from_recipes(graph, count_recipes(adjacency, lambda _: None))
    with progress("Counting", total=2 ** (len(graph) - 1) - 1) as advance:
        return count_from_recipes(graph, count_recipes(adjacency, advance))


def count_by_core_length(graph: GraphLike) -> dict[int, int]:
    """The count, split by the number of vertices of degree two or more, in O(2^n n^3) time.

    The graph may have up to 16 vertices. Lengths that do not occur are left out.

    >>> import networkx as nx
    >>> count_by_core_length(nx.complete_graph(4))
    {1: 4, 2: 12}
    """
    return Tables(graph).by_core_length


def sample(graph: GraphLike, size: int = 1, *, seed: int = 0) -> list[Graph]:
    """A list of `size` independent, uniformly random caterpillar spanning trees.

    The graph may have up to 16 vertices. The same seed gives the same trees.
    Raises InputError if there is no such tree.

    >>> import networkx as nx
    >>> [tree.number_of_edges() for tree in sample(nx.petersen_graph(), 3, seed=1)]
    [9, 9, 9]
    """
    size = whole_number(size, "the sample size")
    require_at_most(size, MAX_SAMPLES, "the sample size")
    rng = Random(whole_number(seed, "the seed", minimum=None))
    tables = Tables(graph)
    return [tree_of(tables.random_recipe(rng)) for _ in range(size)]
