"""Fill the current esper world from a Level."""

import esper

from components import frame, ride
from components.index import SceneryIndex
from components.level import Cue, Programme
from components.scenery import Crossing, Flight, Haunting, Placed, Sprite, Watched
from game.level.level import Level
from game.level.placement import Placement
from game.scenery import catalog
from game.scenery.fixtures.chevron import CHEVRON
from game.support.heap import in_bulk


def _spawn_things(level: Level, placements: list[Placement]) -> dict[int, Placement]:
    things, encounters, watched = {}, [], []
    create, starts = esper.create_entity, level.road.route.starts
    for placement in placements:
        kind, _, segment, along, across, height, lift, turn, mirrored, color, length, pose, behaviours = (
            placement
        )
        placed, sprite = (
            Placed(segment, along, across, lift, turn),
            Sprite(height, pose, mirrored, color, length),
        )
        things[entity := create(placed, kind, sprite, *behaviours)] = placement
        for behaviour in behaviours:
            cue = Cue(starts[segment] + along, entity, segment, along)
            if isinstance(behaviour, Crossing | Flight):
                encounters.append(cue)
            elif isinstance(behaviour, Watched):
                watched.append(cue)
    create(Programme(tuple(sorted(encounters)), tuple(sorted(watched))))
    return things


def spawn(level: Level, scenery: bool = True) -> dict[int, Placement]:
    """Returns what each thing was made from. Without `scenery`, only the things that act are made."""
    index = SceneryIndex(level.road.route)
    esper.create_entity(level.road, level.sun, level.skyline, level.palette, level.look, level.ponds, index)

    bike = ride.Bike()
    bike.settle(level.road)
    esper.create_entity(bike, ride.Controls(), ride.Hands(), ride.Eyes(), ride.Penalty(), ride.LastStep())
    esper.create_entity(ride.Clock(), ride.Timing(), ride.Encounters())
    if level.chase:
        esper.create_entity(ride.Truck(level.chase.lead), level.chase)

    esper.create_entity(frame.View(), frame.Moment(), frame.Camera(), frame.Daylight(), frame.Ghost())
    esper.create_entity(frame.Posed(), frame.Signage(CHEVRON), frame.Nearby(), frame.Sightings())
    esper.create_entity(frame.Ground(), frame.Renderings(), frame.DrawList(mesh_table=index.mesh_table))
    with in_bulk():
        return _spawn_things(
            level, [placement for placement in level.placements if scenery or placement.behaviours]
        )


def spawn_ghost() -> None:
    esper.create_entity(Placed(0, 0, 0), catalog.ghost(), Sprite(catalog.RIDER_HEIGHT, opacity=0), Haunting())
