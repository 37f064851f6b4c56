"""A tempting wrong answer to each exercise."""

from editorial_lib.burza import from_parents, mistakes, trees

TEMPTING = {
    "winning_list": [2, 6, 14],
    "one_move_too_many": trees.spider(2, 3),
    "no_blindfold": trees.spider(3, 3),
    "greedy_without_pruning": from_parents([1, 2, 3, 1, 5]),
    "least_removed": 8,
    "bound_is_everything": trees.spider(2, 3),
    "bound_one_too_high": trees.spider(4, 3),
    "greedy_only": trees.forks(4),
    "left_to_right": from_parents([1, 1, 2, 2, 3]),
    "table": [0, 4, 4, 6, 1, 5, 5, 6],
    "whole_solver": mistakes.greedy_only,
}
