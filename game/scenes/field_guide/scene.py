"""The field guide: a page of kinds, and for each kind a page of what it does."""

from functools import partial

from components.animals import ORDINARY, Doing
from game.photo.shot_list import name_of
from game.photo.silhouettes import outline
from game.profile.field_guide import FieldGuide, GuideEntry
from game.profile.folders import field_guide_file
from game.scenery.animals.notes import NOTES, Notes
from game.scenery.animals.species import ANIMALS
from game.scenes.field_guide.gallery import Exhibit, gallery
from game.shell.app import App
from game.shell.menu import Menu, hint
from game.support.text import sentence
from game.ui.containers import Column, Row
from game.ui.labels import Label, Paragraph
from game.ui.theme import AMBER, DIM, RED, SLATE
from game.ui.widget import Widget

NOTES_WIDTH = 230


def _doings(name: str) -> dict[str, Doing]:
    """All that a shipped kind can be seen doing, by its word for each. Its rare moment is last."""
    species = ANIMALS[name].species if name in ANIMALS else ORDINARY
    usual = {str(doing): doing for doing in (species.habits.doings if species.habits else ())}
    return usual | ({species.rare: Doing.RARE} if species.rare else {})


def _seen(label: str, entry: GuideEntry) -> Exhibit:
    return Exhibit(
        sentence(label), lambda: entry.jpeg, entry.score, " · ".join(filter(None, (entry.level, entry.file)))
    )


def _unseen(label: str, name: str, doing: Doing = Doing.STANDING) -> Exhibit:
    label = f"Rare: {label}" if doing is Doing.RARE else sentence(label)
    return Exhibit(label, partial(outline, name, doing), about="Not yet photographed")


def _notes(notes: Notes) -> Widget:
    facts = [Paragraph(fact, 14) for fact in notes.facts]
    rare = Column([Label("Its rare moment", 14, AMBER, "heavy"), Paragraph(notes.hint, 14)], gap=2)
    card = Column([*facts, rare], gap=12, padding=(14, 14), ground=SLATE)
    return Column([card], width=NOTES_WIDTH)


class KindScene(Menu):
    """It shows every photograph of the kind, even of what the kind does no more."""

    def __init__(self, app: App, guide: FieldGuide, name: str) -> None:
        super().__init__(app)
        exhibits = {word: _unseen(word, name, doing) for word, doing in _doings(name).items()}
        exhibits |= {
            word: _seen(word, entry) for (kind, word), entry in guide.entries.items() if kind == name
        }
        self._name, self._exhibits = name, list(exhibits.values())

    def view(self) -> Widget:
        foot = f"{'B' if self.app.inputs.uses_pad else 'Esc'} goes back"
        notes = [_notes(NOTES[self._name])] if self._name in NOTES else []
        body = Row([*notes, gallery(self._exhibits, 4, 128)], gap=16)
        seen = sum(each.score is not None for each in self._exhibits)
        count = Label(f"{seen} of {len(self._exhibits)}", 16, DIM, "bold")
        return self.page(sentence(name_of(self._name)), body, 900, [count], foot)


class FieldGuideScene(Menu):
    def __init__(self, app: App, guide: FieldGuide | None = None) -> None:
        super().__init__(app)
        self._guide = guide = guide or FieldGuide(field_guide_file())
        self._exhibits = [
            self._exhibit(name) for name in sorted({*ANIMALS, *(kind for kind, _ in guide.entries)})
        ]

    def _exhibit(self, name: str) -> Exhibit:
        app, guide, exhibit = self.app, self._guide, _unseen(name_of(name), name)
        if best := guide.best_of(name):
            doings = ", ".join(doing for kind, doing in guide.entries if kind == name)
            exhibit = _seen(name_of(name), best)._replace(about=f"Photographed {doings}")
        return exhibit._replace(choose=lambda: app.scenes.push(KindScene(app, guide, name)))

    def _status(self) -> Widget:
        if fault := self._guide.fault:
            heading = Label("Its file cannot be read, and is left as it is", 13, RED, align="right")
            return Column(
                [heading, Label(fault.rpartition(".json: ")[2], 12, DIM, align="right")], width=440, height=34
            )
        seen = sum(each.score is not None for each in self._exhibits)
        return Label(f"{seen} of {len(self._exhibits)} kinds", 16, DIM, "bold")

    def view(self) -> Widget:
        return self.page(
            "Field guide", gallery(self._exhibits, 4, 105), 680, [self._status()], hint(self.app, "opens one")
        )
