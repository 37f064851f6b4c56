"""Point a learner's code at the library's names where they now are."""

import ast
import difflib
import pkgutil
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from inspect import ismodule

LIBRARY = "editorial_lib"
# A name that only moved within its package is found by looking. List here those that changed.
RENAMED = {
    "caterpillar.plain.bare": "caterpillar.plain.count_bare",
    "rainbow_nim.tables.add_pile": "rainbow_nim.tables.nimber_of_pair",
}
# These name things after their subject, so a namesake elsewhere is something else.
_NAMESAKES = {"exercises", "explorers", "figures", "mistakes"}
_MAGIC = re.compile(r"(?m)^([ \t]*)(?:(%time(?:it)? +)(?!-)|[%!].*)")


def parse(source: str) -> ast.Module:
    """A cell's Python, at its own lines and columns. It is empty if the cell does not parse."""
    masked = _MAGIC.sub(lambda magic: magic[1] + "0;".ljust(len(magic[2] or "")), source)
    for text in (source, masked):
        with suppress(SyntaxError, ValueError, RecursionError):
            return ast.parse(text)
    return ast.Module([], [])


def library_names(sources: Iterable[str]) -> dict[str, str]:
    """What each name that these cells import from the library stands for."""
    names = {}
    for node in (node for source in sources for node in ast.walk(parse(source))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias, path in _paths(node):
                if isinstance(node, ast.Import) and not alias.asname:
                    names[LIBRARY] = LIBRARY
                else:
                    names[alias.asname or alias.name] = path
    return {name: path for name, path in names.items() if _is_ours(path)}


def mend(source: str, names: Mapping[str, str]) -> tuple[str, list[str]]:
    """The code with its moved names replaced, and the names it uses that are gone."""
    tree, gone = parse(source), []
    edits: list[tuple[int, int, str]] = []
    lines = source.encode().splitlines(keepends=True)  # ast counts columns in bytes
    shadowed = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)} | {
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }

    def at(line: int | None, column: int | None) -> int:
        return sum(map(len, lines[: (line or 1) - 1])) + (column or 0)

    def replace(node: ast.stmt | ast.expr, text: str) -> None:
        start, end = at(node.lineno, node.col_offset), at(node.end_lineno, node.end_col_offset)
        edits.append((start, end, text))

    for statement in tree.body:
        imports = set()
        for node in ast.walk(statement):
            if isinstance(node, ast.Import | ast.ImportFrom):
                if not all(_exists(path) for _, path in _paths(node)):
                    replace(node, "; ".join(_mended_imports(node)) or "pass")
            elif isinstance(node, ast.Attribute):
                root, *rest = ast.unparse(node).split(".")
                if root not in names or root in shadowed or not all(map(str.isidentifier, rest)):
                    continue
                path = ".".join([names[root], *rest])
                if _exists(path) or not _is_in_a_module(path):
                    continue
                if new := _new_home(path):
                    local = "_".join(path.split(".")[-2:])
                    imports.add(f"{_import(new, local)}\n")
                    replace(node, local)
                else:
                    gone.append(ast.unparse(node))
            elif isinstance(node, ast.Name) and node.id in names.keys() - shadowed:
                path = names[node.id]
                if not (_exists(path) or _new_home(path) or _is_lost_module(path)):
                    gone.append(node.id)
        top = at(min(n.lineno for n in [statement, *getattr(statement, "decorator_list", ())]), 0)
        edits.append((top, top, "".join(sorted(imports))))
    text = source.encode()
    for start, end, new_text in sorted(edits, reverse=True):
        text = text[:start] + new_text.encode() + text[end:]
    return text.decode(), sorted(set(gone))


def _paths(node: ast.Import | ast.ImportFrom) -> list[tuple[ast.alias, str]]:
    module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
    return [(alias, f"{module}{alias.name}".removesuffix(".*")) for alias in node.names]


def _mended_imports(node: ast.Import | ast.ImportFrom) -> Iterator[str]:
    """What is gone is left out, so that it stops only the code that uses it."""
    for alias, path in _paths(node):
        if _exists(path):
            start = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
            yield f"{start}import {ast.unparse(alias)}"
        elif new := _new_home(path):
            yield _import(new, alias.asname or alias.name)


def _import(path: str, local: str) -> str:
    module, _, name = path.rpartition(".")
    return f"from {module} import {name}" + f" as {local}" * (local != name)


def _is_ours(path: str) -> bool:
    return path.split(".")[0] == LIBRARY


@cache
def _find(path: str) -> object:
    with suppress(ImportError, AttributeError, ValueError):
        return pkgutil.resolve_name(path)
    return None


def _exists(path: str) -> bool:
    """Other people's modules are taken on trust, and never imported."""
    return not _is_ours(path) or "__main__" in path or _find(path) is not None


def _is_lost_module(path: str) -> bool:
    return not _exists(path) and hasattr(_find(path.rpartition(".")[0]), "__path__")


def _is_in_a_module(path: str) -> bool:
    parent = path.rpartition(".")[0]
    if _is_lost_module(path):  # as in editorial_lib.burza.game.lift, which is mended as a whole
        return path.count(".") > 2
    return ismodule(_find(parent)) or (_is_lost_module(parent) and not _new_home(parent))


@cache
def _new_home(path: str) -> str | None:
    if renamed := RENAMED.get(path.removeprefix(f"{LIBRARY}.")):
        return f"{LIBRARY}.{renamed}"
    parts = path.split(".")
    folders = getattr(_find(".".join(parts[:2])), "__path__", None)
    if len(parts) < 4 or not folders or parts[2] in _NAMESAKES:
        return None
    package = ".".join(parts[:2])
    modules = [found.name for found in pkgutil.iter_modules(folders)]
    homes = [
        module
        for module in difflib.get_close_matches(parts[2], modules, len(modules), cutoff=0)
        if module not in _NAMESAKES and hasattr(import_module(f"{package}.{module}"), parts[-1])
    ]
    return f"{package}.{homes[0]}.{parts[-1]}" if homes else None
