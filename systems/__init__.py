"""The behaviour. `schedule` states the order; no system imports another."""

import components.aliases  # noqa: F401 (importing it installs the old names)
