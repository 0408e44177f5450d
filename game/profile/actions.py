"""What a player can ask for, and the keys that ask for it unless the settings say otherwise."""

import string
from enum import Enum


class Action(Enum):
    """Each has its line in the list of keys. Its name, in small letters, is its name in the settings."""

    # Z and Q are where W and A would be on a French keyboard.
    THROTTLE = "Throttle, or watch the rider ahead", "up w z pad-up"
    BRAKE = "Brake, or watch the rider behind", "down s pad-down"
    LEFT = "Steer left, or step back in time", "left a q pad-left"
    RIGHT = "Steer right, or step on in time", "right d pad-right"
    HANDLEBARS = "Take the handlebars, or hand them back", "enter pad-a"
    PUT_BACK = "Put the bike back on the road", "b pad-y"
    HORN = "Horn", "t pad-leftstick"
    REWIND = "Rewind, while held", "backspace pad-leftshoulder"
    PAUSE = "Pause", "space pad-start"
    NEXT_SEGMENT = "Jump to the next segment", "j"
    RESTART = "Restart", "r pad-x"
    NEXT_LEVEL = "Next level, at the finish", "n"
    CAMERA = "Change the camera", "c pad-rightshoulder"
    BRAKING_LINE = "Show or hide the braking line", "l"
    GHOST = "Race another ghost", "g"
    VIEWFINDER = "Photo safari: raise or lower the camera", "v pad-b"
    ZOOM_IN = "Photo safari: zoom in", "equal pageup"
    ZOOM_OUT = "Photo safari: zoom out", "minus pagedown"
    ENGINE = "Photo safari: cut the engine, or start it", "i 1"
    CROUCH = "Photo safari: crouch, or stand up", "x 2 pad-rightstick"
    STEP_OFF = "Photo safari: step off the bike, or get back on", "k 3"
    MENU = "Levels and best times", "m pad-back"
    MUTE = "Sound off or on", "o f8"
    FULL_SCREEN = "Full screen", "f f11"
    SCREENSHOT = "Screenshot", "p f12"
    HUD = "Hide or show the dials", "u f2"
    EDIT = "Edit the level here", "e"
    OVERLAY = "Author's overlay", "f3"
    FRAME_TIMES = "Frame time by system", "f4"
    HELP = "These keys", "h f1"
    QUIT = "Go back, or quit", "escape"

    def __init__(self, about: str, keys: str) -> None:
        self.about, self.default_keys = about, tuple(keys.split())

    @property
    def label(self) -> str:
        return "Dials" if self is Action.HUD else self.name.replace("_", " ").capitalize()


def is_pad(key: str) -> bool:
    return key.startswith("pad-")


_NAMED = """up down left right space enter backspace tab escape shift ctrl alt insert delete home end pageup
pagedown comma period slash semicolon apostrophe minus equal bracketleft bracketright backslash grave"""
_PAD = "a b x y start back leftshoulder rightshoulder leftstick rightstick up down left right"
KEY_NAMES = frozenset(
    (
        *string.ascii_lowercase,
        *string.digits,
        *_NAMED.split(),
        *(f"f{number}" for number in range(1, 13)),
        *(f"num_{digit}" for digit in string.digits),
        *(f"pad-{button}" for button in _PAD.split()),
    )
)
