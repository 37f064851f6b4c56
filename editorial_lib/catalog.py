"""The list of editorials. A problem's package is imported only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from editorial_lib.inputs import InputError, quote

if TYPE_CHECKING:
    from editorial_lib.judge import Problem

NAMES = (
    "idz-to-ice",
    "rainbow-nim",
    "caterpillar",
    "burza",
)


def package(name: str) -> str:
    """The name as it is spelled in the problem's package and notebook.

    >>> package("rainbow-nim")
    'rainbow_nim'
    """
    return name.replace("-", "_")


def load(name: str) -> Problem:
    """The `PROBLEM` record of the problem called `name`."""
    if name not in NAMES:
        raise InputError(f"there is no problem {quote(name)}; choose from {', '.join(NAMES)}")
    problem: Problem = import_module(f"editorial_lib.{package(name)}.contest").PROBLEM
    return problem
