from typing import get_args

import pytest
import shapely

from components.ride import Handling
from components.values.terrain import Material
from game.cover.plants.census import first_past
from game.cover.plants.herbs import HERBS
from game.cover.plants.shapes import normals_of
from game.land.plan import Area
from game.level.schema.areas import PlantName
from tests.game.cover.plants.conftest import outline

ROAD = "[[segment]]\nlength = 200\n"


def test_every_name_in_the_format_is_a_herb():
    assert set(get_args(PlantName)) == set(HERBS)


@pytest.mark.parametrize("name", HERBS)
def test_a_herb_has_few_triangles_and_far_fewer_from_afar(name):
    near, far = (len(HERBS[name].model(is_near).corners) for is_near in (True, False))
    assert 2 * far <= near <= 60


def test_a_lily_pad_faces_the_sky():
    assert normals_of(HERBS["lily"].model(False).corners)[:, 2] == pytest.approx(1)


@pytest.mark.parametrize(
    ("cover", "name", "grows"),
    [("water", "lily", True), ("grass", "lily", False), ("grass", "fern", True), ("water", "fern", False)],
)
def test_lilies_float_and_ferns_keep_to_the_land_by_the_road(cover, name, grows, plants_of):
    level, plants = plants_of(ROAD + outline(cover, 8, 20, 300, 180, f'plants = "{name}"'))
    assert (len(plants.places) > 50) == grows
    heights, _, materials = level.land.terrain.surface(plants.places, 100)
    assert ((materials == Material.WATER) == (name == "lily")).all()
    assert plants.elevations == pytest.approx(heights)
    assert ((plants.places.imag > 8) & (plants.places.imag < HERBS[name].within + 2.1)).all()


def test_they_change_no_ride(level_3):
    bare, grown = (level_3(ROAD + outline("wood", 8, 20, 60, 180, more)) for more in ("", 'plants = "reeds"'))
    assert bare.ride_key(Handling.SPORT) == grown.ride_key(Handling.SPORT)
    assert len(grown.land.cover.plantings) == len(bare.land.cover.plantings) + 1


def test_they_count_toward_a_levels_plants(level_3):
    road, lake = level_3(ROAD).road, shapely.box(0, -100, 200, 100)
    counts = [first_past(1000, [Area(lake, "water", plants=plants)], road) for plants in ((), ("lily",))]
    assert counts == [None, 0]
