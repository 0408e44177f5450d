"""What goes over a clip, for someone who was not there: where it is, who rides, and how they are doing."""

from typing import NamedTuple

from game.ride import Ride
from game.scenes.ride import dials
from game.scenes.ride.race_board import order_board
from game.standings import standings_of
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, WHITE

WIDEST_NAME = 300


class Captions(NamedTuple):
    """It has none of the signs and warnings that are only of use to a rider."""

    name: str
    """The player's, if they have given one."""
    mph: bool
    first: int
    """The step at which the clock starts."""

    def draw(self, canvas: Canvas, ride: Ride) -> None:
        top, riders = canvas.height, standings_of(ride) if ride.conditions.race.rivals else []
        if riders:
            order_board(canvas, ride, riders, "Race", top, own_name=self.name)
        else:
            dials.stopwatch(canvas, ride.now - self.first, self.name or "Lap time", top, AMBER)
        dials.progress(canvas, ride, riders)
        y = top - dials.BAR_DROP - 30
        canvas.text(
            ride.level.name, canvas.width / 2, y, 17, WHITE, "center", "heavy", shadow=2, room=WIDEST_NAME
        )
        dials.minimap(canvas, ride, top, riders)
        dials.speed(canvas, ride, self.mph)
        dials.mod_text(canvas, ride)
