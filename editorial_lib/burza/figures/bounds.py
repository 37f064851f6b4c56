"""Pictures of the bounds: how much a round removes, and how fast the live forest shrinks."""

from collections.abc import Sequence
from math import isqrt, sqrt

import numpy as np
from matplotlib.ticker import MaxNLocator

from editorial_lib.burza import plain, trees
from editorial_lib.burza.figures.parts import Stage, name
from editorial_lib.burza.problem import rooted_at
from editorial_lib.burza.states import GreedyRun
from editorial_lib.drawing import Box, Picture, theme
from editorial_lib.inputs import plural

LARGEST = ("■", theme.BLUE, "the largest tree: cut off")
PASSED = ("●", theme.ORANGE, "the other tops: passed")
LEFT = ("○", theme.MUTED, "still live")


def staircase(k: int) -> Picture:
    """The vertices that k marks cut off from a spider with k legs."""
    spider = rooted_at(trees.spider(k, k))
    marks = [spider.levels[d][d - 1] for d in range(1, k + 1)]
    cut = spider.below(marks)
    picture = Picture(
        3.9,
        f"{k} legs of length {k}. The marks cut off a staircase of {len(cut)} vertices; "
        f"the wave passes the other {k * k - len(cut)}.",
    )
    picture.title("The marks remove a triangle. The wave removes the rest of the square")
    stage = Stage(picture, spider, k, Box(1.9, 0.85, 6.4, 3.2))
    stage.finish_line()
    stage.paint(stage.at.keys() - cut, theme.ORANGE)
    stage.edges_into(marks, theme.LINE)
    stage.edges_into(cut - set(marks), theme.BLUE)
    stage.dots(cut - set(marks), theme.tint(theme.BLUE), theme.BLUE, "s")
    stage.marks(marks)
    for d, mark in enumerate(marks):
        picture.write(stage.at[mark][0], 0.5, str(k - d), colour=theme.BLUE, face="bold")
    picture.note(1.8, 0.5, "cut off", colour=theme.BLUE, align="right")
    entries = [("■", theme.BLUE, "cut off by a mark"), ("○", theme.ORANGE, "passed by the wave")]
    picture.key(entries, x=2.2)
    return picture


def greedy_round(run: GreedyRun) -> Picture:
    """One round of greedy on the pruned tree, beside n_r and its two bounds."""
    picture = Picture(4.3)
    stage = Stage(picture, run.pruned, run.k, Box(0.7, 0.58, 4.85, 3.62))
    stage.finish_line()
    if not run.rounds:
        picture.title(f"No vertex has depth {run.k}, so nothing is live")
        picture.description = "Pruning leaves only the root, so Daniel wins without a mark."
        stage.plain(stage.at)
        return picture
    r, (n, t, s, mark) = run.r, run.rounds[run.r]
    earlier = [played.mark for played in run.rounds[:r]]
    tops = set(run.pruned.levels[r + 1]) - run.pruned.below(earlier)
    live, cut = run.pruned.below(tops), run.pruned.below([mark])
    stage.fade(stage.at.keys() - live - set(earlier))
    stage.edges_into({*earlier, *tops}, theme.tint(theme.LINE, 0.45))
    stage.marks(earlier, theme.LINE)
    stage.plain(live - cut - tops)
    stage.edges_into(cut - {mark}, theme.BLUE)
    stage.dots(cut - {mark}, theme.tint(theme.BLUE), theme.BLUE, "s")
    stage.dots(tops - {mark}, theme.ORANGE, theme.INK, least=0.085)
    stage.marks([mark])
    picture.key([LARGEST, PASSED, LEFT, ("●", theme.FAINT, "gone")])
    _shrinking(picture, run)

    picture.title(f"Round {r + 1}: {n} live − {s} cut off − {t - 1} passed = {n - s - t + 1} left")
    picture.description = (
        f"After {plural(r, 'round')} there are {plural(n, 'live vertex', 'live vertices')} in "
        f"{plural(t, 'tree')}, and (k − r)² is {(run.k - r) ** 2}. Greedy marks {name(mark)}, "
        f"whose tree has {s}."
    )
    if r == run.last:
        won = plain.greedy_wins(run.rounds)
        picture.description += " Greedy wins." if won else " The coin gets through: greedy loses."
    return picture


def _shrinking(picture: Picture, run: GreedyRun) -> None:
    k, counts = run.k, [played.n for played in run.rounds]
    counts += [0] * (k - len(counts))
    to_go = np.arange(k, 0, -1)
    with picture.chart(Box(5.5, 0.95, 7.85, 3.0)) as axes:
        axes.plot(to_go * (to_go + 1), ":", color=theme.PURPLE)
        axes.plot(to_go**2, "--", color=theme.GREEN, linewidth=1.6)
        axes.plot(
            counts, color=theme.INK, marker="o", markersize=4 if k <= 25 else 0, linewidth=1.4
        )
        axes.plot([run.r], [counts[run.r]], "o", color=theme.ORANGE, markersize=10, mec=theme.INK)
        axes.set_ylim(bottom=0)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(4, integer=True, min_n_ticks=1))
    picture.write(6.67, 0.52, "rounds played, r", size=10)
    curves = [
        ("···", theme.PURPLE, "(k − r)(k − r + 1)"),
        ("– –", theme.GREEN, "(k − r)²"),
        ("–●–", theme.INK, "nᵣ, the live vertices"),
    ]
    for i, (symbol, colour, meaning) in enumerate(curves):
        picture.write(6.1, 3.65 - 0.22 * i, symbol, size=10, colour=colour, face="bold")
        picture.write(6.35, 3.65 - 0.22 * i, meaning, size=10, align="left")


def peeling(shapes: Sequence[tuple[int, int]]) -> Picture:
    """For each (t, s), a round on t equal trees of s vertices, each tree drawn as a column."""
    losses = [f"{t} trees of {s} lose {s + t - 1}" for t, s in shapes]
    picture = Picture(
        3.9, f"Forests as rectangles, losing a column and a row: {'; '.join(losses)}."
    )
    picture.title("A round takes one column and one row, so a square loses least")
    widths = [max(t, 5) for t, _ in shapes]
    side = min(2.4 / max(s for _, s in shapes), (7.4 - 0.5 * len(shapes)) / sum(widths))
    gap = (8 - side * sum(widths)) / (len(shapes) + 1)
    for place, (t, s) in enumerate(shapes):
        middle = gap * (place + 1) + side * (sum(widths[:place]) + widths[place] / 2)
        forest = Box(middle - side * t / 2, 2.85 - side * s, middle + side * t / 2, 2.85)
        for i, tree in enumerate(forest.columns(t)):
            fills = [theme.BLUE] * s if i == 0 else [theme.ORANGE] + [theme.PAPER] * (s - 1)
            picture.boxes(tree.rows(s), fills, theme.MUTED, linewidths=0.8)
        picture.write(middle, 3.27, f"{t} trees of {s}")
        picture.write(middle, 3.03, f"{s} + {t - 1} = {s + t - 1} go", face="bold")
    column = ("■", theme.BLUE, "first column: the marked tree")
    row = ("■", theme.ORANGE, "top row: the other tops")
    picture.key([column, row, ("□", theme.MUTED, "still live")])
    return picture


def am_gm(n: int) -> Picture:
    """The least that a round removes from n live vertices, against the number of trees."""
    least = 2 * sqrt(n) - 1
    picture = Picture(
        3.7,
        f"With {n} live vertices in t trees, the cut {n}/t falls and the t − 1 passed tops rise. "
        f"Their sum is never below {least:.3g}.",
    )
    picture.title(f"However {n} live vertices are split, a round removes at least {least:.3g}")
    t = np.arange(1, min(n, 3 * isqrt(n)) + 1)
    with picture.chart(Box(0.8, 0.65, 7.8, 3.15)) as axes:
        axes.bar(t, n / t, color=theme.BLUE, label=f"cut off: at least {n}/t")
        axes.bar(
            t, t - 1, bottom=n / t, color=theme.ORANGE, hatch="//", ec="w", label="passed: t − 1"
        )
        axes.axhline(least, color=theme.INK, linestyle="--", linewidth=1.4, label=f"2√{n} − 1")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set(xlabel="number of trees, t", ylabel="vertices removed", xlim=(0.4, t[-1] + 0.6))
        axes.legend(loc="upper right", ncols=3, fontsize=10)
    return picture


def squares(k: int) -> Picture:
    """The induction: a square of side k, peeled by one L-shaped strip a round."""
    areas = [(k - r) ** 2 for r in range(k)]
    picture = Picture(
        3.8,
        f"A {k} by {k} grid loses its top row and first column each round, "
        f"leaving {', '.join(map(str, areas[1:]))} cells.",
    )
    picture.title("The whole induction: each round peels one strip")
    square = Box(1.0, 0.2, 4.0, 3.2)
    for i, column in enumerate(square.columns(k)):
        fills = [theme.tint(theme.SERIES[min(i, j) % 7], 0.5) for j in range(k)]
        picture.boxes(column.rows(k), fills, theme.PAPER, linewidths=2)
        for j, cell in enumerate(column.rows(k)):
            picture.write(*cell.centre, str(min(i, j) + 1), size=10)
    for r, (area, row) in enumerate(zip(areas, square.rows(k), strict=True)):
        y = row.centre[1]
        picture.write(4.6, y, f"before round {r + 1}:", colour=theme.MUTED, align="left")
        picture.write(6.05, y, f"at most {k - r} × {k - r} = {area}", align="left")
    return picture


def hard_cases(limit: int = 400) -> Picture:
    """The pairs (k, n) that each bound leaves open."""
    k = np.arange(1, isqrt(2 * limit) + 3)
    triangle, square = k * (k + 1) // 2, k * k
    last_triangle, last_square = int(k[triangle < limit][-1]), int(k[square < limit][-1])
    picture = Picture(
        4.0,
        f"With n at most {limit}, the triangle bound leaves k up to {last_triangle} open, "
        f"and the square bound only k up to {last_square}.",
    )
    picture.title(f"The square bound cuts the largest open k from {last_triangle} to {last_square}")
    with picture.chart(Box(0.85, 0.65, 7.8, 3.3)) as axes:
        axes.fill_between(k, square, color=theme.tint(theme.ORANGE))
        axes.fill_between(k, triangle, color=theme.tint(theme.BLUE))
        axes.plot(k, square, color=theme.ORANGE)
        axes.plot(k, triangle, "--", color=theme.BLUE)
        for last, bound in ((last_square, square), (last_triangle, triangle)):
            axes.plot([last, last], [bound[last - 1], limit], color=theme.INK, linewidth=4)
            axes.text(last, 1.02 * limit, f"k = {last}", ha="center", va="bottom")
        axes.set(xlim=(1, k[-1]), ylim=(0, limit), xlabel="k", ylabel="vertices, n")
    picture.write(2.4, 2.5, "open:\nwe must search")
    picture.write(5.45, 2.65, "Daniel wins:\nn ≤ k²")
    picture.write(6.6, 1.35, "Daniel wins:\nn ≤ k(k + 1)/2")
    return picture
