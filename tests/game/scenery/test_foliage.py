import numpy as np
import pytest
import shapely

from components.values import mesh
from game.scenery.foliage import Clump
from game.scenery.shapes import Paint, convex, oval, polygon

TALL, FLAT = Clump(0, 60, 6, 36, lobes=19), Clump(0, 80, 55, 10, lobes=21, belly=0.35)


def pieces(triangles):
    return shapely.polygons(triangles[..., [mesh.X, mesh.Y]].astype(float))


@pytest.mark.parametrize("clump", [TALL, FLAT])
@pytest.mark.parametrize("steps", [1, 2, 5])
def test_a_clump_fills_its_outline_once_and_leaves_its_notches_open(clump, steps):
    outline = shapely.Polygon([(point.real, point.imag) for point in clump.outline(steps)])
    triangles = pieces(clump.leafy(steps))
    assert shapely.area(triangles).sum() == pytest.approx(outline.area, rel=1e-4)
    assert shapely.union_all(triangles).symmetric_difference(outline).area < 1e-4 * outline.area


def test_a_convex_shape_is_the_same_as_its_fan_with_far_shorter_edges():
    points = oval(0, 0, 10, 40, 48)
    fanned, cut = pieces(polygon(points, Paint())), pieces(convex(points, Paint()))
    assert np.isclose(shapely.area(cut).sum(), shapely.area(fanned).sum())
    assert shapely.length(cut).sum() < shapely.length(fanned).sum() / 2
