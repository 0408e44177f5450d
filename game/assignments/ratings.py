"""Whether a photograph is what an assignment asks for, and how many stars it earns."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from components.values.body import BodyForm
from game.assignments.assignment import Assignment
from game.assignments.faults import Cause, Fault
from game.assignments.wording import act_words, number_word, plural_of
from game.level.schema.assignments import AssignmentSpec
from game.photo.light import Light
from game.photo.merits import nearer
from game.photo.scores import Appraisal, appraise, score
from game.photo.shot_list import name_of, one_of
from game.photo.subjects import Subject
from game.support.text import sentence

WHOLE, CLEAR = 0.5, 0.4  # the least shares of it that have to be in the frame, and not hidden
MISTY, BLURRED = 0.8, 0.03  # the most haze; and the most of the picture that a point may spread over
FACING = 0.5

WANTS: dict[str, tuple[Callable[[Subject, Appraisal], bool], str, str]] = {
    "young": (
        lambda it, got: any(
            each.form is BodyForm.YOUNG and each.kind == it.kind for each in (it, *got.company)
        ),
        "None of the young shows.",
        "Look for a small one, beside its mother.",
    ),
    "two kinds": (lambda _, got: got.has_two_kinds, "Only one kind shows.", "Zoom out, or line two up."),
    "facing": (
        lambda it, _: it.shows_an_eye and it.facing.real > FACING,
        "It was not facing you.",
        "Wait for it to look, or get round in front.",
    ),
    "low angle": (lambda it, _: it.is_from_low, "It was taken from too high.", "Crouch."),
    "golden light": (lambda it, _: it.light.is_low_sun, "The light was not golden.", "Wait for a low sun."),
    "backlight": (
        lambda it, _: it.light in (Light.RIM, Light.SILHOUETTE),
        "The sun was not behind it.",
        "Shoot toward the sun, while it is low.",
    ),
    "silhouette": (
        lambda it, _: it.light is Light.SILHOUETTE,
        "That is no silhouette.",
        "Put it between you and the sun, while that is low.",
    ),
}


class Rating(NamedTuple):
    stars: int
    appraisal: Appraisal
    """Of the assignment's subject, if that is in the picture."""
    fault: Fault | None = None
    """Why it earns no star."""

    @property
    def merit(self) -> tuple[int, int]:
        return self.stars, self.appraisal.score


def _faults(spec: AssignmentSpec, it: Subject, appraisal: Appraisal) -> Iterator[Fault]:
    """The plainest first."""
    name = f"The {name_of(it.kind)}"
    if it.size < spec.size:
        advice = f"{sentence(nearer(it.can_zoom_in))}."
        yield Fault(Cause.TOO_SMALL, f"{name} is too small in the picture.", advice)
    if it.framed < WHOLE:
        yield Fault(Cause.CUT_OFF, f"{name} is cut off by the edge.", "Fit all of it in.")
    if it.clear < CLEAR:
        yield Fault(Cause.HIDDEN, f"{name} is hidden.", "Find a clear view.")
    if it.haze > MISTY:
        yield Fault(Cause.HIDDEN, f"{name} is lost in the mist.", "Get closer.")
    if it.smear > BLURRED:
        yield Fault(Cause.BLURRED, "The picture is blurred.", "Stop, and cut the engine.")
    if it.defocus > BLURRED:
        yield Fault(Cause.BLURRED, f"{name} is out of focus.", "Bring it nearer the middle.")
    if spec.doing and spec.doing not in (it.doing, it.doing_word):
        words = f"{name} was {act_words(it.doing_word)}, not {act_words(spec.doing)}."
        yield Fault(Cause.WRONG_MOMENT, words, "Wait for the moment.")
    if (count := 1 + sum(each.kind == it.kind for each in appraisal.company)) < spec.count:
        words = f"The picture has {number_word(count)} of the {number_word(spec.count)} {plural_of(it.kind)}."
        yield Fault(Cause.OFF_BRIEF, words, "Zoom out, or stand further back.")
    for is_met, words, advice in map(WANTS.__getitem__, spec.wants):
        if not is_met(it, appraisal):
            yield Fault(Cause.OFF_BRIEF, words, advice)


def _absence(spec: AssignmentSpec, appraisal: Appraisal) -> Fault:
    if not appraisal.subject:
        return Fault(
            Cause.NO_ANIMAL,
            f"No {name_of(spec.subject)} shows in the picture.",
            "Get nearer, and point at one.",
        )
    if appraisal.subject.kind == spec.subject:
        return Fault(
            Cause.WRONG_ANIMAL, f"Those are not the {plural_of(spec.subject)} that you were sent for."
        )
    return Fault(Cause.WRONG_ANIMAL, f"That is {one_of(appraisal.subject.kind)}, not {one_of(spec.subject)}.")


def rate(assignment: Assignment, subjects: Sequence[Subject], counted: Container[int]) -> Rating:
    """By whichever of the `counted` entities does best."""
    spec, ratings = assignment.spec, list[Rating]()
    for subject in (each for each in subjects if each.entity in counted):
        appraisal = appraise(subject, subjects, is_hour_set=True)
        fault = next(_faults(spec, subject, appraisal), None)
        stars = 0 if fault else 1 + sum(appraisal.score >= each for each in assignment.scores)
        ratings.append(Rating(stars, appraisal, fault))
    if ratings:
        return max(ratings, key=lambda each: each.merit)
    return Rating(0, appraisal := score(subjects), _absence(spec, appraisal))
