"""The pictures, as the pages of one mipmapped array texture."""

from collections.abc import Iterable
from multiprocessing.pool import AsyncResult, Pool

from pyglet import gl

from components.values.mesh import Picture
from game.display.mipmaps import Mipmaps, mipmaps
from game.support.worker import start_worker

MAX_TEXELS = 40_000_000  # about 200 MB with mipmaps; a level with many pictures gets smaller pages
SIDES = (2048, 1024, 512, 256)
SHARPNESS = -0.4  # a little sharper than the mipmaps' own choice


def page_side(frame_side: int, pages: int) -> int:
    """About the frame's own size, so that a picture stays crisp until it fills the screen."""
    return next(
        (side for side in SIDES if side < 1.42 * frame_side and side * side * pages <= MAX_TEXELS), SIDES[-1]
    )


class Atlas:
    """A page is drawn when it is first in view.

    Drawing one takes several frames and holds Python's lock. So `in_background`, a rough page stands in
    until another process has drawn the fine one.
    """

    def __init__(self, in_background: bool) -> None:
        self._in_background = in_background
        self._texture = gl.GLuint()
        gl.glGenTextures(1, self._texture)
        self._pictures: list[Picture] | None = None
        self.side = 0
        """Of a page, in texels."""
        self._blank: set[int] = set()
        self._fine: dict[Picture, Mipmaps] = {}
        self._awaited: dict[int, AsyncResult[Mipmaps]] = {}
        self._pool: Pool | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._awaited)

    def prepare(self, pictures: list[Picture], pages: Iterable[float], frame_side: int) -> None:
        """Bind the texture, with these pages drawn on it."""
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D_ARRAY, self._texture)
        side = page_side(frame_side, len(pictures))
        if pictures != self._pictures or side > self.side:
            self._lay_out(list(pictures), side)
        for number in sorted(self._blank.intersection(map(round, pages))):
            self._upload(number, mipmaps(pictures[number], self.side, rough=self._in_background))
        if self._awaited and (first := next(iter(self._awaited.items())))[1].ready():
            number, result = first
            self._fine[pictures[number]] = page = result.get()
            self._upload(number, page)
            del self._awaited[number]

    def close(self) -> None:
        self._stop_drawing()
        gl.glDeleteTextures(1, self._texture)

    def _lay_out(self, pictures: list[Picture], side: int) -> None:
        # Pages are kept so that reloading a level draws only the pictures that changed.
        self._fine = {
            p: page for p, page in self._fine.items() if p in pictures and len(page) == side.bit_length()
        }
        self._pictures, self.side, self._blank = pictures, side, set(range(len(pictures)))
        # First, or Mesa allocates the texture with no mipmaps, and then again with them.
        gl.glTexParameteri(gl.GL_TEXTURE_2D_ARRAY, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_LINEAR)
        for level in range(side.bit_length()):
            size = side >> level, side >> level, max(len(pictures), 1)
            gl.glTexImage3D(
                gl.GL_TEXTURE_2D_ARRAY, level, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None
            )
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
        if wanted and self._in_background:
            self._pool = start_worker()
            self._awaited = {
                number: self._pool.apply_async(mipmaps, (pictures[number], side)) for number in wanted
            }
            self._pool.close()

    def _stop_drawing(self) -> None:
        if self._pool:
            self._pool.terminate()
        self._pool, self._awaited = None, {}

    def _upload(self, number: int, page: Mipmaps) -> None:
        self._blank.discard(number)
        for level, texels in enumerate(page):  # glGenerateMipmap would redo every page
            box = 0, 0, number, self.side >> level, self.side >> level, 1
            gl.glTexSubImage3D(gl.GL_TEXTURE_2D_ARRAY, level, *box, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, texels)
