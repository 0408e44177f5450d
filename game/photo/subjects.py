"""Point the camera, and find the animals that show in its picture."""

from dataclasses import dataclass, replace

import esper

from components.animals import Doing
from components.camera_mode import CameraMode
from components.draw_list import DrawList
from components.frame import Sightings, View
from components.level import Land
from components.scenery import Kind
from components.viewfinder import Aim, Viewfinder
from game.photo.coverage import Sampler
from game.ride import Ride, Timings
from systems.common.activities import species_of
from systems.common.animals import doing_of, doing_word

MOST_SUBJECTS = 16  # of the largest that show; the rest of a big herd could not change the score
GLIMPSE = 0.03  # the share of an animal that has to show for it to be in the picture at all


@dataclass(frozen=True)
class Subject:
    kind: str
    doing: Doing
    doing_word: str
    size: float
    """Its share of the picture's height, or of its width if that is more."""
    place: complex
    """Of its middle, `right + up * 1j`, where the picture's edges are at -1 and 1."""
    framed: float = 1.0
    clear: float = 1.0
    faces_right: bool = False


def frame_through(
    ride: Ride, aim: Aim, width: int, height: int, blend: float = 1.0, timings: Timings | None = None
) -> DrawList:
    """The picture through the raised camera, with no bike, dials or effects. The View is left as it was."""
    view, viewfinder = ride.the(View), ride.the(Viewfinder)
    before = replace(view)
    viewfinder.aim, view.camera, view.effects, view.braking_line = aim, CameraMode.BARE, False, False
    try:
        return ride.frame(width, height, blend, timings)
    finally:
        viewfinder.aim = None
        view.camera, view.effects, view.braking_line = before.camera, before.effects, before.braking_line


def subjects_in(ride: Ride, draw: DrawList) -> list[Subject]:
    """In the frame that the ride drew last, largest first."""
    view, sightings = ride.the(View), ride.the(Sightings)
    sampler, subjects = Sampler(draw, view.width, view.height, ride.the(Land).cover_index), list[Subject]()
    with ride.world():
        for row in sorted(sampler.rows_in_picture(), key=lambda row: -sightings.pixels[row]):
            entity = int(sightings.things["entity"][row])
            if not (esper.entity_exists(entity) and species_of(entity)):
                continue
            kind = esper.component_for_entity(entity, Kind).name
            if len(subjects) >= MOST_SUBJECTS and any(each.kind == kind for each in subjects):
                continue
            seen = sampler.coverage(row)
            if seen and seen.clear >= GLIMPSE:
                subjects.append(
                    Subject(
                        kind,
                        doing_of(entity) or Doing.STANDING,
                        doing_word(entity) or str(Doing.STANDING),
                        max(seen.width / view.width, seen.height / view.height),
                        complex(2 * seen.middle.real / view.width, 2 * seen.middle.imag / view.height),
                        seen.framed,
                        seen.clear,
                        bool(sightings.things["mirrored"][row]),
                    )
                )
    return subjects
