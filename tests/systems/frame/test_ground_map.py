import numpy as np
import pytest

from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.land_draw import GROUND_MAP_REACH
from components.level import Look
from components.values.casters import SHADOW_REACH
from components.world import the
from systems.frame.ground_map import MapGround
from systems.frame.land import ShowLand
from tests.systems.hills import stage_hills

DAY = Daylight(sun_height=200)


def mapped(place):
    the(Camera).place = place
    ShowLand().process()
    MapGround().process()
    return the(DrawList).hills.ground_map


def test_one_map_serves_for_a_while_and_always_holds_the_shadows_in_view():
    stage_hills(DAY)
    maps = {place: mapped(place) for place in range(400)}
    assert 3 <= len(set(maps.values())) <= 5
    assert max(abs(place - each.middle[0]) for place, each in maps.items()) < GROUND_MAP_REACH - SHADOW_REACH


def test_it_has_the_chunks_near_by_and_not_the_far_ones():
    chunks = stage_hills(DAY).chunks
    gaps, chosen = np.abs(chunks.middles - 100) - chunks.radii, set(mapped(100).chunks)
    assert set(np.flatnonzero(gaps < SHADOW_REACH)) <= chosen
    assert not chosen & set(np.flatnonzero(gaps > 2 * GROUND_MAP_REACH))


@pytest.mark.parametrize("given", [[Daylight(sun_height=-1)], [DAY, Look(shadows=False)]])
def test_there_is_none_with_no_shadows(given):
    stage_hills(*given)
    assert mapped(0) is None
