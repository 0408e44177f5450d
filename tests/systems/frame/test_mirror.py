import math

from pytest import approx

from components.air import Air
from components.frame import Camera
from components.level import Look
from components.values.cover import Lod
from components.values.terrain import Makeup
from components.values.weather import Weather
from systems.frame.cover import ShowCover
from systems.frame.mirror import MirrorWater
from tests.systems.covered import flowers, stage_cover, walls, wood
from tests.systems.hills import RIVER, SLOPE, START

BRIDGE = START + SLOPE * RIVER.distance


def mirror(*given, place=190, heading=0.0, elevation=BRIDGE, **cover):
    draw = stage_cover(Camera(place=place, heading=heading, elevation=elevation), *given, **cover)
    ShowCover().process()
    MirrorWater().process()
    return draw.mirror


def test_the_water_in_view_mirrors_woods_and_walls_but_no_fine_detail():
    shells = walls([230])
    found = mirror(layers=[shells, walls([230], seen_to=200)], plantings=[wood(), flowers()])
    assert (found.elevation, found.clarity) == approx((BRIDGE - RIVER.depth, 1), abs=1)
    layer, trees = found.cover
    assert layer.of is shells and trees.of.planting is wood() and trees.lod is Lod.FAR


def test_it_fades_as_the_water_gets_far_off():
    clarities = [getattr(mirror(place=place), "clarity", 0) for place in range(100, -300, -20)]
    assert clarities == sorted(clarities, reverse=True)
    assert clarities[0] == 1 and clarities[-1] == 0 and len(set(clarities)) > 4


def test_there_is_none_behind_the_camera_or_above_it_or_with_no_reflections():
    assert mirror(place=0, heading=math.pi) is None
    assert mirror(elevation=START) is None
    assert mirror(Look(reflections=False)) is None


def test_only_land_that_is_in_line_with_the_water_and_above_it_is_mirrored():
    draw = stage_cover(Camera(place=190, elevation=BRIDGE))
    MirrorWater().process()
    chunks, mirrored = draw.terrain.chunks, draw.mirror.chunks
    assert 0 < len(mirrored) < len(draw.chunks)
    assert (chunks.tops[mirrored] > draw.mirror.elevation).all()
    assert Makeup.WATER not in chunks.makeups[mirrored]
    assert draw.chunks[chunks.tops[draw.chunks].argmax()] not in mirrored  # it is too low, from so far off
    assert draw.chunks[(draw.gaps > 50) & (draw.gaps < 300)][0] in mirrored


def test_rain_roughens_it_away():
    assert mirror(Air(Weather(rain=0.3))).clarity == approx(mirror().clarity / 2)
    assert mirror(Air(Weather(rain=0.8))) is None
