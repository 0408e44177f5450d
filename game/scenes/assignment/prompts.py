"""How the coach's prompt looks: the very keys, buttons or mouse move, and a few words."""

from collections.abc import Iterator
from functools import cache

from game.profile.actions import Action
from game.scenes.assignment.coach import Gesture, Prompt
from game.scenes.safari.controls import SafariControls
from game.scenes.safari.switches import key_of
from game.shell.app import App
from game.shell.wording import key_for
from game.ui import icons
from game.ui.containers import END, Anchor, Row
from game.ui.labels import Label, Symbol
from game.ui.theme import CARD, DIM, NIGHT, WHITE
from game.ui.widget import Widget

CAP = 34
FOOT, OVER_DIALS = 98, 168  # under a picture that is being made; and clear of the speedometer
ON_MOUSE = {
    **dict.fromkeys((Gesture.LEFT_CLICK, Gesture.HOLD), '<path d="M50 10Q26 10 26 36V46H50Z"/>'),
    Gesture.RIGHT_CLICK: '<path d="M50 10Q74 10 74 36V46H50Z"/>',
    Gesture.WHEEL: '<rect x="42" y="16" width="16" height="28" rx="8"/>'
    '<path d="M80 26 89 10 98 26ZM80 36 89 52 98 36Z"/>',
    Gesture.MOVE: '<path d="M0 50 17 36V64ZM100 50 83 36V64Z"/>',
}
GESTURE_WORDS = {
    Gesture.LEFT_CLICK: "Click",
    Gesture.RIGHT_CLICK: "Right click",
    Gesture.HOLD: "Hold this",
    Gesture.WHEEL: "Wheel",
    Gesture.MOVE: "Move",
}
ON_PAD = {  # what a pad does these with, whatever is bound
    Action.THROTTLE: "RT",
    Action.BRAKE: "LT",
    Action.ZOOM_IN: "RT",
    Action.ZOOM_OUT: "LT",
    Action.LEFT: "Stick",
    Action.RIGHT: "Stick",
}
ARROWS = {"Up": 0, "Right": 90, "Down": 180, "Left": -90}


@cache
def _mouse(gesture: Gesture) -> str:
    return icons.drawing(
        f'<g fill="#FFC84A">{ON_MOUSE[gesture]}</g><g fill="none" stroke="#FFF" stroke-width="6">'
        '<rect x="26" y="10" width="48" height="80" rx="24"/><path d="M26 46H74"/></g>'
    )


def key_name(app: App, action: Action, is_camera_up: bool = False) -> str:
    """A pad hands a picture in from the pause menu."""
    if app.inputs.uses_pad and action is Action.NEXT_LEVEL:
        return key_for(app, Action.PAUSE)
    return key_of(app, action, is_camera_up)


def _names(app: App, prompt: Prompt, is_camera_up: bool) -> Iterator[str]:
    for action in prompt.actions:
        if not (app.inputs.uses_pad and action in ON_PAD):
            yield key_name(app, action, is_camera_up)
        else:
            yield "Stick" if prompt.gesture is Gesture.HOLD else ON_PAD[action]


def _cap(name: str) -> Widget:
    if name in ARROWS:
        face: Widget = Symbol(icons.chevron(ARROWS[name], NIGHT), 22, width=22)
    else:
        face = Label(name, 18, NIGHT, "heavy", align="center", width=22 if len(name) == 1 else None)
    return Row([face], height=CAP, padding=(7, 0), ground=WHITE, radius=7)


def prompt_view(app: App, prompt: Prompt, controls: SafariControls) -> Widget:
    parts: list[Widget] = []
    if prompt.gesture and not app.inputs.uses_pad:
        mouse = Symbol(_mouse(prompt.gesture), 40, width=40)
        parts += [mouse, Label(f"{GESTURE_WORDS[prompt.gesture]}, or", 14, DIM)]
    parts += map(_cap, dict.fromkeys(_names(app, prompt, bool(controls.aim))))
    parts += [Widget(width=2), Label(prompt.words, 20, weight="bold")]
    return Anchor(
        [Row(parts, gap=6, height=54, padding=(16, 0), ground=CARD, radius=14)],
        y=END,
        padding=(8, FOOT if controls.view else OVER_DIALS),
    )
