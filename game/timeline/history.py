"""What a ride remembers: every step's controls, and a snapshot now and then. Any step follows from those."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator

from components.mods import NO_KEYS, Keys
from components.photographer import RIDING, Stance
from components.ride import Controls
from components.values.numbers import STEPS_PER_SECOND
from game.timeline.checkpoints import Checkpoints
from game.timeline.control_log import NO_LEVERS, ControlLog, Levers, RivalStep
from game.timeline.snapshots import Snapshot
from systems.common.racers import rival_entities
from systems.common.riders import player_entity

SNAPSHOT_EVERY = 30  # steps; rewinding rides up to this many in each frame
KEYFRAME_EVERY = 180  # these snapshots are kept for good, and a far seek rides up to this many steps
MAX_RECENT = 100  # of the snapshots between keyframes
MAX_HOURS = 6
MAX_STEPS = MAX_HOURS * 3600 * STEPS_PER_SECOND
Recorded = (
    tuple[float, float, int]
    | tuple[float, float, int, Levers, complex | None, Keys, Stance, tuple[RivalStep, ...], bool]
)
"""One step: what `History.append` takes."""


class History(ControlLog):
    """It is the player's ControlLog, of at most MAX_STEPS, and holds each other bike's."""

    def __init__(self, first: int, start: Snapshot) -> None:
        super().__init__(first)
        self.logs: dict[int, ControlLog] = {player_entity(): self}
        """By entity."""
        self.rivals = [self.logs.setdefault(each, ControlLog(first)) for each in rival_entities()]
        """From the front of the grid."""
        self.checkpoints = Checkpoints()
        self.rewinds: set[int] = set()
        """The steps that a rewind went back to, and from which the ride then went on differently."""
        self._keys: dict[int, Keys] = {}
        """By step, those that were down for a mod to read, if any."""
        self._snapshots = {first: start}
        self._steps = [first]
        """Those that have a snapshot, in order."""
        self._recent: dict[int, None] = {}
        """The steps whose snapshots may be dropped, oldest first."""
        self._edited: set[int] = set()

    @property
    def is_full(self) -> bool:
        return self.last - self.first >= MAX_STEPS

    def is_all_autopilot(self, step: int) -> bool:
        """Whether that step is recorded, with no human on any bike."""
        logs = self.logs.values()
        return self.covers(step) and not any(log.covers(step) and log.controls(step)[2] for log in logs)

    def keys_at(self, step: int) -> Keys:
        return self._keys.get(step, NO_KEYS)

    def record_keys(self, step: int, keys: Keys) -> None:
        if keys and step - self.first < MAX_STEPS:
            self._keys[step] = keys

    def recorded(self, step: int) -> Iterator[Recorded]:
        """As `up_to`, with all else that `append` takes."""
        for at in range(self.first, min(step, self.last)):
            checkpoint = self.checkpoints.places.get(at + 1)
            rivals = tuple((*log.controls(at), log.levers(at)) for log in self.rivals if log.covers(at))
            more = self.keys_at(at), self.stance(at), rivals, at in self.rewinds
            yield *self.controls(at), self.levers(at), checkpoint, *more

    def append(
        self,
        lean: float,
        acceleration: float,
        flags: int,
        levers: Levers = NO_LEVERS,
        checkpoint: complex | None = None,
        keys: Keys = NO_KEYS,
        stance: Stance = RIDING,
        rivals: tuple[RivalStep, ...] = (),
        follows_rewind: bool = False,
    ) -> None:
        """`checkpoint` is where this step left the bike when it was first ridden."""
        self.record_keys(self.last, keys)
        if follows_rewind:
            self.rewinds.add(self.last)
        super().append(lean, acceleration, flags, levers, stance=stance)
        for log, controls in zip(self.rivals, rivals, strict=False):
            log.append(*controls)
        if checkpoint is not None:
            self.checkpoints.places[self.last] = checkpoint

    def branch(self, step: int) -> None:
        """Forget whatever came after this step, to ride on from it differently."""
        if step < self.last:
            self.checkpoints.forget(range(step + 1, self.last + 1))
            self.rewinds = {each for each in (*self.rewinds, step) if self.first < each <= step}
            while self._keys and next(reversed(self._keys)) >= step:
                self._keys.popitem()
            for log in self.logs.values():
                log.forget_from(step)
            self._drop_snapshots_after(step)

    def record(self, step: int, entity: int, controls: Controls) -> None:
        """The controls that led on from this step, for a bike whose log does not have them."""
        if step - self.first < MAX_STEPS:
            log = self.logs.get(entity)
            if log is None or (log is not self and log.last != step):  # it has just joined
                log = self.logs[entity] = ControlLog(step)
            log.write(controls)

    def wants_snapshot(self, step: int) -> bool:
        return (step - self.first) % SNAPSHOT_EVERY == 0 and step <= self.last and step not in self._snapshots

    def keep(self, step: int, snapshot: Snapshot) -> None:
        self._snapshots[step] = snapshot
        insort(self._steps, step)
        if (step - self.first) % KEYFRAME_EVERY:
            self._recent[step] = None
        if len(self._recent) > MAX_RECENT:
            self._drop(next(iter(self._recent)))

    def keep_edit(self, step: int, snapshot: Snapshot) -> None:
        """A program changed the world after this step. No controls lead to that, so it is kept for good."""
        if step <= self.last:
            self._drop_snapshots_after(step - 1)
            self._snapshots[step] = snapshot
            self._steps.append(step)
            self._edited.add(step)

    def edit_at(self, step: int) -> Snapshot | None:
        return self._snapshots[step] if step in self._edited else None

    def latest_before(self, step: int) -> tuple[int, Snapshot]:
        """Strictly before, if there is one: a frame interpolates from the step that led to its own."""
        found = self._steps[max(bisect_left(self._steps, step) - 1, 0)]
        return found, self._snapshots[found]

    def _drop_snapshots_after(self, step: int) -> None:
        for later in reversed(self._steps[bisect_right(self._steps, step) :]):
            self._drop(later)

    def _drop(self, step: int) -> None:
        del self._snapshots[step], self._steps[bisect_left(self._steps, step)]
        self._recent.pop(step, None)
        self._edited.discard(step)
