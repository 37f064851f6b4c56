"""A tempting wrong answer to each exercise."""

import networkx as nx

from editorial_lib.caterpillar import mistakes

TEMPTING = {
    "windmill_count": 27,
    "break_all_spanning_trees": nx.complete_graph(6),
    "complete_seven": 7**5 - 5040,
    "path_readings": 2,
    "break_two_at_once": nx.path_graph(4),
    "one_state": (2, 3),
    "break_any_order": nx.star_graph(4),
    "complete_formula": lambda n: n ** (n - 2),
    "whole_solver": mistakes.all_spanning_trees,
}
