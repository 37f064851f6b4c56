"""Short runs, laid out step by step from left to right."""

from functools import partial
from itertools import islice, pairwise

from matplotlib.ticker import MaxNLocator

from editorial_lib.drawing import Box, Picture, draw_edges, draw_vertices, theme
from editorial_lib.drawing.lettering import Face
from editorial_lib.idz_to_ice.brute_force import recount
from editorial_lib.idz_to_ice.figures.parts import GAP, PARTNER, REGISTER, drawable_inputs, spread
from editorial_lib.idz_to_ice.problem import Text, registers_in_play
from editorial_lib.idz_to_ice.rules import initial, states
from editorial_lib.idz_to_ice.solver import translate
from editorial_lib.idz_to_ice.text import parse_ice, parse_idz
from editorial_lib.idz_to_ice.trace import lockstep
from editorial_lib.inputs import plural, require_at_most, whole_number

TABLE_STEPS = 14
LADDER_STEPS = 9


def run_table(program: Text, a: int = 0, b: int = 0) -> Picture:
    """The first steps of an IDZ run: a column for each state, with what changed picked out."""
    source = parse_idz(program)
    run = list(islice(states(source, initial(*drawable_inputs(a, b))), TABLE_STEPS + 1))
    names = registers_in_play(source)
    ending = "halts after" if run[-1].address == len(source) else "is still running after"
    story = f"The run {ending} {plural(len(run) - 1, 'step')}, with C = {run[-1].registers['C']}"
    addresses = ", ".join(str(state.address) for state in run)
    picture = Picture(1.55 + 0.32 * len(names), f"{story}. It visits addresses {addresses}.")
    picture.title(story)
    rows = Box(0.15, 0.1, 7.85, picture.height - 0.5).rows(len(names) + 3)
    levels = [row.centre[1] for row in rows]
    for y, heading in zip(levels, ["step", "just ran", *names, "now at"], strict=True):
        picture.write(0.15, y, heading, size=10, align="left", face="bold")
    picture.boxes([Box(0.1, rows[-2].bottom, 7.9, rows[2].top)], theme.tint(theme.LINE, 0.15))
    for k, (column, state) in enumerate(zip(Box(1, 0, 7.9, 1).columns(len(run)), run, strict=True)):
        x, before = column.centre[0], run[max(k - 1, 0)]
        picture.note(x, levels[0], str(k))
        if k:
            picture.note(x, levels[1], source[before.address][0], size=theme.SMALL, face="mono")
        for row, name in zip(rows[2:], names, strict=False):
            value = state.registers[name]
            changed = value != before.registers[name]
            if changed:
                cell = Box(column.left, row.bottom, column.right, row.top).inset(0.04, 0.02, 0.02)
                picture.boxes([cell], theme.tint(theme.BLUE, 0.3))
            face: Face = "bold" if changed else "plain"
            picture.write(x, row.centre[1], str(value), face=face, room=column.width - 0.04)
        picture.write(x, levels[-1], str(state.address))
    return picture


def recounting(value: int = 5) -> Picture:
    """The registers during one brute-force DEC A."""
    require_at_most(whole_number(value, "the value", minimum=1), 100, "the value in this picture")
    run = [state.registers for state in states(parse_ice(recount("A")), initial(value))]
    story = f"takes {len(run) - 1} steps to lower A from {value} to {run[-1]['A']}"
    picture = Picture(
        3.2,
        f"Recounting {story}: P counts up to A, "
        "then A is cleared and counts up again, one behind Q.",
    )
    picture.title(f"The library's recount {story}")
    with picture.chart(Box(0.7, 0.55, 6.3, 2.7)) as chart:
        for x, label, colour, dash, width in [
            ("A", "A", REGISTER, "-", 3.5),
            ("P", "P saves it", PARTNER, "--", 2),
            ("Q", "Q runs ahead", theme.PURPLE, ":", 2.2),
        ]:
            heights = [r[x] for r in run]
            chart.plot(heights, dash, drawstyle="steps-post", color=colour, lw=width, label=label)
        chart.set(xlabel="ICE steps", ylabel="value")
        for axis in (chart.xaxis, chart.yaxis):
            axis.set_major_locator(MaxNLocator(integer=True))
        chart.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    return picture


def ladder(program: Text, a: int = 0, b: int = 0) -> Picture:
    """The start of both runs, with a rung between each pair of states that match."""
    a, b = drawable_inputs(a, b)
    translation = translate(program)
    frames = [f for f in lockstep(translation, a, b, LADDER_STEPS).frames if not f.copying]
    last = frames[-1]
    picture = Picture(
        3.3,
        f"The source's first {plural(last.source_steps, 'step')} above the target's first "
        f"{last.target_steps}. The {len(frames)} rungs join states that match.",
    )
    picture.title("Matching states are the rungs of a ladder")
    addresses = [address for frame in frames for address in frame.ran] + [last.target.address]
    xs = spread(0.65, 7.95, len(addresses))
    upper = {("IDZ", f.source_steps): (xs[f.target_steps], 2.1) for f in frames}
    lower = {("ICE", k): (x, 1.05) for k, x in enumerate(xs)}
    place = upper | lower
    matched = [("ICE", f.target_steps) for f in frames]
    draw_edges(picture, zip(upper, matched, strict=True), place, colour=GAP, width=3)
    for rail in (list(upper), list(lower)):
        draw_edges(picture, pairwise(rail), place, arrows=True, colour=theme.MUTED, node_size=420)
    label = {state: f.source.address for state, f in zip(upper, frames, strict=True)}
    label |= dict(zip(lower, addresses, strict=True))
    between = [state for state in lower if state not in matched]
    draw = partial(draw_vertices, diameter=0.28, label=lambda state: str(label[state]), size=10)
    draw(picture, [*upper, *matched], place, fill=theme.tint(GAP))
    draw(picture, between, place, fill=theme.PAPER, shape="s")
    room = xs[1] - xs[0] - 0.04
    for f in frames:
        x, t = xs[f.target_steps], f.target.registers
        picture.write(x, 2.42, str(f.source.registers["A"]), room=room)
        picture.write(x, 0.72, f"{t['A']}−{t['K']}", room=room)
    for y, text in [(2.42, "A"), (0.72, "A−K")]:
        picture.note(0.15, y, text, align="left")
    for y, text in [(2.1, "IDZ"), (1.05, "ICE")]:
        picture.write(0.15, y, text, align="left", face="bold")
    key = "Each vertex shows an address. A square is a state inside a block, with no rung."
    picture.note(4, 0.25, key)
    return picture
