from contextlib import suppress
from itertools import repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from editorial_lib.idz_to_ice import parse_ice, parse_idz
from editorial_lib.idz_to_ice.contest import PROBLEM
from editorial_lib.idz_to_ice.problem import ICE, IDZ, jumps_in
from editorial_lib.idz_to_ice.text import spell
from editorial_lib.inputs import InputError, TooLargeError
from tests.idz_to_ice.strategies import programs


@pytest.mark.parametrize(
    "untidy",
    [
        "DEC A\nZERO A 2 0",
        "\ufeffDEC A\r\n\r\nZERO A 2 0\r\n",
        "  dec\ta \n\n\nZero  a 2 0\n\n",
        "DEC A; ZERO A 2 0;",
        '{"DEC A", "ZERO A 2 0"}',
        '\ufeff{\r\n "dec a",\r\n "ZERO A 2 0"\r\n}\r\n',
        ["DEC A\n", "", "ZERO A 2 0\n"],
        np.array(["DEC A", "ZERO A 2 0"]),
        "# halve\nDEC A  # 0: down; then test\nZERO A 2 0",
        " 0 DEC A\n 1 ZERO A 2 0\n 2 halt",
        "0: DEC A; 1: ZERO A 2 0",
        [("DEC", "A"), ["ZERO", "A", 2, np.int64(0)]],
        'halve = [\n    "DEC A",  # 0: down\n    "ZERO A 2 0",\n]',
        '    "DEC A",  # 0\n    "ZERO A 2 0",  # 1',
        '"DEC A; ZERO A 2 0"',
    ],
)
def test_untidy_text_gives_the_clean_program(untidy):
    assert parse_idz(untidy) == (("DEC", "A"), ("ZERO", "A", 2, 0))


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("", "at least one instruction"),
        ("{}", "at least one instruction"),
        ("INC A\n\nINC K", "line 3: IDZ's registers are A to J, so 'K'"),
        ("INC A; INC K", "line 1, instruction 'INC K' at address 1: IDZ's registers"),
        ("1 INC A\n2 INC A", "line 1: this instruction is numbered 1, but its address is 0"),
        ("INC A\n7 halt", "line 2: this instruction is numbered 7, but its address is 1"),
        ("INC A, INC B", "put a semicolon between instructions"),
        ("INC AB", "line 1: .* 'AB' is not one"),
        ("INC ı", "'ı' is not one"),  # its capital is I
        ("CLEAR A", "line 1: IDZ has only INC, DEC and ZERO, not 'CLEAR'"),
        ("2\nINC A\nINC A", "line 1: IDZ has only"),
        ("INC", "line 1: expected INC <register>, not 'INC'"),
        ("INC A INC B", "expected INC <register>"),
        ("ZERO A 1", "expected ZERO <register> <address> <address>"),
        ("ZERO A 1 0.5", "line 1: an address must be a whole number"),
        ("INC A\n\nZERO A 3 0", r"line 3: 'ZERO A 3 0' jumps out of range: .* to 2 \(halt\)"),
        ("ZERO A -1 0", "jumps out of range"),
        ('{"INC A"', "never closed"),
        (["INC A", 7], "line 2: an instruction is a string or a tuple, not 7"),
        (None, "a string or a list of lines, not None"),
        (b"INC A", "a string or a list of lines"),
        ({"INC A"}, "a string or a list of lines"),
    ],
)
def test_a_bad_source_is_refused_with_its_cause(program, message):
    with pytest.raises(InputError, match=message):
        parse_idz(program)


def test_ice_may_be_empty_but_may_not_count_down():
    assert parse_ice("") == parse_ice("\n") == parse_ice([]) == parse_ice("{}") == ()
    with pytest.raises(InputError, match="ICE has only INC, CLEAR and EQUAL, not 'DEC'"):
        parse_ice("DEC A")
    with pytest.raises(InputError, match=r"A to Z, so '\['"):
        parse_ice("INC [")


@pytest.mark.parametrize(
    "program", [repeat("INC A"), "INC A;" * (IDZ.max_instructions + 1)], ids=type
)
def test_a_program_past_the_limit_is_refused(program):
    with pytest.raises(TooLargeError, match="limit of 20,000 instructions"):
        parse_idz(program)


@given(programs(), programs(ICE, "AKZ"))
def test_writing_then_reading_gives_the_program_back(source, target):
    assert PROBLEM.read(PROBLEM.write(source)) == tuple(source)
    assert PROBLEM.read_answer(PROBLEM.write_answer(target)) == tuple(target)


_TOKENS = ["INC A", "ZERO A ", "EQUAL A Z ", "0 ", "1 ", "9", "k", *'\n\n; {}",-']


@given(st.text() | st.lists(st.sampled_from(_TOKENS)).map("".join))
@pytest.mark.parametrize("parse", [parse_idz, parse_ice])
def test_any_text_is_a_valid_program_or_an_input_error(parse, text):
    with suppress(InputError):
        program = parse(text)
        assert all(0 <= u <= len(program) for line in program for u in jumps_in(line))
        assert spell(parse(spell(program))) == spell(program)
