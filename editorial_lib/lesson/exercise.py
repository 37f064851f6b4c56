"""Exercises that check themselves, and never stop a notebook from running to its end."""

import dis
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from editorial_lib.inputs import InputError

_OPENINGS = {"blank": "Not attempted yet.", "wrong": "Not yet:", "right": "Correct."}


class WrongAnswerError(Exception):
    """Raised by a check to say why an answer is wrong. `evidence` is displayed under the reason."""

    def __init__(self, reason: str, evidence: object = None) -> None:
        super().__init__(reason)
        self.evidence = evidence


class Mark(NamedTuple):
    outcome: Literal["blank", "wrong", "right"]
    reason: str = ""
    evidence: object = None


@dataclass(frozen=True)
class Exercise:
    """Call it with an answer to be told how you did."""

    check: Callable[[Any], str]
    slip: object

    def mark(self, answer: object) -> Mark:
        if is_blank(answer):
            return Mark("blank")
        try:
            return Mark("right", self.check(answer))
        except WrongAnswerError as error:
            return Mark("wrong", str(error), error.evidence)
        except InputError as error:
            return Mark("wrong", f"{error}.")

    def __call__(self, answer: object) -> None:
        from IPython.display import display

        try:
            outcome, reason, evidence = self.mark(answer)
        except KeyboardInterrupt as stop:
            print(str(stop) or "Stopped before a verdict.")
            return
        print(f"{_OPENINGS[outcome]} {reason}".strip())
        if evidence is not None:
            display(evidence)


def exercise(*, slip: object) -> Callable[[Callable[[Any], str]], Exercise]:
    """Make an exercise from a check, which returns why an answer is right or raises why not.

    `slip` is a tempting wrong answer, which the tests confirm that the check rejects.

    >>> @exercise(slip=5)
    ... def two_and_two(answer):
    ...     require(answer == 2 + 2, "count again.")
    ...     return "It is an even number, too."
    >>> two_and_two(...); two_and_two(5); two_and_two(4)
    Not attempted yet.
    Not yet: count again.
    Correct. It is an even number, too.
    """
    return lambda check: Exercise(check, slip)


def is_blank(answer: object) -> bool:
    """Whether the answer is still `...`, or a function whose body is."""
    code = getattr(answer, "__code__", None)
    if code is None:
        return answer is ...
    idle = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
    return all(
        step.opname in idle and ("CONST" not in step.opname or step.argval in (None, ...))
        for step in dis.get_instructions(code)
    )


def require(condition: object, otherwise: str) -> None:
    """Reject the answer, for the reason given, unless the condition holds."""
    if not condition:
        raise WrongAnswerError(otherwise)
