"""The list of levels, with their best times."""

from dataclasses import dataclass
from pathlib import Path

from game.level.level import Level
from game.level.loading import load_level
from game.play.records import best_record
from game.support.errors import UserError, plain


@dataclass(frozen=True)
class Choice:
    path: Path
    name: str
    about: str = ""
    """Empty until the level has been read."""
    best: int | None = None


def _choice(level: Level) -> Choice:
    route, record = level.road.route, best_record(level.fingerprint)
    about = f"{route.length / 1000:.1f} km{' circuit' if route.loop else ''}"
    return Choice(level.path, level.name, about, record.steps if record else None)


class Menu:
    def __init__(self, paths: list[Path], current: Level) -> None:
        self.choices = [
            _choice(current) if path == current.path else Choice(path, plain(path.stem.title()))
            for path in paths
        ]
        self.chosen = paths.index(current.path)

    def move(self, rows: int) -> None:
        self.chosen = (self.chosen + rows) % len(self.choices)

    def read_one(self) -> bool:
        """Fill in a row, if any is left. One at a time, so that the menu opens at once."""
        for number, choice in enumerate(self.choices):
            if not choice.about:
                try:
                    self.choices[number] = _choice(load_level(choice.path))
                except UserError:
                    self.choices[number] = Choice(choice.path, choice.name, "has errors")
                return True
        return False
