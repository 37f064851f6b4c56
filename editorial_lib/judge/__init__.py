"""Judge a learner's function or program, and find the smallest input on which it fails.

The judge guards against accidents, such as endless loops. It is no sandbox: the code it runs can
do whatever its user can.
"""

from editorial_lib.judge.problem import BrokenProblemError, Case, Problem
from editorial_lib.judge.report import Report
from editorial_lib.judge.trial import judge
from editorial_lib.judge.verdicts import Verdict
