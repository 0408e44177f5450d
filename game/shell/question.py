"""A question, over the scene that waits on it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.shell.app import App
from game.shell.menu import Menu
from game.support.errors import UserError
from game.support.file_manager import file_manager, show_folder
from game.ui.buttons import Button
from game.ui.events import CloseRequest, Event
from game.ui.pages import dialog
from game.ui.widget import Widget

Answers = dict[str, Callable[[], object]]
"""The focus starts on the first, and Esc gives the last."""


def folder_answer(app: App, file: Path) -> Answers:
    """None, on a desktop that has no file manager."""

    def show(program: str) -> None:
        try:
            show_folder(program, file.parent)
        except UserError as error:
            app.notice.tell(str(error))

    return {"Show the folder": partial(show, program)} if (program := file_manager()) else {}


class QuestionScene(Menu):
    is_dialog = True
    is_idle = False

    def __init__(self, app: App, heading: str, text: str, answers: Answers) -> None:
        super().__init__(app)
        self.heading, self._text, self._answers = heading, text, answers

    def view(self) -> Widget:
        buttons = [Button(label, partial(self._answer, label), text_size=14) for label in self._answers]
        return dialog(self.heading, self._text, buttons)

    def _answer(self, label: str) -> None:
        self.app.scenes.pop()
        self._answers[label]()

    def back(self) -> None:
        self._answer(list(self._answers)[-1])

    def handle(self, event: Event) -> bool:
        if isinstance(event, CloseRequest):  # any unsaved work stays in its backup
            self.app.quit()
            return True
        return super().handle(event)
