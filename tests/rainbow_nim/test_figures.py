from random import Random

import pytest

from editorial_lib.rainbow_nim import EXAMPLES, brute_force, cases, figures, position
from editorial_lib.rainbow_nim.states import Lowering, Match, NimberMap
from editorial_lib.rainbow_nim.tables import colour_table
from tests.pictures import assert_legible

RUNNING = EXAMPLES["The running example"]
ENDGAME = [1, 2], "aa", 2
RED, BLUE = colour_table([4, 7, 9], 2), colour_table([2, 3], 2)


def _crowded_match():
    match = Match(position([20] * 8, ["W" * 30, "$x^", *range(6)], 10**50))
    match.show_nimbers = True
    for _ in range(2):
        match.hint()
        match.play()
    match.hint()
    return figures.match(match)


def _far_corner():
    state = NimberMap([6])
    state.m, state.a, state.b, state.blocks = 5, 11, 11, True
    return figures.nimber_map(state)


def _graph(label):
    return figures.game_graph(brute_force.game_graph(*ENDGAME), label(*ENDGAME))


@pytest.mark.parametrize(
    ("draw", "says"),
    [
        (lambda: figures.two_moves(*RUNNING, (4, 7, 3, 2, 3), (3, 6, 9, 2, 3)), "6 from pile 3"),
        (lambda: _graph(brute_force.outcomes), "(1, 2) losing"),
        (lambda: _graph(brute_force.nimbers), "(1, 1) nimber 2"),
        (lambda: figures.xor_move([9, 7, 4]), "Lowering 9 to 3"),
        (lambda: figures.xor_move([63, 1, 2, 4, 8]), "Lowering 63 to 15"),
        (_far_corner, "(11, 11, 6) is 10"),
        (lambda: figures.split_map(2), "quotient by 3"),
        (lambda: figures.inside_and_between(1), "differs in 0 of"),
        (lambda: figures.lowering(Lowering([4, 7, 9])), "Case 1"),
        (lambda: figures.lowering(Lowering([20] * 7 + [1], m=0)), "Case 2"),
        (lambda: figures.lowering(Lowering([0])), "No move"),
        (_crowded_match, "Round 3"),
        (lambda: figures.largest_nimbers(250), "between 250 and 499"),
        (lambda: figures.table_steps([4, 7, 9], 2), "1, 0, 1, 0, 2"),
        (lambda: figures.convolution(RED, BLUE), "2 subsets"),
        (lambda: figures.signs(4), "16 by 16"),
        (lambda: figures.transforms(RED, BLUE), "32 / 16 = 2"),
        (lambda: figures.tables(position([15] * 12, "aaabbbcccddd", 14)), "4,096 subsets"),
        (lambda: figures.tables(position([], [], 1)), "0 of 1"),
    ],
)
def test_each_figure_is_legible_and_says_what_it_shows(draw, says):
    picture = draw()
    assert says in picture.description
    assert_legible(picture)


@pytest.mark.parametrize("trap", cases.TRAPS)
def test_the_judges_picture_of_each_trap(trap):
    picture = figures.verdict(trap, -1)
    assert ", not -1" in picture.description
    assert_legible(picture)


@pytest.mark.parametrize("answer", [None, 2**250, -(10**5000)], ids=["none", "large", "huge"])
def test_the_judges_picture_at_contest_size(answer):
    assert_legible(figures.verdict(cases.random_position(Random(0), 250, 200, 14, 250), answer))
