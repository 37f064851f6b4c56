"""Read a number, a sequence, a table or several parts, however they are written."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from itertools import islice
from typing import Any

from editorial_lib.inputs import InputError, TooLargeError, pasted, quote, whole_number
from editorial_lib.inputs.text import MAX_DIGITS, array, is_array, words

MAX_ITEMS = 200_000

# Three digits after a point are left out, because 15.000 is fifteen thousand in many countries.
_NUMERAL = re.compile(r"[+-]?([0-9]+|[0-9]{1,3}([,_\s][0-9]{3})+)(\.0{0,2})?")


class BlankError(InputError):
    """Part of the answer is still `...`."""


def number(value: Any, what: str, minimum: int | None = 0) -> int:
    """The whole number that the value equals exactly; `what` names it in any complaint.

    >>> number(7**5 - 5040 / 6, "the count"), number("15,967", "the count")
    (15967, 15967)
    """
    if value is ...:
        raise BlankError(f"{what} has yet to be filled in")
    if isinstance(value, str):
        if len(value) <= MAX_DIGITS and _NUMERAL.fullmatch(value.strip()):
            value = int(re.sub(r"[,_\s]|\..*", "", value))
    elif isinstance(value, tuple) and _was_grouped(value):
        raise InputError(f"Python reads the commas in {what} as a tuple, {value}; leave them out")
    elif not isinstance(value, int) and not isinstance(_item(value), int):
        value = _exact(value, what)
    return whole_number(_item(value), what, minimum)


def _was_grouped(value: tuple[Any, ...]) -> bool:
    """Whether the tuple looks like 15,967 without its quotation marks."""
    small = all(type(group) is int and 0 <= group < 1000 for group in value)
    return small and 1 < len(value) < 8 and min(value[1:]) >= 100


def _item(value: Any) -> Any:
    """A NumPy scalar or 0-d array as the Python value that it holds."""
    return value.item() if getattr(value, "shape", None) == () else value


def _exact(value: Any, what: str) -> Any:
    """The int that a float, Fraction or the like equals. Other values come back as they are."""
    if getattr(value, "shape", ()) or (
        isinstance(value, Decimal) and value.adjusted() > MAX_DIGITS
    ):
        return value
    try:
        whole = int(value)
        fraction, step = abs(value - whole), (abs(value) + 1) - abs(value)
    except (TypeError, ValueError, ArithmeticError):
        return value
    if fraction > 0:
        if isinstance(value, float) and round(value) and abs(value - round(value)) < 1e-6:
            raise InputError(
                f"{what} is {value}, not quite whole; use round(), or // in place of /"
            )
        return value
    if abs(step - 1) > 0:  # its type cannot tell it from the next whole number
        raise InputError(
            f"{what} is {quote(value)}, and floats this large may have been rounded; "
            "keep to integers, with // in place of /"
        )
    return whole


def sequence(value: Any, what: str) -> list[Any]:
    """The items of a list, array, generator or the like; or the values typed in a text.

    >>> sequence(range(2), "the piles"), sequence("4, 7", "the piles"), sequence("[4]", "the piles")
    ([0, 1], ['4', '7'], [4])
    """
    if isinstance(value, str):
        value = _typed(value)
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Set):
        raise InputError(f"a set has no order, so give {what} as a list, in square brackets")
    if isinstance(value, bytes | Mapping) or not isinstance(value, Iterable):
        raise InputError(f"{what} must be a list, not {quote(value)}")
    items = list(islice(value, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise TooLargeError(f"there are more items in {what} than the limit of {MAX_ITEMS:,}")
    return items


def _typed(text: str, names: Sequence[str] = ()) -> list[Any] | dict[Any, Any]:
    if pasted.is_code(text):
        value = pasted.read(text, names)
        return value if isinstance(value, list | dict) else [value]
    tokens = array(text) if is_array(text) else words(re.sub("[,;]", " ", text))
    return [... if token.text == "..." else token.text for token in tokens]


def table(value: Any, what: str) -> dict[int, Any]:
    """The entries of a list by their places, or those of a dict or Counter by their keys.

    >>> table([3, 2], "the table") == table({1: 2, "0": 3}, "the table")
    True
    """
    if isinstance(value, str):
        value = _typed(value)
    if isinstance(value, Mapping):
        return {number(key, f"a key of {what}"): entry for key, entry in value.items()}
    return dict(enumerate(sequence(value, what)))


def parts(value: Any, names: Sequence[str], optional: int = 0) -> dict[str, Any]:
    """The named parts, given in order or in a dict. Any that is left out comes back as `...`.

    Given in order, only the last `optional` of them may be left out.

    >>> parts((6, 9), ["B", "D"]), parts({"D": 9}, ["B", "D"])
    ({'B': 6, 'D': 9}, {'B': Ellipsis, 'D': 9})
    """
    given = _typed(value, names) if isinstance(value, str) else value
    if isinstance(given, Mapping):
        spellings = {_plain(name): name for name in names}
        named = {spellings.get(_plain(key), key): part for key, part in given.items()}
        if unknown := [key for key in named if key not in names]:
            raise InputError(f"expected the keys {', '.join(names)}, not {quote(unknown[0])}")
        return {name: named.get(name, ...) for name in names}
    listed = sequence(given, "the answer") if isinstance(_item(given), Iterable) else []
    if not len(names) - optional <= len(listed) <= len(names):
        form = ", ".join(names[: len(names) - optional])
        raise InputError(f"expected ({form}), not {quote(value)}")
    return {name: listed[i] if i < len(listed) else ... for i, name in enumerate(names)}


def _plain(key: object) -> str:
    """A part's name, whatever its case or spelling. A function stands for its own name."""
    return str(getattr(key, "__name__", key)).casefold().replace("colour", "color")
