"""The process that is watched. Even a driver's crash says where it was."""

import faulthandler

if __name__ == "__main__":
    faulthandler.enable()
    from game.cli.main import main

    main()
