"""A value as the gap between two registers that only rise."""

from collections.abc import Sequence
from itertools import islice, pairwise

from editorial_lib.drawing import Box, Picture, Point, draw_paths, draw_vertices, theme
from editorial_lib.idz_to_ice.figures.parts import GAP, PARTNER, REGISTER, draw_gaps, up_to
from editorial_lib.idz_to_ice.problem import Text
from editorial_lib.idz_to_ice.rules import initial, states
from editorial_lib.idz_to_ice.solver import translate
from editorial_lib.idz_to_ice.states import MAX_MOVES, PairWalk
from editorial_lib.idz_to_ice.trace import lockstep, signed

MAX_STEPS = 12
MAX_HEIGHT = 8


def staircases(
    program: Text, a: int = 0, title: str = "The source's A, and the target's"
) -> Picture:
    """The source's A over its first steps, above the target's A and K."""
    a = up_to(MAX_HEIGHT, a, "the input A")
    translation = translate(program)
    frames = [f for f in lockstep(translation, a, limit=MAX_STEPS).frames if not f.copying]
    values = [f.source.registers["A"] for f in frames]
    highs, lows = ([f.target.registers[x] for f in frames] for x in "AK")
    picture = Picture(
        4.3,
        f"The source's A takes the values {_listed(values)}. In the target, A and K only rise, "
        f"to {highs[-1]} and {lows[-1]}, and the gap between them is always the source's value.",
    )
    picture.title(title)
    columns = Box(0.65, 0, 7.25, 1).columns(len(frames))
    unit = min(0.55, 2.7 / (max(values) + highs[-1] or 1))
    floor, shelf = 0.2, 3.6 - unit * max(values)

    def stairs(heights: Sequence[int], base: float) -> list[Point]:
        treads = zip(columns, heights, strict=True)
        return [(x, base + unit * h) for box, h in treads for x in (box.left, box.right)]

    gaps = []
    for box, value, low in zip(columns, values, lows, strict=True):
        for base in (shelf, floor + unit * low):
            gaps.append(Box(box.left + 0.07, base, box.right - 0.07, base + unit * value))
            picture.write(box.centre[0], base + unit * value + 0.13, str(value), face="bold")
    draw_gaps(picture, gaps)
    draw_paths(picture, [stairs([0] * len(frames), shelf)])
    draw_paths(picture, [stairs(highs, floor)], colour=REGISTER, width=3)
    draw_paths(picture, [stairs(lows, floor)], colour=PARTNER, width=3, style=(0, (2, 0.7)))
    for box, before in zip(columns[1:], frames, strict=False):
        operation = translation.source[before.source.address][0]
        picture.note(box.centre[0], shelf - 0.16, operation, face="mono")
    picture.note(columns[0].centre[0], shelf - 0.16, "input")
    picture.write(0.15, shelf + 0.15, "IDZ", align="left", face="bold")
    picture.write(0.15, floor + 0.15, "ICE", align="left", face="bold")
    picture.write(7.32, shelf + 0.1, f"A = {values[-1]}", align="left")
    for name, last, nudge in [("A", highs[-1], 0.09), ("K", lows[-1], -0.09)]:
        picture.write(7.32, floor + unit * last + nudge, f"{name} = {last}", align="left")
    return picture


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(signed, numbers))


def pair_plane(walk: PairWalk) -> Picture:
    """The pair (A, K) as a point that moves right or up, on a grid that shows A − K."""
    pairs, values = walk.pairs, walk.values
    (a, k), value = pairs[-1], values[-1]
    wrong = [i for i, ((x, y), v) in enumerate(zip(pairs, values, strict=True)) if x - y != v]
    verdict = "They agree at every move."
    if wrong:
        verdict = f"They parted at move {wrong[0]}, when K passed A."
    if not walk.has_room:
        verdict += f" All {MAX_MOVES} moves are used."
    picture = Picture(
        4.4,
        f"The pair is A = {a}, K = {k}, with gap {signed(a - k)}; "
        f"the source's A is {value}. {verdict}",
    )
    picture.title("INC moves right, DEC moves up; each square shows its gap A − K")
    onward = {"INC": (a + 1, k), "DEC": (a, k + 1)} if walk.has_room else {}
    reach = 2 if onward else 1
    side = min(4.75 / max(a + reach, 9), 3.3 / max(k + reach, 6))
    across, up = int(4.76 / side), int(3.31 / side)

    def centre(x: float, y: float) -> Point:
        return 0.75 + (x + 0.5) * side, 0.6 + (y + 0.5) * side

    def square(x: int, y: int) -> Box:
        return Box(*centre(x - 0.5, y - 0.5), *centre(x + 0.5, y + 0.5))

    size = 10 if side > 0.34 else theme.SMALL
    inks = dict.fromkeys(pairs, theme.INK) | {(a, k): theme.PAPER}
    squares, fills = [], []
    for x in range(across):
        picture.note(centre(x, 0)[0], 0.47, str(x), size=theme.SMALL)
        for y in range(up):
            squares.append(square(x, y))
            fills.append(theme.FAINT if x < y else theme.tint(GAP, 0.4 if x == y else 0.1))
            if (x, y) in pairs or x >= y:
                colour = inks.get((x, y), theme.MUTED)
                picture.write(*centre(x, y), signed(x - y), size=size, colour=colour)
    for y in range(up):
        picture.note(0.6, centre(0, y)[1], str(y), size=theme.SMALL)
    picture.boxes(squares, fills, theme.PAPER)
    for (move, (x, y)), colour in zip(onward.items(), (REGISTER, PARTNER), strict=False):
        box = square(x, y)
        picture.target(box, f"Do {move} A", move)
        picture.boxes([box], "none", colour, linewidths=2)
        if side > 0.45:
            picture.write(box.centre[0], box.top - 0.1, move, size=theme.SMALL, face="bold")
    picture.write(centre(across / 2 - 0.5, 0)[0], 0.2, "the target's A", colour=REGISTER)
    picture.write(0.25, centre(0, up / 2 - 0.5)[1], "K", face="bold")
    if not any(x < y >= up - 2 for x, y in pairs):
        picture.note(0.85, centre(0, up - 1)[1], "K > A: no value", align="left")
    for colour, axis in [(REGISTER, 0), (PARTNER, 1)]:
        moves = [[centre(*p), centre(*q)] for p, q in pairwise(pairs) if p[axis] != q[axis]]
        draw_paths(picture, moves, colour=colour, width=4)
    place = {pair: centre(*pair) for pair in pairs}
    diameter = min(0.32, 1.15 * side)
    draw_vertices(picture, place, place, diameter=diameter, label=None)
    draw_vertices(picture, [(a, k)], place, fill=theme.INK, diameter=diameter, label=None)
    _move_table(picture, walk)
    return picture


def _move_table(picture: Picture, walk: PairWalk) -> None:
    columns = (5.95, 6.55, 7.15, 7.72)
    for x, heading in zip(columns, ("move", "IDZ A", "(A, K)", "gap"), strict=True):
        picture.write(x, 3.8, heading, size=theme.SMALL, face="bold")
    rows = zip(["input", *walk.moves], walk.values, walk.pairs, strict=True)
    for row, (move, value, (a, k)) in enumerate(rows):
        mark, ink = ("", theme.INK) if a - k == value else (" ✗", theme.RED)
        cells = (move, str(value), f"({a}, {k})", signed(a - k) + mark)
        for x, cell in zip(columns, cells, strict=True):
            picture.write(x, 3.52 - 0.27 * row, cell, size=10, colour=ink)


def copying(c: int = 3, m: int = 2) -> Picture:
    """The copy loop at each of its tests, starting with M = m and C = m + c."""
    c, m = up_to(4, c, "c"), up_to(3, m, "m")
    source = ["INC C"] * (m + c) + ["DEC C"] * m or ["DEC C"]
    _, target, start, _ = translate(source)
    run = islice(states(target, initial()), 100)
    tests = [r for address, r in run if address in (start[-1], start[-1] + 3)]
    picture = Picture(
        3.5,
        f"At the copy loop's tests, the gap C − M is {_listed([r['C'] - r['M'] for r in tests])} "
        f"while Z is {_listed([r['Z'] for r in tests])}. Their sum is {c} each time.",
    )
    picture.title(f"Z gains what the gap loses, so Z + (C − M) is {c} at every test")
    unit, floor = min(0.4, 1.9 / (m + c or 1)), 0.9
    panels = Box(0.3, 0, 7.7, 1).columns(len(tests), 0.5)
    for passes, (panel, r) in enumerate(zip(panels, tests, strict=True)):
        middle = panel.centre[0]
        bars = Box(middle - 0.55, floor, middle + 0.55, floor).columns(3, 0.06)
        for bar, x, colour in zip(bars, "CMZ", (REGISTER, PARTNER, GAP), strict=True):
            picture.boxes([bar._replace(top=floor + unit * r[x])], colour)
            picture.write(bar.centre[0], floor - 0.15, x, face="bold")
            if r[x]:
                level = floor + unit * r[x] - 0.14
                picture.write(bar.centre[0], level, str(r[x]), colour=theme.ink_on(colour))
        gap = r["C"] - r["M"]
        if gap:
            low, high = floor + unit * r["M"], floor + unit * r["C"]
            draw_gaps(picture, [bars[1]._replace(bottom=low, top=high)])
        draw_paths(picture, [[(middle - 0.62, floor), (middle + 0.62, floor)]])
        picture.write(middle, floor + unit * r["C"] + 0.15, f"gap {gap}")
        picture.note(middle, 0.42, f"after pass {passes}" if passes else "on entry")
        picture.note(middle, 0.2, "C ≠ M: go on" if gap else "C = M: halt")
    return picture
