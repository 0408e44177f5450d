"""One picture of a ride that has no window, with its HUD or without."""

from typing import TYPE_CHECKING

from PIL import Image

from components.frame import View
from components.ride import Controls
from game.profile.settings import Settings
from game.ride import Ride
from game.scenes.ride import cues, dials
from game.scenes.ride.captions import Captions
from game.scenes.ride.race_board import order_board
from game.shell.wording import key_label
from game.standings import standings_of
from game.ui.canvas import Canvas
from game.ui.credit import credit_strip

if TYPE_CHECKING:
    from game.display.offscreen import Offscreen


def _riders_hud(canvas: Canvas, ride: Ride) -> None:
    """The window's with the usual settings, less the hints about keys."""
    settings, manual = Settings(), ride.the(Controls).manual
    riders = standings_of(ride) if ride.conditions.race.rivals else []
    dials.mod_text(canvas, ride)
    dials.progress(canvas, ride, riders)
    if riders:
        order_board(canvas, ride, riders, "Race" if manual else "Autopilot", canvas.height)
    else:
        dials.clock(canvas, ride, "Free ride" if manual else "Autopilot", canvas.height)
    dials.of_riding(canvas, ride, settings, manual, canvas.height, riders)
    cues.warning(
        canvas,
        ride,
        manual,
        lambda action: key_label(settings.keys_for(action)[0]),
        canvas.height - cues.DROP,
    )


def picture_of(ride: Ride, screen: "Offscreen", hud: bool | Captions) -> Image.Image:
    """`hud` asks for the rider's, or gives the captions to have in its place."""
    ride.the(View).names = bool(hud)
    draw, canvas = ride.frame(*screen.size), Canvas(*screen.size)
    if hud:
        (hud.draw if isinstance(hud, Captions) else _riders_hud)(canvas, ride)
    return screen.picture(draw, [*canvas.primitives, *credit_strip(ride.level.credit, *screen.size)])
