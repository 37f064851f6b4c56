"""Graphs, trees and recipes in one style. Many small ones are drawn in a few networkx calls."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import combinations, pairwise
from typing import Any, NamedTuple

import networkx as nx

from editorial_lib.caterpillar.plain import stars
from editorial_lib.caterpillar.problem import Graph, Vertex
from editorial_lib.caterpillar.trees import Recipe, core, is_caterpillar, three_legs
from editorial_lib.drawing import Box, Picture, Point, theme
from editorial_lib.drawing.graphs import draw_paths, draw_vertices, fit, tree_layout

Places = Mapping[Any, Point]


class Stroke(NamedTuple):
    width: float  # first, so that sorting puts thick strokes on top
    colour: str
    dashed: bool = False


class Marker(NamedTuple):
    fill: str
    outline: str
    shape: str = "o"
    scale: float = 1.0


_PALE = theme.tint(theme.LINE, 0.45)
UNUSED_EDGE, EDGE = Stroke(1.1, _PALE), Stroke(1.5, theme.LINE)
LEAF_EDGE, CORE_EDGE = Stroke(1.6, theme.MUTED), Stroke(4, theme.BLUE)
LEG_EDGE, PEELED_EDGE = Stroke(3, theme.RED, dashed=True), Stroke(1.2, _PALE, dashed=True)

PLAIN, UNUSED = Marker(theme.PAPER, theme.MUTED), Marker(theme.PAPER, _PALE)
LEAF, CORE = Marker(theme.tint(theme.SKY), theme.MUTED), Marker(theme.BLUE, theme.BLUE, "s", 0.92)
END, LEG = Marker(theme.ORANGE, theme.INK, "D", 0.88), Marker(theme.tint(theme.RED), theme.RED)

LARGEST, SMALLEST_LABELLED, DOT = 0.34, 0.185, 0.1  # diameters of a vertex, in inches


class Sketch:
    """Collects edges and vertices by style. `sketching` draws them when its block ends."""

    def __init__(self, largest: float) -> None:
        self.largest = largest
        self.strokes: dict[Stroke, list[tuple[Point, Point]]] = defaultdict(list)
        self.bends: list[tuple[Stroke, Point, Point]] = []
        self.markers: dict[tuple[Marker, float], dict[Point, str]] = defaultdict(dict)

    def edges(self, edges: Iterable[tuple[Any, Any]], places: Places, stroke: Stroke) -> None:
        for u, v in edges:
            a, b = places[u], places[v]
            others = (point for point in places.values() if point not in (a, b))
            if any(math.dist(a, p) + math.dist(p, b) < math.dist(a, b) + 1e-4 for p in others):
                self.bends.append((stroke, min(a, b), max(a, b)))  # go round the vertex in the way
            else:
                self.strokes[stroke].append((a, b))

    def vertices(self, markers: Mapping[Any, Marker], places: Places) -> None:
        """Draw the vertices as large as the closest two places allow."""
        gaps = (math.dist(a, b) for a, b in combinations(places.values(), 2))
        gap = min(gaps, default=1.0)
        diameter = round(min(self.largest, max(0.55 * gap, min(0.24, 0.78 * gap))), 2)
        for v, marker in markers.items():
            self.markers[marker, diameter][places[v]] = str(v)

    def graph(self, graph: Graph, places: Places) -> None:
        self.edges(graph.edges, places, EDGE)
        self.vertices(dict.fromkeys(graph, PLAIN), places)

    def state(self, graph: Graph, used: Container[Vertex], end: Vertex, places: Places) -> None:
        """The graph with its end marked, and pale outside the set."""
        for u, v in graph.edges:
            self.edges([(u, v)], places, EDGE if u in used and v in used else UNUSED_EDGE)
        self.vertices({v: PLAIN if v in used else UNUSED for v in graph} | {end: END}, places)

    def tree(self, tree: Graph, places: Places, *, within: Graph | None = None) -> None:
        """A caterpillar with its core marked, or any other tree with three legs marked."""
        if within is not None:
            self.edges((e for e in within.edges if not tree.has_edge(*e)), places, UNUSED_EDGE)
        if (legs := three_legs(tree)) is None:
            self.core_and_leaves(tree, places)
            return
        spider = nx.Graph([edge for leg in legs for edge in pairwise(leg)])
        self.edges((e for e in tree.edges if not spider.has_edge(*e)), places, LEAF_EDGE)
        self.edges(spider.edges, places, LEG_EDGE)
        self.vertices({v: LEG if v in spider else PLAIN for v in tree}, places)

    def core_and_leaves(self, tree: Graph, places: Places, *, peeled: bool = False) -> None:
        """Any tree with its core marked. If `peeled`, only a trace of the leaves is left."""
        inner = [v for v in tree if len(tree[v]) >= 2]
        for u, v in tree.edges:
            outer = PEELED_EDGE if peeled else LEAF_EDGE
            self.edges([(u, v)], places, CORE_EDGE if u in inner and v in inner else outer)
        leaves = {} if peeled else dict.fromkeys(tree, LEAF)
        self.vertices(leaves | dict.fromkeys(inner, CORE), places)

    def recipe(self, recipe: Recipe, box: Box, *, mark_end: bool = False) -> Places:
        """The path from left to right, and each vertex's leaves beside it."""
        places, path = recipe_layout(recipe, box), [v for v, _ in recipe]
        self.edges(pairwise(path), places, CORE_EDGE)
        self.edges(((v, leaf) for v, leaves in recipe for leaf in leaves), places, LEAF_EDGE)
        coreless = len(path) == 1 and len(places) <= 2
        markers = dict.fromkeys(places, LEAF) | dict.fromkeys(path, LEAF if coreless else CORE)
        self.vertices(markers | ({path[-1]: END} if mark_end else {}), places)
        return places


@contextmanager
def sketching(picture: Picture, *, thumbnails: bool = False) -> Iterator[Sketch]:
    """A sketch on the picture. Thumbnails have thinner edges and unlabelled dots."""
    sketch = Sketch(DOT if thumbnails else LARGEST)
    yield sketch
    for stroke, segments in sorted(sketch.strokes.items()):
        style = (0, (1.6, 0.8)) if stroke.dashed else "solid"
        width = stroke.width * (0.7 if thumbnails else 1)
        draw_paths(picture, segments, colour=stroke.colour, width=width, style=style)
    for stroke, a, b in sketch.bends:
        _draw_bend(picture, stroke, complex(*a), complex(*b))
    for (marker, diameter), names in sketch.markers.items():
        draw_vertices(
            picture,
            names,
            {point: point for point in names},
            fill=marker.fill,
            outline=marker.outline,
            shape=marker.shape,
            diameter=diameter * marker.scale,
            label=names.__getitem__ if diameter >= SMALLEST_LABELLED else None,
            size=theme.TEXT if diameter >= 0.28 else theme.SMALL,
        )


def _draw_bend(picture: Picture, stroke: Stroke, a: complex, b: complex) -> None:
    arc = [a + (b - a) * complex(t, 0.55 * t * (1 - t)) for t in (i / 16 for i in range(17))]
    xs, ys = [z.real for z in arc], [z.imag for z in arc]
    style = "--" if stroke.dashed else "-"
    picture.sheet.plot(xs, ys, style, color=stroke.colour, linewidth=stroke.width, zorder=1)


def square(box: Box) -> Box:
    """The largest square in the middle of the box."""
    (x, y), half = box.centre, min(box.width, box.height) / 2
    return Box(x - half, y - half, x + half, y + half)


def graph_layout(graph: Graph, box: Box) -> Places:
    """Each vertex's own `pos`; or a branching tree's radial layout; or a ring round any hub."""
    box = square(box)
    given = nx.get_node_attributes(graph, "pos")
    if len(set(map(tuple, given.values()))) == len(graph):
        return fit(given, box)
    if nx.is_tree(graph) and any(len(graph[v]) > 2 for v in graph):
        return radial_layout(graph, box)
    hubs = stars(graph)
    hubs = hubs if len(hubs) == 1 and len(graph) not in (3, 4) else []
    ring = [v for v in graph if v not in hubs]
    places = {v: _polar(box, (i - 0.5) / len(ring), 1) for i, v in enumerate(ring)}
    return places | dict.fromkeys(hubs, box.centre)


def radial_layout(tree: Graph, box: Box) -> Places:
    """A central vertex in the middle, and each branch in a sector of its own."""
    upright = tree_layout(tree, nx.center(tree)[0])
    leaves = 1 + max(x for x, _ in upright.values())
    unit = Box(-1, -1, 1, 1)
    return fit({v: _polar(unit, x / leaves - 1 / 8, -y) for v, (x, y) in upright.items()}, box)


def _polar(box: Box, turns: float, radius: float) -> Point:
    (x, y), angle, reach = box.centre, math.tau * turns, radius * box.width / 2
    return x + reach * math.sin(angle), y + reach * math.cos(angle)


def recipe_layout(recipe: Recipe, box: Box) -> dict[Vertex, Point]:
    """Leaves hang below the path. In a tall box they alternate below and above it."""
    sides = 2 if box.height >= 0.9 else 1
    widths = [max(1, math.ceil(len(leaves) / sides)) for _, leaves in recipe]
    unit = min(0.75, box.width / max(1, sum(widths) - 1))
    drop = min(0.7, box.height / sides)
    x, y = box.centre
    left, level = x - unit * sum(widths) / 2, y + (drop / 2 if sides == 1 else 0)
    places: dict[Vertex, Point] = {}
    for (v, leaves), width in zip(recipe, widths, strict=True):
        middle, left = left + unit * width / 2, left + unit * width
        places[v] = middle, level
        for side in range(sides):
            row = leaves[side::sides]
            for i, leaf in enumerate(row):
                across = unit * (i - (len(row) - 1) / 2)
                places[leaf] = middle + across, level + (drop if side else -drop)
    return places


def appraisal(tree: Graph) -> tuple[str, str, str]:
    """A tick or a cross, what it means, and its colour."""
    if is_caterpillar(tree):
        return "✓", "a caterpillar", theme.BLUE
    return "✗", "not a caterpillar", theme.RED


def by_core_length(trees: Iterable[Graph]) -> list[Graph]:
    """The caterpillars, from the shortest core up, and then the other trees."""
    return sorted(trees, key=lambda tree: (not is_caterpillar(tree), len(core(tree))))
