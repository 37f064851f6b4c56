"""The problem as the command line and the judge see it. An instance is a tuple of Y/N rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

import networkx as nx

from editorial_lib.caterpillar import cases, mistakes, shrinking, text
from editorial_lib.caterpillar.cases import Rows
from editorial_lib.caterpillar.problem import from_rows, to_rows
from editorial_lib.caterpillar.solver import count
from editorial_lib.inputs import InputError, answers, quote
from editorial_lib.inputs.text import words
from editorial_lib.record import Problem

if TYPE_CHECKING:
    from editorial_lib.drawing import Picture


def _read_answer(output: str) -> int:
    found = words(output)
    if len(found) != 1:
        raise InputError(f"expected one whole number and nothing else, not {quote(output.strip())}")
    return found[0].number("the count", minimum=None)


def _fault(rows: Rows, answer: int) -> str | None:
    expected = count(rows)
    if answer == expected:
        return None
    fault = f"Expected {expected}, received {quote(answer)}."
    if answer == mistakes.all_spanning_trees(rows):
        return f"{fault} That is the number of all spanning trees, caterpillars or not."
    if expected >= 2**31 and (answer - expected) % 2**31 == 0:
        return f"{fault} They differ by a multiple of 2^31, which suggests a 32-bit overflow."
    return fault


def _draw(rows: Rows, answer: int | None) -> Picture:
    from editorial_lib.caterpillar.figures import explanation

    return explanation(from_rows(rows), answer)


PROBLEM: Problem[Rows, int] = Problem(
    solve=count,
    read=lambda source: to_rows(text.read(source)),
    write=text.write,
    read_answer=_read_answer,
    write_answer=lambda answer: f"{answer}\n",
    arguments=lambda rows: (from_rows(rows),),
    write_arguments=lambda rows: f"nx.Graph({nx.to_dict_of_lists(from_rows(rows))})",
    accept=lambda value: answers.number(value, "the count", minimum=None),
    time_limit=15,
    cases=cases.cases,
    fault=_fault,
    draw=_draw,
    mistakes={
        "all spanning trees": mistakes.all_spanning_trees,
        "no halving": mistakes.no_halving,
        "no bare core vertices": mistakes.no_bare_core_vertices,
        "leaves in any order": mistakes.leaves_in_any_order,
    },
    size=shrinking.size,
    tiny=shrinking.tiny,
    smaller=shrinking.smaller,
)
