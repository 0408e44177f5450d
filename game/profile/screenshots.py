"""Save pictures in the player's pictures folder, each under a new name."""

from pathlib import Path

from PIL import Image

from game.profile.folders import screenshots_folder
from game.support.errors import UserError
from game.support.files import free_names, make_folder, replacing


def save_picture(picture: Image.Image, stem: str) -> Path:
    """Raises a UserError."""
    make_folder(folder := screenshots_folder())
    with replacing(path := next(free_names(folder, stem[:100], ".png"))) as draft:
        picture.save(draft, "PNG")
    return path


def save_screenshot(picture: Image.Image, level: Path, step: int) -> Path:
    return save_picture(picture, f"{level.stem[:80]}-{step}")


def remark_on_saving(picture: Image.Image, stem: str) -> str:
    """Save it, and return what to tell the player."""
    try:
        return f"Saved {save_picture(picture, stem)}"
    except UserError as error:
        return f"Not saved: {error}"
