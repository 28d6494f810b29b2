"""Keeps translated declarations in agreement with the overrides that define them."""

import contextlib
import dataclasses
import os
import re

from hipify_py.settings import Settings
from hipify_py.tree.content import read_plain_file

_HIP_TYPES = {
    **dict.fromkeys(("cudaTextureObject_t", "CUtexObject", "CUtexObject_v1"), "hipTextureObject_t"),
    **dict.fromkeys(("cudaSurfaceObject_t", "CUsurfObject", "CUsurfObject_v1"), "hipSurfaceObject_t"),
}
_HANDLE_TYPE = re.compile(rb"\b(hip|hipify)(?:Texture|Surface)Object_t\b")


def matched_to_overrides(settings: Settings) -> Settings:
    """Texture and surface objects are integers, unless the overrides know them only as HIP's pointers.

    The adapters take both, but a function that is declared with one and defined with the other does not link.
    """
    prefixes: set[bytes] = set()
    for override in settings.overrides.values():
        with contextlib.suppress(OSError):  # The run reports an override that it cannot read.
            prefixes.update(_HANDLE_TYPE.findall(read_plain_file(os.fspath(override), follow_link=True)))
    if prefixes != {b"hip"}:
        return settings
    return dataclasses.replace(settings, mappings={**_HIP_TYPES, **settings.mappings})
