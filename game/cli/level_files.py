"""Commands that make, check, list and pack levels."""

import json
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import HandlingChoice, require_suffix
from game.support.errors import UserError, plain

if TYPE_CHECKING:
    from game.level.level import Level
    from game.level.parse.contents import ParsedLevel


def new(path: Annotated[Path, typer.Argument(help="The .toml file to make.")]) -> None:
    """Write a short starter level. It never overwrites."""
    from game.level.starter import write_starter

    _say_written(write_starter(path))


def generate(
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=2**63 - 1, help="Each number gives a level.")],
    out: Annotated[Path, typer.Option(metavar="LEVEL", help="The .toml file to make.")],
) -> None:
    """Write a whole level from a seed. It never overwrites."""
    from game.generator.level_text import write_generated

    out = out if out.suffix or out.is_dir() else out.with_suffix(".toml")
    require_suffix(out, ".toml")
    if not write_generated(seed, out):
        raise UserError(f"{out}: it already exists, and `generate` never overwrites; choose another name")
    _say_written(out)


def _say_written(written: Path) -> None:
    command = f"safari-ride play {shlex.quote(written.as_posix())}"
    print(plain(f"Wrote {written}. Ride it, and edit it as you watch: {command}", 900), file=sys.stderr)


def check(
    levels: Annotated[
        list[str],
        typer.Argument(metavar="LEVEL...", help="Levels, packs, scenery files or shipped levels' names."),
    ],
    whole: Annotated[bool, typer.Option("--all", help="Ride all of a very long route.")] = False,
    handling: HandlingChoice = None,
) -> None:
    """Report a level's errors, then ride it and warn of surprises."""
    from game.level.parse.problems import BadFileError
    from game.tools.check import check_file

    failed = False
    for name in levels:
        try:
            print(*check_file(name, whole, handling), sep="\n")
        except BadFileError as error:
            print(error)
            failed = True
    raise typer.Exit(int(failed))


def schema(
    scenery: Annotated[bool, typer.Option("--scenery", help="For scenery files instead.")] = False,
) -> None:
    """Print the level format as a JSON Schema."""
    from game.level.schema.files import LevelFile, SceneryFile, json_schema

    print(json.dumps(json_schema(SceneryFile if scenery else LevelFile), indent=2))


def levels(as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False) -> None:
    """List the shipped levels."""
    from game.level.loading import load_level
    from game.level.shipped import shipped_levels

    for name, path in shipped_levels().items():
        level = load_level(path)
        route = level.road.route
        if as_json:
            facts = {"length": route.length, "climb": level.road.ascent, "loop": route.loop}
            print(json.dumps({"name": name, "title": level.name, **facts, "handling": level.handling}))
            continue
        shape = ", a circuit" if route.loop else ""
        print(f"{name:<10}{level.name:<24}{route.length / 1000:5.1f} km{shape}")


def kinds(
    sheet: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw them all, in a .png file.")
    ] = None,
) -> None:
    """List the shipped kinds of scenery, and the sets that a level can include."""
    from components.values.color import WHITE
    from game.level.build.ponds import POND
    from game.level.parse.document import Document
    from game.level.shipped import shipped_scenery
    from game.scenery import catalog

    if sheet:
        require_suffix(sheet, ".png", option="--sheet")
    for stock in (*map(catalog.shipped, catalog.NAMES), POND):
        colored = "; takes a color" if stock.color != WHITE else ""
        print(f"{stock.kind.name:<12}{stock.height:5.3g} m  {stock.about}{colored}")
    print()
    for name, path in shipped_scenery().items():
        print(f'include = ["{name}"] has the sets {", ".join(Document(path).data.get("sets", ()))}')
    if sheet:
        from game.tools.kind_sheet import draw_kind_sheet

        draw_kind_sheet(sheet)


def _pack_challenge(parsed: "ParsedLevel", level: "Level", ghost: Path, name: str | None, out: Path) -> int:
    from game.challenges.file import LONGEST_NAME, require_a_race, tidy_name, write_challenge
    from game.challenges.reruns import ride_again
    from game.profile.settings import read_settings
    from game.support.chore import to_the_end
    from game.timeline.replay import checked_replay, read_replay

    if name and len(name) > LONGEST_NAME:
        raise typer.BadParameter(f"it can have {LONGEST_NAME} letters at the most", param_hint="--name")
    name, file = tidy_name(name or read_settings().name), read_replay(ghost)
    require_a_race(replay := checked_replay(file, ghost, level), ghost)
    run = to_the_end(ride_again(level, replay, audited=ghost))
    print(f"{name}'s challenge: {run.summary}", file=sys.stderr)
    return write_challenge(parsed, file, name, out)


def pack(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help="A level file, or a shipped level's name.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .zip file to write.")],
    ghost: Annotated[
        Path | None, typer.Option(metavar="REPLAY", help="Make a challenge, with this ride to beat.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Its rider's; the settings' by default.")
    ] = None,
) -> None:
    """Put a level, with its includes, art and sounds, in one zip, less those files' metadata."""
    from game.level.loading import build_level, find_level
    from game.level.pack.packer import write_pack
    from game.level.parse.contents import parse_level
    from game.level.parse.includes import ABSOLUTE_PATH
    from game.support.files import require_output

    require_suffix(out, ".zip")
    if name is not None and not ghost:
        raise typer.BadParameter("it needs --ghost", param_hint="--name")
    built = build_level(parsed := parse_level(find_level(level)))
    for warning in built.warnings:
        if warning.message != ABSOLUTE_PATH:  # packing mends that
            print(warning, file=sys.stderr)
    require_output(out, [*parsed.files, ghost])
    files = _pack_challenge(parsed, built, ghost, name, out) if ghost else write_pack(parsed, out)
    count = f"{files} files" if files > 1 else "1 file"
    advice = "A friend can drop it on the game's window, or `play` it"
    print(
        plain(f"Wrote {out}: {count}, {out.stat().st_size / 1024:,.1f} KB. {advice}.", 900), file=sys.stderr
    )
