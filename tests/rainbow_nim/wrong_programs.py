"""One right solution, with a switch for each of many realistic bugs."""

from collections import defaultdict

import numpy as np

P = 998_244_353
X = np.arange(512)

# What each bug does to the piles, as (size, colour) pairs, before anything is counted.
MISREADINGS = {
    "room for 128 piles": lambda piles: piles[:128],
    "room for 249 piles": lambda piles: piles[:249],
    "equal piles kept in a set": lambda piles: list(set(piles)),
    "colours stop at 249": lambda piles: [(a, c) for a, c in piles if c < 250],
    "colours stop at n": lambda piles: [(a, c) for a, c in piles if c <= len(piles)],
    "colours hashed to 7 bits": lambda piles: [(a, c % 128) for a, c in piles],
    "colour 250 shares a slot with 249": lambda piles: [(a, min(c, 249)) for a, c in piles],
    "sizes in 7 bits": lambda piles: [(a % 128, c) for a, c in piles],
}
BUGS = (
    *MISREADINGS,
    "room for 64 colours",
    "room for 128 colours",
    "room for 128 piles of a colour",
    "equal colours are joined once",
    "a colour with many piles is ordinary Nim",
    "room for 64 values of Q",
    "room for 250 values of R",
    "Q stops at the most boxes in a pile",
    "nimbers stop at 255",
    "nimbers stop at 498",
    "XORs stop at 510",
    "tables in doubles",
    "tables in 64 bits",
    "products in 32 bits",
    "products in doubles",
    "sums of 10 products in signed 64 bits",
    "sums of 20 products in unsigned 64 bits",
    "2^n in 64 bits",
    "a negative difference is returned",
    "a difference of 0 becomes the modulus",
    "a losing count of 0 is taken for 1",
)


def count_subsets(piles, colors, m, bug=None):
    pairs = MISREADINGS.get(bug, list)(list(zip(piles, colors, strict=True)))
    by_colour = defaultdict(list)
    for size, colour in pairs:
        by_colour[colour].append(size)
    groups = [tuple(sorted(sizes)) for sizes in by_colour.values()]
    groups = groups[: {"room for 64 colours": 64, "room for 128 colours": 128}.get(bug)]
    joined = (X == 0).astype(np.int64)
    for sizes in set(groups) if bug == "equal colours are joined once" else groups:
        joined = _join(joined, _table(sizes, m, bug), bug)
    subsets = 2 ** len(piles) % (2**64 if bug == "2^n in 64 bits" else P)
    losing = int(joined[0]) or int(bug == "a losing count of 0 is taken for 1")
    if bug == "a negative difference is returned":
        return subsets - losing
    return (subsets - losing) % P or P * (bug == "a difference of 0 becomes the modulus")


def _table(sizes, m, bug):
    M = 1 if bug == "a colour with many piles is ordinary Nim" and len(sizes) > 128 else m + 1
    fits = {
        "room for 64 values of Q": X // M < 64,
        "room for 250 values of R": X % M < 250,
        "Q stops at the most boxes in a pile": X // M <= 250 // M,
        "nimbers stop at 255": X <= 255,
        "nimbers stop at 498": X <= 498,
    }.get(bug, True)
    kind = {"tables in doubles": float, "tables in 64 bits": np.uint64}.get(bug, object)
    table = np.array([1] + [0] * 511, kind)
    for size in sizes[: 128 if bug == "room for 128 piles of a colour" else None]:
        x = table.nonzero()[0]
        table[M * (x // M ^ size // M) + (x + size) % M] += table[x]
        table[~np.asarray(fits)] = 0
    return (table % P).astype(np.int64)


def _join(joined, table, bug):
    y = table.nonzero()[0][:, None]
    products = joined[X ^ y] * table[y]  # column x holds the terms of entry x
    if bug == "products in 32 bits":
        products = products.astype(np.int32).astype(np.int64)
    if bug == "products in doubles":
        products = products.astype(float).astype(np.int64)
    if bug == "sums of 10 products in signed 64 bits":
        products = np.add.reduceat(products, range(0, len(y), 10))
    if bug == "sums of 20 products in unsigned 64 bits":
        products = np.add.reduceat(products.astype(np.uint64), range(0, len(y), 20))
    joined = (products % P).sum(axis=0).astype(np.int64) % P
    if bug == "XORs stop at 510":
        joined[511] = 0
    return joined
