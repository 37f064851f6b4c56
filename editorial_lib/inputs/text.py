"""Turn what people type or save into lines, words and TopCoder's arrays."""

import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from editorial_lib.inputs import InputError, TooLargeError, quote, require_at_most, whole_number

MAX_TEXT = 4_000_000  # bytes in a file, or characters in a string
MAX_DIGITS = 4000  # just under what Python's int() agrees to read


class Token(NamedTuple):
    """A line, a word or an array item, with the number of the line it stands on (from 1)."""

    text: str
    line: int

    def error(self, cause: str) -> InputError:
        return InputError(f"line {self.line}: {cause}")

    def words(self) -> list["Token"]:
        return [Token(word, self.line) for word in self.text.split()]

    def number(self, what: str, minimum: int | None = 0) -> int:
        """The token as a whole number; `what` names it in any complaint."""
        return numeral(self.text, f"line {self.line}: {what}", minimum)


def numeral(word: str, what: str, minimum: int | None = 0) -> int:
    """A word of plain decimal digits as a whole number."""
    if not re.fullmatch(r"[+-]?[0-9]+", word):
        raise InputError(f"{what} must be a whole number, not {quote(word)}")
    if len(word) > MAX_DIGITS:
        raise TooLargeError(f"{what} has more digits than the limit of {MAX_DIGITS:,}")
    return whole_number(int(word), what, minimum)


def lines(text: str) -> list[Token]:
    r"""The lines that are not blank, without the space around them.

    >>> lines("\ufeff 3\r\n\r\nNYN\t")
    [Token(text='3', line=1), Token(text='NYN', line=3)]
    """
    require_at_most(len(text), MAX_TEXT, "the number of characters in the input")
    numbered = enumerate(text.removeprefix("\ufeff").splitlines(), start=1)
    return [Token(line.strip(), number) for number, line in numbered if line.strip()]


def words(text: str) -> list[Token]:
    """Every run of characters between spaces, tabs and line ends."""
    return [word for line in lines(text) for word in line.words()]


def is_array(text: str) -> bool:
    """Whether the text begins in TopCoder's array spelling."""
    return text.removeprefix("\ufeff").lstrip().startswith("{")


def arguments(text: str) -> list[Token | list[Token]]:
    """TopCoder's spelling of a call: arrays in braces and bare values. Quotes are removed.

    >>> arguments('{"INC A", "DEC A"} 2')
    [[Token(text='INC A', line=1), Token(text='DEC A', line=1)], Token(text='2', line=1)]
    """
    tokens = (
        Token(token, line.line)
        for line in lines(text)
        for token in re.findall(r'"[^"]*"|[{},"]|[^\s{},"]+', line.text)
    )
    return [
        _array(token, tokens) if token.text == "{" else _item(token)
        for token in tokens
        if token.text != ","
    ]


def array(text: str) -> list[Token]:
    """The items of a text that is one TopCoder array and nothing else."""
    found = arguments(text)
    if len(found) != 1 or not isinstance(found[0], list):
        raise InputError("expected one array in braces, with nothing before or after it")
    return found[0]


def _array(opening: Token, tokens: Iterator[Token]) -> list[Token]:
    items: list[Token] = []
    item_due = True
    for token in tokens:
        if token.text == "}":
            return items
        if item_due:
            items.append(_item(token))
        elif token.text != ",":
            raise token.error(f"expected a comma or }} before {quote(token.text)}")
        item_due = not item_due
    raise opening.error("this { is never closed")


def _item(token: Token) -> Token:
    if token.text == '"':
        raise token.error("a quotation mark is never closed")
    if token.text in "{},":
        raise token.error(f"expected a value, not {quote(token.text)}")
    return Token(token.text.strip('"').strip(), token.line)


def read_text(stream: BinaryIO) -> str:
    """The stream's UTF-8 text, reading no more than the size limit allows."""
    data = stream.read(MAX_TEXT + 1)
    if len(data) > MAX_TEXT:
        raise TooLargeError(f"the input is longer than the limit of {MAX_TEXT:,} bytes")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: the text is not UTF-8; save it as UTF-8") from None
