"""A challenge's file: a pack, which also holds a replay and its rider's name."""

import posixpath
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from components.ride import Handling
from game.level.level import Level
from game.level.loading import build_level
from game.level.pack.packer import write_pack
from game.level.parse.contents import ParsedLevel
from game.level.parse.storage import MAX_PACK_MEGABYTES, is_pack
from game.support.archive import Archive
from game.support.errors import UserError, is_shown
from game.support.files import read_bytes
from game.support.stored import MAX_MEGABYTES, Stored, parse_stored
from game.support.text import one_line
from game.timeline.replay import Replay, ReplayFile, checked_replay, without_keys

CARD, RIDE = "ride.challenge.json", "ride.replay.json"
LONGEST_NAME, NO_NAME = 24, "A friend"


class ChallengeFile(Stored):
    """It has no time, since that is worked out from the replay."""

    safari_ride: Literal["challenge"] = "challenge"
    format: Literal[1] = 1
    name: Annotated[str, Field(max_length=LONGEST_NAME)]


class Challenge(NamedTuple):
    name: str
    replay: Replay


def tidy_name(name: str) -> str:
    return one_line("".join(filter(is_shown, one_line(name)))[:LONGEST_NAME]) or NO_NAME


def _folder_of_card(archive: Archive) -> str | None:
    """It may have been unzipped and zipped again, with a folder round it."""
    cards = (name for name in archive.entries if posixpath.basename(name) == CARD)
    return next(map(posixpath.dirname, cards), None)


def is_challenge(path: Path) -> bool:
    try:
        return is_pack(path) and _folder_of_card(Archive(read_bytes(path, MAX_PACK_MEGABYTES))) is not None
    except UserError:  # whoever opens it as something else will say why
        return False


def read_challenge(path: Path, level: Level, handling: Handling | None = None) -> Challenge:
    """`level` is the one in it. Raises a UserError. Its ride has yet to be audited."""
    try:
        archive = Archive(read_bytes(path, MAX_PACK_MEGABYTES))
        names = [posixpath.join(_folder_of_card(archive) or "", name) for name in (CARD, RIDE)]
        if missing := [name for name in names if name not in archive.entries]:
            raise UserError(f"it has no {missing[0]}")
        card, ride = (archive.read(name, MAX_MEGABYTES) for name in names)
    except UserError as error:
        raise UserError(f"{path}: this challenge is damaged: {error}") from None
    name = tidy_name(parse_stored(card, path, ChallengeFile, "challenge").name)
    replay = checked_replay(parse_stored(ride, path, ReplayFile, "replay"), path, level, handling)
    require_a_race(replay, path)
    return Challenge(name, replay)


def require_a_race(replay: Replay, path: Path) -> None:
    if not replay.controls:
        raise UserError(f"{path}: this replay ends where it starts, so it has no ghost to race")
    if replay.conditions.assignment:
        raise UserError(f"{path}: this replay is of a photo assignment, and not of a race")


def write_challenge(parsed: ParsedLevel, replay: ReplayFile, name: str, out: Path) -> int:
    """Returns how many files are in it. Raises a UserError unless the replay is of that level."""
    level = build_level(parsed)
    require_a_race(checked_replay(replay, out, level), out)
    # A level's old name, or a mod's keys, would say more than its pack does.
    bare = without_keys(replay).model_copy(update={"level": level.name})
    files = {CARD: ChallengeFile(name=tidy_name(name)), RIDE: bare}
    return write_pack(parsed, out, {file: each.model_dump_json().encode() for file, each in files.items()})
