"""Two right solutions, a table and a search, with switches that make them wrong."""

from functools import cache
from random import Random

TABLE_BUGS = [
    "room for 399 vertices",
    "room for 398 edges",
    "labels in a byte",
    "parent comes first",
    "parent has the smaller label",
    "room for 256 neighbours",
    "room for 21 depths",
    "room for 399 depths",
    "k in a byte",
    "k squared in 16 bits",
    "bound is (k + 1)^2",
    "DA from k = 14",
    "no leaves means NE",
    "dead ends are leaves",
    "only childless leaves",
    "leaves in order of label",
    "first 64 leaves",
    "first 256 leaves",
    "number of leaves in a byte",
    "NE above 300 leaves",
    "NE if the root has over k children",
    "DA if the root has under k branches",
    "no mark at depth k",
    "room for 13 marks",
    "depths used twice",
    "table in bytes",
    "last leaf ignored",
]


def table(listing, bug=None):
    """The editorial's solution. A bug may also raise IndexError."""
    n, k = listing.n, listing.k
    if bug == "k in a byte":
        k %= 256
    square = k * k % 2**16 if bug == "k squared in 16 bits" else k * k
    if n <= ((k + 1) ** 2 if bug == "bound is (k + 1)^2" else square):
        return True
    if bug == "DA from k = 14" and k >= 14:
        return True
    if k > 19:
        raise IndexError("no room for the table")
    neighbours = _neighbours(listing, bug)
    if bug == "NE if the root has over k children" and len(neighbours[1]) > k:
        return False
    routes = _routes(neighbours, k, bug)
    if not routes:
        return bug != "no leaves means NE"
    if bug == "NE above 300 leaves" and len(routes) > 300:
        return False
    if bug == "DA if the root has under k branches" and len({r[1] for r in routes}) < k:
        return True
    return _covered(routes, k, bug)


def _neighbours(listing, bug):
    neighbours = [[] for _ in range(400 if bug == "room for 399 vertices" else 401)]
    for u, v in listing.edges[: 398 if bug == "room for 398 edges" else None]:
        if bug == "labels in a byte":
            u, v = u % 256, v % 256
        if bug == "parent has the smaller label":
            u, v = sorted((u, v))
        neighbours[u].append(v)
        if bug not in ("parent comes first", "parent has the smaller label"):
            neighbours[v].append(u)
    return [row[:256] for row in neighbours] if bug == "room for 256 neighbours" else neighbours


def _routes(neighbours, k, bug):
    room = {"room for 21 depths": 21, "room for 399 depths": 399}.get(bug, 400)
    routes, stack = [], [[1]]
    while stack:
        route = stack.pop()
        if len(route) > room:
            raise IndexError("no room for this depth")
        children = [w for w in neighbours[route[-1]] if w not in route[-2:]]
        stack += [[*route, w] for w in reversed(children)]
        if len(route) == k + 1 and not (bug == "only childless leaves" and children):
            routes.append(route)
        elif bug == "dead ends are leaves" and len(route) <= k and not children:
            routes.append(route + route[-1:] * k)
    if bug == "leaves in order of label":
        routes.sort(key=lambda route: route[-1])
    kept = {
        "first 64 leaves": 64,
        "first 256 leaves": 256,
        "number of leaves in a byte": len(routes) % 256,
        "last leaf ignored": -1,
    }
    return routes[: kept.get(bug)]


def _covered(routes, k, bug):
    L = len(routes)
    end = {v: p + 1 for p, route in enumerate(routes) for v in route}
    marks = {"no mark at depth k": k - 1, "room for 13 marks": min(k, 13)}.get(bug, k)
    jumps = [[end[route[d + 1]] for route in routes] + [L] for d in range(marks)]
    if bug == "depths used twice":
        jumps = jumps[:1] * k
    if bug == "table in bytes":
        jumps = [[stop % 256 for stop in J] for J in jumps]
    rows = [(1 << i, J) for i, J in enumerate(jumps)]
    F = [0]
    for S in range(1, 2**marks):
        F.append(max(J[F[S - bit]] for bit, J in rows if S & bit))
    return F[-1] == L


# For the search, a pruned subtree is the sorted tuple of its children's subtrees.


def pruned(listing):
    """The root's branches that reach depth k."""
    neighbours = _neighbours(listing, None)

    def shape(v, parent, depth):
        if depth == listing.k:
            return ()
        below = [shape(w, v, depth + 1) for w in neighbours[v] if w != parent]
        return tuple(sorted(tree for tree in below if tree is not None)) or None

    return shape(1, None, 0) or ()


@cache
def widths(tree):
    """The number of vertices at each depth."""
    return (1, *map(sum, zip(*map(widths, tree), strict=True)))


RULES = {
    "most vertices": lambda tree: sum(widths(tree)),
    "most leaves": lambda tree: widths(tree)[-1],
    "most children": lambda tree: (len(tree), sum(widths(tree))),
    "earliest fork": lambda tree: (-widths(tree).count(1), sum(widths(tree))),
    "widest soonest": widths,
    "near vertices count most": lambda tree: sum(w / 2**d for d, w in enumerate(widths(tree))),
}


def _after(live, mark):
    rest = list(live)
    rest.remove(mark)
    return tuple(sorted(child for tree in rest for child in tree))


def search(listing, rule="most vertices", tries=None):
    """Play round by round. Right, unless each round tries only the rule's best few marks."""

    @cache
    def wins(live, rounds):
        if not live or len(live) > rounds:
            return not live
        marks = sorted(dict.fromkeys(live), key=RULES[rule], reverse=True)
        return any(wins(_after(live, mark), rounds - 1) for mark in marks[:tries])

    return listing.k > 19 or wins(pruned(listing), listing.k)


def restarts(listing, games):
    """Play many games at random, preferring large subtrees."""
    rng, start = Random(0), pruned(listing)
    for _ in range(games):
        live, rounds = start, listing.k
        while 0 < len(live) <= rounds:
            [mark] = rng.choices(live, [sum(widths(tree)) for tree in live])
            live, rounds = _after(live, mark), rounds - 1
        if not live:
            return True
    return False


def impatient(listing, positions):
    """Backtrack from the largest subtree, and answer NE after so many positions."""
    stack = [(pruned(listing), listing.k)]
    while stack and (positions := positions - 1):
        live, rounds = stack.pop()
        if not live:
            return True
        if len(live) <= rounds:
            marks = sorted(live, key=RULES["most vertices"])
            stack += [(_after(live, mark), rounds - 1) for mark in marks]
    return False


def beam(listing, width):
    """Fill the table a layer at a time, keeping only the states that cover the most."""
    routes = _routes(_neighbours(listing, None), listing.k, None)
    end = {v: p + 1 for p, route in enumerate(routes) for v in route}
    jumps = [[end[v] for v in route[1:]] for route in routes] + [[len(routes)] * listing.k]
    layer = [(0, 0)]
    for _ in range(listing.k):
        F = {}
        for S, covered in layer:
            for d, stop in enumerate(jumps[covered]):
                if not S >> d & 1 and stop > F.get(S | 1 << d, -1):
                    F[S | 1 << d] = stop
        layer = sorted(F.items(), key=lambda state: -state[1])[:width]
    return layer[0][1] == len(routes)
