"""Checks that the tables of settings share."""

import dataclasses
from collections.abc import Collection, Mapping
from typing import Any

from hipify_py.core.errors import HipifyError


def refuse_wrong_shapes(settings: Any) -> None:
    """The API's callers may pass anything, and Python would take each character of a string for an item."""
    for field in dataclasses.fields(settings):
        value = getattr(settings, field.name)
        if isinstance(field.default, tuple) and isinstance(value, str) and value:
            raise HipifyError(f"{field.name} takes a list of strings; write [{value!r}]")
        if isinstance(field.default, tuple) and not _is_list_of_strings(value):
            raise HipifyError(f"{field.name} takes a list of strings, not {value!r}")
        if field.default_factory is dict and not isinstance(value, Mapping):
            raise HipifyError(f"{field.name} takes a dict, not {value!r}")
        if isinstance(field.default, bool) and isinstance(value, str):
            raise HipifyError(f"{field.name} takes a bool, not {value!r}")


def _is_list_of_strings(value: object) -> bool:
    return isinstance(value, Collection) and all(isinstance(item, str) for item in value)
