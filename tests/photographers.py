"""Two scripted photographers. `shoot(ride, yaw, pitch, zoom)` gives a photograph's score."""

import math

from components.animals import Doing
from game.photo.merits import A_MOMENT, MOMENTS

ORDINARY = {str(doing) for doing in Doing if MOMENTS[doing] < A_MOMENT}
PICTURE = 600 / 685  # its height, over the focal length with no zoom
FILLS = 0.55


def animals_near(ride, within):
    seen = [(math.hypot(row["right"], row["forward"]), row) for row in ride.sightings() if row.get("doing")]
    return [row for gap, row in sorted(seen, key=lambda each: each[0]) if gap < within]


def centred(ride, animal):
    """The yaw, pitch and zoom that fill the middle of the picture with it."""
    gap, person = math.hypot(animal["right"], animal["forward"]), ride.photographer
    rise = animal["elevation"] + animal["lift"] + animal["height"] / 2 - person["elevation"]
    return (
        math.degrees(math.atan2(animal["right"], animal["forward"])),
        math.degrees(math.atan(rise / gap)) - person["pitch"],
        min(max(FILLS * PICTURE * gap / animal["height"], 1), 12),
    )


def snapshot(ride, shoot):
    """Of whatever is nearest, if anything is near."""
    return [shoot(ride, *centred(ride, animal)) for animal in animals_near(ride, 50)[:1]]


def vigil(ride, shoot, seconds, crouch=True):
    """Keep still with the engine cut, and take whatever is worth it. Gives the scores."""
    scores = []
    for step in range(30 * seconds):
        ride.drive(brake=1, engine=False, crouch=crouch)
        if step % 45 == 44:
            busy = [animal for animal in animals_near(ride, 50) if animal["doing"] not in ORDINARY]
            scores += [shoot(ride, *centred(ride, animal)) for animal in busy[:2]]
    return scores
