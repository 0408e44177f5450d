"""A row for each key of what is selected, with the field that suits it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PIL import ImageColor

from game.editor.typed_values import words_for
from game.editor.value_types import Sort, ValueType
from game.editor.values import Value, value_of
from game.level.parse.document import Key
from game.level.schema.areas import KEYS_OF
from game.level.schema.fields import tidy
from game.scenes.editor import value_commands as commands
from game.scenes.editor.bars import icons
from game.scenes.editor.bars.toolbar import tool
from game.scenes.editor.editor import Editor
from game.ui.buttons import Tile
from game.ui.containers import Column, Row
from game.ui.icons import chevron
from game.ui.labels import Label, Symbol
from game.ui.sliders import Slider
from game.ui.theme import AMBER, DIM, MUTED, RED, WHITE, Ink
from game.ui.value_fields import NumberField, Swatch, ValueField
from game.ui.widget import Widget

ROW, NAME, INDENT, SMALL, TEXT = 22, 104, 8, 20, 12
REASON_WIDTH, REASON_TEXT = 240, 10.5
PAGE = 20
BACK = "Back to the keys"
PICKED = Sort.CHOICE, Sort.KIND, Sort.SHIPPED_KIND, Sort.SET, Sort.ANIMAL, Sort.ACT
MIXED = "mixed"
SELDOM = "format", "include", "meant", "leave_out", "replaces"
small = partial(tool, width=SMALL, height=ROW)


def name_of(path: Key) -> str:
    """As in `sun.time`. Its field is known by this."""
    return ".".join(map(str, path))


def ink_of(color: object) -> Ink | None:
    try:
        red, green, blue = (min(each, 255) for each in ImageColor.getrgb(str(color).strip())[:3])
    except ValueError:
        return None
    return red, green, blue, 255


def _is_pair(type_: ValueType) -> bool:
    return type_.sort is Sort.LIST and type_.least == type_.most == 2 and type_.member(0).sort is Sort.NUMBER


def _is_plain(type_: ValueType) -> bool:
    """It has no rows to open and shut."""
    return (
        not type_.is_nested or _is_pair(type_) or (type_.sort is Sort.LIST and not type_.member(0).is_nested)
    )


def _summary(value: Value) -> str:
    if value.type.sort is not Sort.TABLE:
        return f"{len(value.members):,}"
    if value.is_bare:
        return words_for(value.written)
    return ", ".join(words_for(each) for each in value.members.values() if not isinstance(each, dict | list))


class Rows:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._state = editor, editor.inspection
        self._table = commands.shown_value(editor)
        self._others = list(map(value_of, editor.sources[:-1]))

    def all(self) -> list[Widget]:
        return list(self._keys(()))

    def _do(self, command: Callable[..., object], *arguments: object) -> Callable[..., object]:
        return partial(command, self._editor, *arguments)

    def _tip(self, path: Key) -> str:
        named = next(path[:end] for end in range(len(path), 0, -1) if isinstance(path[end - 1], str))
        type_ = self._table.at(*path).type
        limits = type_.range if type_.sort is Sort.NUMBER and type_.most - type_.least < 1e6 else ""
        return self._table.at(*named).type.about + (f" {limits.capitalize()}." if limits else "")

    def _shown(self, path: Key) -> tuple[Any, Ink]:
        """A default is dim."""
        state, written = self._state, self._table.at(*path).written
        if state.refusal and state.refusal.path == path and state.refusal.typed is not None:
            return state.refusal.typed, WHITE
        if state.slide and state.slide.path == path:
            return state.slide.value, AMBER
        if state.minutes is not None and self._table.at(*path).type.sort is Sort.TIME:
            return commands.clock(state.minutes), AMBER
        if path not in dict(state.held) and any(each.at(*path).written != written for each in self._others):
            return MIXED, MUTED
        return (commands.implied(self._editor, path), MUTED) if written is None else (written, WHITE)

    def _pick(self, path: Key) -> None:
        self._state.picking, self._state.search = path, ""

    def _fields(self, path: Key, takes_arrows: bool = True) -> Iterator[Widget]:
        type_, name, tip = self._table.at(*path).type, name_of(path), self._tip(path)
        if _is_pair(type_):
            yield from (each for at in (0, 1) for each in self._fields((*path, at), takes_arrows=False))
            return
        (shown, ink), pick = self._shown(path), partial(self._pick, path)
        if type_.sort in PICKED:
            is_switch = type_.choices == (False, True) and type_.default is not None
            words = [Label(words_for(shown) or "–", TEXT, ink, grow=1)]
            mark = Symbol(icons.TICK(ink) if is_switch else chevron(180, MUTED), 12)
            content = Row([*words, *([] if is_switch and shown is not True else [mark])], padding=(8, 0))
            flip = self._do(commands.set_value, path, shown is not True)
            next_ = None if is_switch else BACK
            yield Tile(
                name, flip if is_switch else pick, tip, content=content, radius=7, grow=1, leads_to=next_
            )
            return
        if type_.sort is Sort.COLOR:
            yield Swatch(f"Pick {name}", pick, tip, ink=ink_of(shown), width=28, leads_to=BACK)
        refusal = self._state.refusal
        options: dict[str, Any] = {
            "text": "" if shown is MIXED else words_for(shown),
            "hint": MIXED if shown is MIXED else "–",
            "enter": self._do(commands.type_value, path),
            "is_refused": bool(refusal and refusal.path == path),
            "ink": ink,
            "text_size": TEXT,
            "grow": 1,
        }
        if type_.sort is Sort.NUMBER:
            slide, drop = self._do(commands.slide, path), self._do(commands.drop)
            yield NumberField(name, tip, slide=slide, drop=drop, takes_arrows=takes_arrows, **options)
        else:
            yield ValueField(name, tip, longest=int(min(type_.most, 1000)), **options)

    def _remover(self, path: Key) -> Widget:
        name, refusal = name_of(path), self._state.refusal
        is_given = any(each.at(*path).written is not None for each in (self._table, *self._others))
        is_item = isinstance(path[-1], int) and max(path[-1], 1) in self._table.at(*path[:-1]).members
        if not ((refusal and refusal.path == path) or ((is_given or is_item) and self._table.may_lose(path))):
            return Widget(width=SMALL)
        is_gone = (type_ := self._table.at(*path).type).is_required or (type_.is_nested and not type_.default)
        tip, icon = (
            (f"Remove {name}", icons.CLOSE) if is_gone else (f"Reset {name} to its default", icons.UNDO)
        )
        return small("", self._do(commands.reset, path), tip, icon=icon, leads_to=name)

    def _adder(self, path: Key, new: Key) -> Widget:
        """A plain item starts as the one before it, or else is picked."""
        tip, type_ = f"Add {name_of(path)} · {self._tip(path)}", self._table.at(*new).type
        if type_.sort in PICKED or type_.sort is Sort.COLOR:
            return small("", partial(self._pick, new), tip, icon=icons.ADD, leads_to=BACK)
        return small("", self._do(commands.add, new), tip, icon=icons.ADD)

    def _row(self, path: Key, title: str, parts: list[Widget], ink: Ink = DIM) -> Widget:
        indent = INDENT * min(len(path) - 1, 4)
        label = Label(title, TEXT, ink, width=NAME - indent)
        return Row([Widget(width=indent), label, *parts], gap=3)

    def _reason(self, path: Key) -> Iterator[Widget]:
        if (refusal := self._state.refusal) and refusal.path == path:
            lines = self._editor.app.viewport.wrap(refusal.reason, REASON_TEXT, REASON_WIDTH, 6)
            for at in range(0, len(lines), 2):
                yield Column([Label(line, REASON_TEXT, RED, height=12) for line in lines[at : at + 2]])

    def _sun_slider(self, path: Key) -> Widget:
        written = self._editor.draft.parsed.level.sun.time
        hours, minutes = map(int, written.split(":")[:2])
        now = 60 * hours + minutes if self._state.minutes is None else self._state.minutes
        return Slider(
            "Time of day",
            "Drag it, and watch the light",
            share=now / commands.LAST_MINUTE,
            change=self._do(commands.slide_sun),
            drop=self._do(commands.drop_sun, path),
            step=15 / commands.LAST_MINUTE,
        )

    def _plain_list(self, path: Key, title: str) -> Iterator[Widget]:
        """A row for each item. Text has an empty one to type the next in."""
        value = self._table.at(*path)
        count, is_text = len(value.members), value.type.member(0).sort is Sort.TEXT
        has_room = count < value.type.most
        for at in range(max(count + (is_text and has_room), 1)):
            item, adds = (*path, at), at == count - 1 and has_room and not is_text
            parts = [*self._fields(item), *([self._adder(path, (*path, count))] if adds else [])]
            yield self._row(path, "" if at else title, [*parts, self._remover(item)])
            yield from self._reason(item)
        yield from self._reason((*path, count)) if count and not is_text else ()

    def _is_open(self, path: Key) -> bool:
        value = self._table.at(*path)
        usual = value.type.sort is Sort.TABLE and value.written is not None and bool(self._table.key)
        return self._state.opened.get(path, usual and isinstance(path[-1], str))

    def _heading(self, path: Key, title: str) -> Widget:
        value, is_open = self._table.at(*path), self._is_open(path)
        parts = [
            Symbol(chevron(180 if is_open else 90, AMBER), 11),
            Label(title, TEXT, WHITE, "bold"),
            Label(_summary(value), 11, MUTED, align="right", grow=1),
        ]
        flip = partial(self._state.opened.__setitem__, path, not is_open)
        tile = Tile(name_of(path), flip, self._tip(path), content=Row(parts, gap=5, padding=(6, 0)), grow=1)
        count = len(value.members)
        adds = value.type.sort is Sort.LIST and count < value.type.most
        more = [self._adder(path, (*path, count))] if adds else []
        return Row([Widget(width=INDENT * min(len(path) - 1, 4)), tile, *more, self._remover(path)], gap=3)

    def _items(self, path: Key) -> Iterator[Widget]:
        value = self._table.at(*path)
        names = list(value.members)
        last = max(len(names) - 1, 0) // PAGE
        page = min(self._state.pages.get(path, 0), last)
        if last:
            turns = (("First", 0), ("Earlier", page - 1), ("Later", page + 1), ("Last", last))
            yield Row(
                [
                    tool(
                        word,
                        partial(self._state.pages.__setitem__, path, to % (last + 1)),
                        f"Page {page + 1} of {last + 1:,}",
                        (word, path),
                        text_size=11,
                        width=None,
                        height=ROW,
                        grow=1,
                    )
                    for word, to in turns
                ],
                gap=3,
            )
        for name in names[page * PAGE : (page + 1) * PAGE]:
            yield from self._rows((*path, name), str(name))
        if value.type.sort is Sort.NAMED:
            enter, label = self._do(commands.add_named, path), f"New in {name_of(path)}"
            field = ValueField(
                label, self._tip(path), text="", hint="Its name", enter=enter, text_size=TEXT, grow=1
            )
            yield self._row((*path, ""), "New", [field, Widget(width=SMALL)])

    def _keys(self, path: Key) -> Iterator[Widget]:
        table = self._table.at(*path)
        for name in sorted(table.type.keys, key=partial(self._rank, table)):
            yield from self._rows((*path, name), table.type.keys[name].title)

    def _rank(self, table: Value, name: str) -> int:
        """A sign's words come first, then plain values, tables, long lists, and what is seldom set."""
        type_, written = table.type.keys[name], table.members
        if name in ("kind", "text") and (kind := tidy(written.get("kind"))):
            own = self._editor.draft.parsed.kinds.get(kind)
            return -(name == "kind" or (own.takes_text if own else kind == "sign"))
        if name in SELDOM or ("cover" in written and KEYS_OF.get(name) not in (None, tidy(written["cover"]))):
            return 3
        return 0 if _is_plain(type_) else 1 if type_.sort is Sort.TABLE else 2

    def _rows(self, path: Key, title: str) -> Iterator[Widget]:
        value = self._table.at(*path)
        type_ = value.type
        if not type_.is_nested or _is_pair(type_):
            yield self._row(path, title, [*self._fields(path), self._remover(path)])
            yield from [self._sun_slider(path)] if type_.sort is Sort.TIME and "sun" in value.key else ()
            yield from (each for at in (0, 1) for each in self._reason((*path, at)))
        elif _is_plain(type_):
            yield from self._plain_list(path, title)
        elif type_.sort is Sort.TABLE and value.written is None and type_.default is None:
            yield self._row(path, title, [Label("none", TEXT, MUTED, grow=1), self._adder(path, path)])
        else:
            yield self._heading(path, title)
            yield from self._reason(path)
            if self._is_open(path):
                yield from (self._keys if type_.sort is Sort.TABLE else self._items)(path)
            return
        yield from self._reason(path)
