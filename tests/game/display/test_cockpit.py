"""The cockpit's shader does what its Placings say, on real OpenGL."""

import numpy as np
import pytest
import shapely

from components.frame import DrawList
from components.values.bike_art import Placing
from components.values.color import Color
from game.display.start import offscreen
from game.scenery.fixtures.cockpit import COWL, POD, cockpit
from game.scenery.fixtures.outlines import fill

BAR = fill(shapely.box(0, -5, 40, 5), "#FFFFFF")
GLASS = fill(shapely.box(-300, -5, -200, 5), "#FFFFFF", 0.5)
RED, GREEN, WHITE = (1, 0, 0), (0, 1, 0), (1, 1, 1)


@pytest.fixture(scope="module")
def shown():
    """Gives the colour, on blue, at any pixels from the middle."""

    def shown(*placings):
        draw = DrawList(Color.of("#0000FF"), [BAR[:0]], cockpit=[Placing(GLASS, 0, 1, WHITE), *placings])
        image = np.asarray(screen.picture(draw))[::-1] / 255
        return lambda right, up: image[150 + up, 300 + right]

    with offscreen(600, 300) as screen:
        yield shown


def test_one_part_is_moved_turned_and_tinted_in_two_ways_at_once(shown):
    at = shown(Placing(BAR, 50, 1, RED), Placing(BAR, -50, 2j, GREEN))
    assert [tuple(at(*place)) for place in ((85, 0), (-50, 75), (-50, -20))] == [RED, GREEN, (0, 0, 1)]


def test_a_part_may_come_later_in_the_list_than_it_did_before(shown):
    shown(Placing(BAR, 0, 1, RED))
    at = shown(Placing(BAR.copy(), 100j, 1, RED), Placing(BAR, -100j, 1, GREEN))
    assert [tuple(at(20, up)) for up in (100, -100)] == [RED, GREEN]


def test_the_first_part_is_seen_through(shown):
    assert shown(Placing(BAR, 0, 1, RED))(-250, 0) == pytest.approx((0.5, 0.5, 1), abs=0.01)


@pytest.mark.parametrize("steer", [-0.1, 0, 0.1])
def test_no_gap_shows_where_a_shape_was_cut_away_under_another(shown, steer):
    art, turn, no_blue = cockpit(), np.exp(1j * steer), (1, 1, 0)
    parts = art.fairing, art.speedometers[0].face, art.rev_counter.face, art.rims, art.tank
    bars = Placing(art.bars, (1 - turn) * art.pivot - 80j, turn, no_blue)
    at = shown(*(Placing(part, -80j, 1, no_blue) for part in parts), bars)
    right, up = np.mgrid[-280:280, -60:160]
    is_solid = shapely.contains_xy((COWL | POD).buffer(-2), right, up)
    assert at(right[is_solid], up[is_solid] - 80)[:, 2].max() == 0
