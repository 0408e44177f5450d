"""The draft's level, standing still: a Ride that is only ever drawn, with each thing where it is written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import esper
import numpy as np
import shapely

from components.animals import Angled
from components.draw_list import DrawList
from components.free_camera import FreeCamera, Viewpoint
from components.scenery import Placed, Sprite
from components.values.spaces import Floats, Points
from components.values.sun import SunPath
from game.editor.addresses import Address, address_of, handle_of
from game.land.outlines import corners_of
from game.level.build import ponds
from game.level.build.entries import Expander, entries_on
from game.level.entities import parts_of
from game.level.level import Level
from game.level.parse.contents import ParsedLevel
from game.level.placement import Placement, places_of
from game.level.schema.entries import POND
from game.ride import Ride, Show

NOON = SunPath(start_hour_angle=0.3, turn_per_step=0.0, declination=0.2)
SKETCH_OPACITY = 0.7


def _ponds(parsed: ParsedLevel, level: Level) -> Iterator[Placement]:
    """A level keeps only their outlines."""
    middles, expander = set(level.ponds.corners[:, 0].round(3).tolist()), Expander(parsed)
    for number in range(len(level.road.route.segments) if middles else 0):
        for written in entries_on(parsed, number):
            if written.entry.kind == POND or written.entry.set:
                found = [each for each in expander.things(written, number) if each.kind is ponds.POND.kind]
                places = places_of(found, level.road.route).round(3).tolist()
                yield from (pond for pond, place in zip(found, places, strict=True) if place in middles)


def _held_at(sun: SunPath, step: int | None) -> SunPath:
    return NOON if step is None else replace(sun, start_hour_angle=sun.hour_angle(step))


class EditorWorld:
    def __init__(self, parsed: ParsedLevel, level: Level, step: int | None) -> None:
        """It has the light of that step, or with None that of noon."""
        sun = _held_at(level.sun, step)
        self.parsed, self.level, self.step = parsed, level, step
        self.ride = Ride(replace(level, sun=sun))
        self.entities = list(self.ride.placements)
        self.things = [*self.ride.placements.values(), *_ponds(parsed, level)]
        """Those of the entities, in the same order, and then the ponds."""
        self.places = places_of(self.things, level.road.route)
        self._sketches: list[int] = []

    def close(self) -> None:
        self.ride.close()

    @cached_property
    def groups(self) -> dict[Address, list[int]]:
        """The numbers of the things that each entry moves."""
        groups = defaultdict(list)
        for number, thing in enumerate(self.things):
            groups[address_of(handle_of(thing))].append(number)
        return dict(groups)

    @cached_property
    def radii(self) -> Floats:
        """Metres of ground that each thing covers."""
        shares = [thing.kind.poses[0].radius if thing.kind.poses else 0.5 for thing in self.things]
        return np.array([share * thing.height for share, thing in zip(shares, self.things, strict=True)])

    @cached_property
    def floors(self) -> Points:
        """(triangle, 3): the ground that the buildings with outlines stand on."""
        outlines = np.array([each.outline for each in self.level.standing_buildings], object)
        return corners_of(shapely.constrained_delaunay_triangles(outlines)).reshape(-1, 4)[:, :3]

    def pond_at(self, place: complex) -> int | None:
        first = len(self.entities)
        (inside,) = (np.abs(self.places[first:] - place) < 0.9 * self.radii[first:]).nonzero()
        return first + int(inside[self.radii[first + inside].argmin()]) if len(inside) else None

    def heights(self, places: Points) -> Floats:
        """Of the ground."""
        level = self.level
        if not level.land.is_hilly:
            return np.full(places.shape, level.road.elevation)
        heights = level.land.terrain.surface(places.ravel(), 1e6).heights.reshape(places.shape)
        return np.where(heights < 1e5, heights, level.road.elevation)

    def shift(self, numbers: Sequence[int], shifts: Points) -> None:
        """Show those things so far along and across from their places. Nothing is loaded again."""
        with self.ride.world():
            for number, shift in zip(numbers, shifts.tolist(), strict=True):
                if number < len(self.entities):
                    placed, thing = (
                        esper.component_for_entity(self.entities[number], Placed),
                        self.things[number],
                    )
                    placed.along, placed.across = thing.along + shift.real, thing.across + shift.imag

    def light(self, sun: SunPath, step: int) -> None:
        """By another sun than the level's. Nothing is loaded again."""
        with self.ride.world():
            esper.add_component(esper.get_component(SunPath)[0][0], _held_at(sun, step))

    def sketch(self, things: Sequence[Placement], opacity: float = SKETCH_OPACITY) -> None:
        """Show these, faintly, in place of the last that were sketched."""
        things = [thing for thing in things if thing.kind.poses]
        with self.ride.world():
            while len(self._sketches) > len(things):
                esper.delete_entity(self._sketches.pop(), immediate=True)
            self._sketches += [esper.create_entity() for _ in things[len(self._sketches) :]]
            for entity, thing in zip(self._sketches, things, strict=True):
                if esper.has_component(entity, Angled):
                    esper.remove_component(entity, Angled)
                for part in parts_of(thing):
                    esper.add_component(entity, part)
                esper.component_for_entity(entity, Sprite).opacity = opacity

    def frame(self, viewpoint: Viewpoint, width: int, height: int, show: Show | None = None) -> DrawList:
        self.ride.the(FreeCamera).viewpoint = viewpoint
        return self.ride.frame(width, height, show=show)
