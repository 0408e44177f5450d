"""The settings. Each change shows at once, and is saved at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.play.game import CAMERAS, Game
from game.play.hud import icons
from game.play.hud.marks import AMBER, NIGHT, SLATE, WHITE, Box, HudCanvas
from game.play.hud.wording import menu_hint
from game.play.menu import Item, Menu
from game.play.screens.bindings import BindingsScreen
from game.play.screens.widgets import page
from game.play.settings import NARROWEST_VIEW, WIDEST_VIEW

SHARES = 0.0, 0.25, 0.5, 0.75, 1.0
TENTHS = tuple(tenth / 10 for tenth in range(11))


def _on_or_off(value: bool | None) -> str:
    return "Automatic" if value is None else "On" if value else "Off"


class Option(NamedTuple):
    name: str
    label: str
    about: str
    values: Sequence[Any] = (False, True)
    shown: Callable[[Any], str] = _on_or_off


OPTIONS = (
    Option("view", "Camera", "The view that a ride starts in", CAMERAS, str.title),
    Option(
        "field_of_view",
        "Field of view",
        "Wider shows more, and feels faster",
        range(NARROWEST_VIEW, WIDEST_VIEW + 1, 5),
        "{:g}°".format,
    ),
    Option("mph", "Speed", "Distances follow suit", shown=lambda mph: "mph" if mph else "km/h"),
    Option("braking_line", "Braking line", "A line on the road that shows where to brake"),
    Option("hud", "Dials", "The clock, the speed and the next bend"),
    Option("minimap", "Minimap", "The route from above, with you and the ghost"),
    Option("full_screen", "Full screen", "Fill the screen, now and at every start"),
    Option("smooth", "Smooth edges", "With no graphics card, they halve the frame rate", (None, True, False)),
    Option("scale_down", "Keep it fluid", "Draw the scene smaller while frames run late"),
    Option("roll", "Camera roll", "Comfort: how far the picture rolls in a lean", SHARES, "{:.0%}".format),
    Option("lens", "Lens changes", "Comfort: how much the lens widens in a lean", SHARES, "{:.0%}".format),
    Option("motion", "Shake and dip", "Comfort: shaking, dipping and speed effects", SHARES, "{:.0%}".format),
    Option("volume", "Volume", "Of every sound", TENTHS, "{:.0%}".format),
    Option("engine", "Engine volume", "Your engine and tyres, and the traffic", TENTHS, "{:.0%}".format),
    Option("nature", "Nature volume", "Wind, water, birds and animals", TENTHS, "{:.0%}".format),
)


class SettingsScreen(Menu):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def _value(self, option: Option) -> Any:
        """Whether the window is full is the truth, whatever a key has done since the file was read."""
        return getattr(self._game if option.name == "full_screen" else self._game.settings, option.name)

    def _change(self, option: Option, way: int, wraps: bool = False) -> None:
        now, values = self._value(option), option.values
        if isinstance(now, bool | str | None):
            new = values[(values.index(now) + way) % len(values)]
        else:  # the file may hold a number between two of ours
            onward = [each for each in values[::way] if (each - now) * way > 0]
            new = onward[0] if onward else values[0] if wraps else now
        if new != now:
            self._game.change_setting(option.name, new)

    def rows(self) -> list[list[Item]]:
        game = self._game
        items = [
            Item(
                each.label,
                partial(self._change, each, 1, wraps=True),
                partial(self._change, each),
                each.shown(self._value(each)),
            )
            for each in OPTIONS
        ]
        return [[item] for item in (*items, Item("Keys", lambda: game.open_menu(BindingsScreen(game))))]

    def draw(self, canvas: HudCanvas) -> None:
        about = (*(option.about for option in OPTIONS), "Choose your own keys and buttons")[self.focus[0]]
        room = page(canvas, self._game, "Settings", f"{about} · {menu_hint(self._game, 'changes')}", 520)
        rows = self.rows()
        pitch = room.height / len(rows)
        for number, (item,) in enumerate(rows):
            box = Box(room.x, room.y + room.height - pitch * (number + 1), room.width, pitch - 5)
            has_focus = self.reach(canvas, box, (number, 0), item.choose)
            ink, color = (NIGHT, "#0E1422") if has_focus else (WHITE, "#8F9DB5")
            right, middle = box.x + box.width, box.y + box.height / 2
            canvas.panel(*box, AMBER if has_focus else SLATE, 8)
            canvas.text(item.label, box.x + 16, middle - 6, 16, ink, weight="bold")
            canvas.text(item.value, right - 90, middle - 6, 16, ink, "center")
            canvas.icon(icons.chevron(90, color), right - 22, middle, 16)
            if item.adjust:
                canvas.icon(icons.chevron(-90, color), right - 158, middle, 16)
                for way, x in ((-1, right - 180), (1, right - 44)):
                    self.reach(canvas, Box(x, box.y, 44, box.height), (number, 0), partial(item.adjust, way))
