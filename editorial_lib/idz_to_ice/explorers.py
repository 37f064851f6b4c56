"""The lesson's explorers: controls wired to the figures."""

from dataclasses import replace

from editorial_lib.idz_to_ice import figures, states
from editorial_lib.idz_to_ice.problem import EXAMPLES, Text
from editorial_lib.idz_to_ice.states import Layout, PairWalk, Stepper, small_program
from editorial_lib.lesson.explorer import Explorer

_SLIDER_REACH = 20  # of the inputs A and B, unless a larger one is given in Python
_PROGRAMS = {name: "; ".join(lines) for name, lines in EXAMPLES.items()}
_WALKS = {
    "Down to 0 and back": "INC A; DEC A; DEC A; DEC A; DEC A; INC A",
    "Up and down": "; ".join(["INC A; DEC A"] * 4),
    "Start afresh": "",
}


def pair(own: Text | None = None, a: int = 2) -> Explorer[PairWalk]:
    """Press INC and DEC, and watch the pair (A, K) move. `own` holds only INC A and DEC A."""
    explorer = Explorer(
        examples=_WALKS,
        read=lambda program: PairWalk.read(program, a),
        write=lambda walk: "; ".join(f"{move} A" for move in walk.moves),
        start=lambda walk: walk,
        draw=figures.pair_plane,
        label="Opening",
        own=own,
    )
    explorer.button("INC A", lambda walk: walk.moves.append("INC"), enabled=_has_room)
    explorer.button("DEC A", lambda walk: walk.moves.append("DEC"), enabled=_has_room)
    explorer.button("Undo", PairWalk.undo, enabled=lambda walk: bool(walk.moves))
    explorer.slider("Input A", "a", maximum=states.MAX_START, keep=True)
    explorer.switch("Guard DEC", "guard")
    return explorer


def addresses(own: Text | None = None) -> Explorer[Layout]:
    """The two control-flow graphs, and the block that each instruction becomes."""
    explorer = Explorer(
        examples=_PROGRAMS,
        read=small_program,
        write="; ".join,
        start=lambda lines: Layout(lines, address=len(lines) - 1),
        draw=lambda layout: figures.address_map(layout.translation, layout.address),
        label="IDZ",
        own=own,
    )
    explorer.slider("Source address", "address", maximum=lambda layout: len(layout.program))
    explorer.switch("Pad every block to two", "padded")
    return explorer


def two_machines(own: Text | None = None, a: int = 5, b: int = 2) -> Explorer[Stepper]:
    """Step a program and its translation together, forwards and back."""
    explorer = _stepping(own, Stepper(EXAMPLES["Halve A"], a, b))
    if own is None:
        explorer.controls["Step"].value = 7  # so that the still shows a gap
    return explorer


def break_the_compiler(own: Text | None = None, a: int = 5, b: int = 2) -> Explorer[Stepper]:
    """Switch faults on, and see the first step at which the two machines stop matching."""
    opening = Stepper(EXAMPLES["Halve A"], a, b, no_guard=True, resting=states.TRACE_LENGTH)
    explorer = _stepping(own, opening)
    for fault, label in states.FAULTS.items():
        explorer.switch(label, fault)
    return explorer


def _has_room(walk: PairWalk) -> bool:
    return len(walk.moves) < states.MAX_MOVES


def _stepping(own: Text | None, opening: Stepper) -> Explorer[Stepper]:
    explorer = Explorer(
        examples=_PROGRAMS,
        read=small_program,
        write="; ".join,
        start=lambda lines: replace(opening, program=lines),
        draw=lambda stepper: figures.two_machines(stepper.trace, stepper.step),
        label="IDZ",
        own=own,
    )
    explorer.slider("Input A", "a", maximum=max(_SLIDER_REACH, opening.a), keep=True)
    explorer.slider("Input B", "b", maximum=max(_SLIDER_REACH, opening.b), keep=True)
    explorer.slider("Step", "step", maximum=lambda stepper: stepper.last)
    explorer.button("◀ Back", Stepper.back, enabled=lambda stepper: stepper.step > 0)
    explorer.button("Forward ▶", Stepper.forward, enabled=lambda s: s.step < s.last)
    return explorer
