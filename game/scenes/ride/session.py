"""One level being played: who rides, and where in time the ride is."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence

from components.mods import ModSound, ModSounds
from components.race import Racer
from components.ride import Autopilot, Bike, Handling, Hands, Timing
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.route import mitre
from game.carry_over import carry_over
from game.challenges.reruns import Rerun
from game.level.conditions import USUAL, Conditions
from game.level.level import Level
from game.mods import NO_MODS, Mods
from game.ride import Ride
from game.scenes.ride.ghosts import Ghost, lap_steps
from game.scenes.ride.outcome import Outcome
from game.scenes.ride.running_order import RunningOrder
from game.scenes.ride.trial import GhostChoice, Trial
from game.shell.inputs import Inputs
from game.standings import Standing, position_of
from game.timeline.history import SNAPSHOT_EVERY, Recorded
from game.timeline.replay import ReplayFile, ReplayKeeper, divergence, replay_of

TRAVEL_STEPS = 400  # ridden in one frame on the way to a far place, so that the window still responds
RUN_UP = 5.0  # metres
COUNTDOWN, RETRY_COUNTDOWN = 3 * STEPS_PER_SECOND, 1.2 * STEPS_PER_SECOND
GRID_COUNTDOWN = 2.4 * STEPS_PER_SECOND  # the shortest in a race
GET_READY = STEPS_PER_SECOND
Escort = Callable[[Hands], Hands | Autopilot]


class Session:
    def __init__(
        self,
        level: Level,
        replay: Sequence[Recorded] | None = None,
        mods: Mods = NO_MODS,
        handling: Handling | None = None,
        conditions: Conditions = USUAL,
    ) -> None:
        """With no `handling`, it has the level's, and follows an edit of that."""
        self.ride = Ride(level, mods=mods, handling=handling, conditions=conditions)
        self.is_race = bool(conditions.race.rivals)
        handling = self.ride.handling if self.is_race else handling
        self.trial = Trial(self.ride.level, not (mods or self.is_race or conditions.assignment), handling)
        self.trial.choice = "none" if self.is_race else "best"
        self.order = RunningOrder()
        self.is_clean_race = False
        """The player has ridden all of it so far, with no rewind and no jump."""
        self.finished: Callable[[Outcome], object] = lambda _: None
        """Called as the player ends a race, or a lap of a time trial."""
        self.asked_handling, self.replay_end = handling, None if replay is None else len(replay)
        self._ghost: Ghost | None = None
        self.hold = 0.0
        """Steps of real time for which the ride stands still, so that the player can get ready."""
        self.hold_length = 0.0
        self.manual = False
        self.escort: Escort | None = None
        """On a photo safari, it has the last word on the hands, whoever rides."""
        self._has_arrived: Callable[[], bool] | None = None
        """Whether the ride has reached the place that it is fast-forwarding to."""
        self._is_known_to_diverge = False
        self._lag = 0.0
        self._before_edit: ReplayFile | None = None
        self._mod_sounds: list[ModSound] = []
        self.ride.restart(replay or ())
        self._show_ghost()

    def close(self) -> None:
        self.ride.close()

    @property
    def blend(self) -> float:
        """The picture is up to a step behind the ride, so that it always has two steps to interpolate."""
        return 1 - self._lag

    @property
    def standings(self) -> list[Standing]:
        return self.order.of(self.ride)

    @property
    def is_over(self) -> bool:
        """After a race on a loop the ride goes on, as a lap of honour."""
        return self.ride.over or (self.is_race and self.ride.the(Racer).finished_at is not None)

    @property
    def at_end(self) -> bool:
        return self.ride.over or (self.ride.now >= self._last_step and not self._is_awaiting_rival)

    @property
    def _last_step(self) -> float:
        return math.inf if self.replay_end is None else self.replay_end

    @property
    def _is_awaiting_rival(self) -> bool:
        """A replay ends with the player's race, but a rival who is being watched rides on to the line."""
        return self.is_race and self.is_over and self.ride.of_followed(Racer).finished_at is None

    @property
    def is_waiting(self) -> bool:
        """At the end, and staying there. A ride that was only watched starts again."""
        return self.at_end and (
            self.manual or self.is_replay or self.ride.history.has_manual_steps or bool(self.escort)
        )

    @property
    def is_counting_down(self) -> bool:
        return self.hold > 0 and not self.ride.now

    @property
    def is_at_stake(self) -> bool:
        """Moving through time would void a clean run, or take back the result of one."""
        trial, ride = self.trial, self.ride
        if self.is_race:
            return self.manual and (self.is_clean_race or not ride.now)
        if not (self.manual and trial.keeps_records):
            return False
        return trial.result_on(ride.the(Timing)) is not None if ride.over else trial.is_clean or not ride.now

    @property
    def has_run_under_way(self) -> bool:
        """The player is riding, or has ridden some of this ride, clean or not."""
        is_own = self.manual or (not self.is_replay and self.ride.history.has_manual_steps)
        return is_own and not self.is_over

    @property
    def is_travelling(self) -> bool:
        return self._has_arrived is not None

    @property
    def is_replay(self) -> bool:
        return self.replay_end is not None

    def take_remarks(self) -> list[str]:
        """What the player has yet to be told."""
        remarks, self.trial.remarks = self.trial.remarks, []
        if self.is_replay and not self._is_known_to_diverge and (words := divergence(self.ride)):
            self._is_known_to_diverge = True
            remarks.append(f"This replay {words}")
        return remarks

    def take_mod_sounds(self) -> list[ModSound]:
        """Of the steps that were ridden in real time, since the last call."""
        sounds, self._mod_sounds = self._mod_sounds, []
        return sounds

    def practise(self) -> None:
        """With no ghost, and for no record."""
        self.trial.keeps_records = False
        self.race("none")

    def ride_with(self, escort: Escort) -> None:
        """It is no race, so it has no countdown."""
        self.escort, self.hold = escort, 0.0
        self.practise()

    def take_handlebars(self, manual: bool = True) -> None:
        self.manual, self.replay_end = manual, None
        self.follow(self.ride.player)
        self._count_down(COUNTDOWN)

    def follow(self, bike: int) -> None:
        self.ride.follow(bike)
        self.ride.wait_for(bike)

    def watch(self, bike: int) -> None:
        """Replay what has been ridden, from that bike."""
        self.manual, self.replay_end = False, self.replay_end or self.ride.now
        self.follow(bike)
        self._land(self.ride.history.first)

    def restart(self) -> None:
        if not self.is_replay:
            self.ride.restart()
        self._land(0)
        self._count_down(RETRY_COUNTDOWN)

    def _count_down(self, steps: float) -> None:
        is_due = self.manual and not self.ride.now and self.ride.handling is Handling.SPORT
        steps = max(steps, GRID_COUNTDOWN) if self.is_race else steps
        self.hold = self.hold_length = steps if is_due and not self.escort else 0.0

    def get_ready(self) -> None:
        """Stand still for a moment, as after a rewind."""
        if not self.ride.now:
            self._count_down(RETRY_COUNTDOWN)
        elif self.manual and not self.is_over:
            self.hold = self.hold_length = GET_READY
            self.settle()

    def race(self, choice: GhostChoice) -> None:
        self.trial.choice = choice
        self._show_ghost()

    def race_friend(self, name: str, run: Rerun) -> None:
        self.trial.add_friend(name, run, self.is_race)
        self.race("guest")

    def _show_ghost(self) -> None:
        """Call whenever the lap, the choice of ghost or the best time may have changed."""
        self.trial.flying = self.ride.level.road.route.loop and self.ride.the(Timing).laps > 0
        if self.trial.ghost is not self._ghost:
            self._ghost = self.trial.ghost
            self.ride.set_ghost(self.trial.ghost_trail)

    @property
    def gap(self) -> float | None:
        """Steps behind the ghost; negative when ahead."""
        ride = self.ride
        if not self._ghost or ride.over:
            return None
        if self.is_race:
            return self._ghost.gap(ride.now, ride.the(Bike).distance)
        into_lap = ride.the(Bike).distance - ride.the(Timing).laps * ride.level.road.route.length
        return self._ghost.gap(lap_steps(ride), into_lap)

    def ride_on(self, steps: float, inputs: Inputs) -> None:
        """Let time pass. Whole steps are ridden, and frames interpolate the remainder."""
        ride, hands = self.ride, inputs.hands
        if self.hold > 0:
            hands()  # a key that was tapped while waiting is not for the first step
            inputs.mod_keys()
            self.hold, steps = max(self.hold - steps, 0), max(steps - self.hold, 0)
        self._lag -= steps
        while self._lag < -1e-9:
            self._lag += 1
            if self.is_waiting:
                break
            if ride.over or ride.history.is_full:
                self.restart()
            elif self.is_replay:
                ride.seek(ride.now + 1)
            elif self.is_over:
                ride.step()
            else:
                self._step(inputs)
            self._mod_sounds += ride.the(ModSounds).played
            self._show_ghost()
        if self.is_waiting:
            self.settle()

    def _step(self, inputs: Inputs) -> None:
        ride, hands = self.ride, inputs.hands
        if not ride.now:
            self.trial.start_lap(ride)
            self.is_clean_race = self.is_race
        rider = self.escort(hands()) if self.escort else hands() if self.manual else None
        ride.step(rider, keys=inputs.mod_keys())
        self.trial.follow(ride)
        self.is_clean_race &= self.manual
        if outcome := self._outcome():
            self.finished(outcome)

    def _outcome(self) -> Outcome | None:
        """If the last step brought one."""
        ride, timing = self.ride, self.ride.the(Timing)
        if not (timing.finished and (lap := timing.last_lap)) or (self.is_race and not self.is_over):
            return None
        if self.is_race:
            position = position_of(ride.player, self.standings)
            return Outcome(ride.now, self.is_clean_race, self.standings[position - 1].incidents, position)
        result = self.trial.result_on(timing)
        return Outcome(lap.splits[-1], bool(result), lap.incidents, medal=result.medal if result else None)

    def wind(self, steps: float) -> None:
        """Move through time, either way: as it was ridden, and on autopilot beyond that."""
        ride = self.ride
        time = ride.now - self._lag + steps
        edited_at = ride.history.first
        if edited_at and time < edited_at:  # what came before was on another level, so it is ridden anew
            self.travel(ride.the(Bike).distance - RUN_UP)
            return
        time = clamp(time, 0, math.inf if self._is_awaiting_rival else max(self._last_step, ride.now))
        self._land(math.ceil(time - 1e-9))
        self._lag = clamp(ride.now - time)

    def settle(self) -> None:
        """Show the ride's present step, with no interpolation."""
        self._lag = 0.0

    def travel(self, distance: float) -> None:
        """Set off for a distance along the route. `go_on` has to be called until it is reached."""
        ride, bike = self.ride, self.ride.the(Bike)

        def distance_at(step: int) -> float:
            ride.seek(step)
            return bike.distance

        if distance < bike.distance:
            now = ride.now
            if ride.history.first and distance < distance_at(ride.history.first):
                self.restart()
            else:
                earlier = range(ride.history.first, now + 1, SNAPSHOT_EVERY)
                self._land(earlier[bisect_right(earlier, distance, 1, key=distance_at) - 1])
        self._has_arrived = lambda: self.ride.the(Bike).distance >= distance

    def travel_to_step(self, step: int) -> None:
        self._has_arrived = lambda: self.ride.now >= step

    def go_on(self) -> None:
        has_arrived = self._has_arrived
        for _ in range(TRAVEL_STEPS):
            if has_arrived is None or has_arrived() or self.at_end:
                self._has_arrived = None
                return
            self._land(self.ride.now + 1)
        self._has_arrived = has_arrived

    def jump_to_next_segment(self) -> None:
        route, bike = self.ride.level.road.route, self.ride.the(Bike)
        number, _ = route.segment_at(route.legs[bike.leg], bike.along)
        start = [*route.starts, route.length][number + 1]
        segment, half_width = route.segments[number], route.half_widths.by_segment[number]
        # A straight runs on past its length, to meet the next in the middle of their corner.
        overrun = 0.0 if segment.radius else 2 * mitre(segment.turn, half_width)
        self.travel(bike.lap * route.length + start + overrun + 1e-6)

    def _land(self, step: int) -> None:
        if step != self.ride.now:
            self.trial.spoil()
            self.is_clean_race = False
        self.order.forget()
        self.ride.seek(step)
        self._lag, self._has_arrived, self.hold = 0.0, None, 0.0
        self._show_ghost()

    def change_level(self, level: Level) -> None:
        """Carry on in a new version of the level."""
        old = self.ride
        self.ride = Ride(level, mods=old.mods, handling=self.asked_handling, conditions=old.conditions)
        level = self.ride.level
        carry_over(old, self.ride)
        if self.ride.history is not old.history:
            if not old.history.first:
                self._before_edit = replay_of(old)
            before, self.trial = self.trial, Trial(level, self.trial.keeps_records, self.asked_handling)
            self.trial.choice = before.choice if before.choice in self.trial.choices else "best"
            self.replay_end, self.is_clean_race = None, False
        self.trial.change_level(level)
        self._ghost = None
        self._show_ghost()
        old.close()

    def give_replay(self, keeper: ReplayKeeper) -> None:
        before_edit = self._before_edit if self.ride.history.first else None
        keeper.keep(before_edit or replay_of(self.ride, self.replay_end), before_edit is not None)
