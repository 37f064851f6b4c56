"""A tempting wrong answer to each exercise."""

from editorial_lib.rainbow_nim import mistakes

TEMPTING = {
    "balancing_piles": (3, 4),
    "write_mex": lambda numbers: max(numbers, default=-1) + 1,
    "write_tabulate": lambda game: {p: len(options) for p, options in game.items()},
    "guess_the_rule": (14, 25, 59),
    "write_pair": lambda a, b, m: a ^ b,
    "win_one_colour": (4, 9, 7),
    "write_colour_table": lambda piles, m: dict.fromkeys([0, *piles], 1),
    "write_join": lambda first, second: first | second,
    "whole_solver": mistakes.multiply_before_xor,
    "largest_nimber": ([250], 1),
    "break_no_modulus": ([1] * 30, [1] * 30, 1),
    "break_multiply_before_xor": ([3, 6], [1, 1], 2),
    "second_problem": lambda piles: "losing",
}
