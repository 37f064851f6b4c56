"""Two machines in lockstep."""

from editorial_lib.drawing import Box, Picture, theme
from editorial_lib.idz_to_ice.figures.parts import GAP, PARTNER, REGISTER, Listing, draw_gaps, up_to
from editorial_lib.idz_to_ice.problem import registers_in_play
from editorial_lib.idz_to_ice.text import spell
from editorial_lib.idz_to_ice.trace import Frame, Trace, signed, wrong_gaps
from editorial_lib.inputs import plural

_SOURCE, _TARGET = Box(0.15, 0.5, 1.8, 3.55), Box(1.95, 0.5, 3.9, 3.55)
_PANEL = Box(4.15, 0.5, 7.85, 3.55)


def two_machines(trace: Trace, index: int) -> Picture:
    """One frame of a trace: both listings, and each pair of registers as two bars."""
    source, target, *_ = trace.translation
    index = up_to(len(trace.frames) - 1, index, "the step")
    frame = trace.frames[index]
    headline, description = _account(trace, index)
    if trace.ending == "out of fuel" and frame is trace.frames[-1]:
        headline = f"Step {index}: the trace stops here, out of fuel"
        description += " The trace stops here, out of fuel: the target has not halted yet."
    picture = Picture(4.3, description)
    picture.title(headline)
    ran = [trace.frames[index - 1].source.address] if index and not frame.copying else []
    left = Listing(source, _SOURCE, frame.source.address)
    right = Listing(target, _TARGET, frame.target.address)
    for i in left.shown:
        if i < len(source):
            picture.target(left.row(i), f"Run through address {i}, {left.line(i)}", i)
    for listing, heading, addresses in [
        (left, "IDZ source", ran),
        (right, "ICE target", frame.ran),
    ]:
        listing.tint(picture, addresses, theme.RED if frame.fault else theme.SKY)
        listing.write(picture, heading, dict.fromkeys(addresses, "•") | {listing.focus: "▶"})
    _draw_pairs(picture, trace, frame)
    picture.note(0.15, 0.2, "• just ran     ▶ runs next", align="left")
    steps = f"steps so far: source {frame.source_steps}, target {frame.target_steps}"
    picture.note(_PANEL.left, 0.2, steps, align="left")
    return picture


def _account(trace: Trace, index: int) -> tuple[str, str]:
    """A headline for the frame, and a sentence or two."""
    source, target, _, partner = trace.translation
    frame = trace.frames[index]
    c, t = frame.source.registers["C"], frame.target.registers
    if not index and frame.fault:
        return f"✗ At the start, {frame.fault}", f"The states do not match: {frame.fault}."
    if not index:
        return "At the start, the states match", "Every partner is 0, so each gap is its register."
    if frame.copying and frame.target.address == len(target):
        return (
            f"Both have halted, and Z = {t['Z']} is the source's C",
            f"The source took {plural(frame.source_steps, 'step')} and the target "
            f"{frame.target_steps}. The states matched after every step of the source.",
        )
    if frame.copying:
        total = f"Z + (C − {partner['C']}) = {t['Z']} + {t['C'] - t[partner['C']]} = {c}"
        return f"Copying: {total}", f"The source has halted, and the copy loop keeps {total}."
    [line] = spell([source[trace.frames[index - 1].source.address]])
    if frame.fault:
        return f"✗ Step {index}: {frame.fault}", f"The match breaks at step {index}: {frame.fault}."
    block = plural(len(frame.ran), "instruction")
    did = f"At step {index} the source ran {line}, and the target ran {block}."
    return f"Step {index}: after {line}, the states match", f"{did} Every gap is its value."


def _draw_pairs(picture: Picture, trace: Trace, frame: Frame) -> None:
    source, _, _, partner = trace.translation
    last = trace.frames[-1]
    spoilt = wrong_gaps(trace.translation, last.source, last.target) if last.fault else []
    names = sorted({*registers_in_play(source), *spoilt})
    s, t = frame.source.registers, frame.target.registers
    # Registers only rise, so the last frame fixes a scale for the whole trace.
    longest = max(4, *(last.target.registers[y] for x in names for y in (x, partner[x], "Z")))
    left = _PANEL.left + 0.22
    unit = (_PANEL.right - left) / longest
    pitch = min(1.15, (_PANEL.height + 0.35) / (len(names) + 0.8))
    thick = min(0.3, (pitch - 0.21) / 2.5)
    bars, colours, gaps, deficits = [], [], [], []

    def bar(top: float, low: int, high: int) -> Box:
        return Box(left + unit * low, top - thick, left + unit * high, top)

    for row, x in enumerate([*names, "Z"]):
        y = _PANEL.top + 0.16 - row * pitch
        top = y - 0.09 - thick / 4
        drawn = [(x, GAP)] if x == "Z" else [(x, REGISTER), (partner[x], PARTNER)]
        for k, (name, colour) in enumerate(drawn):
            bars.append(bar(top - k * thick, 0, t[name]))
            colours.append(colour)
            if thick > 0.12:
                picture.note(left - 0.13, top - (k + 0.5) * thick, name, size=theme.SMALL)
        if x == "Z":
            picture.write(_PANEL.left, y, f"Z = {t[x]}", size=10, align="left")
            continue
        high, low = t[x], t[partner[x]]
        if high > low:
            gaps.append(bar(top - thick, low, high))
        elif high < low:
            deficits.append(bar(top, high, low))
        wrong = high - low != s[x] and not frame.copying
        ink = theme.RED if wrong else theme.INK
        working = f"{x} − {partner[x]} = {high} − {low} = {signed(high - low)}"
        picture.write(_PANEL.left, y, working, size=10, align="left", colour=ink)
        mark = "" if frame.copying else " ✗" if wrong else " ✓"
        value = f"IDZ {x} = {s[x]}{mark}"
        picture.write(_PANEL.right, y, value, size=10, align="right", colour=ink)
    picture.boxes(bars, colours, colours, linewidths=0.8)
    draw_gaps(picture, gaps)
    picture.boxes(deficits, "none", theme.RED, hatch="xxxx", linewidths=1.2)
