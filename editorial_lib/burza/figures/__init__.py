"""The lesson's pictures. Each takes plain data or a game, and returns a Picture."""

from editorial_lib.burza.figures.bounds import hard_cases, peeling, staircase
from editorial_lib.burza.figures.covers import cover, cover_step, fan, lattice
from editorial_lib.burza.figures.plays import (
    blindfold,
    board,
    daniels_view,
    gallery,
    lifting,
    play,
    pruning,
    stjepans_view,
    storyboard,
)
from editorial_lib.burza.figures.rounds import greedy_round, live_forest
from editorial_lib.burza.figures.verdict import verdict
from editorial_lib.drawing import theme

theme.apply_to_figures(globals())
