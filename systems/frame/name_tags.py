"""Hang a name over each of the nearest racers, and over a friend's ghost.

Reads Bike, BikeArt, BikePose, Camera, Followed, GhostRider, Player, Racer, Rival, Sightings and View;
writes DrawList.
"""

import cmath
from collections.abc import Iterator

import esper

from components.draw_list import DrawList
from components.frame import Camera, Sightings, View
from components.movers import GhostRider
from components.race import PLAYER_NAME, Racer, Rival
from components.shown_bike import BikeArt, BikePose
from components.values.lens import HEIGHT
from components.values.numbers import clamp
from components.values.spaces import FORWARD, RGBA, RIGHT, UP, ScreenTriangles
from components.world import the
from systems.common.riders import followed

HEAD, ABOVE = (0.0, 1.45, 0.1), 0.25  # metres
NEAREST, REACH, FADES_OVER = 2.5, 40.0, 10.0  # metres off, as they look with no zoom
SIZE, MOST = 11, 3  # the type's height in pixels, and how many names show at once
ROOM = 4.2 + 1.6j  # across and up from one name to the next, at least, in heights of the type


def first_name(entity: int) -> str:
    rival = esper.try_component(entity, Rival)
    return rival.name.split()[0] if rival else PLAYER_NAME


def over(right: float, up: float, depth: float, camera: Camera) -> tuple[float, complex]:
    """Its depth, and its pixel."""
    pixel = complex(right, up + ABOVE) * camera.focal / max(depth, NEAREST)
    return depth, (pixel + 1j * camera.horizon) * cmath.rect(1, camera.roll)


def over_head(pose: BikePose, camera: Camera) -> tuple[float, complex]:
    head = (HEAD @ pose.axes + pose.origin).tolist()
    return over(head[RIGHT], head[UP], head[FORWARD], camera)


def over_ghosts(camera: Camera) -> Iterator[tuple[float, complex]]:
    sightings = the(Sightings)
    for entity, _ in esper.get_component(GhostRider):
        for row in (sightings.things["entity"] == entity).nonzero()[0]:
            ghost, foot = sightings.things[row], complex(sightings.feet[row])
            yield over(foot.imag, float(ghost["ground"] + ghost["height"]) - camera.eye[2], foot.real, camera)


def tag(name: str, size: int, pixel: complex, opacity: float) -> ScreenTriangles:
    view, plate = the(View), the(BikeArt).name_plate(name, size).copy()
    plate[..., RIGHT] += round(pixel.real) + view.width % 2 / 2
    plate[..., UP] += round(pixel.imag) + view.height % 2 / 2
    plate[..., RGBA] *= opacity
    return ScreenTriangles(plate)


class TagRacers(esper.Processor):
    def process(self) -> None:
        view, camera = the(View), the(Camera)
        if not view.names:
            return
        heads = [
            (*over_head(pose, camera), first_name(entity))
            for entity, (_, pose) in esper.get_components(Racer, BikePose)
            if pose.is_seen and not pose.rider and entity != followed()
        ]
        if view.ghost_name:
            heads += [(*each, view.ghost_name) for each in over_ghosts(camera)]
        size, shown = max(round(SIZE * min(view.width, view.height) / HEIGHT), 8), list[complex]()
        for depth, pixel, name in sorted(heads, key=lambda each: each[0]):
            opacity = clamp((REACH - depth * view.resting_focal / camera.focal) / FADES_OVER)
            gaps = ((pixel - other) / size for other in shown)
            has_room = all(abs(gap.real) > ROOM.real or abs(gap.imag) > ROOM.imag for gap in gaps)
            if depth > NEAREST and opacity and has_room and len(shown) < MOST:
                shown.append(pixel)
                the(DrawList).overlay.append(tag(name, size, pixel, opacity))
