"""An attempt at an assignment, as a program sees it."""

from typing import Any

from game.assignments.attempt import Attempt


def assignment_row(attempt: Attempt) -> dict[str, Any]:
    assignment, approach, failure = attempt.assignment, attempt.approach, attempt.failure
    return {
        "film": attempt.film,
        "seconds": attempt.seconds,
        "stars": attempt.stars,
        "over": attempt.over,
        "failure": failure and failure.words,
        "cause": failure and str(failure.cause),
        "title": assignment.title,
        "brief": assignment.brief,
        "scores": list(assignment.scores),
        "east": approach.place.imag,
        "north": approach.place.real,
        "ahead": approach.metres,
        "gap": approach.gap,
        "alarm": approach.alarm,
    } | assignment.spec.model_dump(include={"subject", "doing", "wants", "count", "size", "lens", "nerves"})
