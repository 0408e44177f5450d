"""What can go wrong on an assignment, in words for the player."""

from enum import StrEnum
from typing import NamedTuple

from components.assignment import Bolted, Giveaway
from components.values.numbers import STEPS_PER_SECOND


class Cause(StrEnum):
    BOLTED = "bolted"
    LIGHT_WENT = "light"
    OUT_OF_FILM = "film"
    RODE_PAST = "finish"
    GAVE_UP = "gave up"
    REWOUND = "rewound"
    NO_ANIMAL = "no animal"
    WRONG_ANIMAL = "wrong animal"
    WRONG_MOMENT = "wrong moment"
    TOO_SMALL = "too small"
    CUT_OFF = "cut off"
    HIDDEN = "hidden"
    BLURRED = "blurred"
    OFF_BRIEF = "off brief"


class Fault(NamedTuple):
    cause: Cause
    words: str
    """A sentence that says what went wrong."""
    advice: str = ""
    """One that says what to do about it."""


REWOUND = Fault(Cause.REWOUND, "That moment has passed.", "A picture counts only as it happens.")
GAVE_UP = Fault(Cause.GAVE_UP, "You left with no picture.")
RODE_PAST = Fault(Cause.RODE_PAST, "You rode past them, to the end of the road.", "Slow down sooner.")
TIME_UP = {
    "sunset": "The light went",
    "sunrise": "The sunrise faded",
    "noon": "Noon came",
    "night": "Midnight came",
}


def bolting(bolted: Bolted) -> Fault:
    was_coasting = bolted.was_coasting
    speed, gap = f"{bolted.speed * STEPS_PER_SECOND * 3.6:.0f} km/h", f"{bolted.gap:.0f} m away"
    words, advice = {
        Giveaway.SPEED: (
            f"They bolted from your {'bike' if was_coasting else 'engine'} at {speed}, {gap}.",
            "Brake sooner." if was_coasting else "Brake sooner, cut the engine, and roll in.",
        ),
        Giveaway.ENGINE: (
            f"They heard your engine, {gap}, and bolted.",
            "Cut it sooner, and roll or walk in.",
        ),
        Giveaway.HORN: ("They bolted from your horn.", "Leave it alone."),
        Giveaway.OUTLINE: (f"They saw you walking, {gap}, and bolted.", "Crouch as you come near."),
    }[bolted.giveaway]
    return Fault(Cause.BOLTED, words, advice)
