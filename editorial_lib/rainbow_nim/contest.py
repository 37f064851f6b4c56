"""RainbowNim as the command line and the judge see it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from editorial_lib.inputs import answers, quote
from editorial_lib.rainbow_nim import cases, shrinking, text
from editorial_lib.rainbow_nim.mistakes import MISTAKES
from editorial_lib.rainbow_nim.problem import MODULUS, Position
from editorial_lib.rainbow_nim.solver import count_subsets
from editorial_lib.record import Problem

if TYPE_CHECKING:
    from editorial_lib.drawing import Picture


def _fault(start: Position, answer: int) -> str | None:
    expected = count_subsets(*start)
    if answer == expected:
        return None
    verdict = f"Expected {expected}, received {quote(answer)}."
    if answer % MODULUS == expected:
        return f"{verdict} They agree modulo {MODULUS:,}: reduce it to 0 .. {MODULUS - 1:,}."
    if (answer + expected - 2 ** len(start.piles)) % MODULUS == 0:
        return f"{verdict} That is the number of subsets on which the first player loses."
    return verdict


def _draw(start: Position, answer: int | None) -> Picture:
    from editorial_lib.rainbow_nim.figures import verdict

    return verdict(start, answer)


PROBLEM: Problem[Position, int] = Problem(
    solve=lambda start: count_subsets(*start),
    read=text.read,
    write=text.write,
    read_answer=text.read_answer,
    write_answer=lambda count: f"{count}\n",
    arguments=lambda start: (list(start.piles), list(start.colors), start.m),
    write_arguments=lambda start: f"{list(start.piles)}, {list(start.colors)}, {start.m}",
    accept=lambda value: answers.number(value, "the count", minimum=None),
    time_limit=10,
    cases=cases.cases,
    fault=_fault,
    draw=_draw,
    mistakes=MISTAKES,
    size=shrinking.size,
    tiny=shrinking.tiny,
    smaller=shrinking.smaller,
)
