"""CaterpillarSpanningTrees: count the spanning trees in which one path holds every non-leaf.

>>> count(windmill())
19
"""

from editorial_lib.caterpillar.problem import windmill
from editorial_lib.caterpillar.solver import count, count_by_core_length, sample
from editorial_lib.caterpillar.text import read, write
from editorial_lib.caterpillar.trees import core, is_caterpillar, recipes, three_legs, tree_of
