"""What rain adds to a frame and its step: `python -m tests.benchmarks.weather [LEVEL...]`.

Dry and wet take turns at the same places. The time is the processor's, on all its threads.
"""

import sys
import time
from statistics import median

from components.camera_mode import CameraMode
from components.frame import View
from game.carry_over import start_at
from game.display.start import offscreen
from game.level.loading import load_level
from game.level.weather_choices import WeatherChoice
from game.ride import Ride

PLACES, FRAMES, RUN_UP = 8, 9, 120
BUDGET = 0.2


def milliseconds(level, distance, camera, screen):
    with Ride(level) as ride:
        ride.the(View).camera = camera
        start_at(ride, distance, 1)
        ride.seek(RUN_UP)
        times = []
        for _ in range(FRAMES):
            began = time.process_time()
            ride.step()
            screen.paint(ride.frame(*screen.size))
            times.append(1000 * (time.process_time() - began))
    return median(times)


def main(names):
    worst = 0
    for name in names:
        level = load_level(name)
        levels = [level.in_weather(each) for each in (WeatherChoice.CLEAR, WeatherChoice.RAIN)]
        distances = [level.road.route.length * number / PLACES for number in range(PLACES)]
        for camera, samples in (CameraMode.BARE, 0), (CameraMode.SADDLE, 0), (CameraMode.CHASE, 4):
            with offscreen(960, 600, samples) as screen:
                pairs = [[milliseconds(each, at, camera, screen) for each in levels] for at in distances]
            more = median(wet / dry for dry, wet in pairs) - 1
            worst = max(worst, more)
            dry = median(dry for dry, _ in pairs)
            print(
                f"{name}, {camera}, {samples} samples: {dry:.1f} ms dry, and {more:+.0%} in rain", flush=True
            )
    return int(worst > BUDGET)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["safari", "pass", "coast"]))
