"""The parts that screens are made of."""

from game.play.game import Game
from game.play.hud import icons
from game.play.hud.marks import AMBER, DIM, NIGHT, SLATE, WHITE, Box, HudCanvas, Ink, Target
from game.play.menu import Item, Menu, Place

VEIL: Ink = 14, 20, 34, 214
PAGE_HEIGHT = 600


def page(canvas: HudCanvas, game: Game, heading: str, hint: str, widest: float = 680) -> Box:
    """Veil the ride and head the page. Returns the room under the heading."""
    width = min(canvas.width - 40, widest)
    left, bottom = (canvas.width - width) / 2, (canvas.height - PAGE_HEIGHT) / 2
    top = bottom + PAGE_HEIGHT
    canvas.panel(0, 0, canvas.width, canvas.height, VEIL, 0)
    canvas.icon(icons.chevron(-90, "#FFC84A"), left + 8, top - 42, 24)
    canvas.text(heading, left + 28, top - 54, 32, weight="heavy")
    back = Box(left - 10, top - 66, 44 + canvas.measure(heading, 32, "heavy"), 48)
    canvas.targets.append(Target(back, lambda: None, game.close_menu))
    if not game.notice:
        canvas.text(hint, canvas.width / 2, bottom + 16, 13, DIM, "center", room=canvas.width - 30)
    return Box(left, bottom + 42, width, PAGE_HEIGHT - 116)


def button(canvas: HudCanvas, menu: Menu, place: Place, item: Item, box: Box, size: float = 15) -> None:
    """Amber with the focus. One of a switch's choices is white while it is on."""
    has_focus = menu.reach(canvas, box, place, item.choose)
    if has_focus and item.is_on:
        canvas.panel(*box.grown(3), AMBER, 11)
    canvas.panel(*box, WHITE if item.is_on else AMBER if has_focus else SLATE, 8)
    ink, y = NIGHT if has_focus or item.is_on else WHITE, box.y + box.height / 2 - 0.36 * size
    canvas.text(item.label, box.x + box.width / 2, y, size, ink, "center", "bold", box.width - 6)
