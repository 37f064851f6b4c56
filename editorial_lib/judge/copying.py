"""Copy a notebook's function, and all that it uses, so that another process can call it.

cloudpickle does most of this. Here is what it loses or refuses, and learners do write.
"""

import ast
import functools
import io
import itertools
import marshal
import pkgutil
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FunctionType, MethodType
from typing import Any, NoReturn

import cloudpickle

_LOCKS = type(threading.RLock()), type(threading.Lock())
_PARTS_OF_A_KERNEL = ("ipykernel.", "ipywidgets.")


class CannotJudge(BaseException):
    """The fault is not in the function's answer. No `except Exception` of theirs hides this."""


def pickled(function: Callable[..., object]) -> bytes:
    file = io.BytesIO()
    _Pickler(file).dump(function)
    return file.getvalue()


def notebook_name(value: object) -> str | None:
    """What the notebook, or the running script, calls this very object."""
    names = [name for name, other in vars(sys.modules["__main__"]).items() if other is value]
    own = getattr(value, "__name__", None)
    return own if own in names else next((name for name in names if name[0] != "_"), None)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        """How to rebuild the value in the other process: a function, and its arguments."""
        if rebuild := _recipe(value):
            return rebuild
        if isinstance(value, type | FunctionType) or type(value) in self.dispatch_table:
            return super().reducer_override(value)
        if not type(value).__module__.startswith(_PARTS_OF_A_KERNEL):
            with suppress(TypeError, RuntimeError):
                return value.__reduce_ex__(self.proto)
        return _LeftBehind, (notebook_name(value) or f"a {type(value).__name__}",)


def _recipe(value: Any) -> tuple[Callable[..., object], tuple[Any, ...]] | None:
    if isinstance(value, CodeType):  # with its file name, for tracebacks
        return marshal.loads, (marshal.dumps(value),)
    if isinstance(value, functools._lru_cache_wrapper) and not _importable(value):
        return _cached, (value.__wrapped__, value.cache_parameters())
    if name := _stream_name(value):
        return pkgutil.resolve_name, (name,)
    if isinstance(value, io.TextIOWrapper) and not value.closed and value.writable():
        return open, (value.name, "a", 1, value.encoding)  # a log
    if isinstance(value, itertools.count):
        return itertools.count, ast.literal_eval(repr(value)[len("count") : -1] + ",)")
    if isinstance(value, weakref.WeakKeyDictionary):  # inside @singledispatch
        return weakref.WeakKeyDictionary, (dict(value),)
    if isinstance(value, _LOCKS):  # inside @cached_property and Queue
        return threading.RLock if isinstance(value, _LOCKS[0]) else threading.Lock, ()
    return None


def _stream_name(value: Any) -> str | None:
    """Such as "sys:stdout.write". A kernel's streams are its own, so the worker's stand in."""
    for name in ("stdin", "stdout", "stderr"):
        if value is getattr(sys, name):
            return f"sys:{name}"
        if isinstance(value, MethodType) and value.__self__ is getattr(sys, name):
            return f"sys:{name}.{value.__name__}"
    # IPython wraps `write` anew for each cell.
    wrapped = isinstance(value, FunctionType) and value.__qualname__.endswith("_tee.<locals>.write")
    return "sys:stdout.write" if wrapped else None


def _importable(function: Any) -> bool:
    home = sys.modules.get(function.__module__)
    return function.__module__ != "__main__" and getattr(home, function.__name__, None) is function


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


class _LeftBehind:
    """Stands for what cannot be copied, such as a generator. Often it is never used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise CannotJudge(
            f"uses {self._name}, which cannot be copied to the judge's process; "
            "create it inside the function"
        )

    __call__ = __iter__ = __next__ = __enter__ = __exit__ = __getitem__ = __len__ = _refuse

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):  # Python itself is asking
            raise AttributeError(name)
        self._refuse()
