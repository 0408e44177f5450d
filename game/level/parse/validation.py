"""Check a document against a schema, and report pydantic's errors in plain words, with their lines."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.level.parse.document import Document, Key, Source
from game.level.parse.problems import BadFileError, Problem
from game.level.parse.synonyms import hint
from game.level.schema.fields import FURTHEST

MAX_ERRORS = 500
Model = TypeVar("Model", bound=BaseModel)

OUTLINES: dict[str | int, str] = {
    "points": "a list of [east, north] pairs",
    "holes": "a list of outlines, each of at least 3 [east, north] pairs",
}
_WANTED = {
    "float_type": "a number",
    "finite_number": "a finite number",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "list_type": "a list in [square brackets]",
    "dict_type": "a table",
    "model_type": "a table",
    "greater_than": "more than {gt:,.10g}",
    "greater_than_equal": "at least {ge:,.10g}",
    "less_than": "less than {lt:,.10g}",
    "less_than_equal": "at most {le:,.10g}",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length:,}",
    "string_too_short": "some text",
    "string_too_long": "at most {max_length} characters long",
}


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return f"a list of {len(value):,}" if isinstance(value, list) else "a table"
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()[:40]


def _table_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_table_in, get_args(annotation))), None)


def _keys_at(model: type[BaseModel], key: Key) -> list[str]:
    for part in key:
        if field := model.model_fields.get(str(part)):
            model = _table_in(field.annotation) or model
    return list(model.model_fields)


def _as_written(data: Any, key: Key) -> Key:
    """A bare value can stand for a table, as in `herd = 5`. Its faults belong to the key that was written."""
    for depth, part in enumerate(key):
        if isinstance(data, dict):
            data = data.get(part, {})
        elif isinstance(data, list) and isinstance(part, int):
            data = data[part]
        else:
            return key[:depth]
    return key


def _outline_at(key: Key) -> Key | None:
    """The key of an outline or of its holes, if this is of something within them."""
    return next(
        (
            key[: depth + 1]
            for depth, name in enumerate(key[:-1])
            if name in OUTLINES and isinstance(key[depth + 1], int)
        ),
        None,
    )


def _message(error: ErrorDetails, model: type[BaseModel]) -> str:
    key, fault, value, context = error["loc"], error["type"], error["input"], error.get("ctx", {})
    name = next((part for part in reversed(key) if isinstance(part, str)), "the file")
    if fault == "extra_forbidden":
        keys = _keys_at(model, key[:-1])
        if name == "segment" and len(key) == 1:
            return "an included file is a scenery file, which has no segments"
        if len(key) > 1 and name in model.model_fields:
            return f'"{name}" belongs at the top of the file, above the first [table]'
        return f'unknown key "{name}"{hint(name, keys)}'
    if fault == "missing":
        examples = {
            "format": "; start the file with format = 1",
            "segment": "; add [[segment]] and a length, or check a level that includes this file",
        }
        return f'"{name}" is missing{examples.get(name, "")}'
    if fault == "value_error":
        return str(context["error"])
    if outline := _outline_at(key):
        return f"{outline[-1]} must be {OUTLINES[outline[-1]]}, in metres from the start, up to {FURTHEST:,}"
    if fault in ("literal_error", "enum"):
        choices = re.findall(r"'([^']*)'", context["expected"])
        return f"{name} cannot be {_shown(value)}{hint(value if isinstance(value, str) else '', choices)}"
    if fault == "list_type" and isinstance(value, dict):
        return f"{name} must be a list: put it in [brackets], or two pairs in a header, as in [[segment]]"
    message = f"{name} must be {_WANTED.get(fault, 'something else').format(**context)}, not {_shown(value)}"
    if fault in ("float_type", "int_type") and isinstance(value, str):
        return f"{message}; write it with no quotes and no unit"
    return message


def from_keys(model: type[Model], keys: Mapping[str, Any]) -> Model:
    """Those that a program gives. Raises a ValueError that words their faults as a file's are."""
    try:
        return model.model_validate(
            {key: list(each) if isinstance(each, tuple) else each for key, each in keys.items()}
        )
    except ValidationError as failure:
        raise ValueError("\n".join(_message(error, model) for error in failure.errors())) from None


def refuse_newer(document: Document, newest: int) -> None:
    """Raise if the file is of a newer format, since nothing else in it can be validated."""
    version = document.data.get("format")
    if isinstance(version, int | float) and newest < version < 1e9:
        message = f"this file is format {version:g}, and this Safari Ride reads up to format {newest}"
        raise BadFileError(
            [Source(document, ("format",)).error(f"{message}; update the game", of_value=True)]
        )


def validated(
    document: Document, model: type[Model], problems: list[Problem], context: Mapping[str, Any] | None = None
) -> Model | None:
    """The document as a model, or None with its faults added to `problems`."""
    problems += document.syntax_errors
    try:
        return model.model_validate(
            document.data, context={**(context or {}), "format": document.data.get("format")}
        )
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    for error in errors[:MAX_ERRORS]:
        error["loc"] = _as_written(document.data, error["loc"])
    misspelt = {
        (*error["loc"][:-1], found[1])
        for error in errors[:MAX_ERRORS]
        if error["type"] == "extra_forbidden"
        and (found := re.search(r'mean "(.*)"\?$', _message(error, model)))
    }
    for error in errors[:MAX_ERRORS]:
        if error["type"] == "missing" and (document.syntax_errors or error["loc"] in misspelt):
            continue  # already reported, as its cause
        source = Source(document, error["loc"])
        problems.append(source.error(_message(error, model), of_value=error["type"] != "extra_forbidden"))
    if len(errors) > MAX_ERRORS:
        problems.append(document.whole(f"there are {len(errors):,} errors; these are the first {MAX_ERRORS}"))
    return None
