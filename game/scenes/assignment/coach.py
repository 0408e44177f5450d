"""Teaching in play: the one thing to do now. It follows from how things stand, so it goes once it is done."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from components.assignment import Giveaway
from components.values.lens import HEIGHT, RESTING_FOCAL
from game.assignments.lessons import Lesson
from game.assignments.wording import act_words
from game.photo.shot_list import name_of
from game.profile.actions import Action
from game.scenes.assignment.situation import Situation
from game.shell.inputs import DEAD_ZONE, Inputs

WELL_FILLED, OVERFILLED = 0.5, 0.85  # of the picture's height
NEAR, NEAREST = 45.0, 12.0  # metres from the herd
BESIDE = 15.0  # metres along the road
IN_LINE = 0.35  # radians from the sun


class Gesture(Enum):
    """Of the mouse."""

    MOVE = auto()
    WHEEL = auto()
    LEFT_CLICK = auto()
    RIGHT_CLICK = auto()


class Prompt(NamedTuple):
    words: str
    actions: tuple[Action, ...] = ()
    gesture: Gesture | None = None


Step = Callable[[Situation], Iterator[Prompt]]
QUIETER = {
    Giveaway.SPEED: Prompt("Brake, before your noise reaches them", (Action.BRAKE,)),
    Giveaway.ENGINE: Prompt("Cut the engine, or they will hear it", (Action.ENGINE,)),
    Giveaway.OUTLINE: Prompt("Crouch, or they will see you", (Action.CROUCH,)),
    Giveaway.HORN: Prompt("Let go of the horn"),
}
STEER = Prompt("Steer", (Action.LEFT, Action.RIGHT))
LOWER = Prompt("Lower the camera, to go on", (Action.VIEWFINDER,), Gesture.RIGHT_CLICK)


def _has_arrived(now: Situation) -> bool:
    """Or has come as near as the road goes."""
    return now.approach.gap < NEAR or abs(now.approach.metres) < BESIDE or now.person.is_afoot


def _quietly(now: Situation) -> Iterator[Prompt]:
    if now.is_too_loud:
        yield QUIETER[now.approach.giveaway]


def _riding(now: Situation) -> Iterator[Prompt]:
    if _has_arrived(now):
        if now.is_moving and not (now.controls.view or now.controls.stance.dismounts):
            yield Prompt("Stop here", (Action.BRAKE,))
    elif now.person.is_engine_cut and now.attempt.assignment.spec.nerves == "skittish":
        return  # they have to be walked to
    elif now.controls.aim:
        yield from [LOWER] * (not now.size)
    elif not now.is_on_road:
        yield Prompt("Back onto the road", (Action.PUT_BACK,))
    elif not now.is_moving:
        yield Prompt("Hold, to ride to the paw mark", (Action.THROTTLE,))


def _rolling(now: Situation) -> Iterator[Prompt]:
    """It keeps the later steps waiting, even with nothing to say."""
    if now.is_moving and not now.person.is_afoot:
        yield Prompt(
            "Roll in quietly" if now.person.is_engine_cut and not now.controls.stance.dismounts else ""
        )


def _on_foot(now: Situation, prompt: Prompt) -> Iterator[Prompt]:
    if not now.controls.stance.dismounts:
        yield Prompt("Step off the bike", (Action.STEP_OFF,))
    yield LOWER if now.controls.aim else prompt


def _walking(now: Situation) -> Iterator[Prompt]:
    spec = now.attempt.assignment.spec
    fills_from = spec.lens * RESTING_FOCAL / HEIGHT * now.quarry.height / max(1.3 * spec.size, 0.35)
    if now.approach.gap > max(fills_from, NEAREST):
        yield from _on_foot(now, Prompt("Hold, to walk closer", (Action.THROTTLE,), Gesture.LEFT_CLICK))
    if "low angle" in spec.wants and not now.controls.stance.crouches:
        yield Prompt("Crouch, for a low angle", (Action.CROUCH,))


def _against_the_sun(now: Situation) -> Iterator[Prompt]:
    if abs(now.off_sun) > IN_LINE:
        words = f"Walk round to their {'left' if now.off_sun > 0 else 'right'}, until the sun is behind them"
        yield from _on_foot(now, Prompt(words, (Action.THROTTLE,), Gesture.LEFT_CLICK))


def _silently(now: Situation) -> Iterator[Prompt]:
    if not now.controls.stance.cuts_engine:
        yield Prompt("Cut the engine, so that they forget you", (Action.ENGINE,))


def _shooting(now: Situation) -> Iterator[Prompt]:
    aim, spec = now.controls.aim, now.attempt.assignment.spec
    if not aim:
        yield Prompt("Raise the camera", (Action.VIEWFINDER,), Gesture.RIGHT_CLICK)
    elif not now.size:
        yield Prompt(f"Point it at the {name_of(spec.subject)}", (Action.LEFT, Action.RIGHT), Gesture.MOVE)
    elif now.size < WELL_FILLED and aim.zoom < spec.lens and spec.count == 1:
        yield Prompt("Zoom in", (Action.ZOOM_IN,), Gesture.WHEEL)
    elif now.size > OVERFILLED and aim.zoom > 1:
        yield Prompt("Zoom out a little", (Action.ZOOM_OUT,), Gesture.WHEEL)
    elif spec.doing and not now.quarry.is_at_it:
        yield Prompt(f"Keep still, and wait until one is {act_words(spec.doing)}")
    elif now.attempt.stars == 1 and not now.controls.stance.crouches:
        yield Prompt("Crouch: a low angle scores more", (Action.CROUCH,))
    elif now.attempt.stars:
        yield Prompt("Hand it in, or shoot again for another star", (Action.NEXT_LEVEL,))
    else:
        yield Prompt("Take the picture", (Action.HANDLEBARS,), Gesture.LEFT_CLICK)


ARRIVING: tuple[Step, ...] = _quietly, _riding, _rolling
STEPS: dict[Lesson, tuple[Step, ...]] = {
    Lesson.CAMERA: (*ARRIVING, _shooting),
    Lesson.APPROACH: (*ARRIVING, _shooting),
    Lesson.CLOCK: (*ARRIVING, _shooting),
    Lesson.WALKING: (*ARRIVING, _walking, _shooting),
    Lesson.LIGHT: (*ARRIVING, _against_the_sun, _shooting),
    Lesson.PATIENCE: (*ARRIVING, _silently, _shooting),
    Lesson.WEATHER: (_quietly,),
}
"""The first that has anything to say is heard."""
ON_SETTING_OUT = {
    Lesson.CLOCK: Prompt("The sun is your clock, at the top left. Ride hard"),
    Lesson.WEATHER: Prompt("Bad weather lengthens your braking, but muffles your noise"),
}
SETTING_OUT = 7.0  # seconds


class Coach:
    def __init__(self, lesson: Lesson | None) -> None:
        self._lesson, self._has_steered = lesson, lesson is not Lesson.APPROACH

    def watch(self, inputs: Inputs) -> None:
        self._has_steered |= any(map(inputs.holds, STEER.actions)) or abs(inputs.pad.steer) > DEAD_ZONE

    def prompt(self, now: Situation) -> Prompt | None:
        attempt = now.attempt
        if not attempt.can_shoot or attempt.has_bolted or not self._lesson:
            return None
        prompt = next((each for step in STEPS[self._lesson] for each in step(now)), None)
        if prompt and prompt.words:
            return prompt
        if not self._has_steered:
            return STEER
        is_early = attempt.assignment.seconds - attempt.seconds < SETTING_OUT
        return ON_SETTING_OUT.get(self._lesson) if is_early else None
