import esper
import pytest

from components.ride import Bike, Controls, Hands, Rider
from systems.step.gentle_pace import SLOWING, RideGently


@pytest.mark.parametrize(
    ("hands", "acceleration"),
    [(Hands(top_speed=0.1), -SLOWING), (Hands(), 0.01), (Hands(Rider.RECORDING, top_speed=0.1), 0.01)],
)
def test_only_an_autopilot_that_is_asked_slows_down(world, hands, acceleration):
    controls = Controls(acceleration=0.01)
    esper.create_entity(Bike(speed=1.0), controls, hands)
    RideGently().process()
    assert controls.acceleration == acceleration
