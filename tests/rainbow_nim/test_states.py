from itertools import product
from random import Random

import pytest

from editorial_lib.inputs import InputError
from editorial_lib.rainbow_nim import EXAMPLES, brute_force, first_player_wins, position
from editorial_lib.rainbow_nim.problem import check_move
from editorial_lib.rainbow_nim.states import Lowering, Match


def _is_legal(start, after):
    try:
        return check_move(start, after) == after
    except InputError:
        return False


@pytest.mark.parametrize("m", [0, 2, 3])
def test_the_legal_moves_are_the_brute_forces(m):
    start = position([3, 2, 4], "aba", m)
    legal = [after for after in product(range(6), repeat=3) if _is_legal(start, after)]
    assert legal == brute_force.options(*start)


@pytest.mark.parametrize("start", EXAMPLES.values(), ids=EXAMPLES)
def test_following_the_hints_wins_whenever_winning_is_possible(start):
    match = Match(start)
    while not match.over:
        match.hint()
        match.press("take")
    assert match.reader_moved_last == first_player_wins(*start)
    for before, after in zip(match.history, match.history[1:], strict=False):
        assert _is_legal(start._replace(piles=before), after)


@pytest.mark.parametrize("seed", range(10))
def test_the_solver_never_loses_a_won_game(seed):
    match, rng = Match(EXAMPLES["A lost start"]), Random(seed)
    while not match.over:
        match.play(rng.choice(brute_force.options(*match.now)))
    assert not match.reader_moved_last


def test_the_target_stays_below_the_nimber():
    assert Lowering([4, 7, 9], target=17).new_nimber == 1
    assert Lowering([5, 7, 9], target=17).after == (5, 7, 9)
