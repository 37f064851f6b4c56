"""The judge's cases reach every extreme of the statement, and catch realistic bugs."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from editorial_lib.rainbow_nim import MODULUS, count_subsets
from editorial_lib.rainbow_nim.contest import PROBLEM
from editorial_lib.rainbow_nim.mistakes import independent_piles
from editorial_lib.rainbow_nim.tables import colour_table
from tests.rainbow_nim import wrong_programs

every_seed = pytest.mark.parametrize("seed", range(3))


@cache
def answers(seed):
    return {start: count_subsets(*start) for _, start in PROBLEM.cases(Random(seed))}


@cache
def tables(start):
    return [colour_table(piles, start.m) for piles in start.by_colour().values()]


def is_legal(start):
    numbers = len(start.piles), start.m, *start.piles, *start.colors
    return len(start.piles) == len(start.colors) and min(numbers) >= 1 and max(numbers) <= 250


@every_seed
def test_the_cases_are_legal_and_the_large_ones_come_last(seed):
    cases = list(PROBLEM.cases(Random(seed)))
    assert len(cases) <= 120 and all(is_legal(start) for _, start in cases)
    large = [group == "contest-size" for group, _ in cases]
    assert large == sorted(large) == [len(start.piles) > 100 for _, start in cases]


def test_every_simplification_is_legal():
    assert all(map(is_legal, PROBLEM.tiny()))
    starts = list(answers(0))
    for start in starts[:70] + starts[70::10]:  # a large case has thousands of simplifications
        assert all(map(is_legal, PROBLEM.smaller(start)))


@every_seed
def test_each_quantity_covers_its_range_where_the_colours_matter(seed):
    hard = [s for s, answer in answers(seed).items() if answer != independent_piles(*s)]
    for name, values in {
        "piles": {len(s.piles) for s in hard},
        "m": {s.m for s in hard},
        "piles of one colour": {k for s in hard for k in Counter(s.colors).values()},
        "equal piles": {k for s in hard for k in Counter(s.piles).values()},
    }.items():
        assert max(values) == 250, name
        for low, high in pairwise((1, 2, 4, 8, 16, 32, 64, 128, 250)):
            assert any(low < value <= high for value in values), (name, low)
    assert {size for s in hard for size in s.piles} == set(range(1, 251))
    assert max(sum(size % (s.m + 1) for size in s.piles) for s in hard) == 250 * 250


@every_seed
def test_small_piles_pass_m_and_different_colours_look_alike(seed):
    colours = [(piles, s.m) for s in answers(seed) for piles in s.by_colour().values()]
    wrapped = {max(piles) for piles, m in colours if 2 * max(piles) < m < sum(piles)}
    assert wrapped >= {1, 2, 3, 5, 7, 15, 30, 60}
    pairs = [[*s.by_colour().values()] for s in answers(seed) if len(s.places()) == 2]
    for summary in (sum, set):
        assert any(summary(a) == summary(b) and sorted(a) != sorted(b) for a, b in pairs)


@every_seed
def test_many_colours_occur_where_joining_two_changes_the_count(seed):
    def joining_matters(start):
        first, *_, last = start.places()
        colors = [first if colour == last else colour for colour in start.colors]
        return count_subsets(start.piles, colors, start.m) != answers(seed)[start]

    many = [start for start in answers(seed) if len(start.places()) > 8]
    assert {len(s.places()) for s in many if joining_matters(s)} >= {9, 17, 33, 65, 129, 250}


@every_seed
def test_two_colours_share_the_largest_nimber_for_each_width_of_table(seed):
    def shared(start):
        return [0, *sorted(map(max, tables(start)))][-2]

    reached = {(start.m, shared(start)) for start in answers(seed) if len(start.piles) < 20}
    for m in (1, 2, 6, 14, 30, 61, 124, 125, 127, 128, 249, 250):
        largest = max(colour_table(range(1, 251), m))
        assert (m, largest) in reached


@every_seed
def test_a_sum_of_few_products_passes_64_bits(seed):
    def smallest_product(start):
        first, second = (min(ways % MODULUS for ways in t.values()) for t in tables(start))
        return first * second

    pairs = [start for start in answers(seed) if len(start.places()) == 2]
    full = [start for start in pairs if min(map(len, tables(start))) >= 256]
    assert 20 * max(map(smallest_product, full)) > 2**64


@every_seed
def test_the_counts_reach_both_ends_of_the_modulus(seed):
    assert {0, 1, MODULUS - 1} <= set(answers(seed).values())
    losing = {(2 ** len(s.piles) - answer) % MODULUS for s, answer in answers(seed).items()}
    assert {0, 1} <= losing


def test_the_program_without_a_bug_passes():
    for start, answer in answers(0).items():
        assert wrong_programs.count_subsets(*start) == answer


@pytest.mark.parametrize("bug", wrong_programs.BUGS)
def test_each_bug_is_caught(bug):
    cases = answers(0).items()
    assert any(wrong_programs.count_subsets(*start, bug) != answer for start, answer in cases)
