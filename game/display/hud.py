"""Draw the HUD's marks with pyglet's shapes, labels and sprites, which are kept for as long as they last."""

import io
from collections import defaultdict
from functools import lru_cache
from typing import Any

import pyglet
import resvg_py
from PIL import Image
from pyglet.graphics import Batch, Group

from game.play.hud.marks import Icon, Mark, Panel, Text

FONTS = "Segoe UI", "Helvetica Neue", "Inter", "Noto Sans", "DejaVu Sans"
ICON_LAYER, TEXT_LAYER = 3, 4


@lru_cache(maxsize=64)
def _image(svg: str, size: int) -> pyglet.image.ImageData:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
    image = pyglet.image.ImageData(size, size, "RGBA", Image.open(io.BytesIO(png)).tobytes(), -4 * size)
    image.anchor_x = image.anchor_y = size // 2
    return image


def _style(mark: Mark) -> tuple[object, ...]:
    """What a drawn object cannot cheaply change."""
    if isinstance(mark, Text):
        return Text, mark.size, mark.align, mark.bold
    return (Icon, mark.svg, mark.size) if isinstance(mark, Icon) else (Panel, mark.radius, mark.layer)


class Hud:
    def __init__(self) -> None:
        self._batch = Batch()
        self._layers = [Group(order) for order in range(TEXT_LAYER + 1)]
        self._drawn: dict[Mark, Any] = {}

    def draw(self, marks: list[Mark]) -> None:
        before, self._drawn = self._drawn, {}
        kept = {mark: before.pop(mark, None) for mark in dict.fromkeys(marks)}
        spare: dict[tuple[object, ...], list[tuple[Mark, Any]]] = defaultdict(list)
        for mark, drawn in reversed(before.items()):
            spare[_style(mark)].append((mark, drawn))
        for mark, drawn in kept.items():
            if drawn is None:
                alike = spare[_style(mark)]
                drawn = _changed(*alike.pop(), mark) if alike else self._make(mark)
            self._drawn[mark] = drawn
        for _, drawn in (pair for alike in spare.values() for pair in alike):
            drawn.delete()
        self._batch.draw()

    def _make(self, mark: Mark) -> Any:
        batch = self._batch
        if isinstance(mark, Icon):
            image, group = _image(mark.svg, mark.size), self._layers[ICON_LAYER]
            return pyglet.sprite.Sprite(image, mark.x, mark.y, batch=batch, group=group)
        if isinstance(mark, Panel):
            box, group = (mark.x, mark.y, mark.width, mark.height), self._layers[mark.layer]
            if not mark.radius:
                return pyglet.shapes.Rectangle(*box, color=mark.ink, batch=batch, group=group)
            return pyglet.shapes.RoundedRectangle(*box, mark.radius, 8, mark.ink, batch=batch, group=group)
        return pyglet.text.Label(
            mark.text,
            mark.x,
            mark.y,
            font_name=list(FONTS),
            font_size=mark.size,
            dpi=72,  # so that a point is a pixel
            weight="bold" if mark.bold else "normal",
            color=mark.ink,
            anchor_x=mark.align,
            batch=batch,
            group=self._layers[TEXT_LAYER],
        )


def _changed(old: Any, drawn: Any, mark: Mark) -> Any:
    for name, value in mark._asdict().items():
        if value != getattr(old, name):
            setattr(drawn, "color" if name == "ink" else name, value)
    return drawn
