"""The engine, crouching and stepping off: three switches at the HUD's foot, which the mouse can press."""

from game.profile.actions import Action
from game.scenes.safari.controls import SafariControls
from game.shell.app import App
from game.shell.wording import key_for, key_labels
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Viewport
from game.ui.theme import AMBER, GLASS, NIGHT, WHITE

ACTIONS = Action.STEP_OFF, Action.CROUCH, Action.ENGINE  # from the bottom up
WIDTH, HEIGHT, GAP, EDGE, FOOT = 150, 26, 4, 16, 72
ON_PAD = {Action.ENGINE: Action.CAMERA, Action.STEP_OFF: Action.PUT_BACK}  # whose buttons they borrow


def _box(viewport: Viewport, number: int) -> Box:
    return Box(viewport.width - EDGE - WIDTH, FOOT + number * (HEIGHT + GAP), WIDTH, HEIGHT)


def action_at(viewport: Viewport, x: float, y: float) -> Action | None:
    """At that pixel."""
    for number, action in enumerate(ACTIONS):
        box = _box(viewport, number)
        if box.x <= x / viewport.unit <= box.right and box.y <= y / viewport.unit <= box.top:
            return action
    return None


def key_of(app: App, action: Action, is_camera_up: bool) -> str:
    if not app.inputs.uses_pad or key_labels(app, action, pad=True):
        return key_for(app, action)
    key = key_for(app, ON_PAD.get(action, action))
    return (
        f"{key_for(app, Action.VIEWFINDER)}, {key}" if action is Action.ENGINE and not is_camera_up else key
    )


def draw(canvas: Canvas, app: App, controls: SafariControls) -> None:
    cuts_engine, crouches, dismounts, _ = controls.stance
    switches = [(dismounts, "Step off", "Get back on"), (crouches, "Crouch", "Stand up")]
    switches += [(cuts_engine, "Cut engine", "Start engine")] * (not dismounts)
    for number, (action, (is_on, *labels)) in enumerate(zip(ACTIONS, switches, strict=False)):
        box = _box(canvas, number)
        canvas.panel(*box, AMBER if is_on else GLASS, 8)
        inner = Box(box.x + 10, box.y, box.width - 20, box.height)
        canvas.text_in(inner, labels[is_on], 13, NIGHT if is_on else WHITE)
        canvas.text_in(
            inner, key_of(app, action, bool(controls.aim)), 13, NIGHT if is_on else AMBER, "right", "bold"
        )
