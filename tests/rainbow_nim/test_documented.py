"""Every name that the README and the reference page show, called as they show it."""

from collections import Counter

import pytest

from editorial_lib import rainbow_nim
from editorial_lib.inputs import InputError
from editorial_lib.rainbow_nim import brute_force, explorers, kernel, mistakes, tables

RUNNING = {"piles": [4, 7, 9, 2, 3], "colors": ["red", "red", "red", "blue", "blue"], "m": 2}
SMALL = {"piles": [1, 1], "colors": ["red", "red"], "m": 2}


def test_the_functions():
    assert rainbow_nim.count_subsets([1, 1, 2], ["red", "red", "blue"], m=2) == 6
    assert rainbow_nim.count_subsets(**RUNNING) == 30
    assert rainbow_nim.nimber(piles=iter([4, 7, 9]), m=2) == 2
    assert rainbow_nim.colour_nimbers(**RUNNING) == {"red": 2, "blue": 5}
    assert rainbow_nim.first_player_wins(**RUNNING) is True
    assert rainbow_nim.winning_move(**RUNNING) == (4, 7, 9, 2, 0)
    assert rainbow_nim.move_to(piles=iter([2, 5, 7]), m=2, target=0) == (2, 5, 5)
    assert rainbow_nim.nim_sum(numbers=[3, 4, 5]) == 2
    assert rainbow_nim.MODULUS == 998_244_353
    assert rainbow_nim.position(**RUNNING) == rainbow_nim.EXAMPLES["The running example"]
    assert isinstance(rainbow_nim.position(**SMALL), rainbow_nim.Position)


@pytest.mark.parametrize(
    ("function", "rest"),
    [
        (rainbow_nim.nimber, (2,)),
        (rainbow_nim.move_to, (2, 0)),
        (rainbow_nim.colour_nimbers, ("a", 2)),
        (rainbow_nim.first_player_wins, ("a", 2)),
        (rainbow_nim.winning_move, ("a", 2)),
        (tables.count_plain, ("a", 2)),
    ],
)
def test_bad_input_is_refused(function, rest):
    with pytest.raises(InputError, match="size of pile 1 must be at least 0"):
        function([-1], *rest)


def test_the_tables_and_the_kernel():
    table = tables.colour_table(piles=[1, 1], m=2)
    assert table == Counter([0, 1, 1, 2])
    assert tables.xor_convolution(table, Counter([1])) == Counter([1, 0, 0, 3])
    assert tables.count_plain(**RUNNING) == 30
    assert tables.transform(values=[1, 0, 0, 1]) == [2, 0, 0, 2]
    assert kernel.losing_subsets(rainbow_nim.position(**RUNNING)) == 2


def test_the_brute_force():
    assert brute_force.options(**SMALL) == [(0, 0), (0, 1), (1, 0)]
    assert brute_force.outcomes(**SMALL)[1, 1] is True
    assert brute_force.nimbers(**SMALL)[1, 1] == 2
    assert brute_force.game_graph(**SMALL).number_of_edges() == 5
    assert brute_force.count_subsets(**SMALL) == 3


def test_the_mistakes():
    assert mistakes.any_colour_wins(**SMALL) == mistakes.remainder_only(**SMALL) == 3
    assert mistakes.multiply_before_xor(**SMALL) == mistakes.no_modulus(**SMALL) == 3
    assert mistakes.independent_piles(**SMALL) == 2


def test_the_explorers():
    assert "a third of 5" in explorers.nimber_map(own=5).description
    assert "Piles 6, 13 in boxes of 4" in explorers.lower_the_nimber(own=[6, 13], m=3).description
    assert "The piles are 3, 5" in explorers.play(own=([3, 5], "aa", 2)).description
    assert "3 of 4 subsets" in explorers.subset_tables(own=([1, 1], "aa", 2)).description
