from components.race import Racer, Tactics
from components.ride import Clock, Hands, Incidents
from components.world import the
from systems.common.grooves import RIGHT
from systems.common.riders import seat
from systems.step.tactics import ChooseTactics
from tests.systems.racing import add_rival, part, race, stage_race
from tests.systems.staging import road, thing
from tests.systems.traffic import add_car, busy


def is_unscathed(rival):
    return not part(rival, Incidents).count and part(rival, Racer).touched_at < 0


def test_a_quicker_rider_passes_without_touching():
    stage_race()
    slow, quick = add_rival(120, speed=20, throttle=0.3), add_rival(100, speed=20)
    behind, ahead = race(200, slow, quick)
    assert ahead[-1].distance > behind[-1].distance + 20
    assert is_unscathed(quick)


def test_with_no_room_they_follow():
    seat(player := stage_race(road((3000,), width=2), at=140, speed=15), Hands(throttle=0.06))
    leader, follower = race(200, player, rival := add_rival(100, speed=25))
    assert 3 < leader[-1].distance - follower[-1].distance < 8
    assert is_unscathed(rival)


def test_only_the_bold_cover_the_inside():
    def groove(boldness):
        stage_race(road((300, 40, 90), (200,), width=7), at=92, across=-2.5, speed=35)
        rival = add_rival(100, -2.5, speed=35, boldness=boldness, pace=0.7)
        the(Clock).step = 600
        ChooseTactics().process()
        return part(rival, Tactics).groove

    assert groove(1.0) == RIGHT != groove(0.2)


def test_they_wait_for_what_is_coming_and_then_pass_a_car():
    stage_race(busy(road((3000,), width=4)))
    (car, _), (oncoming, _) = add_car(125), add_car(235, -1)
    rival = add_rival(110, 1.05, speed=21)
    for _ in range(260):
        ((bike,),) = race(1, rival)
        assert bike.across > 0.3 or oncoming.path < bike.distance
    assert bike.distance > car.path + 10
    assert is_unscathed(rival)


def test_they_steer_round_a_thing_without_stopping():
    stage_race()
    thing(260, 0, height=15)
    (bikes,) = race(160, rival := add_rival(100, speed=30))
    assert bikes[-1].distance > 280
    assert min(bike.speed for bike in bikes) > 0.9
    assert is_unscathed(rival)


def test_they_take_to_the_verge_round_a_road_that_is_shut():
    stage_race(road((3000,), width=4))
    thing(150, 0, height=22)
    (bikes,) = race(480, rival := add_rival(100, speed=15))
    assert bikes[-1].distance > 160
    assert bikes[-1].on_road
    assert is_unscathed(rival)


def test_after_a_wait_they_go_round_a_jam_on_a_single_track():
    stage_race(busy(road((3000,), width=3)))
    for path in 120, 128:
        add_car(path, speed=0.0)[0].cruise = 0.0
    part(rival := add_rival(114), Tactics).stood = 400
    (bikes,) = race(330, rival)
    assert bikes[45].distance < 115 < 135 < bikes[-1].distance
    assert is_unscathed(rival)
