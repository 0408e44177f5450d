from components.daylight import Daylight
from components.draw_list import DrawList
from components.frame import Camera
from components.values.color import Color
from components.values.spaces import FLAT_COLUMNS, RGBA, UP
from components.values.terrain import AT_LANDS_END
from components.world import the
from systems.frame.sky import PaintSky
from tests.systems.hills import stage_hills
from tests.systems.staging import area, stage

TOP, LOW = Color(0, 0, 255), Color(255, 0, 0)


def test_the_sky_fades_from_the_horizon_up_and_covers_the_rolled_screen():
    stage(
        Daylight(darkness=1, sky_top=TOP, sky_horizon=LOW), Camera(roll=0.3, half_width=600, half_height=450)
    )
    PaintSky().process()
    draw = the(DrawList)
    (sky,) = draw.sky
    assert area(sky) == 1200 * 450
    colors = {(corner[UP], tuple(corner[RGBA])) for corner in sky.reshape(-1, FLAT_COLUMNS)}
    assert colors == {(0, LOW.paint()), (240, TOP.paint()), (450, TOP.paint())}
    assert (draw.grass.hex, draw.roll) == ("#254822", 0.3)


def test_it_clears_the_last_overlay_and_on_hills_hazes_the_far_plain():
    terrain = stage_hills(Daylight(sky_top=TOP, sky_horizon=LOW))
    draw = the(DrawList)
    draw.overlay.append(None)
    PaintSky().process()
    assert (draw.overlay, draw.haze) == ([], the(Daylight).haze)
    assert draw.grass == terrain.plain.mix(draw.haze, AT_LANDS_END)
