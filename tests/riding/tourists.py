"""Scripted players of the tour, who use `game.api` alone."""

import cmath
import math
from collections import deque
from typing import NamedTuple

from game.api import open_event
from tests.riding.line_players import ON_THE_LINE
from tests.riding.photographers import SKILLED, Photographer, place_of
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
    """They also line two kinds up, know when to stay in the saddle, and let a moment come to its height."""

    company = ()

    def others(self):
        """Where the animals of other kinds are, of those ahead of the bike."""
        row, seen = self.ride.row, self.ride.sightings()
        ahead = cmath.rect(1, math.radians(row["heading"]))
        seen = [each for each in seen if each.get("doing") and each["kind"] != self.job["subject"]]
        return [place_of(row) + ahead * complex(each["forward"], each["right"]) for each in seen]

    def promise(self, animal, eye):
        turns = (abs(cmath.phase((each - eye) / (place_of(animal) - eye))) for each in self.company)
        return super().promise(animal, eye) - 100 * min(turns, default=0)

    def has_what_is_wanted(self, animal, eye):
        if "two kinds" not in self.job["wants"]:
            return super().has_what_is_wanted(animal, eye)
        return "two kinds" in self.ride.photograph(**self.aim(animal, self.herd))["reasons"]

    def work(self):
        if "two kinds" in self.job["wants"]:
            self.company = self.others() or self.company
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
