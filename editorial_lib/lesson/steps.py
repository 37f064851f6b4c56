"""A solver that the reader builds one function at a time, with ours standing in for the rest."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from editorial_lib.judge import Problem
from editorial_lib.judge.copying import variables_used
from editorial_lib.judge.functions import Forbidden, functions_of
from editorial_lib.judge.pickler import notebook
from editorial_lib.lesson.exercise import Exercise, UnfinishedError, WrongAnswerError, is_blank
from editorial_lib.lesson.functions import judged

Function = Callable[..., Any]


class Steps:
    """Each step is a `Problem` whose `solve` is our version. The reader's has the same name.

    A step may call the earlier ones, but not our version of itself or of a later one, nor anything
    else in `forbidden`.
    """

    def __init__(self, forbidden: Forbidden = ()) -> None:
        self._forbidden = [function for item in forbidden for function in functions_of(item)]
        self.ours: dict[Exercise, Function] = {}

    def add(self, problem: Problem) -> Exercise:
        """The exercise of writing the next function."""
        earlier = dict(self.ours)
        exercise = Exercise(lambda function: self._check(function, problem, earlier))
        self.ours[exercise] = problem.solve
        return exercise

    def _check(self, function: Any, problem: Problem, earlier: Mapping[Exercise, Function]) -> str:
        if function is problem.solve:
            raise UnfinishedError("that is the library's version. The later steps can use it.")
        allowed = {ours.__name__: ours for ours in earlier.values()}
        forbidden = {*self._forbidden, *self.ours.values()} - set(allowed.values())
        with _standing_in(allowed):
            try:
                verdict = judged(problem, forbidden).check(function)
            except WrongAnswerError as error:
                suspect = _suspect(function, earlier) if error.evidence else ""
                raise WrongAnswerError(f"{error}{suspect}", error.evidence) from None
            used = variables_used(function)
        borrowed = [ours for name, ours in allowed.items() if used.get(name) is ours]
        return f"{verdict}{_borrowing(borrowed)}"


def _borrowing(borrowed: Sequence[Function]) -> str:
    if not borrowed:
        return ""
    remark = f" It used the library's {', '.join(ours.__name__ for ours in borrowed)}."
    if missing := [ours for ours in borrowed if notebook().get(ours.__name__) is not ours]:
        remark += (
            f"\nTo call your function yourself, first run: {'; '.join(map(_import_line, missing))}"
        )
    return remark


def _import_line(ours: Function) -> str:
    return f"from {ours.__module__} import {ours.__name__}"


def _suspect(function: Function, earlier: Mapping[Exercise, Function]) -> str:
    """A sentence about the first of the reader's steps that `function` uses and that is wrong."""
    used = variables_used(function)
    for exercise, ours in earlier.items():
        name = ours.__name__
        if name in used and exercise.mark(used[name]).outcome == "wrong":
            return (
                f"\nIt uses your {name}, which fails its own check, so the fault may be there. "
                f"To go on with the library's, run: {_import_line(ours)}"
            )
    return ""


@contextmanager
def _standing_in(ours: Mapping[str, Function]) -> Iterator[None]:
    """For the time being, the notebook has our version of each step that is missing or blank."""
    variables = notebook()
    unwritten = [name for name in ours if is_blank(variables.get(name, ...))]
    blanks = {name: variables[name] for name in unwritten if name in variables}
    try:
        variables.update({name: ours[name] for name in unwritten})
        yield
    finally:
        for name in unwritten:
            variables.pop(name, None)
        variables.update(blanks)
