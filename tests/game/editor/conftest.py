import pytest

from tests.game.editor.author import Author

LANE = """format = 2  # stays
[sets.avenue]
scenery = [{ kind = "poplar", along = 30, across = 9, every = 40, both_sides = true }]

[[segment]]
length = 200  # the first straight
turn = 40
radius = 80
use = ["avenue"]
scenery = [
  # Above the barn.
  { kind = "barn", along = 45, across = -22 },  # beside the barn
  { kind = "cow", along = 14, across = 4, herd = 3 },
  { kind = "rock", along = 150, across = 6 },  # a far rock
]

[[segment]]
length = 200
turn = -50

[[segment]]
length = 200
"""


@pytest.fixture
def author_of(tmp_path):
    """Opens the editor on TOML text, or on a path."""
    authors = []

    def start(level=LANE, **options):
        if isinstance(level, str):
            (tmp_path / "level.toml").write_bytes(level.encode())
            level = tmp_path / "level.toml"
        authors.append(Author(level, **options))
        return authors[-1]

    yield start
    for author in authors:
        author.editor.close()


def changed_lines(before, after):
    """Those that went, and those that came."""
    old, new = before.splitlines(), after.splitlines()
    return [line for line in old if line not in new], [line for line in new if line not in old]
