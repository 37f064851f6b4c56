"""IDZToICE: compile a language that can count down into one that cannot.

>>> translation = transform(["INC C", "INC C", "DEC C"])
>>> print(run_ice(translation))
halted after 8 steps with Z = 1
"""

from editorial_lib.idz_to_ice.interpreter import Run, run_ice, run_idz
from editorial_lib.idz_to_ice.language import parse_ice, parse_idz
from editorial_lib.idz_to_ice.problem import EXAMPLES
from editorial_lib.idz_to_ice.solver import Translation, transform, translate
from editorial_lib.idz_to_ice.trace import Trace, lockstep
