"""The cameras' names. They are apart from `frame.py` so that the command line can list them cheaply."""

from enum import StrEnum


class CameraMode(StrEnum):
    BARE = "bare"
    SADDLE = "saddle"
    CHASE = "chase"
    TRACKSIDE = "trackside"
