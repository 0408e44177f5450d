"""Which medal the player is after. The bend sign and the braking line allow its pace."""

from components.ride import Bike, Timing
from components.values.racing_line import Speeds
from game.medals import Medal, ideal_lap
from game.profile.records import rank
from game.ride import Ride
from game.scenes.ride.trial import Trial
from systems.common.bike import path_of

OUTPACING = 8  # steps ahead of one who obeys the sign, from which a rider plainly means to go faster


def _on_time_for(trial: Trial, ride: Ride) -> Medal:
    """The medal whose ghost is nearest. Until the rider has outpaced the sign, that tells nothing."""
    road, timing = ride.level.road, ride.the(Timing)
    path = path_of(ride.the(Bike), road.route) - timing.laps * road.route.path_length
    steps = ride.now - timing.lap_start
    if steps > ideal_lap(road, Medal.BRONZE, trial.flying).clock_at(path) - OUTPACING:
        return Medal.BRONZE

    def gap(medal: Medal) -> float:
        lap = ideal_lap(road, medal, trial.flying)
        return abs(lap.clock_at(path) * trial.medal_times(trial.flying)[medal] / lap.steps - steps)

    return min(trial.medal_times(trial.flying), key=gap)


def chased_medal(trial: Trial, ride: Ride) -> Medal:
    """That of the chosen ghost, or else the next to be won; or a better one, for which the lap is on time."""
    medals = sorted(trial.medal_times(trial.flying), key=rank)
    wanted = trial.raced_medal or medals[min(rank(trial.held_medal), len(medals) - 1)]
    return max(wanted, _on_time_for(trial, ride), key=rank)


def chased_pace(trial: Trial, ride: Ride) -> Speeds | None:
    """None for bronze, which needs no more than the sign shows, and in classic."""
    if not trial.has_medals or (medal := chased_medal(trial, ride)) is Medal.BRONZE:
        return None
    return ideal_lap(ride.level.road, medal, trial.flying).pace
