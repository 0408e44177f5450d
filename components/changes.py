"""Change detection: which entities were made, removed or written to, and what they were before.

Caches and snapshots listen to this, so their cost follows what changed and not the size of the level.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from components import storage
from components.storage import Components

Values = dict[str, Any]
"""A component's fields, by name."""
Writes = defaultdict[type, dict[int, Values]]
"""By component type and then by entity, the fields as they were before."""

_set_slot = object.__setattr__


class Tracked:
    """A dataclass that tells the ChangeLog when a field is written. Its fields hold immutable values.

    Subclasses fill `__dict__` directly in `__init__`: going through `__setattr__` would add seconds to
    loading a large level.
    """

    __slots__ = ("__dict__", "_owners", "_pending")
    _owners: tuple[int, ...]
    _pending: dict[int, tuple["Tracked", Values]] | None

    def __new__(cls, *_: Any, **__: Any) -> Any:
        component = super().__new__(cls)
        _set_slot(component, "_pending", None)
        return component

    def __setattr__(self, name: str, value: Any) -> None:
        values, pending = self.__dict__, self._pending
        if pending is not None and id(self) not in pending and values.get(name) != value:
            pending[id(self)] = self, values.copy()
        values[name] = value

    def __getstate__(self) -> Values:
        """A copy belongs to no entity."""
        return self.__dict__


@dataclass
class Changes:
    writes: Writes = field(default_factory=lambda: defaultdict(dict))
    restructured: dict[int, Components | None] = field(default_factory=dict)
    """The entities that gained or lost components, with those that they had; None if they are new."""


class ChangeLog:
    """Collects the current world's changes, and hands them to its listeners in batches."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[Changes], None]] = []
        self._written: dict[int, tuple[Tracked, Values]] = {}
        self._restructured: dict[int, Components | None] = {}
        self._entities = storage.entities()
        for entity, components in self._entities.items():
            self._attach(entity, components)
        storage.observe(self)

    def __call__(self, entity: int) -> None:
        """The entity is about to gain or lose a component."""
        if entity not in self._restructured:
            components = self._entities.get(entity)
            self._restructured[entity] = None if components is None else components.copy()

    def flush(self) -> None:
        if not (self._written or self._restructured):
            return
        changes = Changes(restructured=self._restructured)
        for component, before in self._written.values():
            writes = changes.writes[type(component)]
            for entity in component._owners:
                writes[entity] = before
        self._written.clear()
        self._restructured = {}
        for entity, had in changes.restructured.items():
            self._detach(entity, had or {})
            self._attach(entity, self._entities.get(entity, {}))
        for listener in self.listeners:
            listener(changes)

    def _attach(self, entity: int, components: Components) -> None:
        for component in components.values():
            if isinstance(component, Tracked):
                others = component._owners if component._pending is self._written else ()
                _set_slot(component, "_owners", (*others, entity))
                _set_slot(component, "_pending", self._written)

    def _detach(self, entity: int, components: Components) -> None:
        for component in components.values():
            if isinstance(component, Tracked):
                _set_slot(component, "_owners", tuple(each for each in component._owners if each != entity))


def change_log() -> ChangeLog:
    """The current world's. It starts on the first call, so that loading a level logs nothing."""
    log = storage.observer()
    return log if isinstance(log, ChangeLog) else ChangeLog()
