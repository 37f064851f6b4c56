"""Burza as the command line and the judge see it."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from editorial_lib.burza import cases, mistakes, shrinking, solver, text_format
from editorial_lib.burza.text_format import Listing
from editorial_lib.inputs import InputError, answers, quote
from editorial_lib.record import Problem

if TYPE_CHECKING:
    from editorial_lib.drawing import Picture


def _solve(listing: Listing) -> bool:
    return solver.daniel_wins(*listing.puzzle())


def _write_arguments(listing: Listing) -> str:
    tree = f"nx.Graph({list(listing.edges)})" if listing.edges else "nx.empty_graph([1])"
    return f"{tree}, {listing.k}"


def _accept(value: object) -> bool:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    with suppress(InputError):
        if isinstance(value, str):
            return text_format.read_answer(value)
        if (bit := answers.number(value, "the answer")) <= 1:
            return bit == 1
    raise InputError(f'the function must return True or "DA", or False or "NE", not {quote(value)}')


def _fault(listing: Listing, answer: bool) -> str | None:
    marks = solver.winning_marks(*listing.puzzle())
    if answer == (marks is not None):
        return None
    if marks is None:
        return f"Expected NE, received DA: every list lets the coin reach depth {listing.k}."
    if not marks:
        return f"Expected DA, received NE: no vertex has depth {listing.k}."
    return f"Expected DA, received NE: the list {marks} keeps the coin from depth {listing.k}."


def _draw(listing: Listing, answer: bool | None) -> Picture:
    from editorial_lib.burza.figures import verdict

    return verdict(listing.puzzle(), answer)


PROBLEM = Problem(
    solve=_solve,
    read=text_format.read,
    write=text_format.write,
    read_answer=text_format.read_answer,
    write_answer=text_format.write_answer,
    arguments=lambda listing: listing.puzzle()[:2],
    write_arguments=_write_arguments,
    accept=_accept,
    time_limit=15.0,
    cases=cases.cases,
    fault=_fault,
    draw=_draw,
    mistakes={mistake.__name__: mistake for mistake in mistakes.ALL},
    size=shrinking.size,
    tiny=shrinking.tiny,
    smaller=shrinking.smaller,
)
