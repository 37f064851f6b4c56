"""The lesson's pictures. Throughout, a register is blue, its partner orange and their gap green."""

from editorial_lib.drawing import theme
from editorial_lib.idz_to_ice.figures.costs import recounting_cost, step_bounds
from editorial_lib.idz_to_ice.figures.flow import address_map, control_flow, register_moves
from editorial_lib.idz_to_ice.figures.gaps import copying, pair_plane, staircases
from editorial_lib.idz_to_ice.figures.machines import two_machines
from editorial_lib.idz_to_ice.figures.runs import ladder, recounting, run_table
from editorial_lib.idz_to_ice.figures.verdict import verdict

theme.apply_to_figures(globals())
