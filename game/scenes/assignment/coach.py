"""Teaching in play: the one thing to do now. It follows from how things stand, so it goes once it is done."""

import cmath
import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from components.assignment import Giveaway
from components.values.lens import HEIGHT, RESTING_FOCAL
from components.values.numbers import clamp
from game.assignments.lessons import Lesson
from game.assignments.ratings import Rating
from game.assignments.wording import act_words
from game.photo.shot_list import name_of
from game.profile.actions import Action
from game.scenes.assignment.situation import Situation
from game.shell.inputs import DEAD_ZONE, Inputs
from game.tour.events import MOST_STARS

NEARLY_FILLED, WELL_FILLED, OVERFILLED = 0.45, 0.5, 0.85  # of the picture's height
HEAD_DOWN = 2.8  # times the least size, since one that grazes spans less than its height
IN_EARSHOT, NEAR, STALKING, NEAREST = 180.0, 40.0, 30.0, 8.0  # metres from the herd
BESIDE = 12.0  # metres along the road
QUIET_AGAIN = 0.45  # alarm; until it is down to this, a call to brake stands
IN_LINE = 0.35  # radians from the sun
BACK_FROM_IT = 3.0  # times its height, to stand


class Gesture(Enum):
    """Of the mouse."""

    MOVE = auto()
    WHEEL = auto()
    LEFT_CLICK = auto()
    RIGHT_CLICK = auto()
    HOLD = auto()


class Prompt(NamedTuple):
    words: str
    actions: tuple[Action, ...] = ()
    gesture: Gesture | None = None
    place: complex | None = None
    """To walk to. It is marked."""


Step = Callable[[Situation], Iterator[Prompt]]
QUIETER = {
    Giveaway.SPEED: Prompt("Brake, before your noise reaches them", (Action.BRAKE,)),
    Giveaway.ENGINE: Prompt("Cut the engine, or they will hear it", (Action.ENGINE,)),
    Giveaway.OUTLINE: Prompt("Crouch, or they will see you", (Action.CROUCH,)),
    Giveaway.HORN: Prompt("Let go of the horn"),
}
SHUTTER = (Action.HANDLEBARS,), Gesture.LEFT_CLICK
STEER = Prompt("Steer", (Action.LEFT, Action.RIGHT))
LOWER = Prompt("Lower the camera, to go on", (Action.VIEWFINDER,), Gesture.RIGHT_CLICK)


def _least_fill(now: Situation) -> float:
    return max(HEAD_DOWN * now.attempt.assignment.spec.size, NEARLY_FILLED)


def _is_near_enough(now: Situation) -> bool:
    """For the longest lens to fill the picture, or nearly."""
    spec = now.attempt.assignment.spec
    fills_from = spec.lens * RESTING_FOCAL / HEIGHT * now.quarry.height / _least_fill(now)
    return abs(now.quarry.place - now.person.place) < clamp(fills_from, NEAREST, NEAR)


def _has_arrived(now: Situation) -> bool:
    """Or has come as near as the road goes. To walk round them, one has to park beside them."""
    spec = now.attempt.assignment.spec
    is_near = _is_near_enough(now) or (spec.nerves == "skittish" and now.approach.gap < STALKING)
    is_beside = abs(now.approach.metres) < BESIDE or now.person.is_afoot
    return is_beside or (is_near and "silhouette" not in spec.wants)


def _has_overshot(now: Situation) -> bool:
    is_past = now.attempt.assignment.staging.metres >= 0 and now.approach.metres < -NEAR
    return is_past and now.approach.gap > NEAR and not (now.controls.view or now.attempt.stars)


def _riding(now: Situation) -> Iterator[Prompt]:
    stance = now.controls.stance
    if _has_arrived(now):
        if now.is_moving and not (now.controls.view or stance.dismounts):
            yield Prompt("Stop here", (Action.BRAKE,))
    elif stance.cuts_engine and now.attempt.assignment.spec.nerves == "skittish":
        yield from [Prompt("Roll in quietly")] * (now.is_moving and not stance.dismounts)
    elif now.controls.aim:
        yield from [LOWER] * (not now.size)
    elif not now.is_on_road:
        yield Prompt("Back onto the road", (Action.PUT_BACK,))
    elif not now.is_moving:
        yield Prompt("Hold, to ride to the paw", (Action.THROTTLE,))
    elif now.approach.gap < IN_EARSHOT:
        yield Prompt("Gently: keep your noise short of the paw")


def _rolling(now: Situation) -> Iterator[Prompt]:
    """It says nothing, and keeps the later steps waiting."""
    if now.is_moving and not now.person.is_afoot:
        yield Prompt("")


def _on_foot(now: Situation, words: str, place: complex | None = None) -> Iterator[Prompt]:
    if not now.controls.stance.dismounts:
        yield Prompt("Step off the bike", (Action.STEP_OFF,), place=place)
    is_watched = now.attempt.assignment.spec.nerves == "skittish" and now.approach.gap < STALKING
    if is_watched and not now.controls.stance.crouches:
        yield QUIETER[Giveaway.OUTLINE]  # they may be near enough to see the very first step
    yield LOWER if now.controls.aim else Prompt(words, (Action.THROTTLE,), Gesture.HOLD, place)


def _walking(now: Situation) -> Iterator[Prompt]:
    if not (_is_near_enough(now) or now.size > _least_fill(now)):
        yield from _on_foot(now, "Walk closer")
    if "low angle" in now.attempt.assignment.spec.wants and not now.controls.stance.crouches:
        yield Prompt("Crouch, for a low angle", (Action.CROUCH,))


def _against_the_sun(now: Situation) -> Iterator[Prompt]:
    """Any of the herd will do, if the camera has it in line."""
    aim, quarry = now.controls.aim, now.quarry
    ways = [cmath.phase(quarry.place - now.person.place), *([aim.yaw] if aim and now.size else [])]
    if all(abs(math.remainder(now.sun - way, math.tau)) > IN_LINE for way in ways):
        place = quarry.place - cmath.rect(max(BACK_FROM_IT * quarry.height, NEAREST), now.sun)
        yield from _on_foot(now, "Walk to the flag, to face the sun", place)


def _for_a_silhouette(now: Situation) -> Iterator[Prompt]:
    """Where to stand is too hard to guess, so it is shown even with no lesson."""
    is_parked = now.person.is_afoot or (_has_arrived(now) and not now.is_moving)
    if is_parked and "silhouette" in now.attempt.assignment.spec.wants:
        yield from _against_the_sun(now)


def _to_the_fence(now: Situation) -> Iterator[Prompt]:
    if now.fence is not None:
        yield from _on_foot(now, "Walk up to the fence, to see past it", now.fence)
    if now.person.is_afoot and not now.controls.stance.crouches:  # a herd that is wary has no rare moments
        yield Prompt("Crouch, so that they settle", (Action.CROUCH,))


def _silently(now: Situation) -> Iterator[Prompt]:
    if not now.controls.stance.cuts_engine:
        yield Prompt("Cut the engine, so that they forget you", (Action.ENGINE,))


def _is_from_low(rating: Rating) -> bool:
    return bool((subject := rating.appraisal.subject) and subject.is_from_low)


def _shooting(now: Situation) -> Iterator[Prompt]:
    aim, spec = now.controls.aim, now.attempt.assignment.spec
    if not aim:
        yield Prompt("Raise the camera", (Action.VIEWFINDER,), Gesture.RIGHT_CLICK)
    elif not now.size:
        yield Prompt(f"Point it at the {name_of(spec.subject)}", (Action.LEFT, Action.RIGHT), Gesture.MOVE)
    elif spec.doing and now.quarry.is_at_it and now.in_focus not in now.quarry.doers:
        words = f"Point it at the one that is {act_words(spec.doing)}"
        yield Prompt(words, (Action.LEFT, Action.RIGHT), Gesture.MOVE)
    elif now.size < WELL_FILLED and now.controls.can_zoom_in and spec.count == 1:
        yield Prompt("Zoom in", (Action.ZOOM_IN,), Gesture.WHEEL)
    elif now.size > OVERFILLED and aim.zoom > 1:
        yield Prompt("Zoom out a little", (Action.ZOOM_OUT,), Gesture.WHEEL)
    elif now.size > OVERFILLED and now.person.is_afoot:
        yield Prompt("Too close: lower the camera, and back away", (Action.VIEWFINDER, Action.BRAKE))
    elif spec.doing and not now.quarry.is_at_it:
        yield Prompt(f"Keep still, and wait until one is {act_words(spec.doing)}")
    elif not (best := now.attempt.best) or not best.stars:
        yield Prompt("Take the picture", *SHUTTER)
    elif best.stars == 1 and not now.controls.stance.crouches:
        yield Prompt("Crouch: a low angle scores more", (Action.CROUCH,))
    elif now.controls.stance.crouches and not any(map(_is_from_low, now.attempt.ratings)):
        yield Prompt("Take another", *SHUTTER)
    else:
        yield Prompt(f"Hand it in, or {best.appraisal.advice or 'shoot again'}", (Action.NEXT_LEVEL,))


ARRIVING: tuple[Step, ...] = _riding, _rolling
STEPS: dict[Lesson, tuple[Step, ...]] = {
    Lesson.CAMERA: (*ARRIVING, _shooting),
    Lesson.APPROACH: (*ARRIVING, _shooting),
    Lesson.CLOCK: (*ARRIVING, _shooting),
    Lesson.WALKING: (*ARRIVING, _walking, _shooting),
    Lesson.LIGHT: (*ARRIVING, _against_the_sun, _shooting),
    Lesson.PATIENCE: (*ARRIVING, _silently, _to_the_fence, _shooting),
    Lesson.WEATHER: (),
}
"""The first that has anything to say is heard."""
ON_SETTING_OUT = {
    Lesson.CLOCK: (
        Prompt("The sun is your clock, at the top left. Ride hard"),
        Prompt("Brake for bends: the sign at the top gives their speed", (Action.BRAKE,)),
    ),
    Lesson.WEATHER: (Prompt("Bad weather lengthens your braking, but muffles your noise"),),
}
EACH_SAID = 7.0  # seconds


class Coach:
    def __init__(self, lesson: Lesson | None) -> None:
        self._lesson, self._has_steered = lesson, lesson is not Lesson.APPROACH
        self._is_braking = False

    def watch(self, now: Situation, inputs: Inputs) -> None:
        is_fast = now.approach.giveaway is Giveaway.SPEED and now.approach.alarm > QUIET_AGAIN
        self._is_braking = is_fast and (self._is_braking or now.is_too_loud)
        self._has_steered |= any(map(inputs.holds, STEER.actions)) or abs(inputs.pad.steer) > DEAD_ZONE

    def _prompts(self, now: Situation) -> Iterator[Prompt]:
        for step in STEPS[self._lesson] if self._lesson else (_for_a_silhouette,):
            yield from step(now)

    def destination(self, now: Situation) -> complex | None:
        """Where it will send the player on foot, whatever it has to say first."""
        return next((each.place for each in self._prompts(now) if each.place is not None), None)

    def prompt(self, now: Situation) -> Prompt | None:
        attempt = now.attempt
        if not attempt.can_shoot or attempt.has_bolted or attempt.stars == MOST_STARS:
            return None
        if _has_overshot(now):
            return Prompt("You have ridden past them: retry, or turn back", (Action.RESTART,))
        if not self._lesson:
            return next(self._prompts(now), None)
        if now.is_too_loud or (self._is_braking and now.is_moving):
            return QUIETER[now.approach.giveaway]
        prompt = next(self._prompts(now), None)
        if prompt and prompt.words:
            return prompt
        if not self._has_steered:
            return STEER
        said = int((attempt.assignment.seconds - attempt.seconds) / EACH_SAID)
        return next(iter(ON_SETTING_OUT.get(self._lesson, ())[said:]), None)
