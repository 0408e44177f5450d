import game.cli  # noqa: F401 (importing it limits the threads, as they are in every command)
