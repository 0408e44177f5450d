import pytest

from game.scenery.pictures import read_drawing


@pytest.fixture
def read(tmp_path):
    def drawing(content, name="a.svg"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_drawing(tmp_path / name)

    return drawing
