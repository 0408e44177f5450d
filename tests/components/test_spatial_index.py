import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from components.values.spatial_index import SpatialIndex


@given(st.integers(0, 300), st.integers(0, 99))
def test_nothing_in_reach_is_missed(count, seed):
    dice = np.random.default_rng(seed)
    places, reaches = dice.uniform(-3000, 3000, 2 * count).view(complex), dice.uniform(0, 2000, count)
    index = SpatialIndex(places, reaches)
    assert set(np.flatnonzero(np.abs(places) <= reaches)) <= set(index.near(0j))
    assert set(np.flatnonzero(np.abs(places) <= 500)) <= set(index.near(0j, 500))
