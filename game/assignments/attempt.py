"""One try at an assignment: its film, clock and stars. They are outside the ride, so no seek undoes them."""

from copy import copy
from typing import NamedTuple, Self

import esper
import numpy as np

from components.animals import Conduct
from components.assignment import Assigned, Bolted, Giveaway
from components.level import Road
from components.ride import Bike
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.world import the
from game.assignments.assignment import Assignment
from game.assignments.faults import GAVE_UP, REWOUND, RODE_PAST, TIME_UP, Cause, Fault, bolting
from game.assignments.ratings import Rating, rate
from game.assignments.wording import distance_words
from game.level.placement import places_of
from game.photo.exposure import Exposure
from game.photo.subjects import subjects_in
from game.ride import Ride
from systems.common.bike import weather_at
from systems.common.nerves import noticed_within
from systems.common.presence import presence_of

SAME_HERD = 50.0  # metres from the staged herd, within which others of its kind count too
ARRIVED = 80.0  # metres from it
GETAWAY = 12 * STEPS_PER_SECOND  # after which a herd that had to be made to bolt is gone


class Take(NamedTuple):
    """A frame that has been exposed. It needs no ride, so another thread may `develop` it."""

    assignment: Assignment
    exposure: Exposure
    counted: frozenset[int]
    void: Fault | None
    """Why it cannot count, whatever it shows."""
    used_film: bool

    def develop(self) -> Rating:
        rating = rate(self.assignment, subjects_in(self.exposure), self.counted)
        return rating._replace(stars=0, fault=self.void) if self.void else rating


class Approach(NamedTuple):
    """How the player stands to the staged herd."""

    place: complex
    """Of its middle."""
    gap: float
    """Metres to its nearest, as the crow flies."""
    metres: float
    """Along the road. It is negative once past."""
    reach: float
    giveaway: Giveaway
    """From how many metres they would notice the player just now, and by what."""

    @property
    def alarm(self) -> float:
        """How near the herd is to bolting: it does at 1."""
        return clamp(self.reach / max(self.gap, 0.1))


def _counted(assignment: Assignment, ride: Ride) -> frozenset[int]:
    spec = assignment.spec
    kin = {entity: each for entity, each in ride.placements.items() if each.kind.name == spec.subject}
    if spec.at is None:
        return frozenset(kin)
    gaps = np.abs(places_of([*kin.values()], ride.level.road.route) - assignment.staging.herd.place)
    return frozenset(entity for entity, gap in zip(kin, gaps.tolist(), strict=True) if gap < SAME_HERD)


class Attempt:
    """Call `watch` after each step or seek of the ride. To retry, restart the ride and make another."""

    def __init__(self, assignment: Assignment, ride: Ride) -> None:
        self.assignment, self._ride = assignment, ride
        self.film = assignment.spec.film
        self.ratings: list[Rating] = []
        self.counted = _counted(assignment, ride)
        """The animals that it may be of."""
        self._step = self._furthest = self._spent = ride.now
        self._developing = 0
        self._bolted: tuple[Bolted, int] | None = None
        """With the steps that had been spent by then."""
        self._ending: Fault | None = None

    def on(self, twin: Ride) -> Self:
        """A copy, for a copy of its ride."""
        attempt = copy(self)
        attempt._ride, attempt.ratings = twin, [*self.ratings]
        return attempt

    @property
    def seconds(self) -> float:
        """That are left."""
        return max(self.assignment.staging.steps - self._spent, 0) / STEPS_PER_SECOND

    @property
    def best(self) -> Rating | None:
        return max(self.ratings, key=lambda each: each.merit, default=None)

    @property
    def stars(self) -> int:
        return self.best.stars if self.best else 0

    @property
    def has_bolted(self) -> bool:
        return self._bolted is not None

    @property
    def can_shoot(self) -> bool:
        return bool(self.film) and not self._ending

    @property
    def over(self) -> bool:
        """No more can be shot, and every frame has been handed in."""
        return not (self.can_shoot or self._developing)

    @property
    def ending(self) -> Fault | None:
        """What ended it, whether or not it had earned stars by then."""
        if not self.over:
            return None
        return self._ending if self.film else self._out_of_film()

    @property
    def failure(self) -> Fault | None:
        """What went wrong, once it is over with no star."""
        return None if self.stars else self.ending

    @property
    def approach(self) -> Approach:
        ride, herd = self._ride, self.assignment.staging.herd
        with ride.world():
            person, bike = presence_of(ride.player), ride.the(Bike)
            awake = [conduct.place for _, (conduct, _) in esper.get_components(Conduct, Assigned)]
            noticed = noticed_within(person, self.assignment.staging.assigned, weather_at(bike, the(Road)))
        places = np.array(awake) if awake else herd.places
        gap, staging = float(np.abs(places - person.place).min()), self.assignment.staging
        metres = staging.start + staging.metres - bike.distance
        return Approach(complex(places.mean()), gap, metres, *noticed)

    def watch(self) -> None:
        """Time only runs on: what is ridden again after a rewind is spent again."""
        if self._ending:
            return
        ride = self._ride
        self._spent += max(ride.now - self._step, 0)
        self._step, self._furthest = ride.now, max(self._furthest, ride.now)
        with ride.world():
            for _, bolted in esper.get_component(Bolted):
                self._bolted = self._bolted or (bolted, self._spent - (ride.now - bolted.step))
        self._ending = self._end()

    def give_up(self) -> None:
        """End it now, with whatever stars it has."""
        self._ending = self._ending or GAVE_UP

    def take(self, exposure: Exposure) -> Take:
        """Spend a frame on what the ride has just drawn. Give what it develops into to `hand_in`."""
        self.watch()
        if not self.can_shoot:
            return Take(self.assignment, exposure, self.counted, self._ending or self._out_of_film(), False)
        self.film, self._developing = self.film - 1, self._developing + 1
        is_live = self._ride.now == self._furthest and not self._ride.history.first
        return Take(self.assignment, exposure, self.counted, None if is_live else REWOUND, True)

    def hand_in(self, take: Take, rating: Rating) -> None:
        if take.used_film:
            self._developing -= 1
            self.ratings.append(rating)

    def _end(self) -> Fault | None:
        allowed = self.assignment.staging.steps
        if self._bolted:
            bolted, spent = self._bolted
            if spent + GETAWAY * self.assignment.is_of_flight <= min(self._spent, allowed):
                return bolting(bolted)
        if self._spent >= allowed:
            return self._time_up()
        return RODE_PAST if self._ride.over else None

    def _time_up(self) -> Fault:
        words, approach = TIME_UP[self.assignment.spec.light], self.approach
        if approach.gap < ARRIVED:
            advice = self.best.fault.advice if self.best and self.best.fault else "Get there sooner."
            return Fault(Cause.LIGHT_WENT, f"{words} before you had the picture.", advice)
        if approach.metres < 0:
            return Fault(Cause.LIGHT_WENT, f"{words}, and you had ridden past them.", "Slow down sooner.")
        short = distance_words(approach.metres)
        return Fault(Cause.LIGHT_WENT, f"{words} with {short} still to ride.", "Ride harder.")

    def _out_of_film(self) -> Fault:
        fault = self.best and self.best.fault
        words, advice = (f" {fault.words}", fault.advice) if fault else ("", "")
        return Fault(Cause.OUT_OF_FILM, f"You ran out of film.{words}", advice)
