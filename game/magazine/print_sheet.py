"""A picture that words and drawings are printed on. Places are pixels from its top left."""

import io

from PIL import Image, ImageDraw, ImageFilter

from game.scenery.pictures import render
from game.support.text import one_line
from game.ui.theme import NIGHT, WHITE, Ink
from game.ui.typeface import Weight, fitted, font, text_width

HALO = 110  # of 255: the opacity of the shade behind words that are on a photograph


def wrapped(text: str, size: int, weight: Weight, room: int, most: int) -> list[str]:
    """In so many lines at the most. The last is cut short if need be."""
    lines = [""]
    for word in one_line(text).split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and len(lines) < most and text_width(longer, size, weight) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return [fitted(line, size, weight, room) for line in lines]


def encoded(picture: Image.Image, form: str) -> bytes:
    file = io.BytesIO()
    picture.save(file, form, quality=88, compress_level=3)
    return file.getvalue()


class PrintSheet:
    def __init__(self, ground: Image.Image) -> None:
        self._ground, self._ink = ground.convert("RGB"), Image.new("RGBA", ground.size)
        self.pen = ImageDraw.Draw(self._ink)

    def write(
        self, text: str, x: float, y: float, size: int, weight: Weight, ink: Ink = WHITE, anchor: str = "ls"
    ) -> None:
        """By default, from the left end of its baseline."""
        self.pen.text((x, y), text, ink, font(size, weight), anchor)

    def stamp(self, svg: str, x: int, y: int, side: int) -> None:
        self._ink.alpha_composite(render(svg, side).convert("RGBA"), (x, y))

    def printed(self) -> Image.Image:
        halo = self._ink.getchannel("A").reduce(4).filter(ImageFilter.GaussianBlur(3))
        halo = halo.point(lambda share: share * HALO // 255).resize(self._ink.size, Image.Resampling.BILINEAR)
        picture = self._ground.copy()
        picture.paste(NIGHT[:3], mask=halo)
        picture.paste(self._ink, mask=self._ink)
        return picture
