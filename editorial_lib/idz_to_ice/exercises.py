"""The checks behind the lesson's exercises."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from editorial_lib.idz_to_ice import brute_force, figures, mistakes, referee, solver, variations
from editorial_lib.idz_to_ice.cases import tiny
from editorial_lib.idz_to_ice.contest import PROBLEM
from editorial_lib.idz_to_ice.game import PairWalk, small_program
from editorial_lib.idz_to_ice.interpreter import run_ice, run_idz
from editorial_lib.idz_to_ice.language import Text, parse_ice, parse_idz, spell
from editorial_lib.idz_to_ice.problem import EXAMPLES, MAX_INPUT
from editorial_lib.inputs import InputError, plural, quote, whole_number
from editorial_lib.lesson.exercise import WrongAnswerError, exercise, require
from editorial_lib.lesson.functions import passes_judge

Compiler = Callable[[Text], list[str]]

_BY_HAND = "DEC B; ZERO B 4 2; INC C; ZERO B 0 0"
_BAD_BLOCKS = (
    mistakes.no_guard,
    mistakes.jumps_not_relocated,
    mistakes.doubled_without_padding,
    mistakes.exit_skips_copy,
)
_BAD_PARTNERS = (mistakes.shared_partner, mistakes.mirrored_partners, mistakes.mistyped_partners)


@exercise(slip=(3, 13))
def predict_the_run(answer: Any) -> str:
    """The result and the number of steps of the running example on A = 7."""
    c, steps = _two_numbers(answer, "C", "steps")
    run = run_idz(EXAMPLES["Halve A"], a=7)
    require(c != 7 // 2, "after three passes A is 1, not 0, so the loop goes round again.")
    require(
        c == run.result, f"each pass takes 2 from A and adds 1 to C. Do {c:,} passes fit A = 7?"
    )
    require(steps != run.steps - 1, "you are one short. Every instruction run counts, tests too.")
    require(steps == run.steps, f"count one opening test, then four steps in each of {c} passes.")
    return f"It {run}."


@exercise(slip="EQUAL A Z 3 1; INC Z; EQUAL A Z 3 1")
def predecessor(answer: Any) -> str:
    """An ICE program that leaves max(A - 1, 0) in Z."""
    lines = spell(parse_ice(answer))
    for a, b in [*((a, b) for b in (0, 3) for a in range(12)), (MAX_INPUT, 0)]:
        run, due = run_ice(lines, a, b), max(a - 1, 0)
        told = f"{'it' if run.result is not None else 'it was'} {run}"
        require(run.result == due, f"with A = {a:,} and B = {b}, {told}; Z should end as {due:,}.")
    return f"Note the price, though: with A = {MAX_INPUT:,} it took {plural(run.steps, 'step')}."


@exercise(slip=(5, 5))
def predict_the_pair(answer: Any) -> str:
    """The target's (A, K) after a list of moves."""
    a, k = _two_numbers(answer, "A", "K")
    walk = PairWalk(["DEC", "DEC", "DEC", "INC", "INC", "DEC", "DEC", "DEC", "INC"], a=2)
    (due_a, due_k), value = walk.pairs[-1], walk.values[-1]
    require(
        a == due_a, f"the target's A starts at 2, and rises at every INC. It cannot end as {a:,}."
    )
    require(
        k == due_k,
        f"your gap is {a - k:,}, but the source's A ends as {value}. A DEC at 0 leaves K alone.",
    )
    return f"Only {k} of the {walk.moves.count('DEC')} DECs raised K, and the gap is {value}."


@exercise(
    slip="EQUAL B L 2 1; INC L; EQUAL B L 4 2; INC C; EQUAL B L 0 0; "
    "EQUAL C M 9 6; INC M; INC Z; EQUAL C M 9 6"
)
def translate_by_hand(answer: Any) -> str:
    """Any right translation of a four-instruction program."""
    target = parse_ice(answer)
    if fault := referee.fault(parse_idz(_BY_HAND), target):
        raise WrongAnswerError(_lower(fault), figures.report(_BY_HAND, spell(target)))
    return f"It agrees with the source on all {len(referee.INPUTS)} pairs of inputs tried."


@exercise(slip={compiler.__name__: "DEC A" for compiler in _BAD_BLOCKS})
def break_the_blocks(answer: Any) -> str:
    """A shortest program that each compiler with faulty blocks gets wrong."""
    return _shortest_failures(answer, _BAD_BLOCKS)


@exercise(slip={compiler.__name__: "DEC A" for compiler in _BAD_PARTNERS})
def break_the_partners(answer: Any) -> str:
    """The same, for bad choices of partners."""
    return _shortest_failures(answer, _BAD_PARTNERS)


@exercise(slip=mistakes.jumps_not_relocated)
def write_the_compiler(answer: Any) -> str:
    """A function from IDZ lines to ICE lines."""
    require(callable(answer), f"give the function itself, not {quote(answer)}.")
    return passes_judge(PROBLEM, answer, forbidden=[solver, variations, brute_force, mistakes])


def _lower(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _two_numbers(answer: Any, first: str, second: str) -> tuple[int, int]:
    is_pair = isinstance(answer, tuple | list) and len(answer) == 2
    require(is_pair, f"expected two numbers, ({first}, {second}), not {quote(answer)}.")
    one, other = whole_number(answer[0], first), whole_number(answer[1], second)
    require(max(one, other) < 10**6, "both numbers are small enough to find by hand.")
    return one, other


def _shortest_failures(answer: Any, compilers: Sequence[Compiler]) -> str:
    names = [compiler.__name__ for compiler in compilers]
    require(
        isinstance(answer, Mapping) and answer.keys() <= set(names),
        f"expected a dict from the names {', '.join(names)} to programs, not {quote(answer)}.",
    )
    stories = []
    for name, compiler in zip(names, compilers, strict=True):
        require(name in answer, f"a program for {name} is still to come.")
        try:
            lines = small_program(answer[name])
        except InputError as error:
            raise WrongAnswerError(f"in the program for {name}, {error}.") from None
        fault = _fault(compiler, lines)
        require(fault, f"{name} gets {'; '.join(lines)} right on every input tried.")
        shorter = any(_fault(compiler, other) for other in tiny() if len(other) < len(lines))
        require(not shorter, f"your program does break {name}, but so does a shorter one.")
        stories.append(f"{name}: {fault}")
    return "\n".join(["None shorter will do.", *stories])


def _fault(compiler: Compiler, lines: Sequence[str]) -> str | None:
    try:
        return referee.fault(parse_idz(lines), parse_ice(compiler(lines)))
    except InputError as error:
        return f"The translation is not valid ICE: {error}."
