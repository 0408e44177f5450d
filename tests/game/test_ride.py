import copy
import random

import esper
import numpy as np
import pytest
from pytest import approx

from components.frame import Sightings
from components.movers import GhostRider, Truck
from components.ride import Bike, Eyes, Hands
from components.scenery import Crossing, Kind, Placed, Sprite, Watched
from components.values.lens import RESTING_FOCAL
from components.values.spaces import PAGE, RIGHT, UP
from game.level.entities import spawn_bike
from game.scenery import catalog
from tests.riding.players import keys
from tests.riding.staging import hold

LANE = """[truck]
lead = 60
[[segment]]
length = 250
turn = 50
encounter = "cat"
scenery = [{ kind = "cow", along = 20, across = 4 }, { kind = "tower", along = 300, across = 30 }]
[[segment]]
length = 250
encounter = "bird"
"""


def picture(ride):
    draw = ride.frame()
    return draw.things.tobytes(), np.concatenate(draw.backdrop).tobytes(), draw.roll, draw.grass


@pytest.fixture
def ride(ride_of):
    ride = ride_of(LANE)
    ride.frame()
    return ride


@pytest.fixture
def cow(ride):
    with ride.world():
        yield next(entity for entity, kind in esper.get_component(Kind) if kind.name == "cow")


@pytest.fixture
def cutout(cow):
    """A flat picture in the cow's place. It has no depth, so its place and size on the screen are exact."""
    esper.add_component(cow, catalog.cat())
    return cow


def drawn(ride, entity):
    draw = ride.frame()
    return draw.things[ride.the(Sightings).things["entity"][draw.owners] == entity]


def test_moving_a_placed_moves_the_thing(ride, cutout):
    placed = esper.component_for_entity(cutout, Placed)
    placed.across = -4
    assert drawn(ride, cutout)[..., RIGHT].mean() == approx(-4 / 20 * RESTING_FOCAL)
    placed.along = 9000
    assert not len(drawn(ride, cutout))
    placed.along = 40
    assert drawn(ride, cutout)[..., RIGHT].mean() == approx(-4 / 40 * RESTING_FOCAL)


def test_swapping_or_writing_to_a_sprite_changes_the_thing(ride, cutout):
    height = np.ptp(drawn(ride, cutout)[..., UP])
    esper.add_component(cutout, sprite := Sprite(2 * 1.4))
    assert np.ptp(drawn(ride, cutout)[..., UP]) == approx(2 * height)
    sprite.height = 1.4
    assert np.ptp(drawn(ride, cutout)[..., UP]) == approx(height)


def test_changing_a_kind_changes_the_thing(ride, cutout):
    assert drawn(ride, cutout)[..., PAGE].min() >= 0
    esper.add_component(cutout, catalog.shipped("conifer").kind)
    assert drawn(ride, cutout)[..., PAGE].max() < 0


def test_a_solid_animal_is_moved_sized_changed_and_deleted_as_any_thing_is(ride, cow):
    kind, before = esper.component_for_entity(cow, Kind), drawn(ride, cow)
    esper.component_for_entity(cow, Sprite).height *= 2
    assert np.ptp(drawn(ride, cow)[..., UP]) == approx(2 * np.ptp(before[..., UP]), rel=0.02)
    esper.component_for_entity(cow, Placed).across = -4
    moved = drawn(ride, cow)
    assert moved[..., RIGHT].max() < 0 < before[..., RIGHT].min()
    esper.add_component(cow, catalog.cat())
    assert len(drawn(ride, cow)) == 2
    esper.add_component(cow, kind)
    assert np.array_equal(drawn(ride, cow), moved)
    esper.delete_entity(cow)
    assert not len(drawn(ride, cow))


def test_a_deleted_entity_is_gone_and_a_new_one_is_there(ride, cutout):
    kind = esper.component_for_entity(cutout, Kind)
    esper.delete_entity(cutout)
    assert not len(drawn(ride, cutout))
    assert len(drawn(ride, esper.create_entity(Placed(0, 30, -3), kind, Sprite(1)))) == 2


def test_the_ride_goes_on_when_every_thing_is_deleted(ride):
    ride.seek(140)
    with ride.world():
        for entity, _ in esper.get_component(Placed):
            esper.delete_entity(entity)
    ride.ride_lap()
    assert (ride.over, len(ride.frame().things)) == (True, 0)


def test_seeking_gives_the_frame_that_riding_gave(ride, ride_of):
    ridden = {}
    while not ride.over:
        if ride.now % 37 == 0:
            ridden[ride.now] = picture(ride)
        ride.step()
    for seeker in (ride, ride_of(ride.level)):
        for step in random.Random(1).sample(list(ridden), len(ridden)):
            seeker.seek(step)
            assert picture(seeker) == ridden[step], step


def test_two_rides_do_not_disturb_each_other(ride, ride_of):
    alone, other = ride_of(ride.level), ride_of(ride.level)
    alone.seek(150)
    for _ in range(150):
        ride.step()
        other.step(Hands(steer=1, throttle=1))
    with other.world():
        for _, placed in esper.get_component(Placed):
            placed.across += 3
    assert picture(other) != picture(ride) == picture(alone)


def test_two_things_that_share_a_sprite_both_show_a_change(ride, cutout):
    sprite = esper.component_for_entity(cutout, Sprite)
    twin = esper.create_entity(Placed(0, 20, -4), esper.component_for_entity(cutout, Kind), sprite)
    heights = np.array([np.ptp(drawn(ride, each)[..., UP]) for each in (cutout, twin)])
    sprite.height *= 2
    assert [np.ptp(drawn(ride, each)[..., UP]) for each in (cutout, twin)] == approx(2 * heights)


def test_a_copy_of_a_component_belongs_to_no_entity(ride, cow):
    before, placed = picture(ride), esper.component_for_entity(cow, Placed)
    copied = copy.deepcopy(placed)
    copied.across = -4
    assert vars(copied) == {"segment": 0, "along": 20, "across": -4, "lift": 0, "turn": 0}
    assert picture(ride) == before


def test_a_cow_that_is_given_a_crossing_crosses(ride, cow):
    ride.seek(5)
    esper.add_component(cow, Crossing())
    ride.seek(60)
    assert esper.component_for_entity(cow, Placed).across == approx(-3.49)


def test_a_cow_is_looked_at_for_as_long_as_it_is_watched(ride, cow):
    esper.add_component(cow, Watched())
    ride.seek(5)
    gaze = ride.the(Eyes).gaze
    esper.remove_component(cow, Watched)
    ride.seek(10)
    assert gaze > ride.the(Eyes).gaze > 0.1


def test_the_bike_and_the_truck_are_each_one_entity_with_a_place_that_needs_no_frame(ride_of):
    ride = ride_of(LANE)
    ride.seek(50)
    with ride.world():
        for mover in (Bike, Truck):
            ((_, (state, placed)),) = esper.get_components(mover, Placed)
            assert placed.along == approx(state.distance)


def test_a_crossing_that_is_moved_happens_at_its_new_place(ride, cow):
    esper.add_component(cow, Crossing())
    ride.seek(1)
    (placed := esper.component_for_entity(cow, Placed)).along = 220
    ride.seek(60)
    assert placed.across > 0
    ride.seek(400)
    assert placed.across == approx(-3.49)


def test_an_entity_has_the_same_id_with_scenery_and_without(ride, ride_of):
    bare = ride_of(ride.level, scenery=False)
    assert bare.placements
    assert all(ride.placements[entity] is placement for entity, placement in bare.placements.items())


def test_a_second_bike_rides_and_is_rewound_beside_the_players(ride):
    with ride.world():
        rival = esper.component_for_entity(spawn_bike(ride.level.road, ride.handling), Bike)
    hold(ride, keys(brake=1), 100)
    assert rival.distance > 50 > 10 > ride.the(Bike).distance
    ride.seek(0)
    assert rival.distance == 0


def test_a_ghost_outlasts_a_rewind_to_before_it_was_set(ride):
    ride.seek(100)
    ride.set_ghost(np.array([(n, 1, 0, 0, n) for n in range(200)], float))
    for step in (100, 40, 0):
        ride.seek(step)
        with ride.world():
            assert esper.get_components(GhostRider, Placed)[0][1][1].along == step
