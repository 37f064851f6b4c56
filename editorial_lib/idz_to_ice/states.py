"""What each explorer remembers."""

from dataclasses import dataclass
from functools import lru_cache

from editorial_lib.idz_to_ice import variations
from editorial_lib.idz_to_ice.problem import MAX_INPUT, MAX_SOURCE, Lines, Text
from editorial_lib.idz_to_ice.solver import translate
from editorial_lib.idz_to_ice.text import as_lines, parse_idz, spell
from editorial_lib.idz_to_ice.trace import Trace, lockstep
from editorial_lib.idz_to_ice.translation import Translation
from editorial_lib.inputs import InputError, quote, require_at_most, whole_number
from editorial_lib.inputs.text import lines

MAX_MOVES = 12
MAX_START = 6
TRACE_LENGTH = 300
FAULTS = {
    "no_guard": "No guard",
    "shared_partner": "A and C share M",
    "jumps_not_relocated": "Jumps not relocated",
    "exit_skips_copy": "Exit skips the copy",
}


def small_program(program: Text) -> Lines:
    """The lines of an IDZ program that is short enough to explore."""
    source = parse_idz(program)
    require_at_most(len(source), MAX_SOURCE, "the number of instructions")
    return as_lines(source)


@dataclass
class PairWalk:
    """The source's A under a list of INC and DEC, beside the pair (A, K) that stands for it.

    >>> walk = PairWalk(["DEC", "DEC", "INC"], a=1)
    >>> walk.values, walk.pairs
    ([1, 0, 0, 1], [(1, 0), (1, 1), (1, 1), (2, 1)])
    """

    moves: list[str]
    a: int = 2
    guard: bool = True

    def __post_init__(self) -> None:
        require_at_most(len(self.moves), MAX_MOVES, "the number of instructions")
        self.a = whole_number(self.a, "the input A")
        require_at_most(self.a, MAX_START, "the input A")

    @classmethod
    def read(cls, program: Text, a: int = 2) -> "PairWalk":
        """The walk of a program made of INC A and DEC A, or of none if the text is blank."""
        blank = isinstance(program, str) and [line.text for line in lines(program)] in ([], ["[]"])
        written = [] if blank else spell(parse_idz(program))
        for line in written:
            if line not in ("INC A", "DEC A"):
                raise InputError(f"this picture has room for INC A and DEC A, not {quote(line)}")
        return cls([line.split()[0] for line in written], a)

    @property
    def program(self) -> str:
        return "; ".join(f"{move} A" for move in self.moves)

    @property
    def has_room(self) -> bool:
        return len(self.moves) < MAX_MOVES

    def add(self, move: str) -> str | None:
        """Make one more move, and say so if it leaves the pair where it was."""
        self.moves.append(move)
        before, after = self.pairs[-2:]
        return "The gap is 0, so the guard holds K back." if before == after else None

    @property
    def values(self) -> list[int]:
        """The source's A, at the start and after each move."""
        values = [self.a]
        for move in self.moves:
            values.append(values[-1] + 1 if move == "INC" else max(values[-1] - 1, 0))
        return values

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """The target's (A, K), at the start and after each move."""
        pairs = [(self.a, 0)]
        for move in self.moves:
            a, k = pairs[-1]
            if move == "INC":
                a += 1
            elif a != k or not self.guard:
                k += 1
            pairs.append((a, k))
        return pairs


@dataclass
class Layout:
    """A translation with one block picked out."""

    program: Lines
    address: int = 0  # in the source; one past the last picks the copy loop
    padded: bool = False

    def pick(self, address: int) -> None:
        self.address = address

    @property
    def translation(self) -> Translation:
        return variations.padded(self.program) if self.padded else translate(self.program)


@dataclass
class Stepper:
    """A place in the lockstep trace of a translation, which may have faults switched on.

    After any change to the inputs or the faults, the place is the frame at which the match breaks,
    or `resting` if it never does.

    >>> stepper = Stepper(("DEC A", "DEC A", "INC C"), a=1)
    >>> stepper.no_guard = True
    >>> stepper.step, stepper.trace.frames[stepper.step].fault
    (2, "A − K is −1, but the source's A is 0")
    """

    program: Lines
    a: int = 5
    b: int = 2
    shared_partner: bool = False
    no_guard: bool = False
    jumps_not_relocated: bool = False
    exit_skips_copy: bool = False
    resting: int = 0

    def __post_init__(self) -> None:
        self.a, self.b = whole_number(self.a, "the input A"), whole_number(self.b, "the input B")
        require_at_most(max(self.a, self.b), MAX_INPUT, "an input")

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__("_chosen", None)  # a step chosen in one trace means nothing in another
        super().__setattr__(name, value)

    @property
    def faults(self) -> list[str]:
        return [fault for fault in FAULTS if getattr(self, fault)]

    @property
    def trace(self) -> Trace:
        return _traced(self.program, self.a, self.b, **dict.fromkeys(self.faults, True))

    @property
    def last(self) -> int:
        return len(self.trace.frames) - 1

    @property
    def step(self) -> int:
        if self._chosen is not None:
            return self._chosen
        return self.last if self.trace.ending == "broken" else min(self.resting, self.last)

    @step.setter
    def step(self, step: int) -> None:
        self._chosen: int | None = max(0, min(step, self.last))

    def run_through(self, address: int) -> str | None:
        """Go to just after the source next runs this address, or else to its first run, if any."""
        frames = self.trace.frames
        runs = [k for k, frame in enumerate(frames[:-1], 1) if frame.source.address == address]
        if later := [k for k in runs if k > self.step]:
            self.step = later[0]
            return None
        if frames[-1].fault:
            end = "the match breaks"
        elif frames[-1].source.address == len(self.program):
            end = "the source halts"
        else:
            end = "the trace stops"
        if not runs:
            return f"Address {address} is not run before {end}."
        self.step = runs[0]
        return f"It is not run again before {end}. Here is its first run."


@lru_cache(maxsize=8)
def _traced(program: Lines, a: int, b: int, **faults: bool) -> Trace:
    return lockstep(variations.broken(program, **faults), a, b, TRACE_LENGTH)
