"""A game as a graph, and the XOR rule in binary."""

from collections.abc import Mapping

import networkx as nx

from editorial_lib.drawing import Box, Picture, draw_edges, draw_vertices, fit, theme
from editorial_lib.inputs import InputError, require_at_most
from editorial_lib.rainbow_nim.figures.parts import listed
from editorial_lib.rainbow_nim.plain import nim_sum
from editorial_lib.rainbow_nim.problem import Piles, pile_sizes


def game_graph(graph: "nx.DiGraph[Piles]", labels: Mapping[Piles, int]) -> Picture:
    """A game graph, labelled with outcomes (booleans) or with nimbers."""
    require_at_most(len(graph), 16, "the number of positions to draw")
    if not graph or any(v not in labels for v in graph):
        raise InputError("give a graph of at least one position, and a label for each")
    start = max(graph)
    by_outcome = isinstance(labels[start], bool)
    words = {
        v: ("winning" if labels[v] else "losing") if by_outcome else f"nimber {labels[v]}"
        for v in graph
    }
    told = "; ".join(f"({listed(v)}) {words[v]}" for v in sorted(graph, reverse=True))
    picture = Picture(3.8, f"A game graph with {graph.number_of_edges()} moves: {told}.")
    picture.title(
        "A position is winning when an arrow leads to a losing one"
        if by_outcome
        else "A nimber is the smallest number that no arrow leads to"
    )
    layers = {-total: [v for v in graph if sum(v) == total] for total in range(sum(start), -1, -1)}
    require_at_most(max(map(len, layers.values())), 3, "the number of positions in a column")
    at = fit(nx.multipartite_layout(graph, layers), Box(0.9, 1.05, 7.1, 2.7))
    winning = [(u, v) for u, v in graph.edges if not labels[v]]
    others = [edge for edge in graph.edges if edge not in winning]
    for edges, ink, width in ((others, theme.LINE, 1.3), (winning, theme.GREEN, 2.8)):
        draw_edges(
            picture, edges, at, colour=ink, width=width, arrows=True, arrowsize=16, node_size=2700
        )
    for wins, ink, shape in ((True, theme.GREEN, "o"), (False, theme.RED, "s")):
        draw_vertices(
            picture,
            [v for v in graph if bool(labels[v]) == wins],
            at,
            fill=theme.tint(ink),
            outline=ink,
            shape=shape,
            diameter=0.6,
            label=listed,
        )
    for v, (x, y) in at.items():
        picture.write(x, y + (0.45 if y > 2 else -0.45), words[v], face="bold")
    picture.write(4, 0.2, "Thick arrows are winning moves.", colour=theme.MUTED)
    return picture


def xor_move(nimbers: list[int]) -> Picture:
    """How to bring the XOR of some nimbers to 0 by lowering one of them."""
    before = pile_sizes(nimbers)
    require_at_most(len(before), 5, "the number of nimbers to draw")
    require_at_most(max(before, default=0), 63, "the largest nimber to draw")
    change = nim_sum(before)
    if not change:
        raise InputError("the XOR of these nimbers is 0 already, so no move wins")
    chosen = next(i for i, x in enumerate(before) if x ^ change < x)
    after = tuple(x ^ change if i == chosen else x for i, x in enumerate(before))
    picture = Picture(
        2.0 + 0.42 * len(before),
        f"The nimbers {listed(before)} in binary have XOR {change}. Lowering {before[chosen]} "
        f"to {after[chosen]} makes the XOR 0.",
    )
    picture.title("Flip the odd columns, in a row that has a 1 in the leftmost of them")
    bits = range(max(before).bit_length() - 1, -1, -1)
    top = picture.height - 0.9
    for left, values in ((1.2, before), (5.3, after)):
        rows = [*values, nim_sum(values)]

        def fill(i: int, j: int) -> str:
            if change >> bits[j] & 1:
                return theme.ORANGE if i == chosen else theme.tint(theme.ORANGE)
            return theme.FAINT

        digits = [[x >> bit & 1 for bit in bits] for x in rows]
        cells = picture.grid(Box(left, 0.65, left + 2.2, top), digits, fill, size=theme.TITLE)
        for bit, cell in zip(bits, cells[0], strict=True):
            picture.write(cell.centre[0], top + 0.16, f"{2**bit}s", colour=theme.MUTED)
        for i, (x, row) in enumerate(zip(rows, cells, strict=True)):
            words = "XOR" if i == len(values) else str(x)
            picture.write(left - 0.12, row[0].centre[1], words, align="right", face="bold")
        picture.sheet.hlines(cells[-1][0].top, left, left + 2.2, color=theme.INK, linewidth=2)
        odd = " + ".join(str(2**bit) for bit in bits if rows[-1] >> bit & 1)
        note = f"odd columns: XOR = {odd}" if odd else "no odd column: XOR = 0"
        picture.write(left + 1.1, 0.35, note, colour=theme.MUTED, room=3.0)
    picture.write(4.15, cells[chosen][0].centre[1], "⟶", size=26)
    return picture
