"""Pictures of recipes, and of the tables that count them."""

from collections.abc import Sequence
from itertools import combinations

from editorial_lib.caterpillar.figures.parts import sketching
from editorial_lib.caterpillar.plain import members
from editorial_lib.caterpillar.problem import MAX_VERTICES, GraphLike, Vertex, as_tree
from editorial_lib.caterpillar.tables import Tables
from editorial_lib.caterpillar.trees import Recipe, braces, is_caterpillar, recipe_of, spell
from editorial_lib.drawing import Box, Picture, Point, draw_edges, draw_paths, theme
from editorial_lib.inputs import InputError, require_at_most, whole_number

MAX_LAYERED = 5  # vertices; a layer of more would not fit in a row


def _tiles(picture: Picture, texts: dict[Point, str], width: float, colour: str) -> None:
    boxes = [Box(x - width / 2, y - 0.15, x + width / 2, y + 0.15) for x, y in texts]
    picture.boxes(boxes, theme.tint(colour), colour, zorder=3)
    for (x, y), text in texts.items():
        picture.write(x, y, text, room=width)


def both_directions(caterpillar: GraphLike) -> Picture:
    """A caterpillar's core read from each end."""
    caterpillar = as_tree(caterpillar)
    if not is_caterpillar(caterpillar):
        raise InputError("this tree is not a caterpillar, so it has no recipe")
    forwards = recipe_of(caterpillar)
    if len(forwards) < 2:
        raise InputError("the core needs at least two vertices, to have two ends")
    both = forwards, forwards[::-1]
    picture = Picture(2.5, f"One tree written as {spell(both[0])} and as {spell(both[1])}.")
    picture.title("One caterpillar, read from each end of its core")
    with sketching(picture) as sketch:
        for recipe, box in zip(both, Box(0.6, 0.85, 7.4, 1.65).columns(2, gap=1.4), strict=True):
            sketch.recipe(recipe, box)
            picture.write(box.centre[0], 0.35, spell(recipe), face="mono", room=3.7)
    return picture


def last_pair(recipe: Recipe) -> Picture:
    """The two steps that add a partial recipe's last pair. It needs two pairs or more."""
    if len(recipe) < 2:
        raise InputError("the recipe needs at least two pairs")
    vertices = [u for v, leaves in recipe for u in (v, *leaves)]
    require_at_most(len(vertices), MAX_VERTICES, "the number of vertices")
    if len(set(vertices)) < len(vertices) or not recipe[0][1]:
        raise InputError("a partial recipe repeats no vertex, and its first vertex owns a leaf")
    stages = recipe[:-1], (*recipe[:-1], (recipe[-1][0], ())), recipe
    picture = Picture(2.9, f"A partial recipe grows: {'; then '.join(map(spell, stages))}.")
    picture.title("Every partial recipe grows by two kinds of step")
    boxes = Box(0.35, 1.2, 7.65, 1.85).columns(3, gap=1.1)
    with sketching(picture) as sketch:
        for stage, table, box in zip(stages, "DBD", boxes, strict=True):
            used = sorted(map(str, sketch.recipe(stage, box, mark_end=True)))
            picture.write(box.centre[0], 0.62, "counted by", colour=theme.MUTED)
            picture.write(box.centre[0], 0.35, f"{table}({braces(used)}, {stage[-1][0]})", room=2.4)
    for box, step in zip(boxes, ("new end", "its leaves"), strict=False):
        picture.write(box.right + 0.45, 1.55, "→", size=20, colour=theme.MUTED)
        picture.write(box.right + 0.45, 1.25, step, colour=theme.MUTED)
    return picture


def leaf_orders() -> Picture:
    """The ways to reach each set of three leaves, adding them in any order or in rising order."""
    picture = Picture(
        3.7,
        "The subsets of {1,2,3}. Adding leaves in any order, six routes reach the whole set. "
        "Adding them in increasing order, exactly one route reaches each set.",
    )
    picture.title("Fix the order, and each set of leaves is reached once")
    levels = [list(combinations((1, 2, 3), size)) for size in range(4)]
    panels = Box(0.3, 0.75, 7.7, 3.0).columns(2, gap=0.5)
    for box, ordered in zip(panels, (False, True), strict=True):
        places = {
            L: (box.centre[0] + 1.2 * (i - (len(level) - 1) / 2), box.top - box.height * len(L) / 3)
            for level in levels
            for i, L in enumerate(level)
        }
        steps = [(K, L) for L in places if L for K in combinations(L, len(L) - 1)]
        steps = [(K, L) for K, L in steps if not ordered or L[:-1] == K]
        routes: dict[tuple[int, ...], int] = {(): 1}
        for K, L in steps:
            routes[L] = routes.get(L, 0) + routes[K]
        colour = theme.GREEN if ordered else theme.RED
        draw_edges(picture, steps, places, colour=theme.MUTED)
        _tiles(picture, {places[L]: f"{braces(L)} ×{routes[L]}" for L in places}, 1.05, colour)
        words = "✓ in increasing order" if ordered else "✗ in any order"
        picture.write(box.centre[0], 0.28, words, colour=colour, face="bold")
    return picture


def sweep(graph: GraphLike, used: Sequence[Vertex], end: Vertex) -> Picture:
    """How W turns B into D, for an end with one to three neighbours in the set."""
    tables = Tables(graph)
    total = tables.partial_recipes(used, end)
    if end not in used:
        raise InputError("the end must be in the set")
    used = list(dict.fromkeys(used))
    order = list(tables.graph)
    offered = [u for u in order if u in used and u in tables.graph[end]]
    if not 1 <= len(offered) <= 3:
        raise InputError(f"the end must have 1 to 3 neighbours in the set, not {len(offered)}")
    sets = [
        [v for v in used if v not in offered or mask >> offered.index(v) & 1]
        for mask in range(1 << len(offered))
    ]
    picture = Picture(
        4.5,
        f"A column of B values becomes a column of D values as {', '.join(map(str, offered))} "
        f"are offered as leaves in turn, ending in D({braces(used)}, {end}) = {total}.",
    )
    picture.title(f"Offer each possible leaf to {end} in turn, and B turns into D")

    def place(column: int, row: int) -> Point:
        return 2.2 + 5.1 * column / len(offered), 3.4 - 0.44 * row

    ways = [tables.bare_recipes(S, end) for S in sets]
    _tiles(picture, {place(0, row): str(w) for row, w in enumerate(ways)}, 0.45, theme.SKY)
    for i, u in enumerate(offered):
        rows = range(len(sets))
        taken = [(row - (1 << i), row) for row in rows if row >> i & 1]
        for before, row in taken:
            ways[row] += ways[before]
        draw_paths(picture, [(place(i, row), place(i + 1, row)) for row in rows], width=1)
        accepted = [(place(i, a), place(i + 1, b)) for a, b in taken]
        draw_paths(picture, accepted, colour=theme.BLUE, width=2.5)
        _tiles(picture, {place(i + 1, row): str(ways[row]) for row in rows}, 0.45, theme.SKY)
        between = place(i, 0)[0] + 2.55 / len(offered)
        picture.note(between, 3.58, f"offer vertex {u}", colour=theme.BLUE)
        column = _w(order.index(u) + 1) + (" = D" if u == offered[-1] else "")
        picture.write(place(i + 1, 0)[0], 3.85, column, face="bold")
    for row, S in enumerate(sets):
        picture.write(1.8, place(0, row)[1], f"S = {braces(S)}", align="right", room=1.7)
    picture.write(2.2, 3.85, f"B = {_w(order.index(offered[0]))}", face="bold")
    return picture


def _w(i: int) -> str:
    return "W" + str(i).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def layers(n: int = 5, size: int = 2, i: int = 2) -> Picture:
    """Adding vertex i takes the sets that lack it to the next layer's sets, in the same order."""
    require_at_most(whole_number(n, "n", minimum=1), MAX_LAYERED, "n")
    require_at_most(whole_number(size, "the size"), n - 1, "the size")
    require_at_most(whole_number(i, "the vertex i"), n - 1, "the vertex i")
    picture = Picture(
        2.5,
        f"The sets of size {size} and {size + 1} in order of bitmask. Lines join each set that "
        f"lacks {i} to the same set with {i} added, and no two lines cross.",
    )
    picture.title(f"Adding vertex {i} keeps the sets in order: no two lines cross")
    places: dict[int, Point] = {}
    for count, y in ((size, 1.65), (size + 1, 0.45)):
        layer = [S for S in range(1 << n) if S.bit_count() == count]
        boxes = Box(0.15, y, 7.85, y).columns(len(layer))
        places |= {S: box.centre for S, box in zip(layer, boxes, strict=True)}
    pairs = [(S, S | 1 << i) for S in places if S.bit_count() == size and not S >> i & 1]
    draw_edges(picture, pairs, places, colour=theme.BLUE, width=2.5)
    for joined, colour in ((True, theme.BLUE), (False, theme.FAINT)):
        for S in (S for S in places if any(S in pair for pair in pairs) == joined):
            width = 0.72 if S.bit_count() <= 3 else 1.1
            _tiles(picture, {places[S]: braces(members(S))}, width, colour)
    return picture
