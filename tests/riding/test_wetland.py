import esper
import pytest

from components.animals import Conduct, Doing
from components.ride import Handling, Hands
from components.scenery import Kind
from game.carry_over import start_at
from game.level.loading import load_level
from game.ride import Ride

BEACH = 5625


def conducts(name):
    return [conduct for _, (kind, conduct) in esper.get_components(Kind, Conduct) if kind.name == name]


def test_a_jaguar_stalks_and_rushes_the_capybaras_which_get_away_into_the_river():
    seen, gaps = set(), []
    with Ride(load_level("wetland")) as ride:
        start_at(ride, BEACH, 3000)
        for _ in range(90):
            for _ in range(30):
                ride.step(Hands(brake=1))
            with ride.world():
                (jaguar,), capybaras = conducts("jaguar"), conducts("capybara")
                seen.add(jaguar.doing)
                gaps += [abs(each.place - jaguar.place) for each in capybaras]
                if Doing.CHASING in seen and (swimmers := sum(each.sunk > 0.3 for each in capybaras)) > 5:
                    break
    assert {Doing.STALKING, Doing.CHASING} <= seen
    assert swimmers > 5 and min(gaps) > 3


@pytest.mark.parametrize("name", ["palm", "jaguar"])
def test_a_levels_own_kind_hides_a_shipped_one_of_the_same_name(name, level_3):
    def level(called):
        entry = f'{{ kind = "{called}", along = 50, across = 9 }}'
        return level_3(f'kinds.{called}.like = "rock"\n[[segment]]\nlength = 100\nscenery = [{entry}]')

    assert level(name).ride_key(Handling.SPORT) == level("mine").ride_key(Handling.SPORT)
    assert level(name).placements[0].kind.poses == level("mine").placements[0].kind.poses
