"""The text format of both languages."""

import re
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any

from editorial_lib.idz_to_ice.problem import (
    ICE,
    IDZ,
    MAX_TARGET,
    Instruction,
    Language,
    Lines,
    Program,
    Text,
)
from editorial_lib.inputs import InputError, TooLargeError, pasted, quote, require_at_most
from editorial_lib.inputs.text import MAX_TEXT, Token, array, is_array, lines, numeral

OPERANDS = {
    "INC": ("register",),
    "DEC": ("register",),
    "ZERO": ("register", "address", "address"),
    "CLEAR": ("register",),
    "EQUAL": ("register", "register", "address", "address"),
}

_NUMBERED = re.compile(r"([0-9]{1,9})(?:\s*[:.)]\s*|\s+)(?=[A-Za-z])")  # as in "3: INC C"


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


def parse_fragment(lines: Text) -> Program:
    """Part of an ICE program, whose jumps may lead anywhere in a target of the contest's size."""
    return _parse(lines, ICE, halt=MAX_TARGET)


def spell(program: Iterable[Instruction]) -> list[str]:
    """One line of text for each instruction.

    >>> spell([("ZERO", "A", 1, 0)])
    ['ZERO A 1 0']
    """
    return [" ".join(map(str, instruction)) for instruction in program]


def unspell(program: Iterable[str]) -> Program:
    """The instructions on lines that are known to be well formed.

    >>> unspell(["ZERO A 1 0"])
    (('ZERO', 'A', 1, 0),)
    """
    return tuple(tuple(int(w) if w.isdigit() else w for w in line.split()) for line in program)


def with_addresses(lines: Iterable[str]) -> str:
    """A listing with addresses, which can be read back."""
    return "\n".join(f"{address}: {line}" for address, line in enumerate(lines))


def as_lines(program: Iterable[Instruction]) -> Lines:
    return tuple(spell(program))


def _parse(program: Text, language: Language, halt: int | None = None) -> Program:
    tokens = _pieces(program, language)
    if tokens and tokens[-1].text.split() == [str(len(tokens) - 1), "halt"]:
        tokens.pop()  # the last row of a drawn listing
    instructions = []
    for address, token in enumerate(tokens):
        try:
            text = _without_address(token.text, address)
            instructions.append(_instruction(text, language, halt or len(tokens)))
        except InputError as error:
            where = f"line {token.line}"
            if sum(other.line == token.line for other in tokens) > 1:
                where += f", instruction {quote(token.text)} at address {address}"
            raise type(error)(f"{where}: {error}") from None
    return tuple(instructions)


def _pieces(program: Text, language: Language) -> list[Token]:
    """The text of each instruction, without comments."""
    if isinstance(program, str) and pasted.is_code(program):
        program = pasted.read(program)
    text = program if isinstance(program, str) else _joined(program, language)
    require_at_most(len(text), MAX_TEXT, "the number of characters in the input")
    code = "\n".join(line.partition("#")[0] for line in text.splitlines())
    items = array(code) if is_array(code) else lines(code)
    parts = (Token(part.strip(), item.line) for item in items for part in item.text.split(";"))
    return _first((part for part in parts if part.text), language)


def _joined(program: object, language: Language) -> str:
    if not isinstance(program, Iterable) or isinstance(program, bytes | Mapping | Set):
        raise InputError(f"a program is a string or a list of lines, not {quote(program)}")
    items = enumerate(_first(program, language), start=1)
    return "\n".join(_line(line, number) for number, line in items)


def _line(line: object, number: int) -> str:
    if isinstance(line, str):
        return line.rstrip()
    if isinstance(line, tuple | list):
        if any(isinstance(word, str) and len(word.split()) > 1 for word in line):
            raise InputError(
                f"line {number} is itself a list of lines, {quote(line)}; "
                "join lists with +=, since append nests them"
            )
        return " ".join(map(str, line))
    if line is ...:
        raise InputError(f"line {number} has yet to be filled in")
    raise InputError(f"line {number}: an instruction is a string or a tuple, not {quote(line)}")


def _first(items: Iterable[Any], language: Language) -> list[Any]:
    """The items as a list, reading no further than the language's limit."""
    limit = language.max_instructions
    listed = list(islice(items, limit + 1))
    if len(listed) > limit:
        raise TooLargeError(
            f"the {language.name} program is longer than the limit of {limit:,} instructions"
        )
    return listed


def _without_address(text: str, address: int) -> str:
    """Jumps would go astray if the instruction's own number were wrong, so it is checked."""
    numbered = _NUMBERED.match(text)
    if numbered and int(numbered[1]) != address:
        raise InputError(
            f"this instruction is numbered {numbered[1]}, but its address is {address}, "
            "as addresses count from 0"
        )
    return text[numbered.end() :] if numbered else text


def _instruction(text: str, language: Language, length: int) -> Instruction:
    first, *words = text.split()
    operation = first.upper()
    if operation not in language.operations or not first.isascii():
        known = "{}, {} and {}".format(*language.operations)
        raise InputError(f"{language.name} has only {known}, not {quote(first)}")
    kinds = OPERANDS[operation]
    if len(words) != len(kinds):
        form = " ".join([operation, *(f"<{kind}>" for kind in kinds)])
        several = any(word.upper() in OPERANDS for word in words)
        hint = "; put a semicolon between instructions" if several else ""
        raise InputError(f"expected {form}, not {quote(text)}{hint}")
    operands = (
        _register(word, language) if kind == "register" else _address(word, text, length)
        for word, kind in zip(words, kinds, strict=True)
    )
    return (operation, *operands)


def _register(word: str, language: Language) -> str:
    name = word.upper()
    if len(name) != 1 or name not in language.registers or not word.isascii():
        span = f"A to {language.registers[-1]}"
        raise InputError(f"{language.name}'s registers are {span}, so {quote(word)} is not one")
    return name


def _address(word: str, instruction: str, length: int) -> int:
    address = numeral(word, "an address", minimum=None)
    if not 0 <= address <= length:
        raise InputError(
            f"{quote(instruction)} jumps out of range: "
            f"addresses run from 0 (the first instruction) to {length} (halt)"
        )
    return address
