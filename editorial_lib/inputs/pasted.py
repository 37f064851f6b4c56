"""Read the values in text that was pasted from Python or JSON. None of it is ever run."""

import ast
import re
import warnings
from collections.abc import Sequence
from typing import Any

from editorial_lib.inputs import InputError, quote, require_at_most
from editorial_lib.inputs.text import lines

MAX_BUILT = 10_000  # items in a range, or in a repeated list

_OPENING = re.compile(
    r"""(\ufeff|\s|\#.*\n)*
    ( [\[("']                        # a list, a tuple or a string
    | \{\s*(' | ("[^"]*"|\w+)\s*:)   # a dict, or a set that is not TopCoder's
    | (<lambda>|[^\W\d][\w.]*)\(     # a call
    | \w+\s*=                        # an assignment, or a keyword argument
    )""",
    re.VERBOSE,
)
# Calls that only repackage their first argument, which can therefore stand for them.
_WRAPPERS = {"Graph", "EdgeView", "from_parents", "array", "list", "tuple", "set", "frozenset"}
_WRAPPERS |= {"Counter", "int64", "int32", "str_"}
_BUILDERS = {"nx", "networkx", "np", "numpy", "trees", "range", "sorted", "reversed", "dict", "zip"}
_JSON_WORDS = {"true": True, "false": False, "null": None}


def is_code(text: str) -> bool:
    """Whether the text begins as Python or JSON does, and as no contest's format does."""
    return bool(_OPENING.match(text))


def read(text: str, names: Sequence[str] = ()) -> Any:
    """The one value in the text, or a list of its several. `names` orders any that are named.

    >>> read("[1] * 2"), read('solve([3, 5], m=2, colors="ab")', ["piles", "colors", "m"])
    ([1, 1], [[3, 5], 'ab', 2])
    """
    unnamed, named = _arguments(text)
    match unnamed:
        case [ast.Call() as call] if not named and _is_question(call):
            unnamed, named = _arguments_of(call)
    nodes = [*unnamed, *(named.pop(name) for name in names[len(unnamed) :] if name in named)]
    if named and (nodes or len(named) > 1):
        hint = f"; the names are {', '.join(names)}" if names else ""
        raise InputError(f"did not expect a value named {quote([*named][-1])}{hint}")
    values = [_value(node) for node in nodes or named.values()]  # a lone name, such as answer =
    return values[0] if len(values) == 1 else values


def _arguments(text: str) -> tuple[list[ast.expr], dict[str, ast.expr]]:
    """The text as lines of values and assignments, or else as what stands inside a call."""
    stripped = {line.line: line.text for line in lines(text.replace("<lambda>(", "function("))}
    source = "\n".join(
        stripped.get(number, "") for number in range(1, max(stripped, default=0) + 1)
    )
    try:
        statements = _parse(source)
    except InputError as complaint:
        try:
            match _parse(f"_({source}\n)"):
                case [ast.Expr(ast.Call(ast.Name()) as call)]:
                    return _arguments_of(call)
        except InputError:
            pass
        raise complaint
    unnamed, named = [], {}
    for statement in statements:
        match statement:
            case ast.Expr(ast.Tuple(items)) if len(statements) > 1 and len(items) == 1:
                unnamed += items  # one row of a list, with its comma
            case ast.Expr(value):
                unnamed.append(value)
            case ast.Assign([ast.Name(name)], value):
                named[name] = value
            case _:
                raise _not_run(statement)
    return unnamed, named


def _parse(source: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about backslashes, for instance
            return ast.parse(source).body
    except SyntaxError as error:
        raise InputError(
            f"line {error.lineno or 1}: cannot read this as Python: {error.msg}"
        ) from None
    except (ValueError, RecursionError, MemoryError):
        raise InputError("cannot read this as Python") from None


def _arguments_of(call: ast.Call) -> tuple[list[ast.expr], dict[str, ast.expr]]:
    return call.args, {keyword.arg or "**": keyword.value for keyword in call.keywords}


def _is_question(call: ast.Call) -> bool:
    """Whether this calls a solution on its input, rather than something that builds an input."""
    path = ast.unparse(call.func).split(".")
    return path[0] not in _BUILDERS and path[-1] not in _WRAPPERS


def _value(node: ast.expr) -> Any:
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return [_item(item) for item in items]
        case ast.Dict(keys, values) if all(
            isinstance(key, ast.Constant | ast.Name) for key in keys
        ):
            return {_item(k): _item(v) for k, v in zip(keys, values, strict=True) if k}
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments):
            return _built(node, name, arguments)
        case ast.BinOp(left, ast.Add() | ast.Mult() as sign, right):
            return _joined(node, _value(left), sign, _value(right))
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        raise _not_run(node) from None


def _item(node: ast.expr) -> Any:
    """Inside brackets, a bare word is itself: [red, blue]."""
    return _JSON_WORDS.get(node.id, node.id) if isinstance(node, ast.Name) else _value(node)


def _built(node: ast.expr, name: str, arguments: list[ast.expr]) -> Any:
    if name in _WRAPPERS and len(arguments) == 1:
        return _value(arguments[0])
    if name in ("range", "empty_graph"):
        match name, [_value(argument) for argument in arguments]:
            case "range", ([int()] | [int(), int()] as ends):
                require_at_most(max(map(abs, ends)), MAX_BUILT, "the end of the range")
                return list(range(*ends))
            case "empty_graph", [[*vertices]] if all(isinstance(v, int) for v in vertices):
                return {v: [] for v in vertices}
    raise _not_run(node)


def _joined(node: ast.expr, left: Any, sign: ast.operator, right: Any) -> list[Any]:
    match left, sign, right:
        case list(), ast.Add(), list():
            return [*left, *right]
        case (list() as items, ast.Mult(), int() as n) | (int() as n, ast.Mult(), list() as items):
            require_at_most(max(len(items), 1) * abs(n), MAX_BUILT, "the length of a repeated list")
            return items * n
    raise _not_run(node)


def _not_run(node: ast.expr | ast.stmt) -> InputError:
    return InputError(
        f"line {node.lineno}: pasted code is not run, so write out the value of "
        f"{quote(ast.unparse(node))}"
    )
