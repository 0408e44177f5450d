import pytest

from components.photographer import RIDING, Stance
from components.ride import Autopilot, Controls, Hands
from systems.common.riders import of_player
from systems.step.stance import PARKING, ParkBikes, TakeStance
from tests.systems.staging import ride_to, stage

CROUCHED, COASTING, LEAVING = Stance(crouches=True), Stance(cuts_engine=True), Stance(dismounts=True)


@pytest.mark.parametrize(
    ("stance", "throttle", "brake", "horn"),
    [(RIDING, 1, 0, True), (CROUCHED, 1, 0, True), (COASTING, 0, 0, True), (LEAVING, 0, 1, False)],
)
def test_hands_lose_the_throttle_with_the_engine_and_brake_to_get_off(stance, throttle, brake, horn):
    stage(Hands(throttle=1.0, horn=True, stance=stance))
    TakeStance().process()
    hands = of_player(Hands)
    assert (of_player(Controls).stance, hands.throttle, hands.brake, hands.horn) == (
        stance,
        throttle,
        brake,
        horn,
    )


@pytest.mark.parametrize(("stance", "top_speed"), [(CROUCHED, 0.5), (COASTING, 0), (LEAVING, 0)])
def test_the_autopilot_stops_without_its_engine(stance, top_speed):
    stage(Autopilot(top_speed=0.5, stance=stance))
    TakeStance().process()
    assert (of_player(Controls).stance, of_player(Autopilot).top_speed) == (stance, top_speed)


def parked(rider, stance, speed):
    stage(rider())
    ride_to(50, speed=speed)
    controls = of_player(Controls)
    controls.stance, controls.acceleration, controls.lean = stance, 0.002, 0.3
    ParkBikes().process()
    return controls.acceleration, controls.lean


def test_a_bike_that_is_being_left_slows_and_then_does_not_turn():
    assert parked(Hands, LEAVING, 0.2) == parked(Autopilot, COASTING, 0.2) == (-PARKING, 0.3)
    assert parked(Hands, LEAVING, 0.0) == (-PARKING, 0.0)


def test_a_rider_may_coast_down_a_slope():
    assert parked(Hands, COASTING, 0.2) == parked(Autopilot, CROUCHED, 0.2) == (0.002, 0.3)
