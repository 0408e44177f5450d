import numpy as np
import pytest
from pytest import approx
from scipy.interpolate import PchipInterpolator

from components.values.splines import monotone_spline


@pytest.mark.parametrize("count", [2, 3, 9])
def test_it_is_scipys_curve(count):
    dice = np.random.default_rng(count)
    knots, rows = dice.uniform(0.1, 2, count).cumsum(), dice.integers(-3, 4, (count, 200))
    at = np.linspace(knots[0], knots[-1], 50)
    assert monotone_spline(knots, rows, at) == approx(PchipInterpolator(knots, rows)(at))
