"""The page of settings."""

from functools import partial
from typing import Any

from components.sound import Bus
from game.scenes.settings.bindings import BindingsScene
from game.scenes.settings.changes import change_setting
from game.scenes.settings.options import OPTIONS, Option
from game.shell.app import App
from game.shell.menu import Menu, hint
from game.ui.buttons import Button, Stepper
from game.ui.labels import Tip
from game.ui.lists import ScrollList
from game.ui.theme import DIM
from game.ui.widget import Widget

# What is played when a volume is changed, since the ride is silent behind the settings.
SAMPLES = {"engine": ("rev", Bus.ENGINE), "nature": ("song 0", Bus.NATURE)}
AS_IN_FORCE = "full_screen", "quality"  # these rows show what a key or a flag has made of the setting


class SettingsScene(Menu):
    def _value(self, option: Option) -> Any:
        return getattr(self.app.toggles if option.name in AS_IN_FORCE else self.app.settings, option.name)

    def _change(self, option: Option, way: int, wraps: bool = False) -> None:
        now = self._value(option)
        if (new := option.after(now, way, wraps)) != now:
            change_setting(self.app, option.name, new)
            self.app.soundtrack.cue(*SAMPLES.get(option.name, ("choose", Bus.EFFECTS)))

    def _stepper(self, option: Option) -> Stepper:
        step, value = partial(self._change, option), option.shown(self._value(option))
        return Stepper(
            option.label, partial(step, 1, wraps=True), option.about, value=value, step=step, text_size=16
        )

    def view(self) -> Widget:
        app = self.app
        keys = Stepper(
            "Keys",
            lambda: app.scenes.push(BindingsScene(app)),
            "Choose your own keys and buttons",
            text_size=16,
        )
        rows = ScrollList([*map(self._stepper, OPTIONS), keys], 23.8, gap=3, fills=True)
        return self.page("Settings", rows, 520, foot=Tip(hint(app, "changes"), 13, DIM, align="center"))


def settings_button(app: App) -> Button:
    return Button("Settings", lambda: app.scenes.push(SettingsScene(app)), "Camera, comfort, sound and keys")
