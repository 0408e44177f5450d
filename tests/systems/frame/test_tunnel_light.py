from dataclasses import replace

import esper
from pytest import approx

from components.daylight import Daylight
from components.frame import Camera
from components.level import Land, Palette, Skyline
from components.values.ways import Way
from game.land.builder import build_terrain
from game.land.plan import LandPlan
from systems.common.scenery_index import SceneryIndex
from systems.frame.tunnel_light import BETWEEN_LAMPS, LightTunnels
from tests.systems.staging import road, sight, stage, thing


def test_only_what_is_inside_has_the_light_of_the_lamps():
    tunnel = replace(road((200,), (200,), (100,)), segment_ways=(Way.OPEN, Way.TUNNEL, Way.OPEN))
    terrain = build_terrain(tunnel, LandPlan(), Palette(), Skyline())
    stage(tunnel, land := Land(lambda: terrain), Camera(place=150), Daylight(lamplight=(0.5, 0.4, 0.3)))
    esper.add_component(
        esper.get_component(SceneryIndex)[0][0], SceneryIndex(tunnel.route, tunnel.profile, land)
    )
    thing(190, 1), thing(217.5, 1), thing(300, 1), thing(300, 20), thing(300, 0)
    sightings = sight()
    sightings.things["ground"][4] = 15
    LightTunnels().process()
    dark = 0.5 * BETWEEN_LAMPS
    assert sightings.light[:, 0] == approx((1, (1 + dark) / 2, dark, 1, 1))
