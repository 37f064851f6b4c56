"""How the judge compares, writes and reads ordinary values, unless a problem says otherwise."""

import copy
import dataclasses
import math
from collections import deque
from collections.abc import Iterator, Sequence, ValuesView
from itertools import chain, repeat
from typing import Any

from editorial_lib.inputs import InputError, answers, plural, quote
from editorial_lib.inputs.text import lines, numeral

TOLERANCE = 1e-6  # for a float, absolute or relative
_SEQUENCE = (list, tuple)
_TRUTH = {"true": True, "1": True, "false": False, "0": False}


def arguments(instance: Any) -> tuple[Any, ...]:
    """A copy, since a solution may change what it is given."""
    return copy.deepcopy(tuple(instance) if isinstance(instance, tuple) else (instance,))


def plain(value: Any) -> Any:
    """The value with any sequence but a tuple as a list, and NumPy's numbers as Python's.

    >>> plain((range(2), iter("ab")))
    ([0, 1], ['a', 'b'])
    """
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = dataclasses.astuple(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, list | range | deque | Iterator | ValuesView):
        return [plain(item) for item in value]
    return str.__str__(value) if isinstance(value, str) else value


def accept(value: Any, expected: Any) -> Any:
    """Where a whole number is due, any exact way to write it will do."""
    if type(expected) is int:
        return answers.number(value, "the answer", minimum=None)
    return _shaped(plain(value), expected)


def _shaped(value: Any, model: Any) -> Any:
    """With lists and tuples where the model has them."""
    if not (isinstance(value, _SEQUENCE) and isinstance(model, _SEQUENCE)):
        return value
    return type(model)(map(_shaped, value, _models(model)))


def _models(expected: Sequence[Any]) -> Iterator[Any]:
    """What each item of an answer should be like, however long that answer is."""
    return chain(expected, repeat(expected[-1] if expected else ""))


def same(answer: Any, expected: Any) -> bool:
    if isinstance(expected, float) and isinstance(answer, int | float):
        return math.isclose(answer, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    if isinstance(expected, _SEQUENCE) and isinstance(answer, _SEQUENCE):
        return len(answer) == len(expected) and all(map(same, answer, expected))
    if _is_graph(expected) and _is_graph(answer):
        return bool(answer.adj == expected.adj)
    return bool(answer == expected)


def source(value: Any) -> str:
    """Python that rebuilds the value."""
    if _is_graph(value):
        weighted = any(data for *_, data in value.edges(data=True))
        neighbours = {
            v: dict(others) if weighted else list(others) for v, others in value.adjacency()
        }
        return f"nx.{type(value).__name__}({neighbours})"
    return f"np.array({value.tolist()})" if getattr(value, "ndim", 0) else repr(value)


def write(instance: Any) -> str:
    r"""Each argument on its own line. A list's length comes before it; a graph's, its n and m.

    >>> write(([4, 7], 2, [(1, 2)]))
    '2\n4 7\n2\n1\n1 2\n'
    """
    return "".join(_length(value) + write_answer(value) for value in arguments(instance))


def _length(value: Any) -> str:
    if _is_graph(value):
        return f"{len(value)} {value.number_of_edges()}\n"
    return f"{len(items)}\n" if isinstance(items := plain(value), _SEQUENCE) else ""


def write_answer(value: Any) -> str:
    """A list's items on one line; a list of lists, or a graph's edges, a line each."""
    if _is_graph(value):
        return "".join(
            write_answer([u, v, *data.values()]) for u, v, data in value.edges(data=True)
        )
    value = plain(value)
    if _is_table(value):
        return "".join(map(write_answer, value))
    words = value if isinstance(value, _SEQUENCE) else [value]
    if not all(isinstance(word, int | float | str | None) for word in words):
        raise TypeError(f"{quote(value)} has no default text format, so give the problem its own")
    return " ".join(map(str, words)) + "\n"


def read(text: str, expected: Any) -> Any:
    r"""A program's output, in the shape of the expected answer.

    >>> read("5\n", 0), read("1 2\n3\n", [0]), read("1 2\n3\n", [[0.5]])
    (5, [1, 2, 3], [[1.0, 2.0], [3.0]])
    """
    words = text.removeprefix("\ufeff").split()
    if isinstance(expected, str):
        return expected if words == expected.split() else text.strip()
    if _is_table(expected):
        rows = [line.text for line in lines(text)]
        if " ".join(rows).split() == write_answer(expected).split():
            return expected  # even if some of its rows are empty
        return type(expected)(map(read, rows, _models(expected)))
    if isinstance(expected, _SEQUENCE):
        return type(expected)(map(_word, words, _models(expected)))
    if len(words) != 1:
        raise InputError(f"expected one value, but found {plural(len(words), 'word')}")
    return _word(words[0], expected)


def _word(word: str, model: Any) -> Any:
    if isinstance(model, bool):
        return _TRUTH.get(word.lower(), word)
    if isinstance(model, int | float):
        return float(word) if isinstance(model, float) else numeral(word, "the answer", None)
    return None if model is None and word == "None" else word


def _is_table(value: Any) -> bool:
    return (
        isinstance(value, _SEQUENCE)
        and bool(value)
        and all(isinstance(row, _SEQUENCE) for row in value)
    )


def _is_graph(value: Any) -> bool:
    return hasattr(value, "adjacency") and hasattr(value, "edges")  # without importing networkx
