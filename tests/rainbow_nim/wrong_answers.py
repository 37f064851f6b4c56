"""A tempting wrong answer to each exercise."""

from editorial_lib.rainbow_nim import mistakes

TEMPTING = {
    "nimber_by_hand": 3,
    "win_at_nim": (12, 10, 0),
    "win_one_colour": (4, 9, 7),
    "largest_nimber": ([250], 1),
    "table_by_hand": [2, 2, 2, 2],
    "break_any_colour_wins": ([1, 2], [1, 2], 2),
    "break_independent_piles": ([1, 1], [1, 1], 1),
    "break_remainder_only": ([1, 2], [1, 1], 2),
    "break_multiply_before_xor": ([3, 6], [1, 1], 2),
    "break_no_modulus": ([1] * 30, [1] * 30, 1),
    "whole_solver": mistakes.multiply_before_xor,
}
