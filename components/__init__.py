"""The data that entities carry. No component knows a system."""

import components.aliases  # noqa: F401 (importing it installs the old names)
