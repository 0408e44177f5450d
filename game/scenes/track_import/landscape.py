"""Say who will see what, and take the sources, before anything is fetched for the real landscape."""

import math
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.profile.real_places import remember_map, remembered_map, secret, with_profile
from game.scenes.file_chooser.scene import FileChooserScene
from game.scenes.track_import.progress import ImportScene, fault_of
from game.scenes.track_import.result import ResultScene
from game.shell.app import App
from game.shell.menu import Menu
from game.support.errors import UserError
from game.support.text import sentence
from game.tracks.clean.private_ends import is_recording, private_ends
from game.tracks.options import ImportOptions
from game.tracks.tiles.address import AWS_TERRAIN, HOW_TO_GET_A_MAP, checked, label_of, notice
from game.tracks.track import Track
from game.ui.buttons import Button, ValueButton
from game.ui.containers import Column, Row
from game.ui.events import Drop, Event
from game.ui.fields import TextField
from game.ui.labels import Label, Paragraph, Tip
from game.ui.theme import AMBER, DIM, RED, WELL
from game.ui.widget import Widget

if TYPE_CHECKING:
    from game.tracks.importer import Imported

TERRAIN, MAP, BUILD = "Terrain", "Map", "Build it"
PLANETILER = "java -jar planetiler.jar --download --area=monaco --output=map.pmtiles"
TYPING = "Click or press Enter, then type or paste an address; or drop a .pmtiles file on the window"


def is_tile_file(path: Path | str) -> bool:
    return str(path).lower().endswith(".pmtiles")


class LandscapeScene(Menu):
    def __init__(
        self, app: App, file: Path, track: Track, options: ImportOptions, typed: dict[str, str]
    ) -> None:
        """`typed` holds the fields' text, and outlasts a step back."""
        super().__init__(app)
        self._file, self._track, self._options = file, track, options
        self._is_recording, self._hides_ends = is_recording(track), True
        self._typed, self._fault = typed, ""
        self._usual: dict[str, str | None] = {TERRAIN: AWS_TERRAIN, MAP: None}
        """What an empty field stands for. It is not put in the field, where a key would be on show."""
        try:
            self._usual[MAP] = remembered_map()
        except UserError:
            self._fault = "The map that was remembered cannot be read; give it again."
        self.gui.focus = MAP  # a press too many must not start the requests; nor must a double click

    def _source(self, what: str) -> str | None:
        try:
            return checked(self._typed[what]) if self._typed[what].strip() else self._usual[what]
        except UserError as error:
            raise UserError(f"{what}: {error}") from None

    def _type(self, what: str, text: str) -> None:
        self._typed[what], self._fault = text, ""

    def _fail(self, fault: str) -> None:
        self._fault = sentence(fault)

    def _browse(self, what: str) -> None:
        def take(path: Path) -> None:
            self.app.scenes.pop_to(self)
            self._type(what, str(path))
            self.gui.focus = BUILD

        advice = "Choose a .pmtiles file, or drop one on the window."
        self.app.scenes.push(FileChooserScene(self.app, what, advice, is_tile_file, take, self._file.parent))

    def _clear(self, what: str) -> None:
        if self._typed[what]:
            self._type(what, "")
            return
        try:
            remember_map(None)
            self._usual[MAP] = None
        except UserError as error:
            self._fail(str(error))

    def _toggle_ends(self) -> None:
        self._hides_ends, self._fault = not self._hides_ends, ""

    def _trimmed(self) -> ImportOptions:
        """A slider is easily nudged, so a trim takes the place of a hidden end only if it cuts more."""
        start, end = self._options.from_km, self._options.to_km
        if not self._hides_ends:
            return self._options._replace(from_km=start or 0, to_km=end or math.inf)
        cuts = private_ends(self._track, secret(), None, None)
        start = start if start and start > (cuts.from_km or 0) else None
        end = end if end and end < (cuts.to_km or math.inf) else None
        if private_ends(self._track, secret(), start, end).leaves_too_little:
            raise UserError("Too little of this track is left when its ends are hidden.")
        return self._options._replace(from_km=start, to_km=end)

    def _build(self) -> None:
        try:
            options = self._trimmed()._replace(terrain=self._source(TERRAIN), map=self._source(MAP))
            options, self._fault = with_profile(options), ""
        except UserError as error:
            self._fail(fault_of(error, self._file))
        else:
            self.app.scenes.push(ImportScene(self.app, self._file, options, self._show_result, self._fail))

    def _show_result(self, path: Path, level: "Imported") -> None:
        notes = level.notes
        try:
            if self._typed[MAP].strip():
                remember_map(self._source(MAP))
        except UserError as error:
            notes = [f"The map was not remembered: {error}", *notes]
        self.app.scenes.push(ResultScene(self.app, path, level.summary, notes))

    def handle(self, event: Event) -> bool:
        if isinstance(event, Drop) and (files := list(filter(is_tile_file, event.paths))):
            from game.tracks.tiles.tile_file import holds_pictures  # its libraries would slow every start

            if self.app.scenes.top is self:
                for file in files:
                    self._type(TERRAIN if holds_pictures(file) else MAP, str(file))
            return True
        return super().handle(event)

    def _notice(self) -> str:
        try:
            return notice(self._source(TERRAIN) or AWS_TERRAIN, self._source(MAP))
        except UserError:
            return "A service whose address you give will see roughly where the track is."

    def _field(self, what: str, when_empty: str) -> Widget:
        typed, can_forget = self._typed[what], what == MAP and self._usual[MAP]
        clear = partial(self._clear, what) if typed or can_forget else None
        change = partial(self._type, what)
        parts = [
            Label(what, 16, weight="bold", width=70),
            TextField(
                when_empty,
                tip=TYPING,
                key=what,
                text=typed,
                change=change,
                longest=2000,
                text_size=14,
                grow=1,
            ),
            Button("File…", partial(self._browse, what), "Choose a .pmtiles file", (what, "file"), width=76),
            Button("Forget" if can_forget and not typed else "Clear", clear, key=(what, "clear"), width=76),
        ]
        return Row(parts, gap=8, height=34)

    def _ends(self) -> Widget:
        tip = "A real place shows where it is, so 300 to 600 m is cut from each end of a recording"
        value = "Yes" if self._hides_ends else "No: anyone given this level can find your door"
        return ValueButton("Hide where I started and ended", self._toggle_ends, tip, value=value, height=34)

    def view(self) -> Widget:
        usual = self._usual[MAP]
        no_map = "None: no real towns, roads or woods · type, paste or drop one"
        advice = [
            Paragraph(f"{HOW_TO_GET_A_MAP} It is remembered. For example:", 14, DIM),
            Label(PLANETILER, 14),
        ]
        parts = [
            self._field(TERRAIN, "Terrain Tiles, from AWS open data · or type, paste or drop another"),
            self._field(
                MAP, f"{label_of(usual)}, as before · or type, paste or drop another" if usual else no_map
            ),
            Column(advice, gap=4, padding=(14, 10), ground=WELL),
            *([self._ends()] if self._is_recording else []),
            Paragraph(self._fault, 15, RED, max_lines=3, grow=1),
            Paragraph(self._notice(), 16, AMBER),
            Button(BUILD, self._build, text_size=18, width=260, height=46),
            Tip("", 14, DIM, align="center", height=24),
        ]
        return self.page("The real landscape", Column(parts, gap=10, padding=(0, 4)), 760)
