"""The shipped animals' bodies. Each is built when it is first wanted, and kept.

That takes several frames, so a window has another process build them before then.
"""

import importlib
import pkgutil
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing.pool import AsyncResult, Pool

from components.values.body import DETAILS, Body, BodyForm
from game.scenery.bodies import kinds
from game.scenery.bodies.assembly import assembled

NAMES = sorted(module.name for module in pkgutil.iter_modules(kinds.__path__))
_ordered: dict[tuple[str, BodyForm], AsyncResult[Body]] = {}


def _carved(name: str, form: BodyForm) -> Body:
    return assembled(getattr(importlib.import_module(f"{kinds.__name__}.{name}"), form.name))


def _finished(name: str, form: BodyForm) -> Body:
    """With every level of detail."""
    body = _carved(name, form)
    return replace(body, facets=tuple(map(body.facets, DETAILS)).__getitem__)


def _delivered(name: str, form: BodyForm) -> Body | None:
    order = _ordered.get((name, form))
    return order.get() if order and order.ready() else None


@cache
def body_of(name: str, form: BodyForm = BodyForm.MALE) -> Body:
    body = _delivered(name, form) or _carved(name, form)
    return replace(body, facets=cache(lambda detail: (_delivered(name, form) or body).facets(detail)))


@dataclass(frozen=True)
class Bodies:
    """A kind's, by form."""

    name: str

    def __call__(self, form: BodyForm) -> Body:
        return body_of(self.name, form)

    def is_ordered(self, form: BodyForm) -> bool:
        return (self.name, form) in _ordered

    def order(self, form: BodyForm, pool: Pool) -> None:
        _ordered[self.name, form] = pool.apply_async(_finished, (self.name, form))
