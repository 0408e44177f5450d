import cmath

import numpy as np
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from components.values.footprint import footprint_of
from game.scenery import catalog
from systems.common.walls import wall_hits

NAVE, TOWER = shapely.box(-6, -4, 6, 4), shapely.box(-10, -2, -6, 2)


@settings(max_examples=300)
@given(st.floats(-14, 10), st.floats(-8, 8), st.floats(0, 6.3))
def test_a_bike_meets_a_church_where_its_plan_says(ahead, right, course):
    bike, plan = complex(ahead, right), NAVE.union(TOWER)
    assume(plan.boundary.distance(shapely.Point(ahead, right)) > 0.05)
    stock = catalog.shipped("church")
    walls = footprint_of(stock.kind.poses[0]).placed(-bike * cmath.rect(1, -course), -course, 24, 0, False)
    hits = wall_hits(walls)
    hits, far = hits[hits >= 0], bike + cmath.rect(50, course)
    way = shapely.LineString([(ahead, right), (far.real, far.imag)])
    if plan.contains(shapely.Point(ahead, right)) or way.distance(plan) > 0.03:
        assert not len(hits)
    elif way.intersects(plan):
        assert hits.min() <= way.intersection(plan).distance(shapely.Point(ahead, right))
        assert np.isclose(way.interpolate(hits.min()).distance(plan), 0.02, atol=0.005)
