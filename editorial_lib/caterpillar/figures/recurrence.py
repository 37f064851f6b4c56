"""Pictures of recipes, and of the tables that count them."""

from itertools import combinations

from editorial_lib.caterpillar.figures.parts import sketching
from editorial_lib.caterpillar.plain import RowTable, make_row, members
from editorial_lib.caterpillar.problem import MADE_UP_BARE, MAX_VERTICES, GraphLike, as_tree
from editorial_lib.caterpillar.trees import Recipe, braces, is_caterpillar, recipe_of, spell
from editorial_lib.drawing import Box, Picture, Point, draw_edges, draw_paths, theme
from editorial_lib.inputs import InputError, require_at_most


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
    picture.title("A list grows by two kinds of step; ◆ marks its end")
    boxes = Box(0.35, 1.2, 7.65, 1.85).columns(3, gap=1.1)
    with sketching(picture) as sketch:
        for stage, table, box in zip(stages, "DBD", boxes, strict=True):
            used = sorted(map(str, sketch.recipe(stage, box, mark_end=True)))
            picture.write(box.centre[0], 2.22, spell(stage), face="mono", room=2.4)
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


def shared_totals() -> Picture:
    """How the row of {0,1,2,3} is made from three smaller rows, for the lesson's made-up B."""
    rows: RowTable = {}
    for S, bare in MADE_UP_BARE.items():
        rows[S, 0] = make_row(S, 0, [0b1110], bare, rows)
    last = rows[0b1111, 0]
    shown = [0b1111 - (1 << leaf) for leaf in (3, 2, 1)] + [0b1111]
    picture = Picture(
        3.6,
        f"The row of {{0,1,2,3}} is {', '.join(map(str, last))}. To get the next item from item j, "
        "add item j of the row for the set without candidate j.",
    )
    picture.title("One addition for each candidate")
    xs, ys = [2.3, 3.9, 5.5, 7.1], [2.5, 2.0, 1.5, 0.65]
    for x, name in zip(xs, ("W₀", "W₁", "W₂", "W₃"), strict=True):
        picture.write(x, 2.92, name, face="bold")
    for y, S in zip(ys, shown, strict=True):
        picture.write(0.3, y, f"S = {braces(members(S))}", align="left")
        for j, total in enumerate(rows[S, 0]):
            used = S == 0b1111 or j == 2 - shown.index(S)
            _tiles(picture, {(xs[j], y): str(total)}, 0.6, theme.BLUE if used else theme.FAINT)
    for j in range(3):
        between, source = (xs[j] + xs[j + 1]) / 2, ys[2 - j]
        route = [(xs[j], source), (between, source), (between, ys[3])]
        draw_paths(picture, [route], colour=theme.BLUE, width=2.5)
        draw_paths(picture, [[(xs[j], ys[3]), (xs[j + 1], ys[3])]], colour=theme.BLUE, width=2.5)
        picture.write(between, 0.4, f"+ {last[j + 1] - last[j]}", colour=theme.BLUE, face="bold")
        picture.note(between, 0.17, f"allow c{'₀₁₂'[j]} = {j + 1}")
    return picture
