"""The editor's widgets, worked by each device."""

import pytest

from game.editor.assets import Asset
from game.scenes.editor.editor import SidePane
from game.scenes.editor.metrics import HEIGHTS, SLIDER, STATUS
from game.ui.events import Drop, KeyDown, KeyUp, Scroll, TextMotion
from game.ui.geometry import Box
from game.ui.primitives import Text
from tests.game.editor.levels import LANE
from tests.game.scenes.conftest import Player

SHEDS = LANE + "".join(f'\n[kinds.shed{number}]\nlike = "barn"' for number in range(50))


def tiles(author):
    slots = author.scene.gui.lay_out(author.app.viewport).controls
    return [key.name for key, slot in slots.items() if slot.is_shown and isinstance(key, Asset)]


def test_a_levels_credit_is_shown_above_the_bottom_bars(author_of):
    author = author_of('format = 3\ncredit = "Map: Ours"\n[[segment]]\nlength = 100\n')
    for bars in STATUS + SLIDER, STATUS + HEIGHTS:
        (credit,) = (mark for mark in author.look()[1] if isinstance(mark, Text) and mark.text == "Map: Ours")
        assert bars < credit.y / author.app.viewport.unit < bars + 10
        author.key("tab")


def test_a_trackpads_fractions_of_a_notch_add_up_to_a_row(author_of):
    author, firsts = author_of(SHEDS), []
    for name in "Add", "Own":
        author.click(name)
    author.point_at(author.button("shed5"))
    for turn in [-0.25] * 5 + [0.5] * 2:
        author.app.handle(Scroll(turn))
        firsts.append(tiles(author)[0])
    assert firsts == ["shed0"] * 3 + ["shed4"] * 3 + ["shed0"]
    assert author.editor.fly_view.distance == 0


def test_only_the_assets_in_view_have_their_portraits_taken_and_not_by_drawing(author_of):
    author = author_of(SHEDS)
    for name in "Add", "Own":
        author.click(name)
    assert not author.editor.portraits.pngs
    author.wait(3)
    assert [asset.name for asset in author.editor.portraits.pngs] == tiles(author)
    assert len(tiles(author)) == 20


def test_a_search_finds_on_every_shelf_and_its_letters_fly_nothing(author_of):
    author = author_of(LANE + '[kinds.sawmill]\nlike = "barn"')
    viewpoint = author.editor.fly_view.viewpoint
    author.key("ctrl+f")
    Player(author.app).write("sawp")
    assert (tiles(author), "Nothing matches" in author.reads()) == ([], True)
    author.app.handle(TextMotion("backspace"))
    assert tiles(author) == ["sawmill"]
    author.key("enter", "down", "enter")
    assert (author.editor.brush.name, author.editor.fly_view.viewpoint) == ("sawmill", viewpoint)
    author.click("Animals")
    assert "cow" in tiles(author)


def test_a_pad_turns_the_letters_of_a_search_and_b_takes_them_back(author_of):
    author = author_of()
    author.key("ctrl+f", *["pad-down"] * 2, "pad-right", "pad-down", "pad-right", *["pad-down"] * 18)
    assert (author.editor.search, tiles(author)[0]) == ("bar", "barn")
    author.key("pad-b")
    assert (author.editor.search, author.editor.pane) == ("", SidePane.PALETTE)


def test_after_a_search_by_mouse_the_arrows_fly_again(author_of):
    author = author_of()
    for name in "Add", "Search":
        author.click(name)
    Player(author.app).write("ZEB")
    author.click("zebra")
    author.app.handle(KeyDown("up"))
    author.wait()
    assert (author.editor.brush.name, author.editor.fly_view.distance > 0) == ("zebra", True)


@pytest.mark.parametrize(
    ("first", "pad", "choose", "back"), [("f6", "", "enter", "escape"), ("pad-up", "pad-", "pad-a", "pad-b")]
)
def test_keys_and_a_pad_reach_the_last_tile_and_give_the_focus_back(author_of, first, pad, choose, back):
    author = author_of(SHEDS)
    right, down = f"{pad}right", f"{pad}down"
    author.key(first, right, right, choose, down, down, f"{pad}left", choose, down, *[down] * 13, choose)
    assert author.editor.brush.name in ("shed48", "shed49")
    author.key(back)
    assert (author.scene.gui.focus, author.editor.pane) == (None, SidePane.PALETTE)
    author.key(back, back)
    assert author.left_on == author.path


def test_a_pad_answers_a_question_and_comes_back_from_a_test_ride(author_of):
    author = author_of()
    author.key("insert", "enter", "pad-back", "pad-a")
    assert author.app.scenes.top is author.scene
    author.key("pad-b", "pad-b", "pad-b")
    assert (author.question, author.left_on) == (None, None)
    author.key("pad-b", "pad-right", "pad-a")
    assert (author.left_on, author.path.read_text()) == (author.path, LANE)


def test_a_question_outlasts_a_drop_and_a_key_that_was_held_flies_no_more(author_of):
    author = author_of()
    author.key("insert", "escape")
    viewpoint = author.editor.fly_view.viewpoint
    for event in KeyDown("w"), KeyDown("escape"), KeyUp("escape"), KeyUp("w"), Drop([author.path]):
        author.app.handle(event)
    author.click("Cancel")
    author.wait()
    assert author.editor.fly_view.viewpoint == viewpoint


def test_the_slider_follows_a_drag_off_its_track_and_the_arrows(author_of):
    author = author_of()
    view, length = author.editor.fly_view, author.editor.draft.level.road.route.length
    author.drag(author.button("Along the road"), 233 + 200j)
    assert view.distance == pytest.approx(0.75 * length, abs=1)
    assert "along the road" not in author.reads()
    author.key("f6", "down", "left")
    assert view.distance == pytest.approx(0.73 * length, abs=1)


@pytest.mark.parametrize("size", [(640, 400), (400, 640), (3840, 2160)])
@pytest.mark.parametrize("keys", [["p"], ["tab", "p"], ["tab", "insert"]])
def test_every_control_is_in_the_window_and_under_no_other(author_of, size, keys):
    author = author_of()
    author.app.size = size
    author.key(*keys)
    window = Box(0, 0, author.app.viewport.width, author.app.viewport.height)
    layout = author.scene.gui.lay_out(author.app.viewport)
    for slot in (each for each in layout.controls.values() if each.is_shown):
        box = slot.box.grown(-3)
        for corner in (box.x, box.y), (box.right, box.top):
            assert window.has(*corner)
        assert layout.slot_at(box.x, box.y) is slot
