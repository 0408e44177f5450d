from dataclasses import replace

import numpy as np
from pytest import approx

from components.frame import Moment
from components.level import Look
from components.world import the
from systems.frame.breeze import BendInBreeze
from tests.systems.staging import BOARD, gather, stage, thing

TREE = replace(BOARD, sway=0.02)


def tilts_over(steps):
    """A row for each step, and a column for each thing."""
    rows = []
    for the(Moment).step in steps:
        nearby = gather()
        BendInBreeze().process()
        rows.append(nearby.things["tilt"])
    return np.array(rows)


def test_near_trees_sway_smoothly_and_out_of_step_and_nothing_else_does():
    stage()
    for along, kind in ((20, TREE), (23, TREE), (20, BOARD), (300, TREE)):
        thing(along, kind=kind)
    tree, neighbour, board, far = tilts_over(range(600)).T
    assert -0.02 <= tree.min() < -0.015 < 0.015 < tree.max() <= 0.02
    assert np.abs(np.diff(tree)).max() < 0.002
    assert np.abs(tree - neighbour).max() > 0.02
    assert not board.any()
    assert not far.any()


def test_it_sways_about_its_own_tilt_and_the_same_after_a_seek():
    stage()
    thing(20, kind=TREE, tilt=0.5)
    first, later, again = tilts_over((7, 30, 7))[:, 0]
    assert first == again != later
    assert first == approx(0.5, abs=0.02)


def test_a_level_can_turn_it_off():
    stage(Look(sway=False))
    thing(20, kind=TREE)
    assert not tilts_over(range(9)).any()
