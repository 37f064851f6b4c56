import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from editorial_lib.inputs import InputError, TooLargeError, quote, whole_number
from editorial_lib.inputs.text import MAX_TEXT, Token, array, read_text


def test_numpy_integers_become_python_integers():
    assert type(whole_number(np.uint8(7), "n")) is int


@pytest.mark.parametrize("value", [2.0, "2", None, True, np.float64(2), -1, [2]])
def test_other_values_are_refused_by_name(value):
    with pytest.raises(InputError, match="the pile must be"):
        whole_number(value, "the pile")


@pytest.mark.parametrize("word", ["2.5", "1e3", "1_000", "1,000", "٣", "-1", "9" * 5000])
def test_only_plain_decimal_numbers_are_read(word):
    with pytest.raises(InputError, match="line 7"):
        Token(word, 7).number("n")


def test_array_items_remember_their_lines():
    assert array('\ufeff{"a b",\r\n\r\n c}') == [Token("a b", 1), Token("c", 3)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a"', "line 1: this { is never closed"),
        ('{"a"\n"b"}', "line 2: expected a comma"),
        ('{"a}', "quotation mark is never closed"),
        ("{a,,b}", "expected a value"),
        ("{{a}}", "expected a value"),
        ("{a} b", "nothing before or after"),
    ],
)
def test_a_broken_array_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        array(text)


@given(st.lists(st.text("ab 1,{}").map(str.strip)))
def test_quoted_items_come_back_whole(items):
    text = "{" + ", ".join(f'"{item}"' for item in items) + "}"
    assert [piece.text for piece in array(text)] == items


def test_bytes_that_are_not_utf8_are_located():
    with pytest.raises(InputError, match="line 2: the text is not UTF-8"):
        read_text(io.BytesIO(b"1\n\xe9\n"))


def test_an_oversized_stream_is_not_read_to_its_end():
    stream = io.BytesIO(bytes(2 * MAX_TEXT))
    with pytest.raises(TooLargeError):
        read_text(stream)
    assert stream.tell() == MAX_TEXT + 1


def test_a_huge_value_can_be_quoted():
    assert quote(-(10**5000)) == "a negative number of 16,610 bits"
    assert quote((10**5000, 1)) == "a very long tuple"
