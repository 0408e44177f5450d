import json

from game.api import open_ride


def first_row(run, flags):
    return json.loads(run(f"trace lane.toml {flags}").splitlines()[0])


def test_a_command_takes_a_weather_by_name(run):
    assert first_row(run, "")["rain"] == 0
    assert first_row(run, "--weather Rain")["rain"] == 0.8
    assert "showers" in run("trace lane.toml --weather hail", code=2)


def test_a_replay_needs_no_flag_and_refuses_another(run):
    with open_ride("lane.toml", weather="snow") as ride:
        ride.seek(20)
        ride.save_replay("lap.json")
    assert first_row(run, "--replay lap.json")["snow"] == 0.8
    assert "weather is snow, not clear" in run("trace lane.toml --replay lap.json --weather clear", code=1)
