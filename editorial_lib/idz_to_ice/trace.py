"""Run a source and its translation side by side, checking after each step that they match."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from editorial_lib.idz_to_ice.rules import State, initial, step
from editorial_lib.idz_to_ice.translation import Translation
from editorial_lib.inputs import require_at_most, whole_number

MAX_FRAMES = 10_000


class Frame(NamedTuple):
    """Both machines after a step of the source or, later, after a test of the copy loop."""

    source: State
    target: State
    source_steps: int
    target_steps: int
    ran: tuple[int, ...] = ()  # the target's addresses run since the frame before
    copying: bool = False
    fault: str | None = None  # why the two states do not match


class Trace(NamedTuple):
    """Frames from the start until the target halts, the match breaks, or the limit is reached."""

    translation: Translation
    frames: list[Frame]
    ending: Literal["halted", "broken", "out of fuel"]


def lockstep(translation: Translation, a: int = 0, b: int = 0, limit: int = 1000) -> Trace:
    """Trace both machines on inputs A and B, keeping the first frame and at most `limit` more.

    >>> from editorial_lib.idz_to_ice import translate
    >>> trace = lockstep(translate("DEC A; DEC A"), a=1)
    >>> trace.ending, [frame.ran for frame in trace.frames]
    ('halted', [(), (0, 1), (2,), (4,)])
    """
    limit = whole_number(limit, "the length of a trace")
    require_at_most(limit, MAX_FRAMES, "the length of a trace")
    frames = list(islice(_frames(translation, initial(a, b)), limit + 1))
    if frames[-1].fault:
        return Trace(translation, frames, "broken")
    halted = frames[-1].target.address == len(translation.target)
    return Trace(translation, frames, "halted" if halted else "out of fuel")


def mismatch(translation: Translation, source: State, target: State) -> str | None:
    """The first part of the invariant that the two states break, or None if they match."""
    s, t = source.registers, target.registers
    if target.address != (due := translation.start[source.address]):
        return f"the target is at address {target.address}, but should be at {due}"
    if wrong := wrong_gaps(translation, source, target):
        x, partner = wrong[0], translation.partner[wrong[0]]
        return f"{x} − {partner} is {signed(t[x] - t[partner])}, but the source's {x} is {s[x]}"
    return f"Z is {t['Z']} before the copy loop" if t["Z"] else None


def wrong_gaps(translation: Translation, source: State, target: State) -> list[str]:
    """The registers whose gaps are not their values. The program need not name one to spoil it."""
    s, t = source.registers.get, target.registers.get  # quicker than [] on a missing key
    return [x for x, partner in translation.partner.items() if t(x, 0) - t(partner, 0) != s(x, 0)]


def signed(number: int) -> str:
    """The number with a true minus sign."""
    return str(number).replace("-", "−")


def _frames(translation: Translation, first: State) -> Iterator[Frame]:
    source, target, start, _ = translation
    frame = Frame(first, first, 0, 0, fault=mismatch(translation, first, first))
    yield frame
    while not frame.fault and frame.target.address < len(target):
        i = frame.source.address
        copying = i == len(source)
        s = frame.source if copying else step(source, frame.source)
        # The target runs on through the rest of the block, or of one pass of the copy loop.
        rest = range(start[i] + 2, len(target)) if copying else range(start[i] + 1, start[i + 1])
        t, ran = step(target, frame.target), [frame.target.address]
        while t.address in rest and t.address > ran[-1]:
            ran.append(t.address)
            t = step(target, t)
        fault = None if copying else mismatch(translation, s, t)
        source_steps = frame.source_steps if copying else frame.source_steps + 1
        frame = Frame(s, t, source_steps, frame.target_steps + len(ran), tuple(ran), copying, fault)
        yield frame
