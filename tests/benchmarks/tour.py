"""python -m tests.benchmarks.tour whole [FOLDER FOR THE PICTURES] | careless"""

import sys
from pathlib import Path

from game.api import tour_events
from tests.riding.photographers import DAWDLER, TEARAWAY
from tests.riding.tourists import visit

ABOUT_THE_LIGHT = "ford", "deer", "ibex", "moose"
ABOUT_QUIET = "zebras", "ford", "gazelles", "jaguar"


def whole(folder=None):
    """One try at each event, as the stars won so far open it."""
    left, stars, seconds = tour_events(), 0, 0
    most = 3 * len(left)
    while event := next((each for each in left if each["stars"] <= stars), None):
        left.remove(event)
        result = visit(event["id"])
        stars, seconds = stars + result.stars, seconds + result.seconds
        print(f"{event['id']:11}{result.stars} stars in {result.seconds:3.0f} s: {result.remark}", flush=True)
        if folder and result.picture:
            result.picture.save(Path(folder) / f"{event['id']}.png")
    print(f"{stars} of {most} stars, in {seconds / 60:.0f} minutes of play")
    return int(stars < most)


def careless():
    faults = 0
    for manner, names, cause in (DAWDLER, ABOUT_THE_LIGHT, "light"), (TEARAWAY, ABOUT_QUIET, "bolted"):
        for name in names:
            result = visit(name, manner)
            faults += result.cause != cause
            print(f"{name:11}{result.stars} stars: {result.remark}", flush=True)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit({"whole": whole, "careless": careless}[sys.argv[1]](*sys.argv[2:]))
