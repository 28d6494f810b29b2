"""Checks that the tables of settings share."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from hipify_py.core.errors import HipifyError


def refuse_strings_for_lists(settings: Any) -> None:
    """Python would take each character of the string for an item."""
    for field in dataclasses.fields(settings):
        value = getattr(settings, field.name)
        if isinstance(field.default, tuple) and isinstance(value, str) and value:
            raise HipifyError(f"{field.name} takes a list of strings; write [{value!r}]")
        if field.default_factory is dict and not isinstance(value, Mapping):
            raise HipifyError(f"{field.name} takes a dict, not {value!r}")
