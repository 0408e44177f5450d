"""Fill the current esper world from a Level."""

import esper

from components import frame, ride
from components.index import SceneryIndex
from components.level import Cue, Programme
from components.scenery import Crossing, Flight, Haunting, Placed, Sprite, Watched
from game.heap import in_bulk
from game.level.level import Level
from game.level.spot import Spot
from game.scenery import catalog
from game.scenery.fixtures.chevron import CHEVRON


def _spawn_things(level: Level, spots: list[Spot]) -> dict[int, Spot]:
    things, encounters, watched = {}, [], []
    create, starts = esper.create_entity, level.road.route.starts
    for spot in spots:
        kind, _, segment, along, across, height, lift, turn, mirrored, color, length, pose, behaviours = spot
        placed, sprite = (
            Placed(segment, along, across, lift, turn),
            Sprite(height, pose, mirrored, color, length),
        )
        things[entity := create(placed, kind, sprite, *behaviours)] = spot
        for behaviour in behaviours:
            cue = Cue(starts[segment] + along, entity, segment, along)
            if isinstance(behaviour, Crossing | Flight):
                encounters.append(cue)
            elif isinstance(behaviour, Watched):
                watched.append(cue)
    create(Programme(tuple(sorted(encounters)), tuple(sorted(watched))))
    return things


def spawn(level: Level, scenery: bool = True) -> dict[int, Spot]:
    """Returns what each thing was made from. Without `scenery`, only the things that act are made."""
    index = SceneryIndex(level.road.route)
    esper.create_entity(level.road, level.sun, level.skyline, level.palette, level.look, level.ponds, index)

    bike = ride.Bike()
    bike.settle(level.road)
    esper.create_entity(bike, ride.Controls(), ride.Hands(), ride.Eyes(), ride.Trouble(), ride.LastStep())
    esper.create_entity(ride.Clock(), ride.Timing(), ride.Encounters())
    if level.chase:
        esper.create_entity(ride.Truck(level.chase.lead), level.chase)

    esper.create_entity(frame.View(), frame.Moment(), frame.Camera(), frame.Daylight(), frame.Ghost())
    esper.create_entity(frame.Posed(), frame.Signage(CHEVRON), frame.Nearby(), frame.Sightings())
    esper.create_entity(frame.Ground(), frame.Renderings(), frame.DrawList(library=index.library))
    with in_bulk():
        return _spawn_things(level, [spot for spot in level.spots if scenery or spot.behaviours])


def spawn_ghost() -> None:
    esper.create_entity(Placed(0, 0, 0), catalog.ghost(), Sprite(catalog.RIDER_HEIGHT, opacity=0), Haunting())
