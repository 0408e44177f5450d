"""Point the camera, and note all that judging its picture will need, so that the ride can go on meanwhile."""

from copy import copy
from dataclasses import dataclass, replace
from typing import NamedTuple

import esper
import numpy as np

from components.animals import Doing
from components.camera_mode import CameraMode
from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera, Sightings, View
from components.level import Land
from components.scenery import Kind
from components.skeletons import Skeletons
from components.values.body import BodyForm
from components.values.spaces import FORWARD, RIGHT, Floats
from components.viewfinder import SPECK, Aim, Viewfinder
from components.world import the
from game.photo.light import Light, light_on
from game.ride import Ride, Timings
from systems.common.activities import form_of, species_of
from systems.common.animals import doing_of, doing_word

MOST_SITTERS = 24  # and one of each further kind; the rest of a big herd could not change the score
LENGTH = 1.5  # heights from its foot, beyond which no part of an animal reaches


class Sitter(NamedTuple):
    """An animal that may be in the picture."""

    row: int
    """Of Sightings."""
    kind: str
    doing: Doing
    doing_word: str
    height: float
    distance: float
    """Metres ahead."""
    haze: float
    light: Light
    facing: complex
    """Where its face is turned: `toward the camera + right * 1j`."""
    eyes: Floats | None
    """Metres RIGHT, UP and FORWARD of the camera. A picture's are not known."""
    entity: int = 0
    form: BodyForm = BodyForm.FEMALE


@dataclass(frozen=True)
class Exposure:
    """It holds nothing that a later step or frame changes."""

    draw: DrawList
    camera: Camera
    size: tuple[int, int]
    land: Land
    sitters: tuple[Sitter, ...]
    """The largest first."""
    can_zoom_in: bool = True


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


def _face(entity: int, row: int, doing: Doing, draw: DrawList) -> tuple[complex, Floats | None]:
    """A Sitter's `facing` and `eyes`."""
    sightings, skeletons = the(Sightings), the(Skeletons)
    number, instances = skeletons.number_of(entity), draw.bodies.rows[draw.bodies.owners == row]
    if number is None or not len(instances):
        return 1 if doing is Doing.LOOKING else 1j if sightings.things["mirrored"][row] else -1j, None
    foot, ahead = complex(sightings.feet[row]), skeletons.facing(number)
    way = complex(ahead[FORWARD], ahead[RIGHT]) * abs(foot) / foot
    return -way.conjugate(), skeletons.eyes(number) + np.array((foot.imag, instances["rise"][0], foot.real))


def _sitter(entity: int, row: int, draw: DrawList) -> Sitter:
    sightings, doing = the(Sightings), doing_of(entity) or Doing.STANDING
    foot, (facing, eyes) = complex(sightings.feet[row]), _face(entity, row, doing, draw)
    return Sitter(
        row,
        esper.component_for_entity(entity, Kind).name,
        doing,
        doing_word(entity) or str(doing),
        float(sightings.things["height"][row]),
        foot.real,
        float(sightings.haze[row]),
        light_on(
            foot, float(sightings.sunshine[row]), the(Daylight), None if eyes is None else draw.bodies.light
        ),
        facing,
        eyes,
        entity,
        form_of(entity),
    )


def _sitters(draw: DrawList) -> tuple[Sitter, ...]:
    view, sightings, sitters = the(View), the(Sightings), list[Sitter]()
    across = np.abs(sightings.feet.imag) * the(Camera).focal / sightings.depths
    is_framed = across < view.width / 2 + LENGTH * sightings.pixels
    (rows,) = (is_framed & (LENGTH * sightings.pixels >= SPECK * view.height)).nonzero()
    for row in rows[np.argsort(-sightings.pixels[rows])].tolist():
        entity = int(sightings.things["entity"][row])
        if not (esper.entity_exists(entity) and species_of(entity)):
            continue
        kind = esper.component_for_entity(entity, Kind).name
        is_wanted = entity == the(Viewfinder).focus.entity or all(each.kind != kind for each in sitters)
        if is_wanted or len(sitters) < MOST_SITTERS:
            sitters.append(_sitter(entity, row, draw))
    return tuple(sitters)


def expose(ride: Ride, draw: DrawList, can_zoom_in: bool = True) -> Exposure:
    """Of the frame that the ride drew last."""
    with ride.world():
        size = the(View).width, the(View).height
        return Exposure(copy(draw), copy(the(Camera)), size, the(Land), _sitters(draw), can_zoom_in)
