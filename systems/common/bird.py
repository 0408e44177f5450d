"""The bird's flight, frame by frame."""

from components.scenery import BirdPose, Flight
from components.values.numbers import clamp, ease

CLIMB = 5.0  # metres above the straight line, half way
TURNS_AWAY, DIVES = 4, 32


def bird_pose(frame: int) -> BirdPose:
    wings_up = frame % 4 < 2
    if not 0 <= frame < Flight.FRAMES:
        return BirdPose.PERCHED
    if frame < TURNS_AWAY:
        return BirdPose.SIDE_UP if wings_up else BirdPose.SIDE_DOWN
    if frame < DIVES:
        return BirdPose.BACK_UP if wings_up else BirdPose.BACK_DOWN
    return BirdPose.DIVE


def bird_place(frame: float, flight: Flight) -> tuple[float, float, float]:
    share = clamp(frame / (Flight.FRAMES - 1))
    if share == 1:
        return flight.end  # exactly, so that it ties with its tree and is painted over it
    along, across, lift = (a + (b - a) * ease(share) for a, b in zip(flight.start, flight.end, strict=True))
    return along, across, lift + 4 * CLIMB * share * (1 - share)
