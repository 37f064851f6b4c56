"""Which of an old notebook's statements a cell needs, to mean in a new notebook what it meant."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from editorial_lib.publish.moved import parse

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_SCOPES = (*_FUNCTIONS, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_MUTATORS = {"add", "append", "clear", "extend", "insert", "pop", "remove", "sort", "update"}


@dataclass(frozen=True)
class Statement:
    cell: Any
    text: str
    binds: set[str]
    alters: set[str]
    uses: set[str]
    late: bool  # a function looks its names up when it is called


def statements(cells: Sequence[Any]) -> list[Statement]:
    """The top-level statements of the code cells, with one name to an import."""
    found = []
    for cell in cells:
        for node in parse(cell.source).body if cell.cell_type == "code" else ():
            if isinstance(node, ast.ImportFrom):
                parts: list[ast.stmt] = [
                    ast.ImportFrom(node.module, [alias], node.level) for alias in node.names
                ]
            elif isinstance(node, ast.Import):
                parts = [ast.Import([alias]) for alias in node.names]
            else:
                parts = [node]
            for part in parts:
                binds, uses = _names(part)
                late = isinstance(part, _FUNCTIONS)
                alters = set() if late else _altered(part)
                if not isinstance(part, ast.Assign | ast.AugAssign):  # as with a loop's variable
                    uses -= binds - alters
                found.append(Statement(cell, ast.unparse(part), binds, alters, uses, late))
    return found


def _names(node: ast.AST) -> tuple[set[str], set[str]]:
    """The names that the node binds in the scope around it, and those that it reads there."""
    if isinstance(node, ast.Name):
        return ({node.id}, set()) if isinstance(node.ctx, ast.Store) else (set(), {node.id})
    if isinstance(node, ast.alias):
        return {node.asname or node.name.split(".")[0]}, set()
    binds, uses = set[str](), set[str]()
    for child in ast.iter_child_nodes(node):
        bound, used = _names(child)
        binds, uses = binds | bound, uses | used
    if isinstance(node, ast.arg):
        return {node.arg}, uses
    if isinstance(node, ast.AugAssign):
        return binds, uses | binds
    if isinstance(node, _SCOPES):
        uses -= binds
        if isinstance(node, ast.FunctionDef | ast.Lambda):  # as in `def f(k=k)`
            uses = uses.union(*(_names(default)[1] for default in node.args.defaults))
        uses = uses.union(*(n.names for n in ast.walk(node) if isinstance(n, ast.Global)))
        return {getattr(node, "name", "")} - {""}, uses
    return binds, uses


def _altered(statement: ast.stmt) -> set[str]:
    """The names whose values it changes: `x += 1`, `x[0] = 1`, `x.append(1)`, `nx.add_path(x)`."""
    changed: list[ast.expr] = []
    for node in ast.walk(statement):
        match node:
            case ast.AugAssign(target=target):
                changed.append(target)
            case ast.Subscript(value, ctx=ast.Store()) | ast.Attribute(value, ctx=ast.Store()):
                changed.append(value)
            case ast.Call(ast.Attribute(value, method), arguments) if (
                method.split("_")[0] in _MUTATORS
            ):
                changed += arguments[:1] if ast.unparse(value) in ("nx", "networkx") else [value]
    return {ast.unparse(node).partition("[")[0].partition(".")[0] for node in changed}


def _recipe(name: str, before: Sequence[Statement]) -> list[int]:
    """Which of the statements gave the name its value, last first."""
    steps = []
    for index, statement in reversed(list(enumerate(before))):
        if name in statement.binds | statement.alters:
            steps.append(index)
            if name in statement.binds - statement.uses:
                break
    return steps


def meaning(name: str, before: Sequence[Statement]) -> list[str]:
    return [before[index].text for index in _recipe(name, before)]


def needed(cell: Any, old: Sequence[Statement], new: Sequence[Statement]) -> list[Statement]:
    """The statements of `old`, where the cell was, to run between `new` and the cell."""
    own = [index for index, statement in enumerate(old) if statement.cell is cell]
    if not own:
        return []
    free, bound = set[str](), set[str]()
    everything = set[str]().union(*(old[index].binds for index in own))
    for index in own:
        free |= old[index].uses - (everything if old[index].late else bound)
        bound |= old[index].binds
    chosen: set[int] = set()

    def provide(name: str, place: int, seen: set[tuple[str, int]]) -> None:
        if (name, place) in seen:
            return
        seen.add((name, place))
        if not _recipe(name, old[:place]) and name not in everything:
            place = len(old)  # it was defined further down, and run first
        steps = _recipe(name, old[:place])
        have = [*new, *(old[index] for index in sorted(chosen) if index < place)]
        if meaning(name, have) != meaning(name, old[:place]):
            chosen.update(steps)
        for index in steps:
            if old[index].late or index in chosen:
                for used in sorted(old[index].uses):
                    provide(used, place if old[index].late else index, seen)

    count = -1
    while count < len(chosen):  # a statement that was added may rebind a name that was in order
        count = len(chosen)
        for name in sorted(free):
            provide(name, own[0], set())
    return [old[index] for index in sorted(chosen)]
