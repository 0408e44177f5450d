"""The text of an imported level."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.level.schema.files import FORMAT
from game.level.schema.surroundings import SunSpec
from game.level.starter import toml_string
from game.support.text import one_line
from game.tracks.fit.survey import Survey
from game.tracks.write import signposts
from game.tracks.write.climate import LEAVES, Climate, climate_at
from game.tracks.write.relief import Elevations, elevations_of, ranges_round
from game.tracks.write.roadsides import Roadside, roadsides, set_texts
from game.tracks.write.signposts import Signpost
from game.tracks.write.sun import sun_of

COMPASS = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
SIGN_COLOR = "#1F5AA6"


def toml_number(value: float) -> str:
    return f"{value + 0.0:.8f}".rstrip("0").rstrip(".")


def head_lines(name: str, survey: Survey, width: float, more: Iterable[str] = ()) -> Iterator[str]:
    """`more` are further keys for the top of the file."""
    _, bearing, _, _, is_loop = survey.alignment
    yield "# Imported from a GPS track."
    yield "# Edit it as you watch it in `safari-ride play`. `safari-ride map` numbers the segments."
    yield "# Lengths are metres, angles are degrees, and right is positive."
    yield f"format = {FORMAT}"
    yield 'handling = "sport"'
    yield f"name = {toml_string(one_line(name)[:200])}"
    yield from more
    yield "keep_clear = true  # scatters keep out of water and buildings"
    yield f"bearing = {toml_number(bearing)}  # it sets off {COMPASS[round(bearing / 45) % 8]}"
    if survey.has_heights:
        yield f"elevation = {toml_number(survey.road.elevation)}"
    if is_loop:
        yield 'loop = true  # if you change the road, write "auto" to have it closed for you'
    yield f"\n[road]\nwidth = {toml_number(width)}\nrails = false  # but for the tight bends, which say so"


def sun_lines(sun: SunSpec) -> Iterator[str]:
    yield f'\n[sun]\nlatitude = {toml_number(sun.latitude)}\ndate = "{sun.date}"'
    yield f'time = "{sun.time}"  # by the sun, not the clock'
    yield f"pace = {toml_number(sun.pace)}  # times faster than life"


def _land(elevations: Elevations, climate: Climate, seed: int) -> Iterator[str]:
    yield f"\n[land]\nrelief = {toml_number(elevations.relief)}\nseed = {seed % 2**31}"
    yield f"snow = {toml_number(climate.snow_line)}  # the usual snow line here, at this time of year"
    yield "\n[mountains]\nranges = ["
    for each in ranges_round(elevations, climate.snow_line, seed):
        size = f"bearing = {each.bearing:g}, width = {each.width:g}, height = {each.height:g}"
        snow = "" if each.snow is None else f", snow = {each.snow:g}"
        yield f'  {{ {size}, color = "{each.color}"{snow} }},'
    yield "]"


def _scenery(used: set[str], half_width: float, climate: Climate) -> Iterator[str]:
    sets = [text for name, text in set_texts(half_width).items() if name in used]
    leaves = [
        f'{kind} = {{ like = "{kind}", color = "{color}" }}'
        for kind, color in LEAVES.get(climate.season or "", {}).items()
        if any(f'"{kind}"' in text for text in sets)
    ]
    if leaves:
        yield from (f"\n[kinds]  # in their {climate.season} colours", *leaves)
    yield "\n# Sets of scenery, which the segments use. `safari-ride kinds` lists the kinds."
    yield from (f"\n{text}" for text in sets)


def _sign(sign: Signpost) -> str:
    place = f"along = {toml_number(sign.along)}, across = {toml_number(sign.across)}"
    look = f'height = {signposts.HEIGHT:g}, color = "{SIGN_COLOR}"'
    return f'  {{ kind = "sign", {place}, {look}, text = {toml_string(sign.text)} }},'


def segment_lines(number: int, survey: Survey) -> Iterator[str]:
    """Its shape and its pace."""
    segment, start = survey.alignment.segments[number], survey.route.starts[number]
    yield f"\n[[segment]]  # {number}, at {start / 1000:.2f} km\nlength = {toml_number(segment.length)}"
    if segment.turn:
        yield f"turn = {toml_number(segment.turn)}\nradius = {toml_number(segment.radius)}"
    if climb := survey.road.climbs[number]:
        yield f"climb = {toml_number(climb)}"
    if survey.seconds:
        yield f"seconds = {toml_number(survey.seconds[number])}"


def _roadside(roadside: Roadside, signs: list[Signpost]) -> Iterator[str]:
    if roadside.rail:
        yield "rail = true"
    if roadside.use:
        yield f"use = [{', '.join(map(toml_string, roadside.use))}]"
    if roadside.encounter:
        yield f'encounter = "{roadside.encounter}"'
    if signs:
        yield from ("scenery = [", *map(_sign, signs), "]")


def level_text(name: str, survey: Survey, signs: list[Signpost], seed: int) -> str:
    """People share it, so it has only what the level needs: nothing of the file, nor of what was left out."""
    sun, elevations = sun_of(survey), elevations_of(survey.road)
    climate = climate_at(sun.latitude, sun.date)
    sides = roadsides(survey.road, survey.owners, climate, seed)
    signs_on = defaultdict(list)
    for sign in signs:
        signs_on[sign.segment].append(sign)

    lines = [*head_lines(name, survey, survey.alignment.width), *sun_lines(sun)]
    if survey.has_heights:
        lines += _land(elevations, climate, seed)
    if grass := climate.grass(elevations.lowest, elevations.usual):
        lines.append(f'\n[colors]\ngrass = "{grass}"')
    lines.append("\n# [truck]  # take away the first # for a truck to chase")
    lines += _scenery({name for side in sides for name in side.use}, survey.route.half_width, climate)
    lines.append("\n# The road. Each segment is a straight, and then a curve.")
    if survey.seconds:
        lines.append(
            "# `seconds` is what the recorded ride took over it, less its stops. A ghost rides at that pace."
        )
    for number, side in enumerate(sides):
        lines += *segment_lines(number, survey), *_roadside(side, signs_on[number])
    return "\n".join(lines) + "\n"
