"""The level that `new` writes."""

import json
from pathlib import Path

from game.level.schema import LevelFile, json_schema
from game.support.errors import UserError
from game.support.files import cause

SCHEMA_FILE = "safari-ride.schema.json"
STARTER = Path(__file__).with_name("starter.toml")


def toml_string(text: str) -> str:
    """Any text, as a TOML value."""
    return json.dumps("".join(c if c.isprintable() else " " for c in text), ensure_ascii=False)


def write_starter(path: Path) -> Path:
    """Also writes the schema that it links to, unless that is there already. Returns the level's path."""
    if not path.suffix and not path.is_dir():
        path = path.with_suffix(".toml")
    name = path.stem.replace("-", " ").replace("_", " ").title()[:200]
    text = STARTER.read_text(encoding="utf-8").replace('"Country Lane"', toml_string(name))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
        if not (schema := path.with_name(SCHEMA_FILE)).exists():
            schema.write_text(json.dumps(json_schema(LevelFile), indent=2), encoding="utf-8")
    except FileExistsError as error:
        raise UserError(
            f"{error.filename}: it already exists, and `new` never overwrites; choose another name"
        ) from None
    except OSError as error:
        raise UserError(f"{path}: cannot write the file: {cause(error)}") from None
    return path
