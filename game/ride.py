"""A ride with no window: it runs the schedule, in an esper world of its own."""

import copy
import itertools
import math
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from typing import NoReturn, Self, TypeVar

import esper

from components.draw_list import DrawList, Pass
from components.frame import View
from components.mods import NO_KEYS, Keys, ModText, Phase
from components.ride import Autopilot, Bike, Clock, Followed, Handling, Hands, Timing
from components.sound import Listener, Live, Voice, Voices
from components.values.lens import HEIGHT, WIDTH
from components.values.spaces import Floats
from components.world import entered, the
from game.level.conditions import USUAL, Conditions
from game.level.entities import add_bike, give_ghost_trail, spawn
from game.level.level import Level
from game.level.staging import as_assigned, handling_of
from game.mods import NO_MODS, Mods, in_phase, run_step_systems
from game.support.heap import in_bulk
from game.timeline.clones import Memo, clone_world
from game.timeline.deletions import Deletions
from game.timeline.history import History, Recorded
from game.timeline.snapshots import Snapshot
from game.timeline.step_runner import AUTOPILOT, StepRunner
from game.timeline.timeline import Timeline
from systems import schedule
from systems.common.change_log import clear_world
from systems.common.riders import followed, of_followed, of_player, player_entity
from systems.common.scenery_index import SceneryIndex

T = TypeVar("T")
Timings = MutableMapping[str, float]
Show = Callable[[DrawList, Pass], None]
_numbers = itertools.count(1)


def _run(systems: Iterable[esper.Processor], timings: Timings | None = None) -> None:
    for system in systems:
        began = time.perf_counter()
        system.process()
        if timings is not None:
            timings[type(system).__name__] = time.perf_counter() - began


def _run_mods(mods: Mods, keys: Keys) -> None:
    if mods.step_systems:
        run_step_systems(mods.step_systems, keys)


def _require_bike(entity: int) -> None:
    if not esper.try_component(entity, Bike):
        raise ValueError(f"entity {entity} is not a bike at this step")


class Ride:
    """One ride of a level. Close it, or use it in a `with`, to free its world."""

    def __init__(
        self,
        level: Level,
        scenery: bool = True,
        mods: Mods = NO_MODS,
        handling: Handling | None = None,
        conditions: Conditions = USUAL,
    ) -> None:
        """Without `scenery` it loads faster, and is good only for following the autopilot.

        A race always has scenery, and sport handling.
        """
        if conditions.race.rivals:
            scenery, handling = True, Handling.SPORT
        level = level.in_weather(conditions.weather or level.weather)
        level = as_assigned(level, conditions.assignment) if conditions.assignment else level
        self.level, self.mods = level, mods
        self.handling = handling or handling_of(level, conditions.assignment)
        conditions = replace(conditions, weather=level.weather)
        self.conditions, self._world = conditions, f"ride {next(_numbers)}"
        try:
            with self.world(), in_bulk():
                self._set_up(scenery)
        except BaseException:
            self.close()
            raise

    def _set_up(self, scenery: bool) -> None:
        self.placements = spawn(self.level, scenery, self.handling, self.conditions)
        """What each of the level's things was made from, by entity."""
        self._find_components()
        for set_up in schedule.start_up():
            set_up()
        deletions = Deletions()
        if self.mods.set_up:
            self.mods.set_up()
        deletions.flush()
        if scenery:
            the(SceneryIndex).build()
        self.timeline = Timeline(deletions)
        self._runner = StepRunner(self.timeline, partial(_run_mods, self.mods))

    def _find_components(self) -> None:
        self.player = player_entity()
        """The entity of the player's bike."""
        self._clock, self._timing = the(Clock), of_player(Timing)
        self._awaited = self._timing

    def __deepcopy__(self, memo: Memo) -> Self:
        """A ride with a world of its own, at the same step and with the same past."""
        twin = memo[id(self)] = object.__new__(type(self))
        road, twin._world = self.level.road, f"ride {next(_numbers)}"
        memo |= {id(fixed): fixed for fixed in (self.level, road.route, road.profile)}
        twin.level, twin.handling, twin.placements = self.level, self.handling, self.placements
        twin.conditions = self.conditions
        try:
            twin.mods = copy.deepcopy(self.mods, memo)
            with self.world(), in_bulk():
                twin.timeline = clone_world(self.timeline, twin._world, memo)
        except BaseException:
            twin.close()
            raise
        with twin.world():
            twin._find_components()
            twin._runner = StepRunner(twin.timeline, partial(_run_mods, twin.mods))
        return twin

    def __copy__(self) -> Self:
        """A shallow copy would share the world, and so drive the original."""
        return copy.deepcopy(self)

    def __getstate__(self) -> NoReturn:
        raise TypeError("a ride cannot be pickled; save its replay, or open the level in the other process")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._world in esper.list_worlds():
            with self.world():
                clear_world()
            if esper.current_world != self._world:  # it is, if the X server ends in the middle of a frame
                esper.delete_world(self._world)

    def world(self) -> AbstractContextManager[None]:
        """Inside this, esper's functions act on the ride's entities."""
        return entered(self._world)

    def the(self, component_type: type[T]) -> T:
        """A resource, or a component of the player's bike."""
        with self.world():
            return esper.try_component(self.player, component_type) or the(component_type)

    @property
    def followed(self) -> int:
        """The entity of the bike that the camera is with."""
        with self.world():
            return followed()

    def of_followed(self, component_type: type[T]) -> T:
        with self.world():
            return of_followed(component_type)

    @property
    def history(self) -> History:
        return self.timeline.history

    @property
    def now(self) -> int:
        return self._clock.step

    @property
    def over(self) -> bool:
        """The player's bike stands at the finish, as does any that is awaited. A loop is never over."""
        return self._timing.laps > 0 and self._awaited.laps > 0 and not self.level.road.route.loop

    def add_bike(
        self, distance: float = 0.0, across: float | None = None, handling: Handling | None = None
    ) -> int:
        """Stand one more bike on the road, from this step on, and return its entity.

        By default it is in its lane, and handles as the player's does.
        """
        if not math.isfinite(distance + (across or 0)):
            raise ValueError(f"a bike cannot stand at a distance of {distance}, and {across} across")
        with self.world():
            self.timeline.catch_up()
            return add_bike(Handling(handling or self.handling), distance, across)

    def follow(self, bike: int) -> None:
        """Put the camera and the listener with this bike. The ride is the same whichever it is."""
        with self.world():
            _require_bike(bike)
            the(Followed).entity = bike

    def wait_for(self, bike: int) -> None:
        """Go on past the player's finish, until this bike is home too."""
        with self.world():
            self._awaited = esper.component_for_entity(bike, Timing)

    def step(
        self,
        rider: Hands | Autopilot | None = None,
        others: Mapping[int, Hands | Autopilot] | None = None,
        keys: Keys | None = None,
    ) -> None:
        """Ride one step, with this rider on the player's bike, and `others` by their bikes' entities.

        A rival, or else the autopilot, rides any bike that is given none.
        `keys` are those that are down, for a mod to read.
        """
        if self.over:
            return
        with self._moving():
            for bike in others or ():
                _require_bike(bike)
            # The autopilot would choose what it chose before, so what follows that step is kept.
            has_same_keys = keys in (None, self.history.keys_at(self.now))
            if not rider and not others and has_same_keys and self.history.is_all_autopilot(self.now):
                self._runner.replay()
            else:
                self._runner.ride({self.player: rider or AUTOPILOT, **(others or {})}, keys or NO_KEYS)

    def seek(self, step: int) -> None:
        """Go to a step, as it was ridden so far and on autopilot beyond that, but not past the finish."""
        step = max(step, self.history.first)
        with self._moving():
            snapshot_step, snapshot = self.history.latest_before(step)
            if not snapshot_step <= self.now <= step:
                self._runner.go_back(snapshot)
            while self.now < step and not self.over:
                self._runner.go_on()

    def ride_lap(self, most_steps: int = sys.maxsize) -> int:
        """Ride on to the end of the first lap, or for so many steps, and return the step reached."""
        with self._moving():
            for _ in range(most_steps):
                if self._timing.laps:
                    break
                self._runner.go_on()
        return self.now

    def ride_aside(self, start: Snapshot | None, goes_on: Callable[[], bool]) -> Snapshot:
        """Ride on with no human, from here or from what this last returned, and then come back.

        It goes past the player's finish, and leaves no history. `goes_on` is asked inside the world.
        """
        with self.world(), self.timeline.running():
            here = self.timeline.take()
            try:
                self.timeline.restore(start or here)
                while goes_on():
                    self._runner.ride_unrecorded()
                return self.timeline.take()
            finally:
                self._runner.go_back(here)

    def restart(self, controls: Iterable[Recorded] = ()) -> None:
        """Go back to the start, with these controls, or none, as what has been ridden."""
        recorded = list(controls)  # they may be read lazily from the History that is about to be replaced
        with self._moving():
            self.timeline.restart()
            _run(schedule.AFTER_A_SEEK)
        for step_controls in recorded:
            self.history.append(*step_controls)

    def begin_here(self) -> None:
        """Call after moving the player's bike by hand. The rest follows it, and the past is forgotten."""
        with self.world():
            _run(schedule.AFTER_A_JUMP)
            self.timeline.begin_here()

    def set_ghost(self, trail: Floats | None) -> None:
        """Show a ghost that rides this trail, or none."""
        with self.world():
            give_ghost_trail(trail)
            _run(schedule.AFTER_A_SEEK)

    def frame(
        self,
        width: int = WIDTH,
        height: int = HEIGHT,
        blend: float = 1.0,
        timings: Timings | None = None,
        show: Show | None = None,
    ) -> DrawList:
        """The picture, good until the next call.

        `timings` is given each system's seconds, and `show` each pass of the picture as soon as it is ready.
        """
        with self.world(), in_bulk(), self.timeline.running():
            view = the(View)
            view.width, view.height, view.blend = width, height, blend
            try:
                passes = schedule.frame_passes()
                if self.mods.frame_systems:  # they may change any pass, so none is shown before them
                    self._sight_with_mods((*passes[Pass.SKY], *passes[Pass.GROUND]), timings)
                    passes |= {Pass.SKY: (), Pass.GROUND: ()}
                for finished, systems in passes.items():
                    _run(systems, timings)
                    if show:
                        show(the(DrawList), finished)
            finally:
                self.timeline.drawn()
            return the(DrawList)

    def voices(self, live: Live | None = None) -> list[Voice]:
        """What is sounding at this step."""
        with self.world(), self.timeline.running():
            the(Listener).live = live or Live()
            _run(schedule.SOUND)
            return the(Voices).sounding

    def _sight_with_mods(self, sighting: schedule.Stage, timings: Timings | None) -> None:
        """Added systems run just before rendering. If one changes a thing, things are sighted again."""
        self.timeline.frame_writes.remember()
        _run(sighting, timings)
        text, is_stale = the(ModText), False
        text.lines = ()
        for system in self.mods.frame_systems:
            with in_phase(Phase.FRAME):
                _run([system], timings)
            if self.timeline.drawn():
                is_stale = True
            else:
                sighting += (system,)
        if is_stale:
            lines = text.lines
            with in_phase(Phase.FRAME):
                _run(sighting, timings)
            text.lines = lines  # or those that ran twice would show theirs twice

    @contextmanager
    def _moving(self) -> Iterator[None]:
        with self.world(), self.timeline.running(), self._runner.undoing_failure():
            yield
