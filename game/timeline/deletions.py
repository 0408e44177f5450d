"""Carry out esper's deferred deletions, but keep the player's bike."""

import esper

from components import storage
from components.ride import Player


class Deletions:
    """The bike has a Placed, so a program that clears away every Placed would otherwise end the ride."""

    def __init__(self) -> None:
        self._player = esper.get_component(Player)[0][0]
        self._bike = storage.entities()[self._player].copy()

    def flush(self) -> None:
        if not esper.entity_exists(self._player):
            storage.set_components(self._player, storage.entities().get(self._player, self._bike))
        storage.delete_dead()
