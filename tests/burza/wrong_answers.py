"""A tempting wrong answer to each exercise."""

from editorial_lib.burza import mistakes, trees

TEMPTING = {
    "winning_list": [2, 6, 14],
    "write_intervals": lambda tree, k: [[] for _ in range(k + 1)],
    "write_jumps": lambda rows: [[b for a, b in row for _ in range(a, b)] for row in rows],
    "write_table": lambda jumps: [0, *(J[0] for J in jumps)],
    "small_loss": trees.spider(4, 4),
    "least_removed": 8,
    "whole_solver": mistakes.greedy_only,
    "greedy_only": trees.forks(4),
    "bound_one_too_high": trees.spider(4, 3),
    "second_problem": lambda bills, vouchers: min(len(bills), len(vouchers)),
}
