"""A lettered board on a post: what a sign with `text` looks like."""

import cmath
import math

import numpy as np

from components.values import mesh
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.lettering import CELL_WIDTH, PADDING, ROWS, LetterSheet
from game.scenery.shapes import Fill, Paint, detail, polygon, rod

SCALE = 0.38  # heights of the sign to one height of a sheet's cell
# These are in heights of a cell.
MARGIN, NARROWEST = 0.17, 1.1
EDGE, BORDER, CORNER = 0.03, 0.035, 0.12
POST_WIDTH, POST = 0.035, "#8A9098"
DARK_INK, LIGHT_INK = "#22232A", "#FAFAF5"
CORNER_STEPS = 4


def ink_for(board: Color) -> str:
    luma = 0.299 * board[0] + 0.587 * board[1] + 0.114 * board[2]
    return DARK_INK if luma > 140 else LIGHT_INK


def _rounded(half: complex, inset: float, fill: Fill) -> Floats32:
    """A rectangle about the origin. `half` is its half width plus its half height times 1j."""
    points = []
    for quarter, (right, up) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        centre = complex(right * (half.real - CORNER), up * (half.imag - CORNER))
        angles = (quarter + np.linspace(0, 1, CORNER_STEPS + 1)) * math.pi / 2
        points += [centre + cmath.rect(CORNER - inset, angle) for angle in angles]
    return polygon([(point.real, point.imag) for point in points], fill)


def signboard(sheet: LetterSheet, cell: int, ink: str) -> Mesh:
    """The board has the Sprite's colour, and is as large as its text needs."""
    block = sheet.blocks[cell]
    half = complex(max(block.width / 2 + MARGIN, NARROWEST / 2), block.height / 2 + 0.8 * MARGIN)
    fills: list[Fill] = [Paint(), ink, Paint()]
    board = [_rounded(half, inset, fill) for inset, fill in zip((0, EDGE, EDGE + BORDER), fills, strict=True)]
    right, top = min(half.real, CELL_WIDTH / 2 - 0.7 * PADDING), min(half.imag, 0.5)
    letters = polygon([(-right, -top), (right, -top), (right, top), (-right, top)], ink)
    (x, y), face = sheet.middle(cell), np.concatenate((*board, letters))
    letters = face[-len(letters) :]
    letters[..., mesh.PICTURE_U] = (x + letters[..., mesh.X]) / ROWS
    letters[..., mesh.PICTURE_V] = (y - letters[..., mesh.Y]) / ROWS
    face[..., mesh.X] *= SCALE
    face[..., mesh.Y] = 1 + (face[..., mesh.Y] - half.imag) * SCALE
    parts = np.concatenate((rod((0, 0), (0, 1 - half.imag * SCALE), POST_WIDTH, POST), face))
    parts[: -len(letters), :, mesh.PICTURE_U], parts[: -len(letters), :, mesh.PICTURE_V] = sheet.SOLID
    return Mesh((detail([parts]),), picture=sheet)
