"""Ask for the name that the player's challenges go by. The settings remember it."""

from collections.abc import Callable

from game.challenges.file import LONGEST_NAME, NO_NAME, tidy_name
from game.scenes.settings.changes import change_setting
from game.shell.app import App
from game.shell.menu import Menu
from game.ui.buttons import Button
from game.ui.events import Event, KeyDown
from game.ui.fields import TextField
from game.ui.gui import CANCELLING, CHOOSING
from game.ui.pages import dialog
from game.ui.widget import Widget


class NameScene(Menu):
    """It opens with the typing under way, and Enter saves."""

    is_dialog = True

    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._name, self._then = app.settings.name, then
        self.gui.handle(KeyDown("enter"), app.viewport)

    def _change(self, name: str) -> None:
        self._name = name

    def _save(self) -> None:
        self.app.scenes.pop()
        change_setting(self.app, "name", tidy_name(self._name))
        self._then()

    def view(self) -> Widget:
        field = TextField(NO_NAME, text=self._name, change=self._change, longest=LONGEST_NAME, text_size=18)
        buttons = [Button("Save", self._save, text_size=14), Button("Cancel", self.back, text_size=14)]
        return dialog("Your name", "Your friend will see it on your ghost.", buttons, field)

    def handle(self, event: Event) -> bool:
        if self.is_typing and isinstance(event, KeyDown) and event.key in (*CHOOSING, *CANCELLING):
            (self._save if event.key in CHOOSING else self.back)()
            return True
        return super().handle(event)
