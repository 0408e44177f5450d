"""The album: each assignment's best photograph, and the story on its cover.

A cover's file is named for its assignment and its merit. So saving one never overwrites a better one from
another window, or a file that we cannot read.
"""

import base64
import hashlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from PIL import Image, ImageOps
from pydantic import Field

from game.magazine.front_page import Story, front_page
from game.magazine.print_sheet import encoded
from game.profile.folders import album_folder
from game.profile.kept_pictures import as_text, picture_of, readable
from game.support.errors import UserError
from game.support.files import free_names, make_folder
from game.support.stored import Stored, read_stored, write_stored

WHAT = "cover"
LONGEST, PRINT_SIZE = 2160, (448, 560)  # pixels


class KeptCover(Stored):
    safari_ride: Literal["cover"] = "cover"
    format: Literal[1] = 1
    key: str
    """The same for every try at one assignment."""
    score: Annotated[int, Field(ge=0, le=100)]
    story: Story
    png: Annotated[str, readable("PNG", LONGEST)]
    """The photograph alone."""
    small_print: Annotated[str, readable("JPEG", max(PRINT_SIZE))]
    """Of the whole cover."""

    @property
    def merit(self) -> tuple[int, int]:
        return self.story.stars, self.score

    @cached_property
    def jpeg(self) -> bytes:
        return base64.b64decode(self.small_print)

    @property
    def photograph(self) -> Image.Image:
        return picture_of(self.png, "PNG").convert("RGB")


class Album(NamedTuple):
    covers: dict[Path, KeptCover]
    unread: list[str]
    """A message for each file that could not be read, which is left as it is."""

    def is_beaten_by(self, merit: tuple[int, int]) -> bool:
        """Stars, and then a score."""
        return all(each.merit < merit for each in self.covers.values())

    @property
    def best(self) -> list[KeptCover]:
        """One for each assignment, the latest first."""
        by_merit = sorted(self.covers.values(), key=lambda each: each.merit)
        return sorted({each.key: each for each in by_merit}.values(), key=lambda each: each.story.taken)[::-1]


def _stem(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]


def read_album(key: str | None = None) -> Album:
    """All of it, or one assignment's part."""
    album, paths = Album({}, []), []
    with suppress(OSError):
        # A kill leaves a hidden draft.
        paths = sorted(album_folder().glob(f"{_stem(key) if key else '[!.]'}*.json"))
    for path in paths:
        try:
            album.covers[path] = read_stored(path, KeptCover, WHAT)
        except UserError as error:
            album.unread.append(str(error))
    return album


def keep_cover(
    key: str, score: int, story: Story, photograph: Image.Image
) -> tuple[KeptCover, Image.Image] | None:
    """With its page; or None, if the assignment has as good a one. Raises a UserError."""
    earlier = read_album(key)
    if not earlier.is_beaten_by((story.stars, score)):
        return None
    if max(photograph.size) > LONGEST:
        photograph = ImageOps.contain(photograph, (LONGEST, LONGEST), Image.Resampling.LANCZOS)
    page = front_page(photograph, story)
    small = page.resize(PRINT_SIZE, Image.Resampling.BICUBIC)
    png, jpeg = as_text(encoded(photograph, "PNG")), as_text(encoded(small, "JPEG"))
    cover = KeptCover(key=key, score=score, story=story, png=png, small_print=jpeg)
    make_folder(album_folder())
    write_stored(next(free_names(album_folder(), f"{_stem(key)}-{story.stars}-{score}", ".json")), cover)
    for path in earlier.covers:
        with suppress(OSError):
            path.unlink()
    return cover, page
