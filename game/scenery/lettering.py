"""The words on signs, as white letters on sheets that each take one page of the atlas.

The font is installed with the game, so that a sign looks the same on every machine.
"""

import io
import textwrap
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from xml.sax.saxutils import escape

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

FONT_FILE, FONT_FAMILY = str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"), "Noto Sans"
COLUMNS, ROWS = 2, 6  # cells on a sheet
PER_SHEET = COLUMNS * ROWS
# Lengths are in heights of a cell.
CELL_WIDTH, PADDING = ROWS / COLUMNS, 0.1
LARGEST_TYPE, LEADING = 0.46, 1.14
SOLID_SIDE = 0.05
BASELINE = 0.35  # of the type's size, below the middle of its line
MAX_LINES = 3
MEASURING_SIZE, ROUGH_SIDE = 64, 256  # pixels
RIGHT_TO_LEFT, END_DIRECTION = "\u202b", "\u202c"


class TextBlock(NamedTuple):
    lines: tuple[str, ...]
    size: float
    width: float
    """Of its longest line."""

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@cache
def _font() -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(
        FONT_FILE, MEASURING_SIZE, layout_engine=ImageFont.Layout.BASIC
    )  # on any machine
    font.set_variation_by_name("Bold")
    return font


@cache
def _shape_of(letter: str) -> bytes:
    return bytes(_font().getmask(letter))


def missing_letters(text: str) -> list[str]:
    """Those that the font would draw as its box for an unknown letter."""
    visible = (letter for letter in dict.fromkeys(text) if unicodedata.category(letter)[0] in "LMNPS")
    return [letter for letter in visible if not letter.isascii() and _shape_of(letter) == _shape_of("\uffff")]


def inked(text: str, size: int) -> NDArray[np.float64]:
    """How much of each pixel it covers, from the top, in type of that size."""
    font = _font().font_variant(size=size)
    font.set_variation_by_name("Bold")
    left, top, right, bottom = map(int, font.getbbox(text))
    picture = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(picture).text((-left, -top), text, 255, font)
    return np.asarray(picture, np.float64) / 255


def _width_in_ems(line: str) -> float:
    """A letter from another font is taken to be square, as Chinese and Japanese ones are."""
    missing = missing_letters(line)
    own = "".join(letter for letter in line if letter not in missing)
    return _font().getlength(own) / MEASURING_SIZE + 1.05 * (len(line) - len(own))


def _block(lines: list[str]) -> TextBlock:
    ems = max(*map(_width_in_ems, lines), 0.5)
    size = min(LARGEST_TYPE, (CELL_WIDTH - 2 * PADDING) / ems, (1 - 2 * PADDING) / (len(lines) * LEADING))
    return TextBlock(tuple(lines), size, ems * size)


def typeset(text: str) -> TextBlock:
    """Broken into the lines that let its letters be largest."""
    best = _block([text])
    splits_words = " " not in text and bool(missing_letters(text))  # as in Chinese and Japanese
    for count in range(2, MAX_LINES + 1):
        for width in range(len(text) // count + 1, len(text)):
            lines = textwrap.wrap(text, width, break_long_words=splits_words)
            if len(lines) <= count:
                block = _block(lines)
                best = block if block.size > 1.15 * best.size else best
                break
    return best


def _is_right_to_left(text: str) -> bool:
    directions = (unicodedata.bidirectional(letter) for letter in text)
    return next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"


@dataclass(frozen=True)
class LetterSheet:
    """A Picture with a block of text in the middle of each cell, row by row."""

    blocks: tuple[TextBlock, ...]

    SOLID = 0.0, 0.0
    """A corner that is plain white. A mesh's picture tints all of it, so the board samples this."""

    @staticmethod
    def middle(cell: int) -> tuple[float, float]:
        """From the sheet's top left corner."""
        row, column = divmod(cell, COLUMNS)
        return (column + 0.5) * CELL_WIDTH, row + 0.5

    def svg(self) -> str:
        scale = 100  # the renderer draws very small type badly, however it is magnified
        texts = [f'<rect width="{scale * SOLID_SIDE:g}" height="{scale * SOLID_SIDE:g}"/>']
        for cell, block in enumerate(self.blocks):
            x, middle = self.middle(cell)
            for number, line in enumerate(block.lines):
                y = middle + block.size * (LEADING * (number - (len(block.lines) - 1) / 2) + BASELINE)
                if _is_right_to_left(" ".join(block.lines)):
                    line = RIGHT_TO_LEFT + line + END_DIRECTION
                place = f'x="{scale * x:g}" y="{scale * y:g}" font-size="{scale * block.size:g}"'
                texts.append(f"<text {place}>{escape(line)}</text>")
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scale * ROWS} {scale * ROWS}" '
            f'font-family="{FONT_FAMILY}" font-weight="bold" text-anchor="middle">'
            f'<g fill="#FFF">{"".join(texts)}</g></svg>'
        )

    def page(self, side: int, rough: bool = False) -> NDArray[np.uint8]:
        # The machine's own fonts are slow to list, so only a fine page that lacks a letter uses them.
        borrows = not rough and any(missing_letters(line) for block in self.blocks for line in block.lines)
        drawn = min(side, ROUGH_SIDE) if rough else side
        png = resvg_py.svg_to_bytes(
            svg_string=self.svg(),
            width=drawn,
            height=drawn,
            font_files=[FONT_FILE],
            skip_system_fonts=not borrows,
        )
        cover = Image.open(io.BytesIO(png), formats=["PNG"]).getchannel("A")
        cover = cover.resize((side, side), Image.Resampling.BILINEAR)
        return np.asarray(Image.merge("RGBA", [cover] * 4))  # premultiplied white
