"""Take and restore a world's snapshots, as its History asks."""

from collections import defaultdict

import esper

from components import storage
from components.frame import Previous
from components.movers import Spectator
from components.ride import Clock, Player
from components.world import the
from game.timeline.frame_writes import FrameWrites
from game.timeline.history import History
from game.timeline.snapshots import Journal, Snapshot


class Timeline:
    """Make it, and call it, inside the ride's world. That world as it is then is step 0."""

    def __init__(self) -> None:
        self._journal, self._frame_writes = Journal(), FrameWrites()
        self._clock, self._previous = the(Clock), the(Previous)
        self._player = esper.get_component(Player)[0][0]
        self._bike = storage.entities()[self._player].copy()
        self._start = self._journal.take()
        self.history = History(0, self._start)

    def catch_up(self) -> None:
        """Call before a step, a seek or a frame. A program's edits since then become part of this step."""
        if not esper.entity_exists(self._player):  # clearing away every Placed must not end the ride
            storage.set_components(self._player, storage.entities().get(self._player, self._bike))
        esper.clear_dead_entities()
        changes = self._journal.recent()
        written = (entity for writes in changes.writes.values() for entity in writes)
        is_edited = changes.restructured or not all(esper.try_component(each, Spectator) for each in written)
        if self._frame_writes.undo():
            self._journal.recent()
        if is_edited:
            snapshot = self._journal.take()
            self.history.keep_edit(self._clock.step, snapshot)
            if not self._clock.step:
                self._start = snapshot

    def stepped(self) -> None:
        """Call after each step, once the History has its controls."""
        esper.clear_dead_entities()
        self._previous.writes, step = self._journal.recent().writes, self._clock.step
        if edit := self.history.edit_at(step):
            self._journal.restore(edit)
        elif self.history.wants_snapshot(step):
            self.history.keep(step, self._journal.take())

    def drawn(self) -> bool:
        """Call after frame systems have run. Returns whether they changed any thing."""
        esper.clear_dead_entities()
        changes = self._journal.recent()
        self._frame_writes.note(changes.writes)
        if changes.restructured:
            self.history.keep_edit(self._clock.step, self._journal.take())
        return bool(changes.restructured) or any(changes.writes.values())

    def restore(self, snapshot: Snapshot) -> None:
        self._journal.restore(snapshot)
        self._previous.writes = defaultdict(dict)

    def restart(self) -> None:
        self.history = History(0, self._start)
        self.restore(self._start)

    def begin_here(self) -> None:
        """Forget the past: the History starts at this step, from the world as it is."""
        self._journal.recent()
        self.history = History(self._clock.step, self._journal.take())
