from components.frame import Camera, View
from components.free_camera import FreeCamera, Viewpoint
from components.world import create_resources, the
from systems.frame.free_camera import FlyCamera


def looking(viewpoint):
    create_resources(FreeCamera(viewpoint), Camera(heading=1.0, roll=0.2))
    FlyCamera().process()
    return the(Camera)


def test_with_no_viewpoint_it_changes_nothing(world):
    assert looking(None) == Camera(heading=1.0, roll=0.2)


def test_looking_down_from_a_viewpoint_raises_the_horizon(world):
    camera = looking(Viewpoint(30 + 4j, 100, 20, 0.5, slope=-0.25, zoom=2))
    assert (camera.place, camera.elevation, camera.height) == (30 + 4j, 100, 20)
    assert (camera.heading, camera.roll, camera.focal) == (0.5, 0, 2 * the(View).resting_focal)
    assert camera.horizon == camera.focal / 4
    assert camera.half_height > 300 + camera.horizon
