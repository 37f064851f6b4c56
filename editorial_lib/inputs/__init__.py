"""Bad input, and the checks on arguments that every problem makes. The modules here read input."""

import operator
from typing import Any

from editorial_lib.inputs.wording import plural, quote


class InputError(ValueError):
    """The input breaks the problem's rules or its format. The message names the cause."""


class TooLargeError(InputError):
    """The input is valid, but past a stated limit. The message names the limit."""


def whole_number(value: Any, what: str, minimum: int | None = 0) -> int:
    """`value` as a Python int. NumPy integers pass; floats, strings and booleans do not.

    >>> whole_number(2.5, "a pile")
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: a pile must be a whole number, not 2.5
    """
    try:
        if isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise InputError(f"{what} must be a whole number, not {quote(value)}") from None
    if minimum is not None and number < minimum:
        raise InputError(f"{what} must be at least {minimum}, not {quote(number)}")
    return number


def require_at_most(size: int, limit: int, what: str) -> None:
    """Refuse a size past its limit. Call this before allocating anything.

    >>> require_at_most(34, 20, "the number of vertices")
    Traceback (most recent call last):
    editorial_lib.inputs.TooLargeError: the number of vertices is 34, but the limit is 20
    """
    if size > limit:
        shown = f"{size:,}" if size < 10**30 else quote(size)
        raise TooLargeError(f"{what} is {shown}, but the limit is {limit:,}")
