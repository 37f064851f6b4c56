"""Piles drawn stone by stone, one pile to a row."""

from collections.abc import Hashable, Iterable, Sequence

from editorial_lib.drawing import Box, Picture, Point, theme
from editorial_lib.rainbow_nim.figures.parts import inks, listed, name
from editorial_lib.rainbow_nim.plain import colour_nimbers, nim_sum, winning_move
from editorial_lib.rainbow_nim.problem import Piles, Position, check_move, minus, position
from editorial_lib.rainbow_nim.states import Lowering, Match, require_drawable

_SHAPES = "osDp^hv8"  # so that colours differ in more than their ink
_GAP = 0.4  # between boxes, in stones


def _rows(box: Box, count: int, tallest: float = 0.6) -> list[Box]:
    """Equal rows, centred in the box."""
    spare = max(0.0, box.height - count * tallest) / 2
    return box.inset(0, spare, spare).rows(max(count, 1))[:count]


def _scatter(picture: Picture, points: Sequence[Point], inches: float, **style: object) -> None:
    if points:
        xs, ys = zip(*points, strict=True)
        picture.sheet.plot(xs, ys, linestyle="none", markersize=72 * inches, **style)  # type: ignore[arg-type]


def _draw_piles(
    picture: Picture, box: Box, start: Position, taken: Sequence[int], gone: Sequence[int] = ()
) -> list[Box]:
    """Draw the piles, with `taken` stones crossed out and `gone` more as outlines."""
    gone = gone or [0] * len(taken)
    rows, ink = _rows(box, len(start.piles)), inks(start.colors)
    longest = max((size + lost for size, lost in zip(start.piles, gone, strict=True)), default=1)
    pitch = min(0.4, box.width / max(longest, 1), *(row.height for row in rows))
    crossed: list[Point] = []
    for shape, (colour, places) in zip(_SHAPES, start.places().items(), strict=False):
        kept: list[Point] = []
        leaving: list[Point] = []
        left: list[Point] = []
        for i in places:
            size, y = start.piles[i], rows[i].centre[1]
            stones = [(box.left + (k + 0.5) * pitch, y) for k in range(size + gone[i])]
            kept += stones[: size - taken[i]]
            leaving += stones[size - taken[i] : size]
            left += stones[size:]
        across = pitch * (0.78 if shape == "o" else 0.62 if shape == "D" else 0.7)
        for points, face, edge in (
            (kept, ink[colour], ink[colour]),
            (leaving, theme.tint(ink[colour]), ink[colour]),
            (left, theme.PAPER, theme.LINE),
        ):
            _scatter(picture, points, across, marker=shape, mfc=face, mec=edge)
        crossed += leaving
    _scatter(picture, crossed, pitch * 0.42, marker="x", color=theme.INK, mew=2)
    return rows


def _in_words(taken: Sequence[int]) -> str:
    parts = [f"{stones} from pile {i}" for i, stones in enumerate(taken, start=1) if stones]
    if len(parts) > 3:
        return f"{sum(taken)} from {len(parts)} piles"
    return " and ".join(parts)


def two_moves(
    piles: Iterable[int], colors: Iterable[Hashable], m: int, first: Piles, second: Piles
) -> Picture:
    """Two moves from one position, each given as the piles that it leaves."""
    start = position(piles, colors, m)
    require_drawable(start.piles)
    moves = [minus(start.piles, check_move(start, after)) for after in (first, second)]
    picture = Picture(
        3.3,
        f"Piles of {listed(start.piles)} stones. One move takes {_in_words(moves[0])}; "
        f"another takes {_in_words(moves[1])}.",
    )
    picture.title(f"Two moves from the same position, with m = {m}")
    for taken, box in zip(moves, Box(0.15, 0.15, 7.85, 2.3).columns(2, gap=0.3), strict=True):
        kind = "A pile move:" if max(taken) == sum(taken) else "A colour move:"
        rule = "any number from one pile" if "pile" in kind else f"up to {m} in all, of one colour"
        picture.write(box.left, 2.68, kind, align="left", face="bold")
        picture.write(box.left, 2.46, rule, align="left")
        rows = _draw_piles(picture, box._replace(left=box.left + 0.6), start, taken)
        for row, colour in zip(rows, start.colors, strict=True):
            y = row.centre[1]
            picture.write(box.left, y, name(colour), align="left", colour=theme.MUTED, room=0.58)
    return picture


def match(state: Match) -> Picture:
    """A game in progress: the marked stones, the solver's last move, and perhaps the nimbers."""
    now = state.now
    replied = len(state.history) > 1 and not state.reader_moved_last
    gone = minus(*state.history[-2:]) if replied else ()
    headline, advice = _headline(state), _advice(state)
    last = f"The solver took {_in_words(gone)}. " if replied else ""
    picture = Picture(4.2, f"{headline}. {last}The piles are {listed(now.piles)}. {advice}".strip())
    picture.title(headline)
    right = 6.0 if state.show_nimbers else 7.85
    rows = _draw_piles(picture, Box(2.1, 0.5, right, 3.7), now, state.marked, gone)
    for i, row in enumerate(rows):
        y, chosen = row.centre[1], i == state.pile and not state.over
        if chosen:
            picture.boxes([row._replace(left=0.15)], theme.FAINT, zorder=0)
            picture.write(0.28, y, "▶", size=theme.SMALL)
        picture.write(0.42, y, f"{i + 1} ({name(now.colors[i])})", align="left", room=1.25)
        picture.write(1.98, y, str(now.piles[i]), align="right", face="bold")
    if state.show_nimbers:
        _draw_nimbers(picture, now, state.marked)
    key = f"m = {now.m if now.m < 10**6 else 'a million or more'}."
    if any(state.marked):
        key += "  Crossed: marked to take."
    if replied:
        key += "  Hollow: taken by the solver."
    picture.note(0.15, 0.22, key, align="left")
    return picture


def _headline(state: Match) -> str:
    if not state.over:
        return f"Round {len(state.history) // 2 + 1}: your move"
    if state.reader_moved_last:
        return "You win: you took the last stone"
    return "The solver wins: it took the last stone"


def _advice(state: Match) -> str:
    if not any(state.marked):
        return ""
    marked = _in_words(state.marked)
    if not state.hinted:
        return f"Marked: {marked}."
    if winning_move(state.now):
        return f"Hint: take {marked}."
    return f"Hint: no move wins; take {marked} and hope."


def _draw_nimbers(picture: Picture, now: Position, marked: Sequence[int]) -> None:
    """Each colour's nimber, now and without the marked stones."""
    left = now._replace(piles=minus(now.piles, marked))
    before, after = colour_nimbers(now), colour_nimbers(left)
    entries = [(name(colour), before[colour], after[colour]) for colour in before]
    entries.append(("XOR", nim_sum(before.values()), nim_sum(after.values())))
    panel = Box(6.1, 0.5, 7.9, 3.7)
    picture.boxes([panel], "none", theme.LINE)
    picture.write(panel.centre[0], 3.5, "nimbers", face="bold")
    rows = _rows(Box(6.2, 0.55, 7.8, 3.3), len(entries), tallest=0.4)
    for row, (label, old, new) in zip(rows, entries, strict=True):
        y, shown = row.centre[1], str(old) if old == new else f"{old} → {new}"
        picture.write(row.left, y, label, align="left", size=10, room=0.75)
        picture.write(row.right, y, shown, align="right", size=10)
    picture.sheet.hlines(rows[-1].top, 6.2, 7.8, color=theme.INK, linewidth=1)


def lowering(state: Lowering) -> Picture:
    """Piles as boxes and loose stones, before and after the proof's move."""
    M, piles, after = state.m + 1, state.piles, state.after
    if not state.nimber:
        title, story = "Nimber 0: there is nothing smaller to reach", "No move is made."
    else:
        same_Q = state.new_nimber // M == state.nimber // M
        case = "Case 1: take loose stones" if same_Q else "Case 2: play Nim on the boxes"
        title = f"{case}, to go from nimber {state.nimber} to {state.new_nimber}"
        story = f"The move takes {_in_words(minus(piles, after))}."
    picture = Picture(4.0, f"Piles {listed(piles)} in boxes of {M}. {title}. {story}")
    picture.title(title)
    widest = max(size + _GAP * (size // M) for size in piles)
    halves = Box(0.15, 0.95, 7.85, 3.2).columns(2, gap=0.3)
    for box, heading, sizes in zip(halves, ("before", "after"), (piles, after), strict=True):
        picture.write(box.left, 3.38, f"{heading}: {listed(sizes)}", align="left", room=3.0)
        for x, symbol in ((box.right - 0.42, "q"), (box.right - 0.12, "r")):
            picture.write(x, 3.38, symbol, face="bold")
        rows = _rows(box, len(piles), tallest=0.5)
        changed = [row for row, old, new in zip(rows, piles, after, strict=True) if old != new]
        picture.boxes(changed, theme.tint(theme.ORANGE), zorder=0)
        pitch = min(0.3, (box.width - 0.75) / max(widest, 1), 0.8 * rows[0].height)
        _draw_boxed(picture, rows, sizes, M, pitch)
        Q, R = nim_sum(size // M for size in sizes), sum(sizes) % M
        picture.sheet.hlines(0.88, box.left, box.right, color=theme.LINE, linewidth=1)
        workings = f"Q = XOR of the q = {Q}\nR = sum of the r, mod {M} = {R}"
        picture.write(box.left, 0.7, workings, align="left")
        total = f"nimber = {M}·{Q} + {R} = {M * Q + R}"
        picture.write(box.left, 0.24, total, align="left", face="bold")
    return picture


def _draw_boxed(picture: Picture, rows: list[Box], piles: Piles, M: int, pitch: float) -> None:
    crates: list[Box] = []
    packed: list[Point] = []
    loose: list[Point] = []
    for row, size in zip(rows, piles, strict=True):
        (q, r), y = divmod(size, M), row.centre[1]
        xs = [row.left + 0.06 + (k + 0.5 + _GAP * (k // M)) * pitch for k in range(size)]
        packed += [(x, y) for x in xs[: M * q]]
        loose += [(x, y) for x in xs[M * q :]]
        edge = 0.55 * pitch
        crates += [
            Box(x - edge, y - edge, x + (M - 1) * pitch + edge, y + edge) for x in xs[::M][:q]
        ]
        picture.write(row.right - 0.42, y, str(q))
        picture.write(row.right - 0.12, y, str(r))
    picture.boxes(crates, theme.FAINT, theme.MUTED, linewidths=1)
    _scatter(picture, packed, 0.68 * pitch, marker="o", color=theme.MUTED, mew=0)
    _scatter(picture, loose, 0.68 * pitch, marker="o", mfc=theme.ORANGE, mec=theme.INK, mew=0.6)
