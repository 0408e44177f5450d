"""A rival's view of the road ahead: where each lane would take them, and what they would meet there."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from components.level import Road
from components.race import Blocker, Character, Tactics
from components.ride import Bike
from components.values.groove import Groove
from components.values.numbers import METRES_A_SECOND, METRES_A_SECOND_SQUARED, clamp
from components.values.surface import ASPHALT
from systems.common.bike import grip_under, path_of, yaw_to_road
from systems.common.grooves import ACCELERATION, BEST, EDGE_MARGIN, MIDDLE, grooves_of
from systems.common.obstacles import Obstacle, ObstacleSort

DRIFT, STEEPEST_DRIFT = 3 * METRES_A_SECOND, 1.0  # how fast they cross the road, and at how many radians
LEAST_SPARE = 0.35  # of that, at full lean
STEERING_LAG, LEAST_LAG = 8, 0.7  # steps, and metres, in which their steering takes hold
ON_GROOVE = 0.4  # metres
# How far behind each they stay: metres, and as far again as they ride in so many steps.
HEADWAYS = {
    ObstacleSort.BIKE: (1.0, 4),
    ObstacleSort.VEHICLE: (4.0, 8),
    ObstacleSort.ONCOMING: (6.0, 8),
    ObstacleSort.ANIMAL: (2.0, 6),
    ObstacleSort.THING: (5.0, 6),
}
EDGING = 0.4  # metres behind, to which they close up on what they are already steering round
CREEPING = 0.15  # metres of room that they allow themselves at a time, as they do
STOPPING, REACTING = 7 * METRES_A_SECOND_SQUARED, 6  # as a rule of thumb, and the steps before it begins
SHORT_OF_NARROW = 8.0  # metres, which leave room to get back to their own side
OWN_SHARE = 0.6  # of the gap to what is coming: as much as they can count on, to stop in
STANDOFF = 10.0  # metres from what will not give way, within which they are in one
LONGEST_MEETING = 120  # steps ahead to which they judge where they would catch something


def drift_angle(groove: Groove, path: float, speed: float, grip: float) -> float:
    """How steeply they cross the road. A bend leaves little grip for that, or for stopping it."""
    bend = max(abs(groove.curvature.at(path)), abs(groove.curvature.at(path + 2 * steering_lag(speed))))
    spare = clamp(1.25 - bend * speed**2 / grip, LEAST_SPARE)
    return min(spare * DRIFT * grip / ASPHALT.grip / max(speed, 1e-9), STEEPEST_DRIFT)


def steering_lag(speed: float) -> float:
    """In metres."""
    return max(STEERING_LAG * speed, LEAST_LAG)


class Lane(NamedTuple):
    """What a rival may choose to ride: a groove by its number, and so many metres to the right of it."""

    groove: int
    detour: float = 0.0


class Outlook:
    def __init__(
        self,
        character: Character,
        bike: Bike,
        tactics: Tactics,
        road: Road,
        obstacles: list[Obstacle],
        to_narrow: float,
    ) -> None:
        """`to_narrow` is the metres to the first Narrow that they may not enter."""
        self.character, self.lane = character, Lane(tactics.groove, tactics.detour)
        self.grooves = grooves_of(road, character.braking)
        self.path, self.speed, self._across = path_of(bike, road.route), bike.speed, bike.across
        self._askew = math.sin(yaw_to_road(bike, road.route))
        angle = drift_angle(self.grooves[MIDDLE], self.path, bike.speed, grip_under(bike, road))
        self._drift = 0.75 * math.tan(angle)  # metres across for each on, which they can count on
        self._half_widths, self.stood = road.route.half_widths, tactics.stood
        self.obstacles = obstacles
        is_blind = bool(road.traffic and road.traffic.lanes.has_crossings)
        may_meet = is_blind or any(each.sort is ObstacleSort.ONCOMING for each in obstacles)
        self.to_narrow = to_narrow if may_meet else math.inf
        """Metres to where they must wait their turn, if there may be anything to wait for."""
        self._met: dict[int, list[tuple[float, float]]] = {}
        """Cache, by an obstacle's `id`: the metres to each meeting, and how far across it is there."""

    def across(self, lane: Lane, metres: float, is_settled: bool = False) -> float:
        """Where they would be so far on: coming from where they are, or else settled on that lane."""
        offset = self.grooves[lane.groove].offset
        there = offset.at(self.path + metres) + lane.detour
        if is_settled:
            return there
        error, lag = self._across - offset.at(self.path) - lane.detour, steering_lag(self.speed)
        drifted = self._drift * max(metres - lag, 0)
        left = max(abs(error) - drifted, abs(error) / (1 + (metres / (2 * lag)) ** 2) ** 1.5)
        veer = self._askew - (offset.at(self.path + 1) - offset.at(self.path))
        return there + math.copysign(left, error) + veer * metres * math.exp(-metres / lag)

    def has_reached(self, lane: Lane) -> bool:
        return abs(self._across - self.across(lane, 0, is_settled=True)) < ON_GROOVE

    def runs_off(self, lane: Lane) -> float:
        """By how many metres they would leave the road, if its line swung out before they had joined it."""
        if lane.detour or self.has_reached(lane):
            return 0.0
        ahead = (share * steering_lag(self.speed) for share in (1.5, 3, 5))
        beyond = (
            abs(self.across(lane, at)) + EDGE_MARGIN - self._half_widths.at(self.path + at) for at in ahead
        )
        return max(*beyond, 0.0)

    def speed_at(self, metres: float) -> float:
        """What they would be doing so far on, with the road to themselves."""
        planned = self.character.pace * self.grooves[BEST].speed.at(self.path + metres)
        return min(planned, math.sqrt(self.speed**2 + 2 * ACCELERATION * (metres + 4)))

    def headway(self, ahead: Obstacle) -> float:
        metres, steps = HEADWAYS[ahead.sort]
        return metres + steps * self.speed

    def held_back_by(self, ahead: Obstacle) -> float:
        """The share of their speed that they would add, if they are having to ease off behind it."""
        room = ahead.gap - self.headway(ahead)
        if ahead.speed**2 + 2 * STOPPING * room > (self.speed + METRES_A_SECOND) ** 2:
            return 0.0
        planned = self.character.pace * self.grooves[BEST].speed.at(self.path + ahead.gap)
        return planned / max(self.speed, ahead.speed) - 1

    def _meetings(self, other: Obstacle) -> tuple[float, ...]:
        """Metres on, at which they might be beside it. It may brake, so one is where it is now."""
        gap, beyond = max(other.gap, 0), other.gap + other.length
        if not other.speed:
            return gap, (gap + beyond) / 2, beyond
        if other.speed < 0:
            share = max(self.speed, 0.3 * -other.speed) / (self.speed - other.speed)
            return 0.8 * share * gap, share * beyond, (1 + share) / 2 * beyond
        closing = max(self.speed - other.speed, 1e-9)
        first, last = (min(metres / closing, LONGEST_MEETING) * other.speed for metres in (gap, beyond))
        if other.sort is ObstacleSort.BIKE:  # it will have moved over by the time that they could catch it
            return gap + 2, gap + 2 + min(first, 20 * other.speed)
        return gap + first / 2, gap + first, gap + (first + last) / 2, beyond + last

    def _across_of(self, other: Obstacle, metres: float) -> float:
        """A rival is taken to keep to their groove, and anything else to its place across the road."""
        if other.groove is None:
            return other.across
        offset, there = self.grooves[other.groove].offset, other.gap + 2
        error = other.across - offset.at(self.path + there)
        fading = clamp(1 - (metres - there) / (6 * steering_lag(other.speed)))
        return offset.at(self.path + metres) + error * fading

    def _intrusion(self, lane: Lane, other: Obstacle, is_settled: bool) -> float:
        """By how many metres they would pass too near to it."""
        if (meetings := self._met.get(id(other))) is None:
            meetings = [(at, self._across_of(other, at)) for at in self._meetings(other)]
            self._met[id(other)] = meetings
        asides = [across - self.across(lane, at, is_settled) for at, across in meetings]
        if is_settled and other.sort is ObstacleSort.ONCOMING:  # it is never passed on its far side
            return other.reach - min(aside * math.copysign(1, other.across) for aside in asides)
        return other.reach - min(map(abs, asides))

    def is_in_way(self, lane: Lane, other: Obstacle, is_settled: bool = False) -> bool:
        return self._intrusion(lane, other, is_settled) > 0

    def near_miss(self, lane: Lane, other: Obstacle) -> float:
        """For what is too near to stop for: by how many metres that lane would not clear it."""
        stopping = (self.speed**2 - other.speed * abs(other.speed)) / (2 * STOPPING)
        can_stop = other.gap > stopping + REACTING * (self.speed - other.speed)
        return 0.0 if can_stop else max(self._intrusion(lane, other, is_settled=False), 0)

    def cuts_into(self, lane: Lane, other: Obstacle) -> float:
        """For what is alongside: by how many metres that lane would soon take them too near, or past it."""
        aside = self._across - other.across
        if other.gap < -other.length and abs(aside) < other.reach / 2:  # it is only following
            return 0.0
        side, metres = math.copysign(1, aside), 2.5 * steering_lag(self.speed)
        nearest = min(
            side * (self.across(lane, at, is_settled=True) - self._across_of(other, at))
            for at in (0.1 * metres, 0.5 * metres, metres)
        )
        return max(other.reach - nearest, 0)

    def _room_behind(self, lane: Lane, other: Obstacle) -> float:
        """They creep on, if they are already steering round it. A touch at that speed is only a bump."""
        room = other.gap - self.headway(other)
        if self.is_in_way(lane, other, is_settled=True):
            return room
        is_standing_bike = other.sort is ObstacleSort.BIKE and other.speed < METRES_A_SECOND
        may_touch = is_standing_bike or other.sort is ObstacleSort.THING
        return max(room, CREEPING if may_touch else min(other.gap - EDGING, CREEPING))

    def _blockers(self, lane: Lane, step: int) -> Iterator[Blocker]:
        for other in self.obstacles:
            if other.gap > -0.5 and self.is_in_way(lane, other):
                room = self._room_behind(lane, other) * (OWN_SHARE if other.speed < 0 else 1)
                stays = other.is_parked or other.sort in (ObstacleSort.ONCOMING, ObstacleSort.THING)
                yield Blocker(self.path + room, max(other.speed, 0), step, stays and room < STANDOFF)
        if self.to_narrow < math.inf:
            tucking_in = -math.inf if self.has_reached(lane) else min(self.to_narrow - 1, CREEPING)
            yield Blocker(self.path + max(self.to_narrow - SHORT_OF_NARROW, tucking_in), 0.0, step)

    def blocker(self, lane: Lane, step: int) -> Blocker | None:
        """The one that leaves them least room to stop in."""
        if not (found := list(self._blockers(lane, step))):
            return None
        nearest = min(found, key=lambda each: each.path + each.speed**2 / (2 * STOPPING))
        return nearest._replace(is_standoff=any(each.is_standoff for each in found))
