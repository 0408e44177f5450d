"""Deep copies of components' fields, as compressed bytes."""

import io
import pickle
import zlib
from collections.abc import Callable
from enum import Enum
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

import esper

from components.changes import Tracked
from components.world import is_carried

_SHARED = (type, Enum, FunctionType, BuiltinFunctionType, MethodType, ModuleType, Tracked, esper.Processor)


def _is_shared(value: object) -> bool:
    """Whether a field refers to it, as opposed to owning it: code, another component, or a constant."""
    if isinstance(value, _SHARED) or is_carried(type(value)):
        return True
    try:
        return bool(value.__dataclass_params__.frozen) and hash(value) is not None  # type: ignore[attr-defined]
    except (AttributeError, TypeError):  # a frozen dataclass that holds a list cannot be hashed
        return False


def _shared(number: int) -> object:
    """Stands for a shared object in a pickle. The unpickler puts its own look-up in its place."""
    raise NotImplementedError


class _Pickler(pickle.Pickler):
    shared: list[object]

    def reducer_override(self, value: object) -> Any:
        """pickle handles numbers, strings and plain containers without calling this."""
        if value is _shared or not _is_shared(value):
            return NotImplemented
        self.shared.append(value)
        return _shared, (len(self.shared) - 1,)


class _Unpickler(pickle.Unpickler):
    look_up: Callable[[int], object]

    def find_class(self, module: str, name: str) -> Any:
        return (
            self.look_up
            if (module, name) == (__name__, _shared.__name__)
            else super().find_class(module, name)
        )


class Frozen(NamedTuple):
    """It only ever lives in memory, so it can refer to what pickle cannot write, such as a local class."""

    data: bytes
    shared: tuple[object, ...]

    def thaw(self) -> Any:
        unpickler = _Unpickler(io.BytesIO(zlib.decompress(self.data)))
        unpickler.look_up = self.shared.__getitem__
        return unpickler.load()


def freeze(value: object) -> Frozen:
    """Raises a TypeError for what cannot be copied, such as an open file."""
    pickler = _Pickler(buffer := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.shared = []
    pickler.dump(value)
    return Frozen(zlib.compress(buffer.getvalue(), 1), tuple(pickler.shared))


def state_of(component: object) -> Any:
    """Its attributes, whether it keeps them in a dict or in slots. They are not yet copied."""
    return object.__getstate__(component)


def set_state(component: object, state: Any) -> None:
    """In place, even if it is frozen, so that whoever holds the component sees the change."""
    in_dict, in_slots = state if isinstance(state, tuple) else (state, {})
    if hasattr(component, "__dict__"):
        component.__dict__.clear()
        component.__dict__.update(in_dict or {})
    for name, value in in_slots.items():
        object.__setattr__(component, name, value)
