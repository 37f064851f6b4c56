"""The text format, and the same input as TopCoder or Python spells it."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any

from editorial_lib.inputs import InputError, answers, pasted, plural, quote, require_at_most
from editorial_lib.inputs.text import Token, arguments, is_array, lines
from editorial_lib.rainbow_nim.problem import MAX_PILES, Piles, Position, position

PARTS = ("piles", "colors", "m")
_COLOUR_NAMES = {"red", "blue", "green", "yellow", "orange", "purple", "black", "white"}


def read(text: str) -> Position:
    r"""Read `n m`, the n sizes and the n colours; or `{sizes}, {colours}, m`; or Python.

    >>> read("2 3\n4 7\n1 1")
    Position(piles=(4, 7), colors=(1, 1), m=3)
    >>> read("{4, 7}, {red, blue}, 3")
    Position(piles=(4, 7), colors=('red', 'blue'), m=3)
    """
    if pasted.is_code(text):
        return from_parts(**answers.parts(text, PARTS))
    sizes, colours, m = _split_arrays(text) if is_array(text) else _split_words(text)
    piles = tuple(size.number(f"the size of pile {i}") for i, size in enumerate(sizes, start=1))
    return Position(piles, _colours(colours), m)


def from_parts(piles: Any, colors: Any, m: Any) -> Position:
    """The position, however each of its parts is written.

    >>> from_parts("4 7", "ab", 3.0)
    Position(piles=(4, 7), colors=('a', 'b'), m=3)
    """
    sizes = read_sizes(piles)
    if isinstance(colors, str) and _is_word(colors):
        colors = _one_word(_composed(colors), len(sizes))
    labels = answers.sequence(colors, "the colours")
    if any(label is ... for label in labels):
        raise answers.BlankError("a colour has yet to be filled in")
    labels = [_composed(label) if isinstance(label, str) else label for label in labels]
    return position(sizes, labels, answers.number(m, "m"))


def _one_word(word: str, piles: int) -> list[str]:
    """A lone pile's colour, or a letter for each pile. "red" is surely not three colours."""
    if piles == 1:
        return [word]
    if len(word) != piles or word.lower() in _COLOUR_NAMES:
        raise InputError(f"give one colour for each pile, as in [{quote(word)}] * {piles}")
    return list(word)


def _composed(name: str) -> str:
    """One spelling for an accented letter, which may be one character or two."""
    return unicodedata.normalize("NFC", name)


def read_sizes(piles: Any) -> Piles:
    """Read sizes alone, from any sequence or from text.

    >>> read_sizes("4 7 9"), read_sizes("{4, 7}"), read_sizes("[4, 7]")
    ((4, 7, 9), (4, 7), (4, 7))
    """
    numbered = enumerate(answers.sequence(piles, "the piles"), start=1)
    return tuple(answers.number(size, f"the size of pile {i}") for i, size in numbered)


def _split_arrays(text: str) -> tuple[list[Token], list[Token], int]:
    match arguments(text):
        case [list() as sizes, list() as colours, Token() as m]:
            require_at_most(len(sizes), MAX_PILES, "the number of piles")
            if len(sizes) != len(colours):
                raise (colours or sizes)[-1].error(
                    f"found {plural(len(sizes), 'size')} but {plural(len(colours), 'colour')}; "
                    "each pile needs one colour"
                )
            return sizes, colours, m.number("m")
    raise lines(text)[-1].error("expected {sizes}, {colours}, m and nothing else")


def _split_words(text: str) -> tuple[list[Token], list[Token], int]:
    rows = [line.words() for line in lines(text)]
    values = [word for row in rows for word in row]
    if not values:
        raise InputError("the input is empty; expected n and m, then n sizes, then n colours")
    n = values[0].number("n, the number of piles,")
    require_at_most(n, MAX_PILES, f"line {values[0].line}: the number of piles")
    if len(values) == 1:
        raise values[0].error("m is missing after n")
    m = values[1].number("m")
    if len(rows) == 3 and len(rows[0]) == 2:  # the usual layout: blame the line that is wrong
        for row, noun in zip(rows[1:], ("size", "colour"), strict=True):
            if len(row) != n:
                raise row[0].error(f"expected {plural(n, noun)}, but found {len(row):,}")
    if len(values) != 2 + 2 * n:
        raise values[: 3 + 2 * n][-1].error(
            f"expected {plural(n, 'size')} and {plural(n, 'colour')} after n and m, "
            f"but found {plural(len(values) - 2, 'value')}"
        )
    return values[2 : 2 + n], values[2 + n :], m


def _colours(tokens: Sequence[Token]) -> tuple[Hashable, ...]:
    colours: list[Hashable] = []
    spellings: dict[str, str] = {}
    for i, (typed, line) in enumerate(tokens, start=1):
        token = Token(_composed(typed), line)
        if re.fullmatch(r"[+-]?[0-9]+", token.text):
            colours.append(token.number(f"the colour of pile {i}", minimum=None))
        elif not _is_word(token.text):
            raise token.error(
                f"the colour of pile {i} must be a whole number or one word, "
                f"not {quote(token.text)}"
            )
        elif (earlier := spellings.setdefault(token.text.casefold(), token.text)) != token.text:
            raise token.error(
                f"the colours {quote(earlier)} and {quote(token.text)} differ only in case; "
                "spell them alike, or rename one"
            )
        else:
            colours.append(token.text)
    return tuple(colours)


def _is_word(text: str) -> bool:
    return text[:1].isalpha() and text.replace("-", "_").isidentifier()


def _labels(start: Position) -> list[str]:
    """The colours as text. If any would not read back as itself, all are numbered instead."""
    labels = [str(colour) for colour in start.colors]
    with suppress(InputError):
        if _colours([Token(label, 1) for label in labels]) == start.colors:
            return labels
    return [str(number) for number in start.numbered().colors]


def write(start: Position) -> str:
    r"""The position in the three-line format.

    >>> write(Position((4, 7), ("red", "blue"), 3))
    '2 3\n4 7\nred blue\n'
    """
    sizes, colours = " ".join(map(str, start.piles)), " ".join(_labels(start))
    return f"{len(start.piles)} {start.m}\n{sizes}\n{colours}\n"


def write_arrays(start: Position) -> str:
    """The position on one line, in TopCoder's spelling.

    >>> write_arrays(Position((4, 7), ("red", "blue"), 3))
    '{4, 7}, {red, blue}, 3'
    """
    sizes, colours = ", ".join(map(str, start.piles)), ", ".join(_labels(start))
    return f"{{{sizes}}}, {{{colours}}}, {start.m}"
