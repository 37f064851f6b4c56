"""Piles drawn stone by stone, one pile to a row."""

from collections.abc import Hashable, Iterable

from editorial_lib.drawing import Box, Picture, Point, theme
from editorial_lib.inputs import plural
from editorial_lib.rainbow_nim.figures.parts import (
    centred_rows,
    draw_stones,
    in_words,
    inks,
    listed,
    name,
    scatter,
    shapes,
)
from editorial_lib.rainbow_nim.plain import colour_nimbers, nim_sum
from editorial_lib.rainbow_nim.problem import Piles, Position, check_move, minus, position
from editorial_lib.rainbow_nim.states import Match, require_drawable

_Places = list[list[Box]]  # a square for each stone of each pile


def _places(rows: list[Box], piles: Piles) -> _Places:
    side = min(0.5, rows[0].width / max(piles), rows[0].height)
    strips = [row.inset(0, (row.height - side) / 2, (row.height - side) / 2) for row in rows]
    return [
        [row._replace(left=row.left + k * side, right=row.left + (k + 1) * side) for k in range(n)]
        for row, n in zip(strips, piles, strict=True)
    ]


def _draw_piles(picture: Picture, places: _Places, now: Position, marked: Piles) -> None:
    """Draw the piles, with the last `marked` stones of each crossed out."""
    ink, shape = inks(now.colors), shapes(now.colors)
    side = max(places, key=len)[0].width
    crossed: list[Point] = []
    for colour, piles in now.places().items():
        kept: list[Point] = []
        leaving: list[Point] = []
        for i in piles:
            stones = [place.centre for place in places[i][: now.piles[i]]]
            kept += stones[: len(stones) - marked[i]]
            leaving += stones[len(stones) - marked[i] :]
        draw_stones(picture, kept, side, shape[colour], ink[colour], theme.INK)
        draw_stones(picture, leaving, side, shape[colour], theme.tint(ink[colour]), theme.MUTED)
        crossed += leaving
    scatter(picture, crossed, side * 0.4, marker="x", color=theme.INK, mew=2)


def _shown(m: int) -> str:
    return str(m) if m < 10**6 else "a million or more"


def two_moves(
    piles: Iterable[int], colors: Iterable[Hashable], m: int, first: Piles, second: Piles
) -> Picture:
    """Two moves from one position, each given as the piles that it leaves."""
    start = position(piles, colors, m)
    require_drawable(start.piles)
    moves = [minus(start.piles, check_move(start, after)) for after in (first, second)]
    picture = Picture(
        3.3,
        f"Piles of {listed(start.piles)} stones. One move takes {in_words(moves[0])}; "
        f"another takes {in_words(moves[1])}.",
    )
    picture.title(f"Two moves from the same position, with m = {_shown(start.m)}")
    for taken, box in zip(moves, Box(0.15, 0.15, 7.85, 2.3).columns(2, gap=0.3), strict=True):
        kind = "A pile move:" if max(taken) == sum(taken) else "A colour move:"
        rule = "any number from one pile" if "pile" in kind else "up to m in all, of one colour"
        picture.write(box.left, 2.68, kind, align="left", face="bold")
        picture.write(box.left, 2.46, rule, align="left")
        rows = centred_rows(box._replace(left=box.left + 0.6), len(taken))
        _draw_piles(picture, _places(rows, start.piles), start, taken)
        for row, colour in zip(rows, start.colors, strict=True):
            y = row.centre[1]
            picture.write(box.left, y, name(colour), align="left", colour=theme.MUTED, room=0.58)
    return picture


def match(state: Match) -> Picture:
    """A game in progress: the last round, the marked stones, and perhaps the nimbers."""
    now, headline = state.now, _headline(state)
    yours, reply = state.last_round
    replied = f"The solver took {in_words(reply)}." if any(reply) else ""
    story = [
        f"{headline}.",
        f"You took {in_words(yours)}." if any(yours) else "",
        replied,
        f"The piles are {listed(now.piles)}.",
        f"Crossed: {in_words(state.marked)}." if any(state.marked) else "",
    ]
    picture = Picture(4.5, " ".join(filter(None, story)))
    picture.title(headline)
    picture.write(7.85, 4.28, f"m = {_shown(now.m)}", align="right")
    picture.write(0.15, 3.98, replied, align="left")
    rows = centred_rows(Box(1.75, 1.1 if state.show_nimbers else 0.6, 6.7, 3.8), len(now.piles))
    places = _places(rows, state.start.piles)
    _draw_piles(picture, places, now, state.marked)
    for i, row in enumerate(rows):
        y, size = row.centre[1], now.piles[i]
        picture.write(0.15, y, f"{i + 1} ({name(now.colors[i])})", align="left", room=1.15)
        picture.write(1.62, y, str(size), align="right", face="bold")
        _draw_gone(picture, places[i][size:], yours[i], reply[i])
        for left, place in enumerate(places[i][:size]):
            picture.target(place, _stone_name(state, i, size - left), (i, left))
    if state.show_nimbers:
        _draw_nimbers(picture, now, state.marked)
    _draw_buttons(picture, state)
    return picture


def _headline(state: Match) -> str:
    if not state.over:
        move = "mark stones of one colour" if state.collecting else "your move"
        return f"Round {len(state.history) // 2 + 1}: {move}"
    if state.reader_moved_last:
        return "You win: you took the last stone"
    return "The solver wins: it took the last stone"


def _stone_name(state: Match, pile: int, stones: int) -> str:
    if not state.collecting:
        return f"Take {plural(stones, 'stone')} from pile {pile + 1}"
    verb = "Unmark" if stones == state.marked[pile] else "Mark"
    return f"{verb} {plural(stones, 'stone')} in pile {pile + 1}"


def _draw_gone(picture: Picture, places: list[Box], yours: int, reply: int) -> None:
    """The gaps that the last round left in one pile, and who made them."""
    gaps = places[: reply + yours]
    if not gaps:
        return
    centres = [gap.centre for gap in gaps]
    scatter(picture, centres, 0.25 * gaps[0].width, marker="o", color=theme.LINE, mew=0)
    x, y = gaps[-1].right + 0.05, centres[0][1]
    apart = 0.08 if yours and reply else 0
    if reply:
        frame = gaps[0]._replace(right=gaps[reply - 1].right).inset(0.02, 0.02, 0.02)
        picture.boxes([frame], theme.tint(theme.YELLOW, 0.5), theme.INK, linewidths=1.6)
        words = f"solver took {reply}"
        picture.write(x, y + apart, words, align="left", face="bold", size=theme.SMALL)
    if yours:
        picture.note(x, y - apart, f"you took {yours}", align="left", size=theme.SMALL)


def _draw_buttons(picture: Picture, state: Match) -> None:
    buttons = []
    if state.can_collect:
        label = "Cancel the colour move" if state.collecting else "Start a colour move"
        buttons.append((Box(0.15, 0.1, 2.45, 0.48), label, "collect", theme.FAINT))
    if any(state.marked):
        label = f"Take {plural(sum(state.marked), 'crossed stone')}"
        buttons.append((Box(2.6, 0.1, 4.9, 0.48), label, "take", theme.INK))
    for box, label, value, fill in buttons:
        picture.boxes([box], fill)
        picture.write(*box.centre, label, colour=theme.ink_on(fill))
        picture.target(box, label, value)


def _draw_nimbers(picture: Picture, now: Position, marked: Piles) -> None:
    """Each colour's nimber, now and without the marked stones."""
    left = now._replace(piles=minus(now.piles, marked))
    before, after = colour_nimbers(now), colour_nimbers(left)
    entries = [(name(colour), before[colour], after[colour]) for colour in before]
    entries.append(("XOR", nim_sum(before.values()), nim_sum(after.values())))
    picture.boxes([Box(0.15, 0.57, 7.85, 1.05)], "none", theme.LINE)
    picture.note(0.22, 0.81, "nimbers", align="left")
    cells = Box(0.9, 0.57, 7.85, 1.05).columns(max(6, len(entries)))
    for cell, (label, old, new) in zip(cells, entries, strict=False):
        x, shown = cell.centre[0], str(old) if old == new else f"{old} → {new}"
        picture.write(x, 0.92, label, size=10, room=cell.width - 0.05)
        picture.write(x, 0.7, shown, size=10, face="bold")
