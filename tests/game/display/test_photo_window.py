from PIL import Image

from game.photo.field_guide import FieldGuide
from game.play.folders import field_guide_file, screenshots_folder
from tests.game.display.conftest import until


def test_the_real_window_takes_a_photograph(desktop, tmp_path):
    level = tmp_path / "park.toml"
    level.write_text(
        'format = 1\n[[segment]]\nlength = 90\nscenery = [{ kind = "zebra", along = 12, across = 3 }]\n',
        encoding="utf-8",
    )
    desktop.play(level, "--photo", "--paused")
    desktop.xdotool("key", "v", "Return")
    until(field_guide_file().exists)
    entry = FieldGuide(field_guide_file()).best_of("zebra")
    with Image.open(screenshots_folder() / entry.file) as photograph:
        assert (photograph.format, photograph.size) == ("PNG", (480, 300))
