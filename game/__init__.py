"""The application: levels, rides, commands and the window."""

import components.aliases  # noqa: F401 (importing it installs the old names)
