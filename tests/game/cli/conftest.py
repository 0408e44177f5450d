import signal
import sys

import pytest

from game.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command in a folder that has a lane.toml. Gives its results or, if it fails, its messages."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (tmp_path / "lane.toml").write_text(
        'format = 1\n[[segment]]\nlength = 100\nscenery = [{ kind = "cow", along = 30, across = 5 }]'
    )

    def call(command, code=0, stream=None):
        monkeypatch.setattr(sys, "argv", ["safari-ride", *command.split()])
        with pytest.raises(SystemExit) as leaving:
            main()
        printed = capsys.readouterr()
        assert leaving.value.code == code, printed.err
        return getattr(printed, stream or ("err" if code else "out"))

    return call
