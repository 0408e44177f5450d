"""The shipped animals' bodies. Each is built when it is first wanted, and kept."""

import importlib
import pkgutil
from functools import cache

from components.values.body import Body, Form
from game.scenery.bodies import kinds
from game.scenery.bodies.assembly import assembled

NAMES = sorted(module.name for module in pkgutil.iter_modules(kinds.__path__))


@cache
def body_of(name: str, form: Form = Form.MALE) -> Body:
    return assembled(getattr(importlib.import_module(f"{kinds.__name__}.{name}"), form.name))
