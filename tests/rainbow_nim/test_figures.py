import io
from collections import Counter
from random import Random

import networkx as nx
import pytest
from PIL import Image

from editorial_lib.inputs import InputError
from editorial_lib.rainbow_nim import EXAMPLES, brute_force, cases, figures, position
from editorial_lib.rainbow_nim.states import Lowering, Match, NimberMap, Subsets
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
        match.press("take")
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
        (lambda: figures.pair_map(brute_force.nimbers([7, 7], "ab", 1)), "7; 1, 0, 3, 2"),
        (lambda: figures.pair_map(brute_force.nimbers([15, 15], "ab", 1)), "; 15, 14"),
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
        (lambda: figures.tables(Subsets(position([15] * 12, "aaabbbcccddd", 14))), "4,096 subsets"),
        (lambda: figures.tables(Subsets(position([], [], 1))), "0 of 1"),
        (lambda: figures.lowering(Lowering([20, 19], m=19)), "from nimber 39"),
        (lambda: figures.game_graph(brute_force.game_graph([], [], 1), {(): 0}), "0 moves"),
        (lambda: figures.table_steps([], 2), "ends as 1"),
        (lambda: figures.transforms({0: 1}, {1: 1}), "0 / 2"),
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


@pytest.mark.parametrize(
    ("figure", "arguments"),
    [
        (figures.game_graph, (nx.DiGraph(), {})),
        (figures.game_graph, (brute_force.game_graph(*ENDGAME), {})),
        (figures.two_moves, ([], [], 2, (), ())),
        (figures.xor_move, ([],)),
        (figures.pair_map, (None,)),
        (figures.pair_map, ({(0, 0): 0, (0, 1): 1},)),
        (figures.split_map, (-1,)),
        (figures.inside_and_between, (10**30,)),
        (figures.table_steps, ([1], -1)),
        (figures.convolution, (Counter(), BLUE)),
        (figures.convolution, (RED, Counter({-1: 1}))),
        (figures.transforms, (RED, [])),
        (figures.verdict, (position([10**6] * 5, "abcde", 1), None)),
    ],
)
def test_bad_or_oversized_arguments_get_a_sentence(figure, arguments):
    with pytest.raises(InputError):
        figure(*arguments)


@pytest.mark.parametrize(
    ("colour", "looks_so"),
    [
        ("red", lambda r, g, b: r > 200 and max(g, b) < 50),
        ("RED", lambda r, g, b: r > 200 and max(g, b) < 50),
        ("green", lambda r, g, b: g > 2 * max(r, b)),
        ("purple", lambda r, g, b: b > r > 2 * g),
        ("magenta", lambda r, g, b: min(r, b) > 230 and g < 30),
        ("sky-blue", lambda r, g, b: b > g > r > 100),
        ("black", lambda *parts: max(parts) < 30),
        ("white", lambda *parts: min(parts) > 240),
    ],
)
def test_a_stone_has_the_colour_that_it_is_called(colour, looks_so):
    picture = figures.match(Match(position([1], [colour], 1)))
    x, y = picture.targets[0].box.centre
    image = Image.open(io.BytesIO(picture.png())).convert("RGB")
    assert looks_so(*image.getpixel((x * picture.dpi, (picture.height - y) * picture.dpi)))
