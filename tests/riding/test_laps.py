import cmath

import esper
import pytest

from components.frame import Camera
from components.ride import Bike, Penalty, Timing
from components.scenery import Crossing, Placed
from components.values.numbers import wrapped
from tests.riding.players import keys
from tests.riding.routes import figure_of_eight, level_text
from tests.riding.staging import began, hold, ride_until, stand

LOOPS = {
    "closed by a curve": level_text([(60, 180, 30)] * 2, loop=True),
    "closed by a corner": level_text([(30, 90)] * 4, loop=True),
    "a little short": level_text(figure_of_eight(40, slack=-0.45), loop=True),
    "a little long": level_text(figure_of_eight(40, slack=0.45), loop=True),
    "a little twisted": level_text([(20, 180, 10), (20, 179.1, 10)], loop=True),
}
CAT_CIRCUIT = """loop = true
[[segment]]
length = 220
turn = 180
radius = 130
encounter = "cat"
[[segment]]
length = 220
turn = 180
radius = 130
"""


def cat_across(ride):
    ride.frame()
    with ride.world():
        return esper.get_components(Crossing, Placed)[0][1][1].across


@pytest.mark.parametrize("name", LOOPS)
def test_the_camera_glides_over_the_line(ride_of, name):
    ride = ride_of(LOOPS[name])
    ride.seek(ride.ride_lap() - 15)
    camera, bike = ride.the(Camera), ride.the(Bike)
    ride.frame()
    for _ in range(40):
        ride.step()
        for blend in (0.5, 1.0):
            place, heading = camera.place, camera.heading
            ride.frame(blend=blend)
            assert abs(camera.place - place) == pytest.approx(bike.speed / 2, abs=0.01)
            assert abs(wrapped(camera.heading - heading)) < 0.03
    assert ride.the(Timing).laps == 1


@pytest.mark.parametrize("slack", [-0.45, 0.45])
def test_a_player_can_crawl_over_the_line_of_a_loop_that_does_not_quite_close(ride_of, slack):
    ride = ride_of(level_text(figure_of_eight(40, slack), loop=True))
    length = ride.level.road.route.length
    bike = stand(ride, length - 2)
    while bike.distance < length + 2:
        place = bike.place
        ride.step(keys(throttle=bike.speed < 0.05))
        assert bike.on_road
        assert bike.place - place == pytest.approx(cmath.rect(bike.speed, bike.heading), abs=1e-3)
    assert (ride.the(Timing).laps, ride.the(Penalty).incident) == (1, None)


def test_each_lap_is_timed_from_the_last(ride_of):
    ride = ride_of(LOOPS["closed by a curve"])
    timing, first = ride.the(Timing), ride.ride_lap()
    assert timing.last_lap.splits[-1] == first
    ride_until(ride, None, lambda: timing.laps == 2)
    assert timing.last_lap.splits[-1] == ride.now - first
    assert not ride.over


def test_seeking_back_undoes_the_finish(ride_of):
    ride = ride_of(level_text([(100,)]))
    ride_until(ride, keys(throttle=1), lambda: ride.over)
    finish = ride.now
    ride.seek(finish - 1)
    assert (ride.over, ride.the(Timing).last_lap) == (False, None)
    ride.seek(finish - 50)
    hold(ride, keys(brake=1), 100)
    assert not ride.over


def test_seeking_back_undoes_an_encounter_and_riding_on_plays_it_again(ride_of):
    ride = ride_of('[[segment]]\nlength = 600\nencounter = "cat"')
    ride.seek(300)
    assert cat_across(ride) == pytest.approx(-3.49)
    ride.seek(20)
    assert (cat_across(ride), began(ride)) == (5, [])
    ride_until(ride, keys(throttle=1), lambda: began(ride))
    hold(ride, keys(), 15)
    assert cat_across(ride) == pytest.approx(0.425)


def test_seeking_back_undoes_a_crash(ride_of):
    ride = ride_of(level_text([(100, 90), (100,)]))
    ride_until(ride, keys(throttle=1), lambda: ride.the(Penalty).incident)
    ride.seek(ride.now - 5)
    assert ride.the(Penalty) == Penalty()


def test_the_cat_crosses_on_every_lap(ride_of):
    ride = ride_of(CAT_CIRCUIT)
    bike, length = ride.the(Bike), ride.level.road.route.length
    for distance, across in ((130, -3.49), (length, 5), (length + 130, -3.49)):
        ride_until(ride, None, lambda distance=distance: bike.distance > distance)
        assert cat_across(ride) == pytest.approx(across)
