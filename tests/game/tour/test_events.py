from components.race import Race, Strength
from game.level.weather_choices import WeatherChoice
from game.medals import Medal
from game.tour.loading import load_tour
from tests.game.tour.test_loading import SAMPLE

GIRAFFES, GAZELLES, CUP, CLIMB, _ = load_tour(SAMPLE).events


def test_an_assignment_has_the_players_lens_unless_it_names_a_shorter():
    assert [GIRAFFES.assignment(zoom).lens for zoom in (4, 16)] == [4, 16]
    assert [GAZELLES.assignment(zoom).lens for zoom in (4, 16)] == [4, 6]
    spec = GIRAFFES.conditions(4).assignment
    assert (spec.title, spec.brief) == ("A tall order", "Look up.")


def test_a_race_gives_stars_by_position():
    assert CUP.conditions(4).race == Race(5, Strength.EASY, 2)
    assert [CUP.stars_for(position, None) for position in range(1, 7)] == [3, 2, 2, 1, 1, 0]
    assert CUP.goals == ("Finish in the first 5", "Finish in the first 3", "Win")


def test_a_trial_gives_stars_by_medal():
    assert CLIMB.conditions(4).weather is WeatherChoice.SNOW
    assert [CLIMB.stars_for(1, medal) for medal in (None, *Medal)] == [1, 1, 2, 3, 3]


def test_a_rewind_earns_nothing_and_nor_does_finishing_an_assignments_road():
    assert CUP.stars_for(1, None, is_clean=False) == CLIMB.stars_for(1, Medal.GOLD, is_clean=False) == 0
    assert GIRAFFES.stars_for(1, Medal.GOLD) == 0
