"""IDZToICE: compile a language that can count down into one that cannot.

>>> translation = transform(["INC C", "INC C", "DEC C"])
>>> print(run_ice(translation))
halted after 8 steps with Z = 1
"""

from editorial_lib.idz_to_ice.kernel import Run
from editorial_lib.idz_to_ice.problem import EXAMPLES
from editorial_lib.idz_to_ice.solver import run_ice, run_idz, transform, translate
from editorial_lib.idz_to_ice.text import parse_ice, parse_idz
from editorial_lib.idz_to_ice.trace import Trace, lockstep
from editorial_lib.idz_to_ice.translation import Translation
