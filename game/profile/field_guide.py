"""The best photograph of each kind doing each thing, kept between runs."""

import base64
import io
import os
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from PIL import Image, ImageOps
from pydantic import Field

from game.profile.kept_pictures import readable
from game.support.errors import UserError
from game.support.files import cause
from game.support.stored import Stored, read_stored, write_stored

WHAT = "field guide"
PRINT_SIZE = 480, 300


def small_print(picture: Image.Image) -> bytes:
    """As JPEG. The guide holds these itself, so that tidying the pictures folder takes nothing from it."""
    file = io.BytesIO()
    ImageOps.contain(picture, PRINT_SIZE, Image.Resampling.BICUBIC).save(file, "JPEG", quality=88)
    return file.getvalue()


class GuideEntry(Stored):
    kind: Annotated[str, Field(min_length=1)]
    doing: str
    score: Annotated[int, Field(ge=1, le=100)]
    level: str
    file: str
    """The name of the full photograph, in the pictures folder."""
    picture: Annotated[str, readable("JPEG", max(PRINT_SIZE))]
    """A small print, in Base64."""

    @cached_property
    def jpeg(self) -> bytes:
        return base64.b64decode(self.picture)


class GuideFile(Stored):
    safari_ride: Literal["field guide"] = "field guide"
    format: Literal[1] = 1
    entries: list[GuideEntry] = Field(default_factory=list)


class FieldGuide:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.entries: dict[tuple[str, str], GuideEntry] = {}
        """By kind and doing."""
        self.fault = ""
        """Why the file cannot be read. It is then left as it is, and new entries are not saved."""
        self._read()

    def _read(self) -> None:
        try:
            kept = read_stored(self._path, GuideFile, WHAT).entries if os.path.lexists(self._path) else []
        except UserError as error:
            self.fault = str(error)
            return
        self.fault = ""
        for entry in kept:
            self._take(entry)

    def _take(self, entry: GuideEntry) -> bool:
        held = self.entries.get((entry.kind, entry.doing))
        if is_better := held is None or entry.score > held.score:
            self.entries[entry.kind, entry.doing] = entry
        return is_better

    def best_of(self, kind: str) -> GuideEntry | None:
        own = [entry for entry in self.entries.values() if entry.kind == kind]
        return max(own, key=lambda entry: entry.score, default=None)

    def offer(self, entry: GuideEntry) -> bool:
        """Keep it if it is the best of its kind and doing, and say whether it was. Raises a UserError."""
        if not self._take(entry):
            return False
        self._read()  # another window may have added to it
        if self.fault:
            raise UserError(self.fault)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"{self._path.parent}: cannot make the folder: {cause(error)}") from None
        write_stored(self._path, GuideFile(entries=list(self.entries.values())))
        return self.entries[entry.kind, entry.doing] is entry
