"""RainbowNim: Nim in which a move may also take up to m stones from the piles of one colour."""

from editorial_lib.rainbow_nim.plain import nim_sum
from editorial_lib.rainbow_nim.problem import EXAMPLES, MODULUS, Position, position
from editorial_lib.rainbow_nim.solver import (
    colour_nimbers,
    count_subsets,
    first_player_wins,
    move_to,
    nimber,
    winning_move,
)
