import numpy as np
from pytest import approx

from components.movers import GhostRider
from components.ride import Clock, Timing
from components.world import the
from systems.step.ghosts import MoveGhosts
from tests.systems.staging import actor, parts, ring, stage


def ridden(trail, step, *given):
    stage(Clock(step), *given)
    ghost = actor(GhostRider(None if trail is None else np.array(trail, float)), 0)
    MoveGhosts().process()
    return parts(ghost)


def test_it_rides_its_trail_leans_with_it_and_waits_at_its_end():
    placed, sprite = ridden([(20, 0, 0, 0, 20), (22, 1, 0.1, 0.2, 22)], 9)
    assert (placed.along, placed.across, placed.turn, the(GhostRider).distance) == approx((22, 1, 0.1, 22))
    assert (sprite.tilt, sprite.opacity) == (0.2, 1)


def test_it_starts_again_with_each_lap():
    placed, _ = ridden([(n, 0, 0, 0, n) for n in range(50)], 110, ring(), Timing(lap_start=100))
    assert placed.along == 10


def test_it_is_unseen_with_no_trail():
    assert ridden(None, 0)[1].opacity == 0
