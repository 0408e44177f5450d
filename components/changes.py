"""Change detection: which entities were made, removed or written to, and what they were before.

Caches and snapshots listen to this, so their cost follows what changed and not the size of the level.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import esper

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

    __slots__ = ("__dict__", "_owners", "_unflushed")
    _owners: tuple[int, ...]
    _unflushed: dict[int, Values]
    """The ChangeLog's writes to this type of component."""

    def __new__(cls, *_: Any, **__: Any) -> Any:
        component = super().__new__(cls)
        _set_slot(component, "_owners", ())
        return component

    def __setattr__(self, name: str, value: Any) -> None:
        values = self.__dict__
        for entity in self._owners:
            if entity not in self._unflushed and values.get(name) != value:
                self._unflushed[entity] = values.copy()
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
        self._written: Writes = defaultdict(dict)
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
        if not (self._restructured or any(self._written.values())):
            return
        changes = Changes(restructured=self._restructured)
        for kind, writes in self._written.items():
            changes.writes[kind] = writes.copy()
            writes.clear()
        self._restructured = {}
        for entity, had in changes.restructured.items():
            self._detach(entity, had or {})
            self._attach(entity, self._entities.get(entity, {}))
        for listener in self.listeners:
            listener(changes)

    def _attach(self, entity: int, components: Components) -> None:
        for kind, component in components.items():
            if isinstance(component, Tracked):
                writes = self._written[kind]
                others = component._owners if component._owners and component._unflushed is writes else ()
                _set_slot(component, "_owners", (*others, entity))
                _set_slot(component, "_unflushed", writes)

    def _detach(self, entity: int, components: Components) -> None:
        for component in components.values():
            if isinstance(component, Tracked):
                _set_slot(component, "_owners", tuple(each for each in component._owners if each != entity))


def change_log() -> ChangeLog:
    """The current world's. It starts on the first call, so that loading a level logs nothing."""
    log = storage.observer()
    return log if isinstance(log, ChangeLog) else ChangeLog()


def clear_world() -> None:
    """Empty the current world. Its caches and its log form cycles, which `gc.freeze` would keep for good."""
    if isinstance(log := storage.observer(), ChangeLog):
        log.listeners.clear()
    esper.clear_database()
