"""One optimising compiler with a switch for each bug. With no bug it is right.

Its optimisations put a one-step NOP in place of what they remove, so that a wrong analysis cannot
be caught merely by finishing early.
"""

from itertools import permutations

from editorial_lib.idz_to_ice.problem import IDZ
from editorial_lib.idz_to_ice.text import parse_idz, spell

NOP = ("NOP", "C")
LIMITS = [
    "room for 49 instructions",
    "addresses in six bits",
    "nine partners",
    "partners by first use, with room for nine",
    *(f"{operation} takes 10 lines" for operation in IDZ.operations),
    *(f"{kind} takes 11 steps" for kind in ("INC", "DEC of 0", "ZERO of 0", "ZERO of more")),
    "DEC of more takes 17 steps",
    "the copy takes 10 steps a unit",
]
BUGS = [
    *LIMITS,
    # Layout
    "the copy tests last",
    "the copy is unrolled without tests",
    "J is taken to stay 0",
    "a jump to 0 runs the set-up again",
    "a jump to itself halts",
    # Analyses
    "reachability in one pass",
    "reachability ignores the second branch",
    "inputs are taken to start at 0",
    "B is taken to start at 0",
    "a register is 0 until the first INC on the page",
    "a test in the last line is overlooked",
    "nothing matters after the last change to C",
    "a pair cancels across a jump target",
    "DEC then INC cancels",
    "threading ignores the register",
    "threading takes the wrong branch",
    "registers share by their span on the page",
    # Right results in too few steps
    "cancelled pairs cost nothing",
    "threaded jumps cost nothing",
    "unread registers cost nothing",
    # Running the source while compiling
    "a known result is written out in full",
    "99,999 steps count as for ever",
    "100,001 steps count as halting",
]


def compile_with(bug, lines):
    source = list(parse_idz(lines))
    if bug == "room for 49 instructions":
        source = [(op, x, *(min(u, 49) for u in jumps)) for op, x, *jumps in source[:49]]
    if bug in LIMITS:  # the optimisations would hide these
        return spell(_emit(source, bug))
    if not {x for _, x, *_ in source} & {"A", "B"} and (known := _precomputed(source, bug)):
        return known
    for improve in (_drop_unreachable, _fold_zeros, _drop_unread, _cancel_pairs, _thread):
        source = improve(source, bug)
    return spell(_emit(_share_registers(source, bug), bug))


def _precomputed(source, bug):
    limit = {"99,999 steps count as for ever": 99_999, "100,001 steps count as halting": 100_001}
    r, address = dict.fromkeys(IDZ.registers, 0), 0
    for _ in range(limit.get(bug, 100_000)):
        operation, x, *jumps = source[address]
        address = jumps[r[x] > 0] if jumps else address + 1
        r[x] = max(r[x] + {"INC": 1, "DEC": -1, "ZERO": 0}[operation], 0)
        if address == len(source):
            break
    else:
        return ["EQUAL A A 0 0"]
    fits = r["C"] <= 500 or bug == "a known result is written out in full"
    return ["INC Z"] * r["C"] if fits else None


def _drop_unreachable(source, bug):
    reached = {0}
    for _ in range(1 if bug == "reachability in one pass" else len(source)):
        for i, (_, _, *jumps) in enumerate(source):
            if i in reached:
                ignored = bug == "reachability ignores the second branch"
                reached.update(jumps[: 2 - ignored] or [i + 1])
    return [instruction if i in reached else NOP for i, instruction in enumerate(source)]


def _fold_zeros(source, bug):
    inputs = {"inputs are taken to start at 0": "", "B is taken to start at 0": "A"}.get(bug, "AB")

    def is_zero(x, here):
        seen = source[:here] if bug == "a register is 0 until the first INC on the page" else source
        return x not in inputs and ("INC", x) not in seen

    return [
        (op, x, jumps[0], jumps[0]) if jumps and is_zero(x, i) else (op, x, *jumps)
        for i, (op, x, *jumps) in enumerate(source)
    ]


def _drop_unread(source, bug):
    if bug == "nothing matters after the last change to C":
        last = max((i for i, (op, x, *_) in enumerate(source) if x == "C"), default=-1)
        if all(u > last for _, _, *jumps in source[last + 1 :] for u in jumps):
            return source[: last + 1] + [NOP] * (len(source) - last - 1)
    short = bug == "a test in the last line is overlooked"
    read = {"C"} | {x for op, x, *_ in source[: len(source) - short] if op == "ZERO"}
    gap = ("NOTHING", "C") if bug == "unread registers cost nothing" else NOP
    return [(op, x, *jumps) if jumps or x in read else gap for op, x, *jumps in source]


def _cancel_pairs(source, bug):
    targets = {u for _, _, *jumps in source for u in jumps}
    pairs = [("INC", "DEC"), *[("DEC", "INC")] * (bug == "DEC then INC cancels")]
    gap = ("NOTHING", "C") if bug == "cancelled pairs cost nothing" else NOP
    source = list(source)
    for i in range(1, len(source)):
        (first, x, *_), (second, y, *_) = source[i - 1 : i + 1]
        entered = i in targets and bug != "a pair cancels across a jump target"
        if (first, second) in pairs and x == y and not entered:
            source[i - 1 : i + 1] = gap, gap
    return source


def _thread(source, bug):
    """A test that leads to a test of the same register knows how that one will go."""

    def threaded(x, side, u):
        op, y, *jumps = source[u] if u < len(source) else NOP
        if op != "ZERO" or (x != y and bug != "threading ignores the register"):
            return u
        return jumps[0 if bug == "threading takes the wrong branch" else side]

    result = []
    for op, x, *jumps in source:
        new = [threaded(x, side, u) for side, u in enumerate(jumps)]
        slowed = new != jumps and bug != "threaded jumps cost nothing"
        result.append(("SLOW ZERO" if slowed else op, x, *new))
    return result


def _share_registers(source, bug):
    if bug != "registers share by their span on the page":
        return source
    uses = {x: [i for i, (_, y, *_) in enumerate(source) if y == x] for x in "DEFGHIJ"}
    for old, new in permutations(filter(uses.get, uses), 2):
        if uses[new][-1] < uses[old][0]:
            return [(op, new if x == old else x, *jumps) for op, x, *jumps in source]
    return source


def _emit(source, bug):
    partner = dict(zip(IDZ.registers, "KLMNOPQRST", strict=True))
    if bug == "nine partners":
        partner["J"] = "K"
    if bug == "partners by first use, with room for nine":
        used = dict.fromkeys([*(x for _, x, *_ in source), "C"])
        partner = {x: "KLMNOPQRS"[i % 9] for i, x in enumerate(used)}
    # V holds 4, for `_waiting`. A string among the lines is a label.
    lines = ["set-up", ("CLEAR", partner.get("A", "X")), ("CLEAR", "V"), *[("INC", "V")] * 4]
    for i, (operation, x, *jumps) in enumerate(source):
        if bug == "a jump to itself halts":
            jumps = [len(source) if u == i else u for u in jumps]
        again = bug == "a jump to 0 runs the set-up again"
        labels = ["set-up" if again and u == 0 else f"{u}:" for u in jumps]
        if bug == "J is taken to stay 0" and len(set(labels)) == 1:
            operation, x, labels = "ZERO", "J", [labels[0], f"{i + 1}:"]
        block = _block(i, operation, x, partner[x], labels, bug)
        unused = 10 - sum(not isinstance(line, str) for line in block)
        padding = [("INC", "W")] * unused * (bug == f"{operation} takes 10 lines")
        lines += [f"{i}:", *block, *_skip(i, padding)]
    return _assembled([*lines, f"{len(source)}:", *_copy(partner["C"], bug), "end"], bug)


def _block(i, operation, x, partner, labels, bug):
    onwards = f"{i + 1}:"
    if operation in ("NOP", "NOTHING"):
        return [("INC", "W")] * (operation == "NOP")
    if operation == "INC":
        return [("INC", x), *_waiting(i, onwards, 10) * (bug == "INC takes 11 steps")]
    exits, tail = labels or [onwards, f"lower {i}"], []
    if operation == "DEC":
        tail = [f"lower {i}", ("INC", partner)]
        tail += _waiting(i, onwards, 15) * (bug == "DEC of more takes 17 steps")
        tail += [("EQUAL", "W", "W", onwards, onwards)] * (bug == "DEC of 0 takes 11 steps")
    for side, value in enumerate(("0", "more")):
        if bug == f"{operation.removeprefix('SLOW ')} of {value} takes 11 steps":
            tail += [f"detour {i}", *_waiting(i, exits[side], 10)]
            exits[side] = f"detour {i}"
    return [*[("INC", "W")] * (operation == "SLOW ZERO"), ("EQUAL", x, partner, *exits), *tail]


def _waiting(i, onwards, steps):
    """Spend 10 or 15 steps in so few lines that the limit on length does not come into it."""
    lap = [("INC", "U"), *[("INC", "W")] * (steps == 15), ("EQUAL", "U", "V", onwards, f"wait {i}")]
    return [*[("CLEAR", "U")] * (steps - 4 * len(lap)), f"wait {i}", *lap]


def _skip(i, padding):
    return [("EQUAL", "W", "W", f"{i + 1}:", f"{i + 1}:"), *padding[1:]] if padding else []


def _copy(partner, bug):
    test, unit = ("EQUAL", "C", partner, "end", "copy"), [("INC", partner), ("INC", "Z")]
    unit *= 1 + (bug == "the copy is unrolled without tests")
    unit += [("INC", "W")] * 7 * (bug == "the copy takes 10 steps a unit")
    return [*[test] * (bug != "the copy tests last"), "copy", *unit, test]


def _assembled(lines, bug):
    address, program = {}, []
    for line in lines:
        if isinstance(line, str):
            address[line] = len(program) % (64 if bug == "addresses in six bits" else 1000)
        else:
            program.append(line)
    return [[address.get(word, word) for word in line] for line in program]
