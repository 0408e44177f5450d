"""The ride's photographs, and the ways on from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.profile.folders import screenshots_folder
from game.scenes.field_guide.gallery import Exhibit, gallery
from game.scenes.safari.darkroom import Photograph
from game.scenes.safari.hud import heading_of, shot_list
from game.scenes.safari.safari import Safari
from game.shell.app import App
from game.shell.menu import Choices, Menu, hint, ways_out
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.labels import Label
from game.ui.theme import AMBER, DIM, RED, SLATE
from game.ui.widget import Widget

SIDE = 250


def _exhibit(photograph: Photograph) -> Exhibit:
    appraisal = photograph.appraisal
    about = " · ".join((*(reason.words for reason in appraisal.reasons), photograph.file or "not saved"))
    return Exhibit(heading_of(photograph), lambda: photograph.jpeg, appraisal.score, about)


def _figures(photographs: Sequence[Photograph]) -> Iterator[Widget]:
    scores = [each.appraisal.score for each in photographs]
    kinds = {each.appraisal.subject.kind for each in photographs if each.appraisal.subject}
    for label, figure in (
        ("Photographs", len(scores)),
        ("Kinds", len(kinds)),
        ("Best score", max(scores, default=0)),
    ):
        yield Row([Label(label, 15, DIM, grow=1), Label(str(figure), 24, AMBER, "heavy")], height=36)
    yield Widget(height=14)
    lost = sum(not each.file for each in photographs)
    if lost:
        yield Label(f"{lost} could not be saved", 12, RED, "bold", height=24)
    if lost < len(photographs):
        yield Label(f"{'The rest are' if lost else 'Saved'} in your pictures folder:", 12, DIM)
        yield Label(screenshots_folder().name, 12, weight="bold")


class ContactSheetScene(Menu):
    def __init__(self, app: App, safari: Safari, buttons: Sequence[Button], is_over: bool) -> None:
        super().__init__(app)
        self._is_over = is_over
        self._safari, self._buttons = safari, [replace(each, text_size=14, height=30) for each in buttons]

    def back(self) -> None:
        """At the road's end there is no ride to go back to, and an Esc may have been meant for the camera."""
        app = self.app
        if not self._is_over:
            super().back()
        elif self._safari.photographs:
            buttons = [Button("Back to the photographs", app.scenes.pop), *ways_out(app)]
            app.scenes.push(Choices(app, "The road ends here", buttons))
        else:
            app.leave_ride()

    def view(self) -> Widget:
        safari, photographs = self._safari, self._safari.photographs
        side = Column(
            [shot_list(safari, SLATE), Column(list(_figures(photographs)), padding=(12, 12))], width=SIDE
        )
        nothing = Label("No photographs yet", 22, DIM, "heavy", align="center", grow=1)
        pictures = gallery([_exhibit(each) for each in photographs], 3, 145) if photographs else nothing
        foot = hint(self.app, back="leaves" if self._is_over else "rides on")
        return self.page("Contact sheet", Row([side, pictures], gap=16), 880, self._buttons, foot)
