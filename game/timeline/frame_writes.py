"""Keep drawing from changing the ride, even with a frame system that writes to a Placed or a Sprite."""

from typing import Any

import esper

from components.changes import Writes


class FrameWrites:
    """The fields that a frame wrote. They stay as it left them until the next step, seek or frame."""

    def __init__(self) -> None:
        self._fields: list[tuple[object, str, Any, Any]] = []

    def note(self, writes: Writes) -> None:
        for kind, entities in writes.items():
            for entity, before in entities.items():
                if component := esper.try_component(entity, kind):
                    self._fields += [
                        (component, name, old, getattr(component, name)) for name, old in before.items()
                    ]

    def undo(self) -> bool:
        """Returns whether there was anything to undo."""
        any_written = bool(self._fields)
        while self._fields:
            component, name, old, new = self._fields.pop()
            if getattr(component, name) == new:  # or a program has written to it since
                setattr(component, name, old)
        return any_written
