import esper

from components.ride import Clock
from systems.step.clock import TickClock


def test_each_run_counts_one_step():
    esper.create_entity(clock := Clock(step=41))
    TickClock().process()
    assert clock.step == 42
