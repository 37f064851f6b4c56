"""The recurrence of `plain.fill_table`, tuned in two ways.

Equal rows are merged. Each interval splits into one or more intervals of the next depth, so depths
with equally many intervals have the same ones. They are one *kind*, and a state says only how many
depths of each kind are spent. These counts are the digits of the state's number. A kind with c
depths has a digit of base c + 1, whose *stride* is its place value: kinds with 2 and 3 depths have
bases 3 and 4, strides 1 and 3, and 12 states in place of 32.

The states that spend the same total are one *layer*, which NumPy fills at once. Giving a depth back
is subtracting its stride. If its digit is 0, the subtraction borrows: one digit falls by 1 (or
none, if the index goes negative and NumPy counts from the back) and the 0 rises to at least 1. So
the total does not fall, and the entry found there is still UNKNOWN, which never wins a maximum.
"""

from itertools import accumulate, groupby
from math import prod
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from editorial_lib.inputs import require_at_most

MAX_STATES = 2**24
UNKNOWN = -1


def best_order(lengths: list[list[int]]) -> list[int]:
    """The order in which to spend the depths, to cover the longest prefix of the leaves.

    `lengths[d - 1]` lists the lengths of the intervals of depth d, from left to right.

    >>> best_order([[1, 2], [1, 1, 1]])
    [2, 1]
    """
    depths = range(1, len(lengths) + 1)
    kinds = [list(kind) for _, kind in groupby(depths, key=lambda d: len(lengths[d - 1]))]
    bases = [len(kind) + 1 for kind in kinds]
    require_at_most(prod(bases), MAX_STATES, "the number of states in the table")
    strides = list(accumulate(bases, mul, initial=1))[:-1]
    jumps = [_jumps(lengths[kind[0] - 1]) for kind in kinds]
    F = fill(jumps, bases, strides)

    order, state = [], len(F) - 1
    for _ in depths:  # walk back along transitions that achieve the maximum
        for kind, J, stride in zip(kinds, jumps, strides, strict=True):
            if kind and J[F[state - stride]] == F[state]:
                order.append(kind.pop())
                state -= stride
                break
    return order[::-1]


def fill(jumps: list[NDArray[Any]], bases: list[int], strides: list[int]) -> NDArray[Any]:
    """F for every state. Subtracting a kind's stride gives one depth of that kind back."""
    spent = np.zeros(1, dtype=np.uint32 if sum(bases) > 255 else np.uint8)
    for base in bases:
        spent = np.add.outer(np.arange(base, dtype=spent.dtype), spent).ravel()
    layers = np.split(spent.argsort(kind="stable"), np.bincount(spent).cumsum()[:-1])

    F = np.full(len(spent), UNKNOWN, dtype=np.int32)
    F[0] = 0
    for layer in layers[1:]:
        # Where a digit is 0 the subtraction borrows, and lands in this layer or a later one.
        # There F is still UNKNOWN, which J leaves alone, so such states need no test.
        best = F.take(layer)
        for J, stride in zip(jumps, strides, strict=True):
            np.maximum(best, J.take(F.take(layer - stride)), out=best)
        F[layer] = best
    return F


def _jumps(lengths: list[int]) -> NDArray[Any]:
    """J(0), ..., J(L), and at the end J(UNKNOWN) = UNKNOWN."""
    ends = list(accumulate(lengths))
    return np.array([*ends, ends[-1], UNKNOWN], dtype=np.int32).repeat([*lengths, 1, 1])
