"""The text that is being edited, the level that it loads as, and every step back to where it began."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from tomlkit.exceptions import TOMLKitError

from components.level import Road
from game.editor.text.changes import Change, Put, changed, without_empty_lists
from game.editor.text.merge import merged
from game.editor.text.rewrites import all_rewritten
from game.editor.text.statements import statements
from game.editor.version import Memo, Version
from game.level.level import Level
from game.level.parse.contents import ParsedLevel
from game.level.parse.problems import BadFileError
from game.level.schema.files import FORMAT
from game.support.errors import UserError
from game.support.text import sentence

BY_HAND = "The editor cannot change this as it is written, so change it in a text editor"


class UndoStep(NamedTuple):
    """Both texts are kept, compressed, so that a step can be undone round a change made outside."""

    label: str
    before: bytes
    after: bytes

    @classmethod
    def of(cls, label: str, before: str, after: str) -> Self:
        return cls(label, zlib.compress(before.encode(), 1), zlib.compress(after.encode(), 1))

    def turned(self) -> "UndoStep":
        return UndoStep(self.label, self.after, self.before)


def first_fault(error: UserError) -> str:
    fault = str(error)
    if isinstance(error, BadFileError):
        fault = next(each.message for each in error.problems if not each.is_warning)
    return sentence(fault)


class Draft:
    """Its text always parses: whatever would break that raises a UserError, and changes nothing.

    So does whatever would not build, unless it `defers`. Then that is found by `settle`.
    """

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        self.defers = False
        """An edit, an undo or a redo leaves the level to be built later."""
        self._memo: Memo = {}
        self._way_back: tuple[Version, list[UndoStep], list[UndoStep]] | None = None
        self.take_up(text)
        statements(text)  # which the first edit then finds ready

    @property
    def text(self) -> str:
        return self.version.text

    @property
    def parsed(self) -> ParsedLevel:
        return self.version.parsed

    @property
    def road(self) -> Road:
        return self.version.road

    @property
    def data(self) -> dict[str, Any]:
        return self.parsed.source.document.data

    @property
    def level(self) -> Level:
        """It may have to be waited for, unlike `parsed` and `road`. Raises a UserError."""
        return self.version.built()

    def settle(self) -> Level:
        """Build its level, or raise a UserError. If that can only be the last step's fault, the step is
        taken back. Otherwise every step stays, and so does the `fault`."""
        try:
            return self.level
        except UserError as error:
            if self._way_back:
                self.version, self.done[:], self.undone[:] = self._way_back
                self._way_back = None
            else:
                self.fault = first_fault(error)
            raise UserError(first_fault(error)) from None

    def _go_to(self, version: Version, may_defer: bool = False) -> None:
        if may_defer and self.defers:
            self._way_back = (self.version, self.done[:], self.undone[:]) if self.version.level else None
        else:
            version.built()
            self._way_back = None
        self.version, self.fault = version, ""

    def take_up(self, text: str) -> None:
        """With no step to undo."""
        self._go_to(Version(self.path, text, self._memo))

    def replace(self, label: str, text: str, may_defer: bool = False) -> None:
        before = self.text
        self._go_to(Version(self.path, text, self._memo), may_defer)
        self._note(label, before)

    def _note(self, label: str, before: str) -> None:
        if before != self.text:
            self.done.append(UndoStep.of(label, before, self.text))
            self.undone.clear()

    def edit(self, label: str, changes: Sequence[Change]) -> None:
        """It raises the file's format if the changes need that."""
        before = self.text
        try:
            self._go_to(self._in_lowest_format(changes), may_defer=True)
        except BadFileError as error:
            raise UserError(first_fault(error)) from None
        self._note(label, before)

    def _in_lowest_format(self, changes: Sequence[Change]) -> Version:
        """If no format takes the changes, the fault is the newest one's, which has every key."""
        attempt, others = changes, [change for change in changes if change.key != ("format",)]
        for newer in range(self.data["format"] + 1, FORMAT + 1) if others else ():
            with suppress(BadFileError):
                return self._with(attempt)
            attempt = [Put(("format",), newer), *others]
        return self._with(attempt)

    def _with(self, changes: Sequence[Change]) -> Version:
        try:
            text = all_rewritten(self.text, changes)
        except TOMLKitError:
            raise UserError(BY_HAND) from None
        version = Version(self.path, text, self._memo)
        # A second parser has read the new text, so a slip in rewriting it cannot go unnoticed.
        read, meant = version.parsed.source.document.data, changed(self.data, changes)
        if read != meant and without_empty_lists(read) != without_empty_lists(meant):
            raise UserError(BY_HAND)
        return version

    def undo(self) -> str:
        """Returns the step's label."""
        return self._go_back(self.done, self.undone)

    def redo(self) -> str:
        return self._go_back(self.undone, self.done)

    def _go_back(self, steps: list[UndoStep], others: list[UndoStep]) -> str:
        label, before, after = steps[-1]
        text = merged(zlib.decompress(after).decode(), zlib.decompress(before).decode(), self.text)
        if text is None:
            raise UserError(f"“{label}” is of lines that have since been changed outside the editor")
        self._go_to(Version(self.path, text, self._memo), may_defer=True)
        others.append(steps.pop().turned())
        return label
