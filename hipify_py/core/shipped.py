"""The folders of C++ source that ship with the package: `shims` and `emulator`."""

import os
from functools import cache

_PACKAGE = os.path.dirname(os.path.dirname(__file__))


@cache
def shipped_folder(name: str) -> str:
    """Inside the package when installed, and beside it in a checkout."""
    installed = os.path.join(_PACKAGE, name)
    return installed if os.path.isdir(installed) else os.path.join(os.path.dirname(_PACKAGE), name)
