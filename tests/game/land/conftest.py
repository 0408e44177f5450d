import pytest

from game.level.loading import load_level


@pytest.fixture
def level_from(tmp_path):
    """As the usual one, but in format 2, and so is `ride_of`."""

    def load(text):
        (tmp_path / "level.toml").write_text(f"format = 2\n{text}", encoding="utf-8")
        return load_level(tmp_path / "level.toml")

    return load
