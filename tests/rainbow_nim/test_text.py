from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from editorial_lib.inputs import InputError
from editorial_lib.rainbow_nim import Position, position, text
from editorial_lib.rainbow_nim.contest import PROBLEM
from tests.rainbow_nim.strategies import positions


@pytest.mark.parametrize(
    "typed",
    [
        "3 2\n4 7 9\n1 1 2\n",
        "\ufeff3 2\r\n\r\n 4\t7  9 \r\n1 1 2",
        "3 2 4 7 9 1 1 2",
        "3\n2\n4\n7\n9\n01\n1\n+2\n",
        "{4, 7, 9}, {1, 1, 2}, 2",
        "[4, 7, 9], [1] * 2 + [2], 2",
        "explorers.play(own=([4, 7, 9], (1, 1, 2), 2))",
        "count_subsets([4, 7, 9], m=2, colors=[1, 1, 2])",
        "piles = [4, 7, 9]\ncolors = [1, 1, 2]\nm = 2",
        '{"m": 2, "piles": [4, 7, 9], "colors": [1, 1, 2]}',
        '\ufeff{4,7,9}\r\n{"1","1","2"}\r\n2\r\n',
    ],
)
def test_untidy_input_gives_the_clean_position(typed):
    assert text.read(typed) == Position((4, 7, 9), (1, 1, 2), 2)


@pytest.mark.parametrize("form", ["2 2 1 1 {} {}", "[1, 1], ['{}', '{}'], 2"])
def test_an_accent_may_be_one_character_or_two(form):
    assert text.read(form.format("gr\u00fcn", "gru\u0308n")).colors == ("gr\u00fcn",) * 2


def test_colours_may_be_words():
    assert text.read("3 2\n1 1 1\nsky-blue grün 7").colors == ("sky-blue", "grün", 7)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" \n", "the input is empty"),
        ("3", "line 1: m is missing"),
        ("x 2", "line 1: n, the number of piles, must be a whole number"),
        ("1000000000 2", "line 1: the number of piles is 1,000,000,000, but the limit is 100,000"),
        ("1 -2\n1\n1", "line 1: m must be at least 0"),
        ("3 2\n1 2\n1 1 1 1", "line 2: expected 3 sizes, but found 2"),
        ("2 2\n1 2\n\n1 1 1", "line 4: expected 2 colours, but found 3"),
        ("2 2\n1 2", "line 2: expected 2 sizes and 2 colours after n and m, but found 2 values"),
        ("1 2\n1\n1\n5\n6", "line 4: expected 1 size and 1 colour"),
        ("2 2\n1 2.5\n1 1", "line 2: the size of pile 2 must be a whole number, not '2.5'"),
        ("2 2\n1 -2\n1 1", "line 2: the size of pile 2 must be at least 0"),
        ("2 2\n1 2\nred, red", "line 3: the colour of pile 1 must be a whole number or one word"),
        ("2 2\n1 2\n1 1.0", "line 3: the colour of pile 2 must be"),
        ("2 2\n1 2\nRed red", "line 3: the colours 'Red' and 'red' differ only in case"),
        ("{1, 2},\n{1}, 2", "line 2: found 2 sizes but 1 colour"),
        ("[1], [1]", "expected (piles, colors, m)"),
        ("[1, 2, 3], 'red', 2", "one colour for each pile, as in ['red'] * 3"),
        ("[1], [1, 1, 1], 2", "found 1 pile but 3 colours"),
        ("{1}, {1}", "line 1: expected {sizes}, {colours}, m"),
        ("{1}, {1}, 2, 3", "line 1: expected {sizes}, {colours}, m"),
    ],
)
def test_each_complaint_names_the_cause_and_the_line(typed, message):
    with pytest.raises(InputError) as caught:
        text.read(typed)
    assert message in str(caught.value)


@given(positions(6, 10**30, colours=(0, -4, 250, "red", "sky-blue")))
def test_writing_then_reading_gives_the_position_back(start):
    assert text.read(text.write(start)) == text.read(text.write_arrays(start)) == start


@given(positions(6, 9, colours=(1, "1", "a b", (1, 2), None, "Red", "red", "", 2.5)))
def test_labels_that_cannot_be_typed_keep_their_grouping(start):
    assert list(text.read(text.write(start)).places().values()) == list(start.places().values())


_TOKENS = st.sampled_from([*'0112{},"\n', "-1", "2.5", "red", "{1}", "{}"])


@given(st.text() | st.lists(_TOKENS, max_size=8).map(" ".join))
def test_any_text_is_read_or_refused(typed):
    with suppress(InputError):
        start = text.read(typed)
        assert position(*start) == start
    with suppress(InputError):
        assert min(text.read_sizes(typed), default=0) >= 0


@pytest.mark.parametrize("printed", ["", "1 2", "3.0", "five"])
def test_an_answer_is_one_whole_number(printed):
    with pytest.raises(InputError):
        PROBLEM.printed(printed, 5)
