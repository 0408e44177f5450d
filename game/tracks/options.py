"""How to import a track. This imports no library, so that commands and menus can use it freely."""

from pathlib import Path
from typing import NamedTuple

USUAL_WIDTH = 6.0  # metres


class ImportOptions(NamedTuple):
    """The flags of `import`, and what a real place needs from the user's profile."""

    track: int | None = None
    loop: bool | None = None
    width: float | None = None
    """With none, a real place has the map's, and any other road USUAL_WIDTH."""
    tolerance: float = 3
    seed: int = 0
    force: bool = False
    name: str | None = None
    reverse: bool = False
    from_km: float | None = None
    to_km: float | None = None
    real: bool = False
    terrain: str | None = None
    map: str | None = None
    secret: bytes | None = None
    """It decides where a recording's ends are cut. With none, they are cut differently each time."""
    cache: Path | None = None

    @property
    def is_real(self) -> bool:
        return self.real or self.terrain is not None or self.map is not None
