"""This release's version, and the oldest Python that it runs on.

Each game imports this first, because an older Python would crash in the other modules.
"""

import sys

VERSION = "3.2.1"
OLDEST_PYTHON = (3, 10)

if sys.version_info < OLDEST_PYTHON:
    sys.exit("These games need Python {}.{} or later".format(*OLDEST_PYTHON))
