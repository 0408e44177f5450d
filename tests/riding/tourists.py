"""Scripted players of the tour, who use `game.api` alone."""

from typing import NamedTuple

from game.api import open_event
from tests.riding.line_players import ON_THE_LINE
from tests.riding.photographers import SKILLED, photograph
from tests.riding.sport_players import ride_lap


class Visit(NamedTuple):
    stars: int
    seconds: float
    remark: str
    cause: str | None = None
    """Of an assignment's failure."""
    picture: object = None


def _assignment(ride, manner):
    job = photograph(ride, manner)
    best = job["best"] or {"score": 0, "picture": None}
    remark = job["failure"] or f"{best['score']} for {job['scores'][1]}, with {job['seconds']:.0f} s left"
    return Visit(ride.stars, ride.row["step"] / 30, remark, job["cause"], best["picture"])


def _race_or_trial(ride, rider):
    lap, standings = ride_lap(ride, rider), ride.standings()
    position = next(number for number, each in enumerate(standings, 1) if each["is_player"])
    result = f"position {position} of {len(standings)}" if len(standings) > 1 else lap.medal or "no medal"
    return Visit(ride.stars, lap.seconds, f"{result}, with {lap.incidents} incidents")


def visit(name, manner=SKILLED, rider=ON_THE_LINE):
    """One try, with the shortest lens that anyone can have there."""
    with open_event(name) as ride:
        return _assignment(ride, manner) if ride.assignment else _race_or_trial(ride, rider)
