"""What `trace` and `sightings` say about a ride, as rows for JSON."""

import math
from collections.abc import Iterator
from typing import Any

import esper
import numpy as np

from components.frame import Camera
from components.movers import Truck
from components.ride import Bike, Controls, Eyes, Footing, Incidents, Timing
from components.scenery import Kind, Placed, Sprite
from components.traffic import Vehicle
from components.values.numbers import METRES_A_SECOND_SQUARED, STEPS_PER_SECOND, wrapped
from components.values.spaces import MapPoints
from components.values.sun import SunPath
from components.world import the
from game.level.parse.document import Source
from game.ride import Ride
from systems.common.activities import activities_of
from systems.common.animals import doing_words
from systems.common.bike import grip_under, half_width_at, way_of, weather_at
from systems.common.lamps import needs_headlights
from systems.common.riders import of_player
from systems.common.scenery_index import SceneryIndex
from systems.frame.daylight import daylight_at
from systems.frame.sighting import Fate, fates

Row = dict[str, Any]


def trace_row(ride: Ride) -> Row:
    level = ride.level
    route, daylight = level.road.route, daylight_at(ride.now, ride.the(SunPath), level.palette)
    with ride.world():
        bike, eyes, footing = of_player(Bike), of_player(Eyes), of_player(Footing)
        segment, along = route.segment_at(route.legs[bike.leg], bike.along)
        weather = weather_at(bike, level.road)
        trucks = [
            {
                "distance": truck.distance,
                "headlights": needs_headlights(route.path_at(truck.distance), level.road, daylight),
                "braking": truck.braking,
            }
            for _, truck in esper.get_component(Truck)
        ]
        return {
            "step": ride.now,
            "segment": segment,
            "along": along,
            "across": bike.across,
            "distance": bike.distance,
            "east": bike.place.imag,
            "north": bike.place.real,
            "elevation": footing.elevation,
            "slope": 100 * footing.slope + 0.0,  # never -0.0
            "heading": math.degrees(wrapped(bike.heading)),
            "speed": bike.speed * STEPS_PER_SECOND,
            "lean": math.degrees(bike.lean),
            "gaze": math.degrees(eyes.gaze),
            "look_depth": eyes.attention,
            "manual": of_player(Controls).manual,
            "on_road": bike.on_road,
            "way": way_of(bike, level.road).name.lower(),
            "width": 2 * half_width_at(bike, route),
            "grip": grip_under(bike, level.road) / METRES_A_SECOND_SQUARED,
            "rain": weather.rain,
            "snow": weather.snow,
            "fog": weather.fog if weather.murk else None,
            "wetness": weather.wetness,
            "finished": of_player(Timing).finished,
            "incidents": of_player(Incidents).count,
            "darkness": daylight.darkness,
            "sky_top": daylight.sky_top.hex,
            "sky_horizon": daylight.sky_horizon.hex,
            "truck": trucks[0] if trucks else None,
        }


def trace(ride: Ride, every: int = 1, last_step: int | None = None) -> Iterator[Row]:
    """Step 0, every so many steps, and the last: that of the first lap, unless another is given."""
    timing = ride.the(Timing)
    while True:
        is_last = timing.finished if last_step is None else ride.now >= last_step or ride.over
        if is_last or timing.finished or ride.now % every == 0:
            yield trace_row(ride)
        if is_last:
            return
        ride.seek(ride.now + 1)


def survey(ride: Ride) -> list[Row]:
    """Every thing in the level, and whether this step's frame, at the original's size, culls it."""
    ride.frame()
    with ride.world():
        things, camera = the(SceneryIndex).everything(), the(Camera)
        pooled = [entity for entity, vehicle in esper.get_component(Vehicle) if not vehicle.direction]
        things = things[(things["sighted"] > 0) & ~np.isin(things["entity"], pooled)]
        things = things[things["entity"].argsort()]
        feet = camera.sees(MapPoints(things["place"]))
        outcomes = fates(things, feet, np.abs(feet), camera.focal)
        places: dict[Source, str] = {}
        doings = doing_words(things)
        rows = []
        columns = things["entity"], things["place"], things["ground"].astype(float).round(3), feet, outcomes
        for entity, place, ground, foot, outcome in zip(
            *(column.tolist() for column in columns), strict=True
        ):
            placed, placement = esper.component_for_entity(entity, Placed), ride.placements.get(entity)
            if placement and placement.source not in places:
                places[placement.source] = str(placement.source)
            rows.append(
                {
                    "id": entity,
                    "kind": esper.component_for_entity(entity, Kind).name,
                    "segment": placed.segment,
                    "along": placed.along,
                    "across": placed.across,
                    "lift": placed.lift,
                    "east": place.imag,
                    "north": place.real,
                    "elevation": ground,
                    "right": foot.imag,
                    "forward": foot.real,
                    "height": esper.component_for_entity(entity, Sprite).height,
                    "source": places[placement.source] if placement else None,
                    "fate": Fate(outcome).name.lower(),
                }
            )
        animals = [number for number, doing in enumerate(doings) if doing]
        for number, activity in zip(animals, activities_of(things[animals]), strict=True):
            heading = round(math.degrees(activity.heading), 3) % 360
            rows[number] |= {"doing": doings[number], "heading": heading, "form": activity.form.name.lower()}
        return rows
