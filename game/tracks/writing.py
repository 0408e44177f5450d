"""The text of an imported level."""

from collections.abc import Iterator

from game.level.schema import FORMAT, SunSpec
from game.level.starter import toml_string
from game.support.errors import plain
from game.tracks.placement import Dress, climate_at, dressed, set_texts
from game.tracks.segments import Written
from game.tracks.surveying import Survey
from game.tracks.track import Track

COMPASS = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
DAYLIGHT = 4.5 * 3600  # seconds from the start, at 14:00, to early evening
USUAL_SPEED = 12.0  # metres a second, on a winding road
LAPS_BY_DAY = 2


def _number(value: float) -> str:
    return f"{value + 0.0:.8f}".rstrip("0").rstrip(".")


def _head(name: str, source: str, track: Track, survey: Survey) -> Iterator[str]:
    layout, start = survey.layout, survey.start
    yield f"# Imported from {plain(source)}: {track}."
    yield f"# It starts at latitude {start.real:.5f}, longitude {start.imag:.5f}."
    yield from (f"# {note}" for note in survey.notes)
    yield "# Edit it as you watch it in `safari-ride play`. `safari-ride map` numbers the segments."
    yield "# Lengths are metres, angles are degrees, and right is positive."
    yield f"format = {FORMAT}"
    yield f"name = {toml_string(name[:200])}"
    yield f"bearing = {_number(layout.bearing)}  # it sets off {COMPASS[round(layout.bearing / 45) % 8]}"
    if layout.loop:
        yield "loop = true  # if you change a length, turn or radius, `check` says how far it is from closing"
    yield f"\n[road]\nwidth = {_number(layout.width)}\nrails = false  # but for the tight bends, which say so"


def _sky_and_land(latitude: float, survey: Survey) -> Iterator[str]:
    seconds = survey.route.length / USUAL_SPEED * (LAPS_BY_DAY if survey.layout.loop else 1)
    yield f"\n[sun]\nlatitude = {_number(round(latitude, 2))}  # the track's own"
    yield f'date = "{"05-15" if latitude >= 0 else "11-15"}"\ntime = "14:00"'
    yield f"pace = {min(DAYLIGHT / seconds, SunSpec().pace):.3g}  # times faster than life"
    if grass := climate_at(latitude).grass:
        yield f'\n[colors]\ngrass = "{grass}"'
    yield "\n# [truck]  # take away the first # for a truck to chase"


def _segment(number: int, start: float, segment: Written, dress: Dress) -> Iterator[str]:
    yield f"\n[[segment]]  # {number}, at {start / 1000:.2f} km\nlength = {_number(segment.length)}"
    if segment.turn:
        yield f"turn = {_number(segment.turn)}\nradius = {_number(segment.radius)}"
    if dress.rail:
        yield "rail = true"
    if dress.use:
        yield f"use = [{', '.join(map(toml_string, dress.use))}]"
    if dress.encounter:
        yield f'encounter = "{dress.encounter}"'


def level_text(name: str, source: str, track: Track, survey: Survey, seed: int) -> str:
    route, latitude = survey.route, survey.start.real
    dresses = dressed(route, climate_at(latitude), seed)
    used = {name for dress in dresses for name in dress.use}
    lines = [*_head(name, source, track, survey), *_sky_and_land(latitude, survey)]
    lines.append("\n# Sets of scenery, which the segments use. `safari-ride kinds` lists the kinds.")
    lines += [f"\n{text}" for name, text in set_texts(route.half_width).items() if name in used]
    lines.append("\n# The road. Each segment is a straight, and then a curve.")
    for number, parts in enumerate(zip(route.starts, survey.layout.segments, dresses, strict=True)):
        lines += _segment(number, *parts)
    return "\n".join(lines) + "\n"
