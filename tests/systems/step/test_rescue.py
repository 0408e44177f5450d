import pytest

from components.ride import Bike, Clock, Controls, Footing, Hands, Incidents, Penalty, Rider
from components.world import the
from systems.step.rescue import RescueBikes
from tests.systems.staging import stage

DUE = Incidents(free_at=100)


@pytest.mark.parametrize(
    ("given", "put_back"),
    [
        ([Footing(hazard_step=100)], True),
        ([Footing(hazard_step=99)], False),
        ([DUE, Bike(speed=0)], True),
        ([DUE, Bike(speed=0.01), Penalty(incident_step=97)], True),
        ([DUE, Bike(speed=0.1), Penalty(incident_step=70)], False),
        ([Incidents(free_at=101), Bike(speed=0)], False),
        ([DUE, Bike(speed=0), Footing(hazard_step=100), Hands(Rider.RECORDING)], False),
    ],
)
def test_a_bike_is_put_back_from_a_hazard_or_when_still_pinned_unless_it_is_a_recording(given, put_back):
    stage(Clock(100), *given)
    RescueBikes().process()
    assert the(Controls).put_back == put_back
