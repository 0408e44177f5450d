"""Change the settings file in place, keeping its comments and its layout."""

import codecs
from collections.abc import Mapping

from game.level.schema.fields import Table, tidy
from game.profile.folders import settings_file
from game.profile.settings import (
    AUTO,
    FORMAT,
    CameraTable,
    PlayerTable,
    RaceTable,
    Settings,
    SoundTable,
    read_settings,
)
from game.support.errors import UserError
from game.support.files import cause, replacing


def _edited(text: str, table: str, values: Mapping[str, object]) -> str:
    import tomlkit  # only a player who changes a setting waits for it

    document = tomlkit.parse(text)
    document["format"] = FORMAT
    for name, value in values.items():
        written = document.setdefault(table, tomlkit.table())
        written[next((each for each in written if tidy(each) == name), name)] = (
            AUTO if value is None else value
        )
    return tomlkit.dumps(document)


def table_of(name: str) -> str:
    tables: dict[str, type[Table]] = {
        "sound": SoundTable,
        "camera": CameraTable,
        "race": RaceTable,
        "player": PlayerTable,
    }
    return next((each for each, table in tables.items() if name in table.model_fields), "display")


def save_settings(settings: Settings, table: str, values: Mapping[str, object]) -> None:
    """Write these values and no others. Raises a UserError, and then the file is as it was."""
    path = settings.path or settings_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        old = b""
        if path.exists():
            read_settings(path)  # it may have been broken since the game began
            old = path.read_bytes()
        encoding = "utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8"
        text = _edited(old.decode(encoding).replace("\r\n", "\n"), table, values)
    except (OSError, ValueError) as error:
        raise UserError(f"{path}: cannot change the file: {cause(error)}") from None
    with replacing(path) as draft:
        draft.write_text(text, encoding, newline="\r\n" if b"\r\n" in old else "\n")
        try:
            read_settings(draft)
        except UserError:
            raise UserError(f"{path}: this change does not fit with what the file now says") from None
