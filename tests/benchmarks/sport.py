"""Sport's figures: `python -m tests.benchmarks.sport WHICH`.

That is `players`, `platinum`, or `routes COUNT [FIRST_SEED]`.
"""

import sys
import tempfile
from pathlib import Path

from game.api import open_ride
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.ride import Ride
from tests.riding.line_players import ON_THE_CENTRE, ON_THE_LINE
from tests.riding.routes import autopilot_fault, random_sport_level
from tests.riding.sport_players import CAREFUL, COASTS, NEVER_BRAKES, TUNED, ride_lap


def players():
    for name in shipped_levels():
        with open_ride(name, handling="sport") as ride:
            print(name, *(f"{medal} {seconds:.1f}" for medal, seconds in ride.medals.items()), sep=", ")
            for who, player in {
                "full": NEVER_BRAKES,
                "coasts": COASTS,
                "careful": CAREFUL,
                "tuned": TUNED,
            }.items():
                ride.seek(0)
                lap = ride_lap(ride, player)
                print(
                    f"  {who:8}{lap.medal or '-':7}{lap.seconds:6.1f} s, {lap.on_road:6.1%} on the road, "
                    f"{lap.incidents:2} incidents, {lap.sideways:.1f} m/s² sideways"
                )
    return 0


def platinum():
    """The best line has to earn it on every level, and the most daring lap of the centre line must not."""
    failures = 0
    for name in shipped_levels():
        with open_ride(name, handling="sport") as ride:
            line = ride_lap(ride, ON_THE_LINE)
            for player in reversed(ON_THE_CENTRE):
                ride.seek(0)
                if (centre := ride_lap(ride, player, give_up=True, stays_on=True)).medal:
                    break
            failures += line.medal != "platinum" or centre.medal == "platinum"
            print(
                f"{name:8} platinum {ride.medals['platinum']:5.1f}, line {line.seconds:5.1f} {line.medal}, "
                f"centre {centre.seconds:5.1f} {centre.medal} at {player.centre_daring:.3f} times the sign",
                flush=True,
            )
    return 1 if failures else 0


def routes(count, first_seed=0):
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "route.toml"
        for seed in range(first_seed, first_seed + count):
            path.write_text(f"format = 2\n{random_sport_level(seed)}", encoding="utf-8")
            with Ride(load_level(path), scenery=False) as ride:
                if fault := autopilot_fault(ride):
                    failures += 1
                    print(f"seed {seed}: {fault}", flush=True)
    print(f"{count - failures:,} of {count:,} routes were finished on the road")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(
        {"players": players, "platinum": platinum, "routes": routes}[sys.argv[1]](*map(int, sys.argv[2:]))
    )
