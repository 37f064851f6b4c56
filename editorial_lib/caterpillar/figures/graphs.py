"""Pictures of graphs and of their spanning trees."""

from collections.abc import Sequence
from math import ceil
from random import Random

import networkx as nx

from editorial_lib.caterpillar import brute_force
from editorial_lib.caterpillar.census import Census
from editorial_lib.caterpillar.figures.sketch import (
    Places,
    Sketch,
    graph_layout,
    radial_layout,
    sketching,
    square,
)
from editorial_lib.caterpillar.mistakes import all_spanning_trees
from editorial_lib.caterpillar.problem import Graph, GraphLike, as_graph, as_tree
from editorial_lib.caterpillar.trees import core, is_caterpillar, recipe_of, three_legs, tree_of
from editorial_lib.drawing import Box, Picture, fit, theme, tree_layout
from editorial_lib.inputs import InputError, plural, quote, require_at_most

MAX_GALLERY = 36
MAX_EXPLAINED = 8  # spanning trees drawn one by one in a judge's report


def straightened(graph: GraphLike, tree: Graph) -> Picture:
    """A spanning caterpillar where it lies in the graph, and with its core pulled straight."""
    graph = as_graph(graph)
    if not is_caterpillar(tree):
        raise InputError("this tree is not a caterpillar, so it cannot be pulled straight")
    picture = Picture(
        3.3,
        f"A caterpillar that spans a graph of {len(graph)} vertices, drawn in the graph and then "
        f"straightened: a path of {len(core(tree))} vertices with the rest as its leaves.",
    )
    picture.title("Pull this spanning tree straight, and it is a caterpillar")
    with sketching(picture) as sketch:
        sketch.tree(tree, graph_layout(graph, Box(0.4, 0.35, 2.7, 2.65)), within=graph)
        sketch.recipe(recipe_of(tree), Box(3.75, 0.5, 7.65, 2.5))
    picture.write(3.2, 1.5, "→", size=20, colour=theme.MUTED)
    return picture


def _verdict(tree: Graph) -> tuple[str, str]:
    if is_caterpillar(tree):
        return "✓ a caterpillar", theme.BLUE
    return "✗ not a caterpillar", theme.RED


def graph_and_trees(graph: GraphLike, first: Graph, second: Graph) -> Picture:
    """A graph beside two of its spanning trees."""
    graph = as_graph(graph)
    verdicts = [_verdict(tree) for tree in (first, second)]
    picture = Picture(
        3.2,
        f"A graph with {graph.number_of_edges()} edges and two of its spanning trees. The first is "
        f"{verdicts[0][0][2:]} and the second is {verdicts[1][0][2:]}.",
    )
    picture.title("Only some spanning trees count")
    panels = Box(0.1, 0.7, 7.9, 2.6).columns(3)
    with sketching(picture) as sketch:
        sketch.graph(graph, graph_layout(graph, panels[0]))
        for tree, panel in zip((first, second), panels[1:], strict=True):
            sketch.tree(tree, graph_layout(graph, panel), within=graph)
    for (words, colour), panel in zip([("the graph", theme.INK), *verdicts], panels, strict=True):
        picture.write(panel.centre[0], 0.28, words, colour=colour)
    return picture


def _by_core_length(graph: Graph) -> list[Graph]:
    trees = brute_force.spanning_trees(graph)
    return sorted(trees, key=lambda tree: (not is_caterpillar(tree), len(core(tree))))


def _tick(picture: Picture, tree: Graph, cell: Box) -> None:
    words, colour = _verdict(tree)
    picture.write(cell.centre[0], cell.bottom + 0.1, words[0], colour=colour, face="bold")


def gallery(graph: GraphLike) -> Picture:
    """Every spanning tree of a graph that has at most 36."""
    graph = as_graph(graph)
    require_at_most(all_spanning_trees(graph), MAX_GALLERY, "the number of spanning trees to draw")
    trees = _by_core_length(graph)
    good, rows = sum(map(is_caterpillar, trees)), max(1, ceil(len(trees) / 9))
    summary = f"{plural(len(trees), 'spanning tree')}, {plural(good, 'caterpillar')}"
    picture = Picture(0.55 + 1.05 * rows, f"{summary}. The trees that fail are dashed and crossed.")
    picture.title(summary)
    with sketching(picture, thumbnails=True) as sketch:
        grid = Box(0.1, 0.1, 7.9, 0.1 + 1.05 * rows).cells(rows, 9)
        for tree, cell in zip(trees, grid, strict=False):
            sketch.tree(tree, graph_layout(graph, cell.inset(0.1, 0.25, 0.1)))
            _tick(picture, tree, cell)
    return picture


def shapes(n: int) -> Picture:
    """Every shape of tree on n vertices, for n from 3 to 7."""
    if n not in range(3, 8):
        raise InputError(f"shapes are drawn for 3 to 7 vertices, not {quote(n)}")
    trees = [g for g in nx.graph_atlas_g() if len(g) == n and nx.is_tree(g)]
    trees.sort(key=lambda tree: (not is_caterpillar(tree), len(core(tree))))
    bad, rows = sum(not is_caterpillar(tree) for tree in trees), ceil(len(trees) / 4)
    summary = f"{plural(len(trees), 'shape')} of tree on {n} vertices; {bad} with a forked core"
    picture = Picture(0.55 + 1.15 * rows, f"{summary}. Each core is marked.")
    picture.title(summary)
    with sketching(picture, thumbnails=True) as sketch:
        grid = Box(0.1, 0.1, 7.9, 0.1 + 1.15 * rows).cells(rows, 4)
        for tree, cell in zip(trees, grid, strict=False):
            if is_caterpillar(tree):
                sketch.recipe(recipe_of(tree), cell.inset(0.35, 0.35, 0.35))
            else:
                upright = tree_layout(tree, nx.center(tree)[0])
                sketch.core_and_leaves(tree, fit(upright, cell.inset(0.55, 0.35, 0.2)))
            _tick(picture, tree, cell)
    return picture


def peeling(tree: GraphLike, *, evidence: bool = False) -> Picture:
    """A tree beside its core; or, with `evidence`, beside its straightened form or three legs."""
    tree = as_tree(tree)
    inner, legs = core(tree), three_legs(tree)
    if legs:
        point = f"Not a caterpillar: the core forks at {legs[0][0]}"
        routes = ", ".join("-".join(map(str, leg)) for leg in legs)
        reason, heading = f"No path can enter all three of the legs {routes}", "three legs"
    else:
        path = f"a path of {plural(len(inner), 'vertex', 'vertices')}" if inner else "empty"
        point = f"A caterpillar: the core is {path}"
        reason, heading = "No vertex has three neighbours in the core", "pulled straight"
    picture = Picture(4.0, f"{point}. {reason}.")
    picture.title(point)
    left, right = Box(0.4, 0.7, 7.6, 3.3).columns(2, gap=0.9)
    with sketching(picture) as sketch:
        sketch.core_and_leaves(tree, radial_layout(tree, left))
        if not evidence:
            sketch.core_and_leaves(tree, radial_layout(tree, right), peeled=True)
        elif legs:
            sketch.tree(tree, radial_layout(tree, right))
        else:
            sketch.recipe(recipe_of(tree), right.inset(-0.15, 0, 0))
    picture.write(left.centre[0], 0.25, "the tree: ■ core, ○ leaves", colour=theme.MUTED)
    heading = heading if evidence else "with the leaves peeled off"
    picture.write(right.centre[0], 0.25, heading, colour=theme.MUTED)
    return picture


def _split(picture: Picture, by_core_length: dict[int, int], box: Box) -> None:
    """The count by core length, as labelled bars."""
    picture.write(box.left, box.top, "core length", align="left", colour=theme.MUTED)
    picture.write(box.right, box.top, "caterpillars", align="right", colour=theme.MUTED)
    step = min(0.36, (box.height - 0.1) / len(by_core_length))
    size = theme.TEXT if step > 0.21 else theme.SMALL
    most = max(by_core_length.values())
    start, room = box.left + 0.4, box.width - 0.55 - size / 115 * len(f"{most:,}")
    bars = []
    for row, (length, ways) in enumerate(by_core_length.items(), start=1):
        y = box.top - 0.1 - row * step + 0.3 * step
        picture.write(start - 0.12, y, str(length), align="right", size=size)
        picture.write(box.right, y, f"{ways:,}", align="right", size=size)
        end = start + max(0.015, room * ways / most)
        bars.append(Box(start, y - 0.33 * step, end, y + 0.33 * step))
    picture.boxes(bars, theme.BLUE)


def overview(census: Census, seed: int = 0, *, like: Graph | None = None) -> Picture:
    """A graph's count, its split by core length, and one caterpillar drawn at random.

    The vertices lie where they would in `like`, so that editing a graph moves none of them.
    """
    graph, everything = census.graph, all_spanning_trees(census.graph)
    point = f"{plural(census.total, 'caterpillar')} among {plural(everything, 'spanning tree')}"
    picture = Picture(4.3)
    picture.title(point)
    left, right = square(Box(0.35, 0.65, 3.35, 3.65)), Box(4.0, 1.85, 7.8, 3.65)
    on_left, on_right = (graph_layout(like or graph, box) for box in (left, right))
    with sketching(picture) as sketch:
        if not census.total:
            sketch.graph(graph, on_left)
            reason = _draw_no_caterpillar(sketch, graph, on_right)
            picture.write(5.9, 1.2, reason, colour=theme.RED)
            picture.description = f"{point}. {reason}"
            return picture
        recipe = census.draw(Random(seed))
        sketch.tree(tree_of(recipe), on_left, within=graph)
        sketch.recipe(recipe, Box(4.15, 0.6, 7.65, 1.5))
    _split(picture, census.by_core_length, right)
    picture.write(1.85, 0.2, "a random caterpillar, in the graph", colour=theme.MUTED)
    picture.write(5.9, 0.2, "the same one, pulled straight", colour=theme.MUTED)
    path = "-".join(map(str, core(tree_of(recipe))))
    picture.description = f"{point}. The one drawn has {f'the core {path}' if path else 'no core'}."
    return picture


def _draw_no_caterpillar(sketch: Sketch, graph: Graph, places: Places) -> str:
    if not nx.is_connected(graph):
        return "The graph is not connected."
    sketch.tree(nx.Graph(nx.bfs_edges(graph, next(iter(graph)))), places, within=graph)
    return "Every spanning tree has three legs, like this."


def explanation(given: GraphLike, answer: int | None = None) -> Picture:
    """Why the count is what it is: each spanning tree if they are few, else the count's parts."""
    graph = as_graph(given)
    census = Census(graph)
    picture = Picture(4.3)
    picture.title(plural(census.total, "caterpillar spanning tree"))
    left, right = Box(0.35, 0.8, 2.95, 3.4), Box(3.45, 0.45, 7.9, 3.75)
    everything = all_spanning_trees(graph)
    with sketching(picture) as sketch:
        sketch.graph(graph, graph_layout(graph, left))
        if 0 < everything <= MAX_EXPLAINED:
            _draw_each(picture, graph, _by_core_length(graph), right)
        elif census.total:
            _split(picture, census.by_core_length, right.inset(0.2, 0.1, 0.15))
        else:
            _draw_no_caterpillar(sketch, graph, graph_layout(graph, right.inset(0, 0.35, 0.35)))
    if answer is not None and answer != census.total:
        side = "too many" if answer > census.total else "too few"
        words = f"Received {quote(answer)}, which is {side}"
        picture.write(0.15, 0.22, words, align="left", colour=theme.RED, face="bold", room=7.7)
    picture.description = (
        f"A graph on {plural(len(graph), 'vertex', 'vertices')} with "
        f"{plural(census.total, 'caterpillar')} among its {plural(everything, 'spanning tree')}."
    )
    return picture


def _draw_each(picture: Picture, graph: Graph, trees: Sequence[Graph], box: Box) -> None:
    rows, small = 1 if len(trees) <= 2 else 2, len(trees) > 2 and len(graph) > 4
    with sketching(picture, thumbnails=small) as sketch:
        for tree, cell in zip(trees, box.cells(rows, ceil(len(trees) / rows)), strict=False):
            sketch.tree(tree, graph_layout(graph, cell.inset(0.2, 0.5, 0.2)), within=graph)
            words = f"✓ core of {len(core(tree))}" if is_caterpillar(tree) else "✗ three legs"
            picture.write(cell.centre[0], cell.bottom + 0.15, words, colour=_verdict(tree)[1])
