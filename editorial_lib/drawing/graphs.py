"""Lay out networkx graphs in a box, and draw them with networkx in the lessons' style."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import networkx as nx

from editorial_lib.drawing import theme
from editorial_lib.drawing.box import Box, Point
from editorial_lib.drawing.picture import Picture

Positions = Mapping[Any, Point]


def tree_layout(tree: nx.Graph[Any], root: Any) -> dict[Any, Point]:
    """Leaves one unit apart in depth-first order, and each parent centred above its children.

    >>> tree_layout(nx.Graph([(1, 2), (1, 3)]), root=1)
    {2: (0, -1), 3: (1, -1), 1: (0.5, 0)}
    """
    depth = nx.single_source_shortest_path_length(tree, root)
    children = nx.dfs_successors(tree, root)
    x: dict[Any, float] = {}
    leaves = 0
    for vertex in nx.dfs_postorder_nodes(tree, root):
        if below := children.get(vertex):
            x[vertex] = (x[below[0]] + x[below[-1]]) / 2
        else:
            x[vertex], leaves = leaves, leaves + 1
    return {vertex: (x[vertex], -depth[vertex]) for vertex in x}


def fit(layout: Mapping[Any, Any], box: Box) -> dict[Any, Point]:
    """Stretch a layout until its outermost vertices are centred on the box's sides."""
    xs = _stretch([point[0] for point in layout.values()], box.left, box.right)
    ys = _stretch([point[1] for point in layout.values()], box.bottom, box.top)
    return dict(zip(layout, zip(xs, ys, strict=True), strict=True))


def _stretch(values: Sequence[float], low: float, high: float) -> list[float]:
    least, most = min(values, default=0), max(values, default=0)
    if most - least < 1e-6:
        return [(low + high) / 2] * len(values)
    return [float(low + (high - low) * (value - least) / (most - least)) for value in values]


def draw_edges(
    picture: Picture,
    edges: Iterable[tuple[Any, Any]],
    positions: Positions,
    *,
    colour: str = theme.LINE,
    width: float = 1.5,
    **style: Any,
) -> None:
    """Draw edges with `nx.draw_networkx_edges`, which also receives `style`."""
    edge_list = list(edges)
    if not edge_list:
        return
    nx.draw_networkx_edges(
        nx.DiGraph(edge_list) if style.get("arrows") else nx.Graph(edge_list),
        positions,
        edgelist=edge_list,
        edge_color=colour,
        width=width,
        ax=picture.sheet,
        hide_ticks=False,
        **style,
    )


def draw_paths(picture: Picture, paths: Iterable[Sequence[Point]], **style: Any) -> None:
    """Draw lines that may bend, each given by its corners, in the `style` of `draw_edges`."""
    edges = [edge for path in paths for edge in pairwise(path) if edge[0] != edge[1]]
    draw_edges(picture, edges, {point: point for edge in edges for point in edge}, **style)


def draw_vertices(
    picture: Picture,
    vertices: Iterable[Any],
    positions: Positions,
    *,
    fill: str = theme.PAPER,
    outline: str = theme.MUTED,
    shape: str = "o",
    diameter: float = 0.32,
    label: Callable[[Any], str] | None = str,
    size: float = theme.TEXT,
) -> None:
    """Draw vertices `diameter` inches across. `shape` is a matplotlib marker."""
    vertex_list = list(vertices)
    if not vertex_list:
        return
    nx.draw_networkx_nodes(
        nx.Graph(),
        positions,
        nodelist=vertex_list,
        node_color=fill,
        edgecolors=outline,
        linewidths=min(1.4, 6 * diameter),
        node_shape=shape,
        node_size=round((72 * diameter) ** 2),
        ax=picture.sheet,
        hide_ticks=False,
    )
    if label:
        for vertex in vertex_list:
            x, y = positions[vertex]
            ink = theme.ink_on(fill)
            picture.write(x, y, label(vertex), size=size, colour=ink, room=1.1 * diameter)
