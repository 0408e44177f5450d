"""Helpers over esper's current world."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import esper

T = TypeVar("T")


def the(component_type: type[T]) -> T:
    """The one component of this type."""
    return esper.get_component(component_type)[0][1]


@contextmanager
def entered(world: str) -> Iterator[None]:
    """Make a named world the current one, for a while. esper keeps the current world in a global."""
    outer = esper.current_world
    esper.switch_world(world)
    try:
        yield
    finally:
        esper.switch_world(outer)
