import pytest
from PIL import Image

from game.editor.findings import findings
from game.profile.folders import field_guide_file
from game.scenes.assignment.scene import AssignmentScene

PLAIN = """format = 3
[[segment]]
length = 2600
scenery = [
  { kind = "giraffe", along = 20, across = 20 },
  { kind = "zebra", along = 2400, across = 18, herd = 4 },
  { kind = "acacia", along = 60, across = -20 },
]
"""


@pytest.fixture
def author(author_of):
    author = author_of(PLAIN)
    author.key("i")
    return author


def test_one_is_added_for_an_animal_with_a_ride_of_fair_length_and_deleted(author):
    assert "Acacia" not in author.reads()
    author.choose("Zebra")
    (table,) = author.data["assignment"]
    assert table == {"subject": "zebra", "at": pytest.approx(2400, abs=20), "start": table["at"] - 1500}
    author.choose("Delete")
    assert author.text.strip() == PLAIN.strip()


def test_its_subject_is_picked_from_the_levels_animals_and_its_act_from_that_ones(author):
    author.choose("Zebra", "subject")
    assert "giraffe" in author.reads()
    assert "lion" not in author.reads()
    author.choose("giraffe", "doing")
    assert "browsing" in author.reads()
    assert "rearing" not in author.reads()
    author.choose("browsing")
    assert author.data["assignment"][0].items() >= {"subject": "giraffe", "doing": "browsing"}.items()


def test_what_check_finds_is_shown_under_its_own_assignment(author):
    author.choose("Giraffe", "Zebra", "doing", "drinking")
    editor = author.editor
    editor.findings, editor.checked = findings(editor.draft.path, author.text), editor.draft.version
    before, _, after = author.reads().partition("1 · A zebra drinking")
    assert "cannot be done" in after
    assert "cannot be done" not in before


def test_the_made_ones_can_be_written_in(author):
    author.choose("Write those in")
    assert len(author.data["assignment"]) > 1


def test_it_is_tried_unsaved_and_leaves_nothing_in_the_guide(author):
    author.app.paint = lambda _, width, height, over: Image.new("RGB", (width, height))
    author.choose("Giraffe", "Try")
    scene = author.app.scenes.top
    assert isinstance(scene, AssignmentScene)
    author.key("space")
    author.wait()
    author.key("v", "enter")
    author.wait()
    assert scene.attempt.stars
    author.key("escape", "escape")
    assert author.app.scenes.top is author.scene
    assert not field_guide_file().exists()
