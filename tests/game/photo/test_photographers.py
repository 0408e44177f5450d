import math
from statistics import mean

from components.viewfinder import Aim
from game.api import open_ride
from game.photo.exposure import expose, frame_through
from game.photo.scores import judge
from tests.photographers import snapshot, vigil

PARK = """format = 3
sun = {{ time = "{time}", date = "03-21", latitude = 0, pace = 0 }}
[[segment]]
length = 200
scenery = [
  {{ kind = "ostrich", along = 18, across = 10, roam = 4, herd = {{ count = 3, step = [4, 2] }} }},
  {{ kind = "zebra", along = 50, across = -12, roam = 5, herd = {{ count = 3, step = [4, 2] }} }},
  {{ kind = "elephant", along = 90, across = 16 }},
  {{ kind = "lion", along = 130, across = -14 }},
]
"""


def shoot(scripted, yaw, pitch, zoom):
    ride, aim = scripted._ride, Aim(math.radians(yaw), math.radians(pitch), zoom)
    return judge(expose(ride, frame_through(ride, aim, 960, 600))).score


def park(folder, time):
    (folder / "park.toml").write_text(PARK.format(time=time), encoding="utf-8")
    return open_ride(folder / "park.toml")


def test_centring_and_zooming_on_whatever_is_near_averages_under_60(tmp_path):
    scores = []
    with park(tmp_path, "10:00") as ride:
        for _ in range(12):
            for step in range(120):
                ride.drive(throttle=ride.row["speed"] < 4, brake=step > 90)
            scores += snapshot(ride, shoot)
    assert len(scores) == 12
    assert 35 < mean(scores) < 60


def test_waiting_for_the_moment_in_good_light_passes_90(tmp_path):
    with park(tmp_path, "06:12") as ride:
        assert max(vigil(ride, shoot, seconds=30)) > 90
