import pytest

from game.assignments.assignment import assignment_on
from game.assignments.catalog import assignment_of, specs_of
from game.assignments.doubts import doubts_of
from game.assignments.made import made_for
from game.level.loading import load_level
from game.level.shipped import shipped_levels
from game.support.errors import UserError

ROAD = "[[segment]]\nlength = 600\n"


def test_a_level_gets_five_that_differ_and_always_the_same():
    made = specs_of(load_level("savanna"))
    assert made == specs_of(load_level("savanna"))
    assert len({each.title for each in made}) == len(made) == 5
    assert len({(each.doing, *each.wants, each.count, each.nerves, each.film) for each in made}) == 5
    assert len({each.subject for each in made}) >= 3


def test_one_standing_cow_is_enough_and_is_not_asked_for_what_it_cannot_do(level_3):
    level = level_3(ROAD + 'scenery = [{ kind = "cow", along = 200, across = 12 }]')
    made = made_for(level)
    assert len(made) >= 2
    assert not any(each.doing == "drinking" or each.count > 1 or "young" in each.wants for each in made)
    assert "cow" in assignment_of(level, 0).brief


@pytest.mark.parametrize("scenery", ["", 'scenery = [{ kind = "cow", along = 200, across = 900 }]'])
def test_with_no_animal_in_reach_there_are_none(level_3, scenery):
    with pytest.raises(UserError, match="it has no assignments"):
        assignment_of(level_3(ROAD + scenery), 0)


@pytest.mark.parametrize("name", shipped_levels())
def test_the_shipped_levels_own_can_be_done(name):
    level = load_level(name)
    assert [doubt for spec in level.assignments for doubt in doubts_of(assignment_on(level, spec))] == []
