"""The pictures, as the pages of one mipmapped array texture."""

import math
from collections.abc import Iterable, Sequence
from multiprocessing.pool import AsyncResult, Pool

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from components.values.mesh import Picture
from components.values.mesh_table import FIRST_POSE
from components.values.spaces import PAGE, RIGHT, UP, Floats32, U, V
from game.display.cells import Cell, Cells
from game.display.worker import start_worker

MAX_TEXELS = 40_000_000  # about 200 MB with mipmaps; a level with many pictures gets smaller pages
SIDES = (2048, 1024, 512, 256)
SHARPNESS = -0.4  # a little sharper than the mipmaps' own choice
POSES_AT_ONCE = 4  # asked of the other process; a longer queue would hold up one that is wanted now
Page = NDArray[np.uint8]


def page_side(frame_side: int, pages: int) -> int:
    """About the frame's own size, so that a picture stays crisp until it fills the screen."""
    return next(
        (side for side in SIDES if side < 1.42 * frame_side and side * side * pages <= MAX_TEXELS), SIDES[-1]
    )


class Atlas:
    """A page is drawn when it is first in view.

    Drawing one takes several frames and holds Python's lock. So `in_background`, a rough page stands in
    until another process has drawn the fine one. Poses share the last pages, as Cells.
    """

    def __init__(self, in_background: bool) -> None:
        self._in_background = in_background
        self._texture = gl.GLuint()
        gl.glGenTextures(1, self._texture)
        self._pictures: list[Picture] | None = None
        self._side = 0
        self._blank: set[int] = set()
        self._fine: dict[Picture, Page] = {}
        self._awaited: dict[int, AsyncResult[Page]] = {}
        self._pool: Pool | None = None
        self._poses: list[Picture] = []
        self._cells = Cells(0, 0, SIDES[-1])
        self._unasked: list[int] = []
        self._awaited_poses: dict[tuple[int, int], AsyncResult[Page]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._awaited or self._awaited_poses)

    def prepare(
        self, pictures: list[Picture], pages: Iterable[float], frame_side: int, poses: Sequence[Picture] = ()
    ) -> None:
        """Bind the texture, with these pages drawn on it."""
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D_ARRAY, self._texture)
        side = page_side(frame_side, len(pictures))
        if pictures != self._pictures or side > self._side or list(poses) != self._poses:
            self._poses = list(poses)
            self._lay_out(list(pictures), side)
        for number in sorted(self._blank.intersection(map(round, pages))):
            self._upload(number, pictures[number].page(self._side, rough=self._in_background))
        if self._awaited and (first := next(iter(self._awaited.items())))[1].ready():
            number, result = first
            self._fine[pictures[number]] = page = result.get()
            self._upload(number, page)
            del self._awaited[number]

    def with_poses(self, things: Floats32) -> Floats32:
        """After `prepare`: these triangles, with each that shows a pose pointed at that pose's cell."""
        if not self._poses:
            return things
        (rows,) = (things[:, 0, PAGE] > FIRST_POSE - 0.5).nonzero()
        if not len(rows):
            self._draw_poses(self._cells.share_out({}))
            return things
        shown = things[rows]
        poses, which = np.unique(np.rint(shown[:, 0, PAGE]).astype(int) - FIRST_POSE, return_inverse=True)
        spans = np.ptp(shown, axis=1)
        pixels = np.zeros(len(poses))
        np.maximum.at(pixels, which, (spans[:, RIGHT] + spans[:, UP]) / (spans[:, U] + spans[:, V] + 1e-6))
        sides = self._cells.share_out(dict(zip(poses.tolist(), pixels.tolist(), strict=True)))
        self._draw_poses(sides)
        cells = np.array([self._cells.best(pose, sides[pose]) for pose in poses.tolist()])
        page, left, top, side = cells[which].T[..., None]
        gutter = self._cells.gutter
        shown[..., U] = (left + gutter + shown[..., U] * (side - 2 * gutter)) / self._side
        shown[..., V] = (top + gutter + shown[..., V] * (side - 2 * gutter)) / self._side
        shown[..., PAGE] = page
        things = things.copy()  # the frame may be painted again
        things[rows] = shown
        return things

    def _draw_poses(self, sides: dict[int, int]) -> None:
        cells, awaited = self._cells, self._awaited_poses
        gutters = 2 * cells.gutter
        for key in [key for key, result in awaited.items() if result.ready()][: 1 if sides else None]:
            self._upload_pose(*key, awaited.pop(key).get())
        for pose, side in sides.items():
            at_once = cells.smallest if self._pool else side
            if not cells.has(pose, at_once):
                self._upload_pose(pose, at_once, self._poses[pose].page(at_once - gutters))
        wanted = [key for key in sides.items() if not cells.has(*key) and key not in awaited]
        while self._pool and len(awaited) < POSES_AT_ONCE and (wanted or self._unasked):
            pose, side = wanted.pop(0) if wanted else (self._unasked.pop(), cells.smallest)
            if not cells.has(pose, side):
                awaited[pose, side] = self._pool.apply_async(self._poses[pose].page, (side - gutters,))

    def close(self) -> None:
        self._stop_drawing()
        gl.glDeleteTextures(1, self._texture)

    def _lay_out(self, pictures: list[Picture], side: int) -> None:
        # Pages are kept so that reloading a level draws only the pictures that changed.
        self._fine = {p: page for p, page in self._fine.items() if p in pictures and len(page) == side}
        self._pictures, self._side, self._blank = pictures, side, set(range(len(pictures)))
        self._cells = Cells(len(self._poses), len(pictures), side)
        for level in range(side.bit_length()):
            size = side >> level, side >> level, max(self._cells.end_page, 1)
            # The smallest mipmaps blend a cell with its neighbours, which may not have been drawn.
            clear = bytes(4 * math.prod(size)) if self._cells.smallest >> level <= 2 else None
            gl.glTexImage3D(
                gl.GL_TEXTURE_2D_ARRAY, level, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, clear
            )
        gl.glTexParameteri(gl.GL_TEXTURE_2D_ARRAY, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_LINEAR)
        gl.glTexParameterf(gl.GL_TEXTURE_2D_ARRAY, gl.GL_TEXTURE_LOD_BIAS, SHARPNESS)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D_ARRAY, axis, gl.GL_CLAMP_TO_EDGE)
        self._stop_drawing()
        wanted = []
        for number, picture in enumerate(pictures):
            if picture in self._fine:
                self._upload(number, self._fine[picture])
            else:
                wanted.append(number)
        if (wanted or self._poses) and self._in_background:
            self._pool = start_worker()
            self._awaited = {
                number: self._pool.apply_async(pictures[number].page, (side,)) for number in wanted
            }
            self._unasked = list(range(len(self._poses)))
            if not self._poses:
                self._pool.close()

    def _stop_drawing(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool, self._awaited, self._awaited_poses = None, {}, {}

    def _upload(self, number: int, page: Page) -> None:
        self._blank.discard(number)
        self._write(Cell(number, 0, 0, self._side), page)

    def _upload_pose(self, pose: int, side: int, page: Page) -> None:
        gutter = (self._cells.gutter,) * 2
        self._write(self._cells.take(pose, side), np.pad(page, (gutter, gutter, (0, 0))))

    def _write(self, cell: Cell, texels: Page) -> None:
        image = Image.frombuffer("RGBa", (cell.side, cell.side), texels.tobytes())
        for level in range(cell.side.bit_length()):  # glGenerateMipmap would redo every page
            size = image.width, image.height, 1
            gl.glTexSubImage3D(
                gl.GL_TEXTURE_2D_ARRAY,
                level,
                cell.left >> level,
                cell.top >> level,
                cell.page,
                *size,
                gl.GL_RGBA,
                gl.GL_UNSIGNED_BYTE,
                image.tobytes(),
            )
            image = image.reduce(2)
