"""Pictures that a stored file holds itself, so that tidying the pictures folder takes nothing from it."""

import base64
import io

from PIL import Image
from pydantic import AfterValidator


def as_text(picture: bytes) -> str:
    return base64.b64encode(picture).decode()


def picture_of(text: str, form: str) -> Image.Image:
    return Image.open(io.BytesIO(base64.b64decode(text, validate=True)), formats=[form])


def readable(form: str, longest: int) -> AfterValidator:
    """For a field that has a picture in Base64, whose sides have so many pixels at the most."""

    def checked(text: str) -> str:
        try:
            with picture_of(text, form) as image:
                if max(image.size) > longest:
                    raise ValueError("the picture is too large")
                image.load()
        except (OSError, Image.DecompressionBombError):
            raise ValueError("the picture cannot be read") from None
        return text

    return AfterValidator(checked)
