"""Redraw the pictures in the README and the docs: `python -m scripts.pictures`, in the environment."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from PIL import Image, ImageOps

from game.api import tour_events
from game.magazine.front_page import Story, front_page
from tests.riding.tourists import visit

DOCS = Path(__file__).resolve().parents[1] / "docs"
PICTURES = DOCS / "pictures"
VIEWS = {
    "coast": (45, 1980, 3220, 6825),
    "pass": (0, 700, 6935, 9100),
    "reserve": (1800, 5200, 7060, 9250),
    "north": (40, 1230, 2820, 4040),
    "wetland": (40, 1460, 3260, 4030),
    "safari": (100, 1000, 3700, 6250),
    "savanna": (0, 860, 2379, 3746),
    "forest": (568, 2273, 2405, 3580),
    "circuit": (0, 200, 640, 1153),
}
GENERATED = (  # a seed, and metres along
    (1, 950), (2, 2060), (3, 40), (4, 1720), (9, 430), (7, 40),
    (21, 1110), (28, 1200), (16, 120), (13, 480), (19, 2200), (22, 1230),
)  # fmt: skip
COVERS = (  # an event, what it shows, and where that is across its photograph
    ("giraffes", "A giraffe and her calf", -0.3),
    ("ibex", "Ibex, sparring", 0.1),
    ("jaguar", "A jaguar on the river beach", 0.3),
    ("wolves", "A wolf, howling", 0.0),
)
WILDLIFE = "zebras", "ford", "lions", "capybaras", "jabirus", "moose"  # events
TUTORIAL_STEPS = 0, 60, 20, 20, 595
CLASSIC = "--handling", "classic"  # so that tuning sport handling moves no view


def run(*words: object) -> None:
    subprocess.run(["safari-ride", *map(str, words)], check=True)


def keep(image: Image.Image, name: str) -> None:
    image.save(PICTURES / f"{name}.webp", quality=90, method=6)


def shots(
    level: object, steps: Sequence[int], size: tuple[int, int], columns: int, draft: Path
) -> Image.Image:
    width, height = size
    sheet = Image.new("RGB", (columns * width, len(steps) // columns * height))
    for number, step in enumerate(steps):
        run("shot", level, "--at", step, "--size", f"{width}x{height}", "--out", draft, *CLASSIC)
        sheet.paste(Image.open(draft), (number % columns * width, number // columns * height))
    return sheet


def cameras(draft: Path) -> None:
    views = ("forest", 568, "saddle"), ("pass", 1100, "chase"), ("circuit", 330, "trackside")
    sheet = Image.new("RGB", (600 * len(views), 400))
    for number, (level, step, camera) in enumerate(views):
        run("shot", level, "--at", step, "--size", "600x400", "--camera", camera, "--out", draft, *CLASSIC)
        sheet.paste(Image.open(draft), (600 * number, 0))
    keep(sheet, "cameras")


def weather(draft: Path) -> None:
    views = ("coast", 240, "rain"), ("forest", 420, "fog"), ("pass", 900, "snow")
    sheet = Image.new("RGB", (600 * len(views), 400))
    for number, (level, metres, choice) in enumerate(views):
        view = "--distance", metres, "--size", "600x400", "--camera", "chase"
        run("shot", level, *view, "--weather", choice, "--out", draft)
        sheet.paste(Image.open(draft), (600 * number, 0))
    keep(sheet, "weather")


def covers() -> None:
    """Of the scripted player's photographs."""
    sheet, events = (
        Image.new("RGB", (370 * len(COVERS) - 10, 450)),
        {each["id"]: each for each in tour_events()},
    )
    for number, (name, words, middle) in enumerate(COVERS):
        result, event = visit(name), events[name]
        story = Story(
            headline=event["title"],
            standfirst=words,
            place=event["region"],
            taken=datetime.now(UTC),
            stars=result.stars,
            middle=middle,
        )
        sheet.paste(front_page(result.picture, story).reduce(3), (370 * number, 0))
    keep(sheet, "covers")


def wildlife() -> None:
    """More of them, as they were taken."""
    sheet = Image.new("RGB", (3 * 520, 2 * 325))
    for number, name in enumerate(WILDLIFE):
        sheet.paste(ImageOps.fit(visit(name).picture, (520, 325)), (number % 3 * 520, number // 3 * 325))
    keep(sheet, "wildlife")


def generated(folder: Path, draft: Path) -> None:
    sheet = Image.new("RGB", (4 * 400, 3 * 250))
    for number, (seed, metres) in enumerate(GENERATED):
        run("generate", "--seed", seed, "--out", level := folder / f"{seed}.toml")
        run("shot", level, "--distance", metres, "--size", "400x250", "--out", draft)
        sheet.paste(Image.open(draft), (number % 4 * 400, number // 4 * 250))
    keep(sheet, "generated")


def tutorial(folder: Path, draft: Path) -> None:
    """The level as the reader has it after each step."""
    level = folder / "lane.toml"
    shutil.copy(DOCS / "windmill.svg", folder)
    run("new", level)
    road, scenery, climb, land, ending = re.findall(
        r"```toml\n(.*?)```", (DOCS / "writing.md").read_text("utf-8"), re.DOTALL
    )
    dressed = road.replace("radius = 60\n", f"radius = 60\n{scenery}")
    hilly = dressed.replace(scenery, scenery + climb) + land
    for number, text in enumerate((level.read_text("utf-8"), road, dressed, hilly, hilly + ending)):
        level.write_text(text, "utf-8")
        keep(shots(level, [TUTORIAL_STEPS[number]], (720, 400), 1, draft), f"tutorial-{number}")
    run("map", level, "--out", draft)
    keep(Image.open(draft).reduce(2), "tutorial-map")


def main() -> None:
    run("record", "--from", 1470, "--to", 1570, "--size", "840x420", "--out", PICTURES / "cat.webp")
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name, "draft.png")
        keep(shots("safari", (100, 2400, 3700, 6250), (210, 160), 4, draft), "day-to-night")
        run("map", "pass", "--out", draft)
        keep(Image.open(draft).reduce(2), "pass-map")
        for level, steps in VIEWS.items():
            keep(shots(level, steps, (640, 400), 2, draft), level)
        run("shot", "coast", "--distance", 90, "--camera", "saddle", "--rivals", 5, "--hud", "--out", draft)
        keep(Image.open(draft), "playing")
        cameras(draft)
        covers()
        wildlife()
        weather(draft)
        generated(Path(name), draft)
        run("kinds", "--sheet", draft)
        keep(Image.open(draft), "kinds")
        tutorial(Path(name), draft)


if __name__ == "__main__":
    main()
