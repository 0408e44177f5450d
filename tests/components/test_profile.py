import random

import numpy as np
import pytest
from pytest import approx

from components.values.profile import Profile
from tests.systems.staging import ring, road


def random_profile(seed):
    dice = random.Random(seed)
    lengths = [dice.choice((1, 3, 40, 900)) for _ in range(12)]
    climbs = [length * dice.choice((-0.35, 0, 0.35, dice.uniform(-0.35, 0.35))) for length in lengths]
    return Profile(road(*[(length,) for length in lengths]).route, 700, climbs), lengths, climbs


@pytest.mark.parametrize("seed", range(8))
def test_it_passes_close_to_each_segments_end_height_with_no_kink(seed):
    profile, lengths, climbs = random_profile(seed)
    ends = np.cumsum((0.0, *lengths))
    assert profile.heights(ends) == approx(700 + np.cumsum((0, *climbs)), abs=0.5)
    for end in ends:
        assert profile.at(end - 0.005)[1] == approx(profile.at(end + 0.005)[1], abs=0.005)


@pytest.mark.parametrize("seed", range(3))
def test_one_place_agrees_with_many_and_the_slope_with_the_heights(seed):
    profile, lengths, _ = random_profile(seed)
    paths = np.linspace(-5, sum(lengths) + 5, 200)
    heights, slopes = np.array([profile.at(path) for path in paths]).T
    assert heights == approx(profile.heights(paths))
    assert slopes == approx((profile.heights(paths + 0.01) - profile.heights(paths - 0.01)) / 0.02, abs=1e-4)


def test_a_flat_between_two_climbs_stays_flat_and_a_crest_is_the_highest_point():
    profile = Profile(road((100,), (100,), (100,), (100,)).route, 0, (20, 0, 30, -10))
    assert profile.heights(np.linspace(103, 197, 50)) == approx(20)
    assert profile.heights(np.linspace(0, 400, 801)).max() == approx(50, abs=0.02)


def test_a_loop_that_does_not_quite_close_has_no_step_at_its_line():
    profile = Profile(ring().route, 5, (12, -11.6))
    assert profile.at(399.999) == approx(profile.at(0.001), abs=1e-3)
    assert profile.at(3 * 400 + 70) == approx(profile.at(70))
    assert profile.at(200)[0] == approx(5 + 11.8, abs=0.02)  # half of what it misses by is gone
