import tomllib

import pytest

from game.editor.assets import SHELVES, assets
from game.editor.findings import findings
from game.editor.shipped_sets import homes
from game.scenery import catalog
from tests.game.editor.levels import LANE
from tests.game.scenes.editor.conftest import changed_lines


def entries(author, segment=0):
    return author.data["segment"][segment]["scenery"]


def test_a_dragged_thing_follows_the_pointer_and_only_its_line_changes(author_of):
    author = author_of()
    author.drag(author.thing("barn"), author.ground(0, 38, -15) - author.ground(0, 45, -22))
    assert changed_lines(LANE, author.text)[1] == [
        '  { kind = "barn", along = 38, across = -15 },  # beside the barn'
    ]
    assert author.path.read_text() == LANE


def test_a_drag_loads_nothing_until_it_is_dropped_and_escape_calls_it_off(author_of):
    author = author_of()
    level, before = author.editor.draft.level, author.look()[0].things.copy()
    author.press(start := author.thing("barn"))
    author.point_at(start + 60)
    assert author.editor.draft.level is level
    assert author.look()[0].things.tobytes() != before.tobytes()
    author.key("escape")
    author.release()
    assert (author.text, author.look()[0].things.tobytes()) == (LANE, before.tobytes())


def test_a_click_only_selects_and_on_the_ground_gives_its_place(author_of):
    author = author_of()
    author.drag(author.thing("barn"), 2)
    assert "Barn | level.toml:12" in author.reads()
    author.click(author.ground(0, 8, -1.5))
    assert author.notice == "Ground at segment 0 · along 8.0 · across -1.5"
    assert (author.text, author.editor.selection) == (LANE, None)


def test_one_of_a_set_says_first_what_will_move_and_its_mirror_image_moves_the_other_way(author_of):
    author = author_of()
    author.point_at(start := author.ground(0, 30, -9) + 150j)
    assert "set “avenue”: dragging moves its entry wherever it is used, 12 in all" in author.reads()
    author.drag(start, author.ground(0, 30, -7) - author.ground(0, 30, -9))
    assert author.data["sets"]["avenue"]["scenery"][0]["across"] == 7


@pytest.mark.parametrize(
    ("key", "went", "came"),
    [
        ("r", 1, ['  { kind = "barn", along = 45, across = -22, angle = 15 },  # beside the barn']),
        ("equal", 1, ['  { kind = "barn", along = 45, across = -22, height = 10.3 },  # beside the barn']),
        ("delete", 1, []),
    ],
)
def test_turning_resizing_and_deleting_touch_one_line(author_of, key, went, came):
    author = author_of()
    author.click(author.thing("barn"))
    author.key(key)
    gone, new = changed_lines(LANE, author.text)
    assert (len(gone), new) == (went, came)


def test_a_copy_is_selected_and_a_paste_goes_to_the_pointer(author_of):
    author = author_of()
    author.click(author.thing("barn"))
    author.key("ctrl+d", "r", "ctrl+c")
    assert [(each["along"] > 45, each.get("angle")) for each in entries(author)[:2]] == [
        (False, None),
        (True, 15),
    ]
    author.point_at(author.ground(0, 20, -10))
    author.key("ctrl+v")
    assert entries(author)[-1] == {"kind": "barn", "along": 20, "across": -10, "angle": 15}


def test_a_pond_can_be_dragged_though_it_is_no_entity(author_of):
    author = author_of(
        'format = 1\n[[segment]]\nlength = 99\nscenery = [{ kind = "pond", along = 30, across = 16 }]'
    )
    author.drag(start := author.ground(0, 30, 16), author.ground(0, 34, 18) - start)
    assert entries(author) == [{"kind": "pond", "along": 34, "across": 18}]


def test_the_palette_has_every_kind_and_the_levels_own(author_of):
    parsed = author_of(
        LANE + '[kinds.larch]\nlike = "conifer"\n[sets.pair]\nscenery = []'
    ).editor.draft.parsed
    names = [asset.name for shelf in range(len(SHELVES)) for asset in assets(parsed, shelf)]
    assert sorted(names) == sorted([*catalog.NAMES, "pond", "larch", *{"avenue", "pair", *homes()}])


def painted(author, pattern, start, end):
    author.key("tab")
    author.editor.chart.middle, author.editor.chart.scale = 120 + 0j, 1.3
    for name in "Add", "birch", pattern:
        author.click(name)
    author.drag(author.ground(*start), author.ground(*end) - author.ground(*start))
    return [thing for thing in author.editor.draft.level.placements if thing.kind.name == "birch"]


def test_a_row_runs_on_from_one_segment_into_the_next(author_of):
    birches = painted(author_of(), "Row", (0, 180, 20), (1, 40, 20))
    distances = [each.along + 255.85 * each.segment for each in birches]
    assert distances == pytest.approx(range(180, 296, 10), abs=0.1)
    assert {each.across for each in birches} == {20}


def test_a_row_can_run_across(author_of):
    birches = painted(author_of(), "Row", (0, 100, 20), (0, 102, 62))
    assert [(each.along, each.across) for each in birches] == [(100, across) for across in range(20, 61, 10)]


def test_a_scatter_follows_its_stroke_and_keeps_clear_which_raises_format_1_and_says_so(author_of):
    author = author_of(LANE.replace("format = 2", "format = 1"))
    birches = painted(author, "Scatter", (0, 60, 20), (0, 160, 120))
    assert len(birches) > 20
    assert max(abs(each.along - 40 - each.across) for each in birches) < 50
    assert all(entry["keep_clear"] for entry in entries(author)[3:])
    assert author.text.startswith("format = 2  # stays\n")
    assert "format was raised to 2" in author.notice


def test_a_shipped_sets_thing_is_changed_only_in_a_copy_of_the_set(author_of):
    text = 'format = 1\ninclude = ["farm"]\n[[segment]]\nlength = 300\nuse = ["cattle"]\n'
    author = author_of(text)
    count = len(author.editor.world.things)
    author.drag(author.thing("cow"), 30)
    assert (author.question.heading, author.text) == ("Copy the set?", text)
    author.key("enter")
    assert len(author.editor.world.things) == count
    before = tomllib.loads(author.text)["sets"]["cattle"]
    author.drag(author.thing("cow"), 30)
    assert author.data["sets"]["cattle"] != before


def test_warnings_stand_at_their_places_and_lead_to_their_entries(author_of):
    author = author_of(LANE.replace("along = 150, across = 6", "along = 150, across = 1"))
    (finding,) = author.editor.findings = findings(author.path, author.text)
    author.editor.checked = author.editor.draft.version
    assert finding.place == pytest.approx(150 + 1j)
    author.click("1")
    author.click(finding.problem.message)
    assert "Rock | level.toml:14" in author.reads()
    assert abs(author.thing("rock").real) < 5


def test_it_opens_at_the_riders_view_and_flies_along_the_road(author_of, ride_of):
    author = author_of(at=200)
    ride = ride_of(author.editor.draft.level)
    ride.seek(200)
    assert author.look()[0].things[..., :2] == pytest.approx(ride.frame().things[..., :2], abs=6)
    author.point_at(0j)
    author.wheel(20)
    fly_view = author.editor.fly_view
    assert fly_view.distance > 256
    assert ride.level.road.paving.covers(fly_view.viewpoint.place)


@pytest.mark.parametrize(("format", "turned"), [(2, {"facing": "right"}), (3, {"angle": -75})])
def test_an_animal_is_picked_by_its_body_and_turns_by_its_angle_where_the_format_allows(
    author_of, format, turned
):
    cow = {"kind": "cow", "along": 15, "across": 5}
    scenery = 'scenery = [{ kind = "cow", along = 15, across = 5 }]'
    author = author_of(f"format = {format}\n[[segment]]\nlength = 99\n{scenery}\n")
    author.click(author.thing("cow"))
    author.key("r")
    assert entries(author) == [cow | turned]
