"""The HUD of an assignment."""

from game.assignments.attempt import Attempt
from game.scenes.ride.playback import Playback
from game.scenes.safari.controls import SafariControls
from game.shell.app import App
from game.ui.canvas import Canvas


def draw(
    canvas: Canvas, app: App, playback: Playback, controls: SafariControls, attempt: Attempt, top: float
) -> None:
    words = f"{attempt.approach.gap:.0f} m · {attempt.seconds:.0f} s · {attempt.film} frames"
    canvas.pill(words, top - 30)
