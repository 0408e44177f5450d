"""Each body's side view, as a page of a small texture. A far body has too few facets for stripes."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter
from pyglet import gl
from pyglet.image import Texture

from components.values.body import MIDDLE, Body
from components.values.body_instances import BODY_REACH
from components.values.spaces import FORWARD, RIGHT, UP
from game.display.mipmaps import Mipmaps, halvings
from game.display.textures import Unit, bind

ROWS = 64  # from the ground up to BODY_REACH. A page is twice as wide, with the animal's middle in its own
BLANK = halvings(Image.new("RGBA", (2 * ROWS, ROWS)))
FINER = 2  # it is drawn so many times as large, and then reduced
SPREADS = 2, 6, 24  # texels
FAINTEST = 16  # below this alpha, a colour has too few bits left


def _spread(page: Image.Image) -> Image.Image:
    """Its colours run on past its outline, since a simpler body has another."""
    for radius in SPREADS:
        blurred = page.convert("RGBa").filter(ImageFilter.BoxBlur(radius)).convert("RGBA")
        blurred.putalpha(blurred.getchannel("A").point([0] * FAINTEST + [255] * (256 - FAINTEST)))
        page = Image.alpha_composite(blurred, page)
    return page


@lru_cache(maxsize=256)
def flank_of(body: Body) -> Mipmaps:
    """RGBA, from the ground up."""
    facets, rows = body.facets(MIDDLE), FINER * ROWS
    corners = (facets.points[..., (FORWARD, UP)] / BODY_REACH + (1, 0)) * rows - 0.5
    (seen,) = ((facets.normals[:, RIGHT] > 0) & ~facets.are_eyes).nonzero()
    seen = seen[facets.points[seen, :, RIGHT].sum(axis=1).argsort(kind="stable")]
    page = Image.new("RGBA", (2 * rows, rows))
    pen, colors = ImageDraw.Draw(page), (255 * facets.colors[seen]).round().astype(int)
    for triangle, color in zip(corners[seen].reshape(-1, 6).round().tolist(), colors.tolist(), strict=True):
        pen.polygon(triangle, tuple(color))
    return halvings(_spread(page).reduce(FINER))


class Flanks:
    def __init__(self) -> None:
        gl.glGenTextures(1, name := gl.GLuint())
        self._texture = Texture(0, 0, gl.GL_TEXTURE_2D_ARRAY, name.value)  # which pyglet frees
        self._pages: list[Body | None] = []

    def bind(self, bodies: list[Body], wanted: set[int]) -> None:
        """With a page for each, which is blank until its number is wanted."""
        held = dict(enumerate(self._pages))
        if any(held.get(number) is not bodies[number] for number in wanted):
            self._pages = [
                body if n in wanted or held.get(n) is body else None for n, body in enumerate(bodies)
            ]
            self._upload([flank_of(body) if body else BLANK for body in self._pages])
        bind(self._texture, Unit.FLANKS)

    def _upload(self, pages: list[Mipmaps]) -> None:
        """If a software renderer made the mipmaps itself, it would finish the frame so far at every read."""
        target = self._texture.target
        self._texture.bind(Unit.FLANKS)
        for level, parts in enumerate(zip(*pages, strict=True)):
            size, texels = (2 * ROWS >> level, max(ROWS >> level, 1), len(pages)), b"".join(parts)
            gl.glTexImage3D(target, level, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, texels)
        gl.glTexParameteri(target, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_LINEAR)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(target, axis, gl.GL_CLAMP_TO_EDGE)
