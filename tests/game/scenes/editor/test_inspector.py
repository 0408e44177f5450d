"""The inspector: every key of what is selected, from the schema."""

from typing import Annotated

import pytest
from pydantic import Field

from components.values.sun import SunPath
from game.editor.findings import findings
from game.editor.text.changes import Put
from game.editor.value_types import LEVEL, Sort, _keys_of
from game.level.schema.fields import Hex, Table
from game.level.schema.files import LevelFile, json_schema
from game.scenes.editor.bars.rows import Rows, name_of
from game.scenes.editor.value_commands import implied
from game.tools.check import check_file
from game.ui.containers import Column
from game.ui.events import Typed
from game.ui.layout import Layout
from tests.game.editor.levels import LANE, TABLES
from tests.game.scenes.editor.conftest import changed_lines


def keys_in(schema, definitions, path=()):
    """By the JSON Schema, which the inspector does not read. Lists have one item, and so do names."""
    yield path
    forms = [
        definitions.get(each.get("$ref", "").rpartition("/")[2], each)
        for each in schema.get("anyOf", [schema])
    ]
    if lists := [each["items"] for each in forms if "items" in each]:
        yield from keys_in(lists[0], definitions, (*path, 0))
        return
    for form in forms:
        for name, inner in form.get("properties", {}).items():
            yield from keys_in(inner, definitions, (*path, name))
        if isinstance(inner := form.get("additionalProperties"), dict):
            yield from keys_in(inner, definitions, (*path, "mine"))


def controls_of(author):
    layout = Layout(Column(Rows(author.editor).all()), author.app.viewport, {}, None)
    return {
        slot.widget.label or slot.widget.tip.split(" · ")[0]: slot.widget for slot in layout.controls.values()
    }


def test_every_key_of_the_schema_is_reached_from_a_bare_level(author_of):
    author, schema = author_of("format = 1\n[[segment]]\nlength = 100\n"), json_schema(LevelFile)
    author.key("l")
    author.app.patience = 1.0  # as in a window, no edit waits for the land
    paths = list(keys_in(schema, schema["$defs"]))[1:]
    for path in paths:
        name, is_leaf = name_of(path), not any(other[:-1] == path for other in paths)
        controls = controls_of(author)
        if name not in controls and not is_leaf:
            adder = controls.get(f"Add {name_of(path[:-1] if path[-1] == 0 else path)}")
            if path[-1] == "mine":
                controls[f"New in {name_of(path[:-1])}"].enter("mine")
            elif adder and f"{name}.0" not in controls:
                adder.choose()
        elif not is_leaf and not any(each.startswith(f"{name}.") for each in controls):
            controls[name].choose()
        assert not is_leaf or name in controls
        assert not is_leaf or controls[name].tip.strip()
    assert len(paths) > 250


def test_a_new_key_needs_no_more_than_its_line_in_a_schema():
    class Weather(Table):
        wind_speed: Annotated[float, Field(gt=0, le=40)] | None = None
        """Metres a second."""
        fog: list[Hex]

    wind, fog = _keys_of(Weather).values()
    assert (wind.title, wind.about, wind.range) == ("Wind speed", "Metres a second.", "over 0 and at most 40")
    assert (fog.sort, fog.member(0).sort) == (Sort.LIST, Sort.COLOR)


@pytest.fixture
def cows(author_of):
    author = author_of()
    author.click(author.thing("cow"))
    return author


def entry(author):
    return author.data["segment"][0]["scenery"][1]


def test_a_typed_value_changes_one_line_and_its_reset_gives_the_text_back(cows):
    cows.type_in("lift", "2.5")
    assert changed_lines(LANE, cows.text)[1] == [
        '  { kind = "cow", along = 14, across = 4, herd = 3, lift = 2.5 },'
    ]
    cows.choose("Reset lift")
    assert cows.text == LANE


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("vary", "1", "at least 0 and under 1"),
        ("along", "12,5", "Type a number"),
        ("along", "nan", "Type a number"),
        ("blink", "1.5", "whole number"),
        ("across", "", "cannot be left out"),
        ("color.0", "blurple", "is not a colour"),
        ("text", "Moo", "takes no text"),
    ],
)
def test_a_bad_value_is_refused_in_place_until_escape(cows, name, text, reason):
    cows.type_in(name, text)
    cows.wheel(-1)
    assert (reason in cows.reads(), cows.text) == (True, LANE)
    cows.key("escape")
    assert (reason in cows.reads(), len(cows.editor.selected)) == (False, 1)


def test_keys_that_only_load_together_are_taken_one_after_the_other(cows):
    cows.type_in("every_across", "5")
    assert (cows.text, "needs both" in cows.editor.inspection.refusal.reason) == (LANE, True)
    cows.type_in("until_across", "20")
    assert (entry(cows)["every_across"], entry(cows)["until_across"], len(cows.editor.draft.done)) == (
        5,
        20,
        1,
    )


def test_a_bare_value_stays_bare_until_it_needs_a_table(cows):
    cows.type_in("herd.count", "5")
    assert entry(cows)["herd"] == 5
    cows.type_in("herd.step.1", "4")
    assert entry(cows)["herd"] == {"count": 5, "step": [2, 4]}
    cows.choose("Remove herd", "Add scatter")
    cows.type_in("scatter.per_100m", "3")
    assert entry(cows) == {"kind": "cow", "along": 14, "across": 4, "scatter": {"per_100m": 3}}


def test_resetting_the_last_key_of_a_dotted_table_keeps_the_table(author_of):
    author = author_of("format = 2\ntraffic.per_km = 4\n[[segment]]\nlength = 500\n")
    author.key("l")
    author.choose("traffic", "Reset traffic.per_km")
    assert author.text == "format = 2\ntraffic = {}\n[[segment]]\nlength = 500\n"
    author.type_in("traffic.per_km", "9")
    assert author.data["traffic"] == {"per_km": 9}


def test_a_dragged_number_is_shown_as_it_goes_and_is_one_step(cows):
    cows.press(start := cows.reach("along"))
    cows.point_at(start + 42)
    assert entry(cows)["along"] == 24
    cows.point_at(start - 22)
    cows.release()
    assert (entry(cows)["along"], len(cows.editor.draft.done), cows.scene.is_typing) == (9, 1, False)
    cows.press(start := cows.reach("lift"))
    for travel in 30, 0:
        cows.point_at(start + travel)
    cows.release()
    cows.key("ctrl+z")
    assert (cows.text, len(cows.editor.selected)) == (LANE, 1)


def test_what_is_typed_is_kept_by_a_save_and_by_a_click_elsewhere_but_not_by_escape(cows):
    for text, end in ("1", lambda: cows.key("ctrl+s")), ("2", lambda: cows.key("escape")):
        cows.choose("lift")
        cows.app.handle(Typed(text))
        end()
        assert entry(cows)["lift"] == 1
    assert "lift = 1" in cows.path.read_text()
    cows.choose("lift")
    cows.app.handle(Typed("3"))
    cows.click(200j)
    assert entry(cows)["lift"] == 3


def test_a_pad_steps_a_number_and_picks_a_choice(cows):
    cows.scene.gui.focus = "along"
    cows.key("pad-right", "pad-right")
    cows.scene.gui.focus = "facing"
    cows.key("pad-a", "pad-b")
    assert (cows.scene.gui.focus, cows.editor.inspection.picking) == ("facing", None)
    cows.key("pad-a", "pad-down", "pad-right", "pad-a")
    assert (entry(cows)["along"], entry(cows)["facing"], cows.scene.gui.focus) == (16, "right", "facing")


def test_the_suns_slider_is_watched_and_written_when_it_is_let_go(author_of):
    author = author_of()
    author.click("Level")
    author.choose("sun")
    author.press(start := author.reach("Time of day"))
    noon = author.editor.world.ride.the(SunPath).place(0)[1]
    author.point_at(start + 100)
    assert (author.editor.world.ride.the(SunPath).place(0)[1] < 0 < noon, author.text) == (True, LANE)
    author.release()
    assert "21:00" < author.data["sun"]["time"] < "23:00"


def test_a_newer_key_raises_the_format_and_a_lower_format_is_refused(author_of):
    author = author_of(TABLES)
    author.editor.select(segment=1)
    author.choose("way", "tunnel")
    assert changed_lines(TABLES, author.text) == (["format = 1"], ["format = 3", 'way = "tunnel"'])
    assert "raised to 3" in author.notice
    author.key("l")
    author.type_in("format", "2")
    assert (author.data["format"], "format 3" in author.editor.inspection.refusal.reason) == (3, True)


@pytest.mark.parametrize(("kind", "angle", "format"), [("cow", 0, 3), ("cow", 40, 3), ("barn", 40, 2)])
def test_an_animals_angle_raises_the_format_to_one_that_heeds_it(author_of, kind, angle, format):
    scenery = f'scenery = [{{ kind = "{kind}", along = 30, across = 12 }}]'
    author = author_of(f"format = 2\n[[segment]]\nlength = 99\n{scenery}\n")
    author.click(author.thing(kind))
    assert implied(author.editor, ("angle",)) == (None if kind == "cow" else 0)
    author.type_in("angle", str(angle))
    assert (author.data["format"], author.data["segment"][0]["scenery"][0]["angle"]) == (format, angle)


def test_a_bad_value_of_a_newer_key_is_refused_for_its_own_fault_and_leaves_the_format(author_of):
    author = author_of(TABLES)
    assert not author.editor.edit("Narrow it", [Put(("segment", 1, "width"), -4)])
    assert author.notice == "Width must be at least 2, not -4"


def test_the_help_of_a_key_is_one_line_however_its_docstring_is_wrapped():
    about = LEVEL.member("segment").member(0).member("scenery").member(0).member("angle").about
    assert "takes it in place of" in about


def test_another_cover_drops_the_keys_of_the_old_one(author_of):
    author = author_of(
        LANE.replace("= 2 ", "= 3 ") + '[segment.beside]\ncover = "field"\ncrop = "maize"\nfar = 50\n'
    )
    author.editor.select_source(author.editor.draft.parsed.segment_source(2) / "beside" / 0)
    author.choose("cover", "wood")
    assert author.data["segment"][2]["beside"] == {"cover": "wood", "far": 50}


def test_a_shipped_set_brings_its_include(author_of):
    author = author_of()
    author.editor.select(segment=0)
    author.choose("Add use", "poplars")
    assert changed_lines(LANE, author.text)[1] == ['include = ["farm"]', 'use = ["avenue", "poplars"]']


def test_a_long_list_is_shown_a_page_at_a_time(author_of):
    author = author_of("format = 2\n" + "[[segment]]\nlength = 5\n" * 50)
    author.key("l")
    author.choose("segment", "Last", "segment.49")
    author.type_in("segment.49.length", "8")
    assert (author.data["segment"][49], "segment.0" in controls_of(author)) == ({"length": 8}, False)


def test_a_warning_that_is_meant_is_marked_and_check_still_gives_the_others(author_of):
    author = author_of(LANE.replace("along = 150, across = 6", "along = 150, across = 1, angle = 5"))
    editor = author.editor
    before = check_file(str(author.path))
    editor.findings, editor.checked = findings(author.path, author.text), editor.draft.version
    author.click("2")
    author.click("Meant")
    author.key("ctrl+s")
    assert 'angle = 5, meant = "on the road" },  # a far rock' in author.text
    (gone,) = set(before) - set(after := check_file(str(author.path)))
    assert ("stands on the road" in gone, len(after)) == (True, len(before) - 1)


def test_the_card_goes_to_the_left_of_a_thing_that_it_would_hide(author_of):
    author = author_of(LANE.replace("along = 150, across = 6", "along = 20, across = 10"))
    author.click(rock := author.thing("rock"))
    assert author.button("Delete").real < 0 < rock.real
