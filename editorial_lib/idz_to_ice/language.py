"""The two languages, and their text format.

An *address* numbers instructions from 0, as jumps do. A *line* numbers text from 1, as editors do.
"""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from string import ascii_uppercase
from typing import Any, NamedTuple

from editorial_lib.inputs import InputError, TooLargeError, quote
from editorial_lib.inputs.text import Piece, array, is_array, lines

Text = str | Iterable[str]  # one string, or a list of lines
Instruction = tuple[Any, ...]  # such as ("ZERO", "A", 5, 1)
Program = tuple[Instruction, ...]

OPERANDS = {
    "INC": ("register",),
    "DEC": ("register",),
    "ZERO": ("register", "address", "address"),
    "CLEAR": ("register",),
    "EQUAL": ("register", "register", "address", "address"),
}


class Language(NamedTuple):
    name: str
    operations: tuple[str, str, str]
    registers: str
    output: str
    max_instructions: int


IDZ = Language("IDZ", ("INC", "DEC", "ZERO"), "ABCDEFGHIJ", "C", 20_000)
ICE = Language("ICE", ("INC", "CLEAR", "EQUAL"), ascii_uppercase, "Z", 50_000)


def parse_idz(program: Text) -> Program:
    """The instructions of an IDZ program. Raises InputError, naming the line, if it is not one.

    >>> parse_idz("dec a; ZERO A 2 0")
    (('DEC', 'A'), ('ZERO', 'A', 2, 0))
    >>> parse_idz(["INC A", "INC K"])
    Traceback (most recent call last):
    editorial_lib.inputs.InputError: line 2: IDZ's registers are A to J, so 'K' is not one
    """
    if instructions := _parse(program, IDZ):
        return instructions
    raise InputError("an IDZ program needs at least one instruction")


def parse_ice(program: Text) -> Program:
    """The instructions of an ICE program, which may have none. Raises InputError as above.

    >>> parse_ice('{"CLEAR A", "EQUAL A B 2 0"}')
    (('CLEAR', 'A'), ('EQUAL', 'A', 'B', 2, 0))
    """
    return _parse(program, ICE)


def spell(program: Iterable[Instruction]) -> list[str]:
    """One line of text for each instruction.

    >>> spell([("ZERO", "A", 1, 0)])
    ['ZERO A 1 0']
    """
    return [" ".join(map(str, instruction)) for instruction in program]


def registers_in(program: Iterable[Instruction]) -> set[str]:
    """The registers that the program names."""
    return {x for _, *operands in program for x in operands if isinstance(x, str)}


def jumps_in(instruction: Instruction) -> tuple[int, ...]:
    """A test's two addresses; nothing for any other instruction."""
    return tuple(operand for operand in instruction if isinstance(operand, int))


def _parse(program: Text, language: Language) -> Program:
    text = program if isinstance(program, str) else _joined(program, language)
    items = array(text) if is_array(text) else lines(text)
    parts = (Piece(part.strip(), item.line) for item in items for part in item.text.split(";"))
    pieces = _first((part for part in parts if part.text), language)
    return tuple(_instruction(piece, language, len(pieces)) for piece in pieces)


def _joined(lines: object, language: Language) -> str:
    if not isinstance(lines, Iterable) or isinstance(lines, bytes | Mapping | Set):
        raise InputError(f"a program is a string or a list of lines, not {quote(lines)}")
    listed = _first(lines, language)
    for number, line in enumerate(listed, start=1):
        if not isinstance(line, str):
            raise InputError(f"line {number}: an instruction is a string, not {quote(line)}")
    return "\n".join(line.rstrip() for line in listed)


def _first(items: Iterable[Any], language: Language) -> list[Any]:
    """The items as a list, reading no further than the language's limit."""
    limit = language.max_instructions
    listed = list(islice(items, limit + 1))
    if len(listed) > limit:
        raise TooLargeError(
            f"the {language.name} program is longer than the limit of {limit:,} instructions"
        )
    return listed


def _instruction(piece: Piece, language: Language, length: int) -> Instruction:
    first, *words = piece.words()
    operation = first.text.upper()
    if operation not in language.operations or not first.text.isascii():
        known = "{}, {} and {}".format(*language.operations)
        raise piece.error(f"{language.name} has only {known}, not {quote(first.text)}")
    kinds = OPERANDS[operation]
    if len(words) != len(kinds):
        form = " ".join([operation, *(f"<{kind}>" for kind in kinds)])
        raise piece.error(f"expected {form}, not {quote(piece.text)}")
    operands = (
        _register(word, language) if kind == "register" else _address(word, piece, length)
        for word, kind in zip(words, kinds, strict=True)
    )
    return (operation, *operands)


def _register(word: Piece, language: Language) -> str:
    name = word.text.upper()
    if len(name) != 1 or name not in language.registers or not word.text.isascii():
        span = f"A to {language.registers[-1]}"
        raise word.error(
            f"{language.name}'s registers are {span}, so {quote(word.text)} is not one"
        )
    return name


def _address(word: Piece, instruction: Piece, length: int) -> int:
    address = word.number("an address", minimum=None)
    if not 0 <= address <= length:
        raise word.error(
            f"{quote(instruction.text)} jumps out of range: "
            f"addresses run from 0 (the first instruction) to {length} (halt)"
        )
    return address
