import esper
import numpy as np

from components.animals import Doing
from components.motion import Carriage
from systems.step.carriage import FollowConduct
from tests.systems.puppets import Puppets


def carried():
    puppets = Puppets("zebra")
    return puppets, esper.component_for_entity(puppets.entities[0], Carriage)


def test_it_keeps_the_acts_that_may_still_show_and_no_others():
    puppets, carriage = carried()
    for doing, steps in (Doing.GRAZING, 100), (Doing.LYING, 5), (Doing.RARE, 5), (Doing.RUNNING, 1):
        puppets.begin(doing).step(times=steps)
    assert carriage.acts == ((Doing.GRAZING, 2), (Doing.LYING, 102), (Doing.RARE, 107), (Doing.RUNNING, 112))


def test_its_head_follows_a_gaze_that_jumps_at_its_own_pace_and_gets_there():
    puppets, carriage = carried()
    puppets.conduct.attention, puppets.conduct.gaze = 1.0, -2.0
    gazes = [puppets.step() and carriage.poise.gaze for _ in range(45)]
    assert np.abs(np.diff(gazes, prepend=0)).max() < 0.13
    assert carriage.poise == carriage.last_poise == (1.0, -2.0, 0.0)


def test_one_that_wakes_under_water_does_not_bob_up():
    puppets, _ = carried()
    esper.add_component(puppets.entities[0], carriage := Carriage())
    puppets.conduct.sunk = 0.6
    FollowConduct().process()
    assert carriage.poise.sunk == carriage.last_poise.sunk == 0.6


def test_a_bird_runs_to_take_off_and_to_land():
    puppets, carriage = carried()
    puppets.begin(Doing.FLYING)
    for puppets.conduct.rise in 0.2, 3.0, 0.5:
        puppets.step(times=10)
    assert carriage.acts[1:] == ((Doing.RUNNING, 2), (Doing.FLYING, 12), (Doing.RUNNING, 22))
