"""Who is where in the race that is being shown."""

from game.ride import Ride
from game.standings import RunOut, Standing, standings_of

RUN_OUT_STEPS = 30  # ridden in one tick, so that the results still answer keys


class RunningOrder:
    """It works the standings out once a step, however many frames ask."""

    def __init__(self) -> None:
        self._at: tuple[Ride, int] | None = None
        self._standings: list[Standing] = []
        self._run_out: RunOut | None = None

    def of(self, ride: Ride) -> list[Standing]:
        if self._at != (ride, ride.now):
            self._at, self._standings, self._run_out = (ride, ride.now), standings_of(ride), None
        return self._run_out.standings if self._run_out else self._standings

    def forget(self) -> None:
        """The same step may be about to be ridden differently."""
        self._at = self._run_out = None

    @property
    def is_final(self) -> bool:
        return bool(self._run_out and self._run_out.is_done)

    def bring_home(self, ride: Ride) -> bool:
        """Ride the rest of the field a little nearer to the line. Returns whether there was any to ride."""
        self.of(ride)
        self._run_out = self._run_out or RunOut(ride)
        if self._run_out.is_done:
            return False
        self._run_out.work(RUN_OUT_STEPS)
        return True


def ordinal(position: int) -> str:
    return f"{position}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(position, 'th') }"
