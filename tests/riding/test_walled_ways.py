import cmath
import math

import esper
import numpy as np
import pytest
from pytest import approx

from components.ride import Bike, Footing, Handling, Hands, Hazard, Incidents, Scrape
from components.scenery import Chevron
from components.values.ways import WALL_GAP
from game.tools.reports import trace_row
from systems.common.bike import put_at, settle
from systems.common.scenery_index import SceneryIndex


def road_with(way, more=""):
    plain = "[[segment]]\nlength = 150\n"
    return f'{plain}[[segment]]\nlength = 300\nway = "{way}"\n{more}\n{plain}'


def set_down(ride, distance, across, degrees):
    """On the ground, and not on the road."""
    bike, road = ride.the(Bike), ride.level.road
    put_at(bike, road, distance, across)
    bike.yaw = math.radians(degrees)
    settle(bike, road)
    ride.the(Footing).elevation = float(
        ride.level.land.terrain.surface(np.array([bike.place]), 1e5).heights[0]
    )
    return bike


@pytest.mark.parametrize("handling", Handling)
@pytest.mark.parametrize(("way", "steer"), [("tunnel", 1), ("bridge", -1)])
def test_a_rider_who_steers_into_the_wall_meets_it_on_the_roads_level(level_3, ride_of, way, steer, handling):
    ride = ride_of(level_3(road_with(way)), handling=handling)
    bike, footing = ride.the(Bike), ride.the(Footing)
    while bike.distance < 170:
        ride.step()
    while not ride.the(Incidents).count and ride.the(Scrape).step < 0:
        ride.step(Hands(steer, throttle=0.5))
    assert steer * bike.across == approx(2 + WALL_GAP - 0.38, abs=0.06)
    assert (footing.elevation, footing.hazard, trace_row(ride)["way"]) == (0, None, way)


@pytest.mark.parametrize(("way", "side"), [("tunnel", 1), ("bridge", -1)])
def test_it_rides_across_the_hill_above_or_the_valley_below(level_3, ride_of, way, side):
    ride = ride_of(level_3(road_with(way)))
    bike, footing = set_down(ride, 300, 6, -90), ride.the(Footing)
    while bike.across > -6 and not ride.the(Incidents).count:
        ride.step(Hands(throttle=1))
        assert side * footing.elevation > 3
        assert (bike.on_road, trace_row(ride)["way"]) == (False, "open")
    assert bike.across < -6
    ride.step(Hands(put_back=True))
    assert (bike.on_route, footing.elevation) == (True, 0)


@pytest.mark.parametrize("way", ["tunnel", "bridge"])
def test_what_is_strewn_is_clear_of_the_walls_and_what_is_placed_is_on_the_road(level_3, ride_of, way):
    sets = 'sets.posts.scenery = [{ kind = "lamppost", across = 2.6, every = 20 }]\n'
    entries = '{ kind = "bush", across = 1, both_sides = true, scatter = { count = 200, spread = 8 } }'
    level = level_3(
        sets
        + road_with(
            way, f'use = "posts"\nscenery = [{entries}, {{ kind = "sign", along = 150, across = 2.6 }}]'
        )
    )
    ride = ride_of(level)
    with ride.world():
        things = ride.the(SceneryIndex).everything()
    grounds = dict(zip(things["entity"].tolist(), things["ground"].tolist(), strict=True))
    middle = {entity: thing for entity, thing in ride.placements.items() if 80 < thing.along < 220}
    *bushes, sign = middle
    assert {middle[each].kind.name for each in bushes} == {"bush"}
    assert min(abs(middle[each].across) for each in bushes) > 2 + WALL_GAP + 1
    assert min(abs(grounds[each]) for each in bushes) > 2.5 and abs(grounds[sign]) < 0.2


@pytest.mark.parametrize("way", ["tunnel", "bridge"])
def test_a_bend_between_walls_has_no_rail_no_chevron_and_no_cat(level_3, ride_of, way):
    def extras(way):
        level = level_3(road_with(way, 'turn = 90\nradius = 30\nencounter = "cat"'))
        with ride_of(level).world():
            boards = len(esper.get_component(Chevron))
        own = {thing.kind.name for thing in level.placements if thing.segment == 1}
        return own, bool(boards), [each.message for each in level.warnings]

    assert extras("open") == ({"rail", "cat"}, True, [])
    assert extras(way) == (
        set(),
        False,
        [f"the cat never plays: it would have to go through the wall of a {way}"],
    )


WOOD = '[[segment]]\nlength = 400\nbeside = {{ cover = "wood", spacing = 4, near = {near}, far = 200 }}\n'


@pytest.mark.parametrize(("near", "hazard"), [(2, None), (30, Hazard.THICKET)])
def test_a_near_wood_is_crashed_into_and_a_far_one_puts_the_rider_back(level_3, ride_of, near, hazard):
    ride = ride_of(level_3(WOOD.format(near=near)))
    bike, solids = set_down(ride, 100, 0, 90), ride.level.land.solids
    trunk = solids.starts[np.abs(solids.starts - 100).argmin()]
    bike.yaw = cmath.phase(trunk - 100)
    while not ride.the(Incidents).count:
        was = bike.place
        ride.step(Hands(throttle=1))
    assert abs(was - trunk) < 1.3
    assert (ride.the(Footing).hazard, bike.on_road) == (hazard, bool(hazard))
