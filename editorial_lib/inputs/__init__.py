"""Bad input, and the checks on arguments that every problem makes. The modules here read input."""

import operator
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from editorial_lib.inputs.wording import plural, quote

Result = TypeVar("Result")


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


def guarded(
    check: Callable[..., tuple[Any, ...]],
) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
    """Keep validation out of a function's body: `check` takes the arguments and cleans them.

    >>> half = guarded(lambda n: (whole_number(n, "n"),))(lambda n: n // 2)
    >>> half(-1)
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: n must be at least 0, not -1
    """
    return lambda function: wraps(function)(lambda *args, **named: function(*check(*args, **named)))
