"""Charts of counts: of trees, of additions, and of samples."""

from collections import Counter
from collections.abc import Mapping, Sequence

from editorial_lib.caterpillar.problem import Graph
from editorial_lib.caterpillar.trees import core
from editorial_lib.drawing import Box, Picture, theme


def share(counts: Mapping[int, int]) -> Picture:
    """The caterpillars' share of the n^(n-2) spanning trees of K_n, given their number by n."""
    percent = {n: 100 * ways / n ** max(0, n - 2) for n, ways in counts.items()}
    last = max(percent)
    picture = Picture(
        3.3, f"Caterpillars as a share of all trees fall to {percent[last]:.0f}% at n = {last}."
    )
    picture.title("Small tests cannot tell caterpillars from trees")
    with picture.chart() as axes:
        colours = [theme.LINE if value == 100 else theme.BLUE for value in percent.values()]
        bars = axes.bar(list(percent), list(percent.values()), color=colours)
        axes.bar_label(bars, fmt="%.0f", size=10)
        axes.set(xticks=list(percent), ylim=(0, 110), xlabel="vertices, n")
        axes.set_ylabel("% of all trees")
    return picture


def work(curves: Mapping[str, Mapping[int, int]]) -> Picture:
    """Up to four named counts against n, each labelled with its last value."""
    ends = {name: curve[max(curve)] for name, curve in curves.items()}
    listed = "; ".join(f"{name}: {value:,}" for name, value in ends.items())
    picture = Picture(3.9, f"Work against n, on a logarithmic scale. At the right end, {listed}.")
    picture.title("The same states, at very different costs")
    with picture.chart(Box(0.85, 0.6, 5.15, 3.35), log=True) as axes:
        styles = zip("os^d", (theme.RED, theme.ORANGE, theme.BLUE, theme.MUTED), strict=True)
        for (name, curve), (marker, colour) in zip(curves.items(), styles, strict=False):
            label = f"{name}\n{ends[name]:,}"
            axes.plot(list(curve), list(curve.values()), marker=marker, color=colour, label=label)
        axes.set(xlabel="vertices of the complete graph, n", ylabel="additions or states")
        axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1.02), labelspacing=1.1)
    return picture


def core_lengths(by_core_length: Mapping[int, int]) -> Picture:
    """A split by core length, as percentages."""
    total = sum(by_core_length.values())
    commonest = max(by_core_length, key=by_core_length.__getitem__)
    point = f"The commonest core has {commonest} vertices"
    picture = Picture(3.2, f"{point}, in a bar chart of {total:,} caterpillars by core length.")
    picture.title(point)
    with picture.chart() as axes:
        percent = [100 * ways / total for ways in by_core_length.values()]
        labels = [f"{value:.1f}" if value >= 0.1 else "<0.1" for value in percent]
        axes.bar_label(axes.bar(list(by_core_length), percent), labels, size=10)
        axes.set(xticks=list(by_core_length), xlabel="core length", ylabel="% of caterpillars")
        axes.margins(y=0.12)
    return picture


def uniformity(trees: Sequence[Graph]) -> Picture:
    """How often each different tree occurs in a sample, labelled with its core length."""
    keys = [frozenset(map(frozenset, tree.edges)) for tree in trees]
    length = {key: len(core(tree)) for key, tree in dict(zip(keys, trees, strict=True)).items()}
    seen = Counter(keys)
    order = sorted(seen, key=length.__getitem__)
    picture = Picture(
        3.0,
        f"{len(trees):,} draws gave {len(seen)} different trees, each between "
        f"{min(seen.values())} and {max(seen.values())} times.",
    )
    picture.title(f"{len(trees):,} draws, spread over {len(seen)} caterpillars")
    with picture.chart() as axes:
        axes.bar(range(len(order)), [seen[key] for key in order], color=theme.SKY)
        axes.axhline(len(trees) / len(seen), color=theme.INK, linestyle="--", linewidth=1.2)
        axes.set_xticks(range(len(order)), [str(length[key]) for key in order])
        axes.set(xlabel="one bar a tree, labelled with its core length", ylabel="times drawn")
    return picture
