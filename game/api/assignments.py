"""An attempt at an assignment, as a program sees it."""

import math
from typing import Any

import esper

from components.assignment import Assigned
from components.values.lens import RESTING_FOCAL
from components.values.sun import SunPath
from components.world import the
from game.assignments.attempt import Attempt
from game.ride import Ride
from systems.common.activities import activities_of
from systems.common.animals import doing_words
from systems.common.scenery_index import SceneryIndex

ASKED = {"subject", "doing", "wants", "count", "size", "lens", "nerves"}


def assignment_row(attempt: Attempt, ride: Ride) -> dict[str, Any]:
    assignment, approach, failure = attempt.assignment, attempt.approach, attempt.failure
    bearing, height = ride.the(SunPath).place(ride.now)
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
        "sun_bearing": math.degrees(bearing) % 360,
        "sun_height": math.degrees(math.atan(height / RESTING_FOCAL)),
    } | assignment.spec.model_dump(include=ASKED)


def subject_rows(ride: Ride) -> list[dict[str, Any]]:
    with ride.world():
        things = the(SceneryIndex).rows_of(sorted(entity for entity, _ in esper.get_component(Assigned)))
        return [
            {
                "id": int(thing["entity"]),
                "east": float(thing["place"].imag),
                "north": float(thing["place"].real),
                "elevation": float(thing["ground"] + thing["lift"]),
                "height": float(thing["height"]),
                "heading": math.degrees(activity.heading) % 360,
                "doing": doing,
                "form": activity.form.name.lower(),
            }
            for thing, activity, doing in zip(things, activities_of(things), doing_words(things), strict=True)
        ]
