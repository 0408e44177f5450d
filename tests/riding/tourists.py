"""Scripted players of the tour, who use `game.api` alone."""

from collections import deque
from typing import NamedTuple

from game.api import open_event
from tests.riding.line_players import ON_THE_LINE
from tests.riding.photographers import SKILLED, Photographer
from tests.riding.sport_players import LATE

HURRIED = 25  # seconds left on arrival, with which nobody steps off
LONGEST_RIDE = 30 * 420  # steps


class Visit(NamedTuple):
    stars: int
    seconds: float
    remark: str
    cause: str | None = None
    """Of an assignment's failure."""
    picture: object = None


class Tourist(Photographer):
    """They also know when to stay in the saddle, and let a moment come to its height."""

    def work(self):
        if self.job["doing"] != "chasing" and (self.tried or self.job["seconds"] > HURRIED):
            return super().work()
        for _ in range(15):
            self.ride.drive(brake=1, engine=False, crouch=True)
        return self.is_done() or self.try_from_here()

    def try_from_here(self):
        if self.job["doing"] in ("leaping", "rolling", "sparring", "howling") and self.is_the_moment():
            self.wait(36)
        return super().try_from_here()


def _assignment(ride, manner):
    job = Tourist(ride, manner).play()
    best = job["best"] or {"score": 0, "picture": None}
    remark = job["failure"] or f"{best['score']} for {job['scores'][1]}, with {job['seconds']:.0f} s left"
    return Visit(ride.stars, ride.row["step"] / 30, remark, job["cause"], best["picture"])


def _own_standing(ride):
    return next(each for each in enumerate(ride.standings(), 1) if each[1]["is_player"])


def _race_or_trial(ride, rider):
    pressed, row = deque([(0, 1, 0)] * LATE), ride.row
    while row["step"] < LONGEST_RIDE and not (row["finished"] and _own_standing(ride)[1]["finished"]):
        pressed.append(rider.keys(ride, pressed))
        is_lost = not row["on_road"] and (row["speed"] < 1 or abs(row["across"]) > 12)
        row = ride.drive(*pressed.popleft(), put_back=is_lost)
    riders = len(ride.standings())
    result = f"position {_own_standing(ride)[0]} of {riders}" if riders > 1 else ride.medal or "no medal"
    return Visit(ride.stars, row["step"] / 30, f"{result}, with {row['incidents']} incidents")


def visit(name, manner=SKILLED, rider=ON_THE_LINE):
    """One try, with the shortest lens that anyone can have there."""
    with open_event(name) as ride:
        return _assignment(ride, manner) if ride.assignment else _race_or_trial(ride, rider)
