"""A picture at every size that the atlas holds. It needs no OpenGL, so another process can draw it."""

from PIL import Image

from components.values.mesh import Picture

Mipmaps = list[bytes]
"""RGBA, each half the side of the last."""


def halvings(image: Image.Image) -> Mipmaps:
    return [image.tobytes(), *(halvings(image.reduce(2)) if image.width > 1 else ())]


def mipmaps(picture: Picture, side: int, rough: bool = False) -> Mipmaps:
    """Premultiplied."""
    return halvings(Image.frombuffer("RGBa", (side, side), picture.page(side, rough).tobytes()))
