from pytest import approx

from components.photographer import IN_SADDLE, RIDING, Photographer, Stance
from components.ride import Controls
from systems.common.riders import of_player
from systems.step.photographers import MovePhotographers
from tests.systems.staging import ride_to, stage


def hold(stance, steps=1):
    of_player(Controls).stance = stance
    for _ in range(steps):
        MovePhotographers().process()
    return of_player(Photographer)


def test_crouching_takes_a_moment_and_leaves_the_engine_running():
    stage()
    upright, crouched = IN_SADDLE
    assert crouched < hold(Stance(crouches=True), 5).eye_height < upright
    assert hold(Stance(crouches=True), 6).eye_height == approx(crouched)
    assert not of_player(Photographer).is_engine_cut
    assert hold(RIDING, 11).eye_height == approx(upright)


def test_one_gets_off_only_once_the_bike_has_stopped():
    stage()
    bike = ride_to(50, speed=0.1)
    person = hold(Stance(dismounts=True))
    assert (person.is_engine_cut, person.place) == (True, None)
    bike.speed = 0.0
    assert hold(Stance(dismounts=True)).place == bike.place


def test_one_walks_from_the_bike_and_is_back_on_it_at_once():
    stage()
    bike = ride_to(50)
    person = hold(Stance(dismounts=True, walk=0.05j), 11)
    assert (person.place, person.stride) == approx((bike.place + 0.5j, 0.05j))
    hold(RIDING)
    assert (person.place, person.stride, person.is_engine_cut) == (None, 0, False)
