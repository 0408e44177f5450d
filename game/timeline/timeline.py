"""Take and restore a world's snapshots, as its History asks."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import esper

from components.frame import Previous
from components.movers import Spectator
from components.ride import Bike, Clock
from components.world import the
from game.timeline.deletions import Deletions
from game.timeline.frame_writes import FrameWrites
from game.timeline.frozen_copies import Frozen
from game.timeline.history import History
from game.timeline.snapshots import Journal, Snapshot
from systems.common.riders import of_player


class Timeline:
    """Make it, and call it, inside the ride's world. That world as it is then is step 0."""

    def __init__(self, deletions: Deletions) -> None:
        self._journal, self._deletions = Journal(), deletions
        self.frame_writes = FrameWrites(self._journal)
        self._clock, self._previous = the(Clock), the(Previous)
        self.start = self._journal.take()
        self.history = History(0, self.start)
        self._is_running = self._is_edited = False
        self._watched: Frozen | None = None
        """While `watching`, the carried components' fields as the game left them."""

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wraps each step, seek and frame."""
        self.catch_up()
        self._is_running = True
        try:
            yield
        finally:
            self._is_running = False
            self._watched = self._watched and self._journal.carried()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Notice a program's writes to carried fields. Nothing logs those, so they are found by comparing."""
        if self._is_running or self._watched:
            yield
            return
        self._watched = self._journal.carried()
        try:
            yield
        finally:
            watched, self._watched = self._watched, None
            self._is_edited |= watched != self._journal.carried()

    def catch_up(self) -> None:
        """Undo the last frame's writes, and make a program's edits since then part of this step."""
        if self._is_running:
            raise RuntimeError("a ride cannot be driven or drawn from one of its own systems")
        self._deletions.flush()
        changes = self._journal.recent()
        written = (entity for writes in changes.writes.values() for entity in writes)
        if changes.restructured or not all(esper.try_component(each, Spectator) for each in written):
            self._is_edited = True
        if self._watched and self._watched != self._journal.carried():
            self._is_edited = True
        if self.frame_writes.undo() or self._is_edited:
            snapshot, self._is_edited = self._journal.take(), False
            self.history.keep_edit(self._clock.step, snapshot)
            if not self._clock.step:
                self.start = snapshot
        self._watched = self._watched and self._journal.carried()

    def stepped(self) -> None:
        """Call after each step, once the History has its controls."""
        self._deletions.flush()
        self._previous.writes, step = self._journal.recent().writes, self._clock.step
        if edit := self.history.edit_at(step):
            self._journal.restore(edit)
        elif self.history.wants_snapshot(step):
            self.history.keep(step, self._journal.take())
        if step <= self.history.last:
            self.history.checkpoints.visit(step, of_player(Bike).place)

    def drawn(self) -> bool:
        """Call after frame systems have run. Returns whether they changed any thing."""
        self._deletions.flush()
        return self.frame_writes.note()

    def take(self) -> Snapshot:
        self._deletions.flush()
        return self._journal.take()

    def restore(self, snapshot: Snapshot) -> None:
        self._deletions.flush()
        self._journal.restore(snapshot)
        self._previous.writes = defaultdict(dict)

    def restart(self) -> None:
        self.history = History(0, self.start)
        self.restore(self.start)

    def begin_here(self) -> None:
        """Forget the past: the History starts at this step, from the world as it is."""
        self._journal.recent()
        self.history = History(self._clock.step, self._journal.take())
