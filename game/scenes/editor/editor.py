"""The editor's state, and what every edit goes through."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from components.ride import Handling
from components.values.spaces import Floats
from game.editor.addresses import address_of, handle_of, is_entry, source_of
from game.editor.assets import assets_named
from game.editor.backups import Backup
from game.editor.brush import Brush
from game.editor.draft import Draft
from game.editor.entries import Entry
from game.editor.findings import Finding
from game.editor.level_file import LevelOnDisk
from game.editor.selection import Selection, surviving, toggled
from game.editor.text.changes import Change
from game.level.level import Level
from game.level.parse.document import Key, Source
from game.ride import Ride
from game.scenes.editor.drawing import DrawingTools
from game.scenes.editor.inspection import Inspection
from game.scenes.editor.landscaper import Landscaper, share_land
from game.scenes.editor.views.chart import Chart
from game.scenes.editor.views.fly_view import FlyView, riders_view
from game.scenes.editor.views.pen import Pen
from game.scenes.editor.views.portraits import Portraits
from game.scenes.editor.views.world import EditorWorld
from game.shell.app import App
from game.shell.question import Answers, QuestionScene
from game.support.errors import UserError
from game.support.heap import in_bulk

PLURALS = {"scenery": "entries", "beside": "strips"}


class SidePane(Enum):
    """What is open beside the level."""

    PALETTE = auto()
    DRAW = auto()
    ASSIGNMENTS = auto()
    WARNINGS = auto()
    HELP = auto()


def nothing() -> None:
    pass


class Notch(NamedTuple):
    """One step of a turn or a size, with the texts on both sides of it."""

    what: tuple[object, str]
    """What is selected, and what is done to it."""
    steps: int
    before: str
    after: str


class Clipboard(NamedTuple):
    name: str
    entries: list[tuple[Entry, complex]]
    """Each with how far it is from the last, on the map."""
    segments: list[dict[str, Any]]


class Drag:
    """What the mouse does from a press to its release. It only previews, until it is dropped."""

    draws_selection = False
    gains: Floats | None = None
    """Metres that it has added to each segment's climb."""

    def move(self, point: complex) -> None: ...

    def scroll(self, up: float) -> None: ...

    def drop(self) -> None: ...

    def click(self) -> None:
        """It was released where it was pressed."""

    def cancel(self) -> None: ...

    def draw(self, pen: Pen) -> None: ...

    def reading(self) -> str:
        return ""


class Editor:
    def __init__(
        self,
        app: App,
        draft: Draft,
        ride: Ride,
        on_leave: Callable[[Path], object],
        handling: Handling | None = None,
        is_temporary: bool = False,
    ) -> None:
        """It opens at the rider's view. `on_leave` is given the file that it ended on."""
        self.app, self.notice, self.on_leave = app, app.notice, on_leave
        self.handling = handling
        """For test rides."""
        self.draft, self.file = draft, LevelOnDisk(draft, is_temporary)
        self.backup = Backup.new(self.file.backup_prefix)
        self.step, self.is_noon = ride.now, False
        share_land(ride.level, draft.level)
        self.world = EditorWorld(draft.parsed, draft.level, self.step)
        self.landscaper, self._whole = Landscaper(), draft.level
        """The last level to be shown with its own land."""
        self.when_whole: Callable[[], object] | None = None
        """What waits for the world to catch up."""
        self.fly_view, self.chart = FlyView(self.world, *riders_view(ride)), Chart(self.world)
        self.is_above = False
        self.pointer = 0j
        """Pixels from the middle."""
        self.is_over_level = False
        """The pointer is, and not over a bar or a card."""
        self.held: set[str] = set()
        self.selected: list[Selection] = []
        """All of one sort, in the order in which they were chosen."""
        self._inspection = Inspection()
        self.clipboard: Clipboard | None = None
        self.notches: list[Notch] = []
        """Those just taken, which a step the other way takes back."""
        self.drag: Drag | None = None
        self.pressed_at: complex | None = None
        """Until the pointer has moved far enough for that to be a drag."""
        self.pane: SidePane | None = None
        self.brush, self.shelf, self.search, self.portraits = Brush(), 0, "", Portraits()
        self.drawing = DrawingTools()
        self.findings: list[Finding] = []
        self.checked: object = None
        """The version that the findings are of."""

    def close(self) -> None:
        self.landscaper.want(None)
        self.backup.release()
        self.portraits.close()
        self.world.close()

    @property
    def view(self) -> FlyView | Chart:
        return self.chart if self.is_above else self.fly_view

    @property
    def selection(self) -> Selection | None:
        """The last to be selected, which leads the others."""
        return self.selected[-1] if self.selected else None

    @property
    def inspection(self) -> Inspection:
        """It starts afresh with each selection."""
        if self._inspection.of != (addresses := [each.address for each in self.selected]):
            is_on_right = self.pointer.real > 0
            self._inspection = Inspection(addresses, is_on_right and self.is_over_level)
        return self._inspection

    @property
    def sources(self) -> list[Source]:
        """Of all that is selected."""
        found = (source_of(self.draft.parsed, each.address) for each in self.selected)
        return [source for source in found if source is not None]

    @property
    def entries(self) -> list[Entry]:
        return [Entry(self.draft.parsed, each) for each in self.sources if is_entry(each.key)]

    @property
    def selected_name(self) -> str:
        """As in "Delete the herd of cow", or "3 segments"."""
        table, count = self.selected[-1].table if self.selected else "", len(self.selected)
        if count != 1:
            return f"{count:,} {PLURALS.get(table, f'{table}s')}"
        for entry in self.entries:
            return f"the {entry.pattern} of {entry.name}" if entry.pattern else entry.name
        if self.chosen is not None:
            return self.world.things[self.chosen].kind.name
        return f"the {table or 'level'}" if self.segment is None else f"segment {self.segment}"

    @property
    def segment(self) -> int | None:
        return self.selection.segment if self.selection else None

    @property
    def segments(self) -> list[int]:
        """Those that are selected, in the road's order."""
        return sorted(each.segment for each in self.selected if each.segment is not None)

    @property
    def members(self) -> list[int]:
        """The things that the selected entries move."""
        return [thing for each in self.selected for thing in self.world.groups.get(each.address, [])]

    @property
    def chosen(self) -> int | None:
        if not (self.selection and (members := self.world.groups.get(self.selection.address))):
            return None
        return members[np.abs(self.world.places[members] - self.selection.place).argmin()]

    def thing_at_pointer(self) -> int | None:
        """Not the truck, which is no part of the scenery."""
        thing = self.view.thing_at(self.pointer)
        return None if thing is None or self.world.things[thing].source.key == ("truck",) else thing

    def group_of(self, thing: int) -> list[int]:
        return self.world.groups[address_of(handle_of(self.world.things[thing]))]

    def entry_of(self, thing: int | None) -> Entry | None:
        """None for what a segment's own keys bring, such as a rail or a cat."""
        source = None if thing is None else handle_of(self.world.things[thing])
        return Entry(self.world.parsed, source) if source and is_entry(source.key) else None

    def select(self, *selected: Selection, segment: int | None = None) -> None:
        """These alone, or that segment."""
        if segment is not None:
            selected = (Selection(address_of(self.draft.parsed.segment_source(segment))),)
        self.selected = list(selected)
        if any(is_entry(each.key) for each in selected):
            self.fetch_things()

    def select_keys(self, keys: Sequence[Key], places: Sequence[complex] = ()) -> None:
        """Tables of the level's own file."""
        path = self.draft.parsed.source.document.path
        self.select(*map(Selection, ((path, key) for key in keys), places or [0j] * len(keys)))

    def select_source(self, source: Source, place: complex = 0j, toggles: bool = False) -> None:
        """Any table, in any of the level's files. To toggle it, as Shift does, leaves the others selected."""
        one = Selection(address_of(source), place)
        self.selected = toggled(self.selected, one) if toggles else [one]

    def ask(self, heading: str, text: str, answers: Answers) -> None:
        self.cancel_drag()
        self.held.clear()
        self.is_over_level = False
        self.app.scenes.push(QuestionScene(self.app, heading, text, answers))

    def cancel_drag(self) -> None:
        if self.drag:
            self.drag.cancel()
        self.drag = self.pressed_at = self.when_whole = None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Wraps whatever may change the draft or its file. A UserError is shown, and goes no further."""
        self.cancel_drag()
        self.draft.defers = self.app.patience is not None and not self._has_things_in_hand
        try:
            with in_bulk():
                yield
        except UserError as error:
            self._tell_fault(error)
        else:
            try:
                self._back_up()
            except UserError as error:
                self.notice.tell(f"No backup, so save soon: {error}", is_alarm=True)
        self.show_draft()

    def edit(self, label: str, changes: Sequence[Change], remark: str = "") -> bool:
        """Returns whether that changed the text."""
        text = self.draft.text
        with self.changing():
            self.apply(label, changes, remark)
        return self.draft.text != text

    def apply(self, label: str, changes: Sequence[Change], remark: str = "") -> None:
        """For use within `changing`. Raises a UserError."""
        draft = self.draft
        version, loop = draft.data["format"], draft.data.get("loop")
        if changes:
            draft.edit(label, changes)
        remarks = [remark] if remark else []
        if draft.data.get("loop") == "auto" != loop:
            remarks.append('loop is now "auto", which keeps it closed')
        if (raised := draft.data["format"]) > version:
            remarks.append(f"that needs format {raised}, so the file's format was raised to {raised}")
        self.notice.tell(f"{label}: {'; '.join(remarks)}" if remarks else "")

    def _back_up(self) -> None:
        if self.file.is_saved:
            self.backup.discard()
        else:
            self.backup.keep(self.draft.text, self.file.base)

    def _tell_fault(self, error: UserError) -> None:
        self.notice.tell(str(error).partition("\n")[0], is_alarm=True)
        with suppress(UserError):  # a full disk fails both, and the first is what was asked for
            self._back_up()

    @property
    def is_behind(self) -> bool:
        """The world is yet to have the draft's land."""
        return self._whole is not self.draft.version.level

    @property
    def _has_things_in_hand(self) -> bool:
        is_held = self.selection and self.selection.address in self.world.groups
        return bool(is_held) or self.pane is SidePane.PALETTE

    def show_draft(self) -> None:
        """The map's road and outlines are the draft's at once. In a window, the rest catches up."""
        self.selected = surviving(self.draft.parsed, self.selected)
        if self.brush.name not in assets_named(self.draft.parsed, self.brush.is_set):  # it was undone
            self.brush = Brush()
        self.chart.road = self.draft.road
        if self.app.patience is None or not self.is_behind:
            self.catch_up()
        elif self._has_things_in_hand:
            self.fetch_things()
        self.landscaper.want(self.draft.version if self.is_behind and not self.draft.fault else None)

    def follow_landscaper(self, seconds: float) -> bool:
        """Returns whether there is anything new to show. A drag keeps the world that it began in."""
        words = self.landscaper.words
        if self.drag or not self.landscaper.poll(self._whole, seconds):
            return words != self.landscaper.words
        version, then, self.when_whole = self.draft.version, self.when_whole, None
        self.catch_up()
        self.show_draft()
        if then and version.level:
            then()
        return True

    def _settled(self) -> Level | None:
        try:
            return self.draft.settle()
        except UserError as error:
            self._tell_fault(error)
        self.selected = surviving(self.draft.parsed, self.selected)
        self.chart.road = self.draft.road
        return self.draft.version.level

    def catch_up(self) -> None:
        """Show the whole draft, however long that takes."""
        if level := self._settled():
            if level is not self._whole:
                share_land(self._whole, level)
            self._whole = level
            self._show(level)

    def fetch_things(self) -> bool:
        """Give the world the draft's things, on the old land if need be. An old world's are at other places
        in the text, so this comes before any is selected. Returns False if the draft does not build."""
        if self.world.parsed is self.draft.parsed:
            return True
        if not (level := self._settled()):
            self.selected = [each for each in self.selected if each.address not in self.world.groups]
            self.pane = None if self.pane is SidePane.PALETTE else self.pane
        elif level.land.is_hilly and self._whole.land.is_hilly and not share_land(self._whole, level):
            self._show(replace(level, land=self._whole.land))
        else:
            self.catch_up()
        return level is not None

    def _show(self, level: Level) -> None:
        old, step = self.world, None if self.is_noon else self.step
        if old.level is level and old.step == step:
            return
        self.world = EditorWorld(self.draft.parsed, level, step)
        self.fly_view.move_to(self.world)
        self.chart.move_to(self.world)
        old.close()
        self.fly_view.frame(*self.app.size)  # picking reads the last frame
