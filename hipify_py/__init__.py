"""Translate CUDA source trees to HIP. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from hipify_py.core.version import __version__

if TYPE_CHECKING:
    from hipify_py.core.errors import HipifyError
    from hipify_py.core.findings import Finding, Severity
    from hipify_py.settings import Settings
    from hipify_py.settings.file import load_settings
    from hipify_py.translate import Translation, translate_source
    from hipify_py.tree.result import TreeReport
    from hipify_py.tree.sync import check_tree, translate_tree

__all__ = [
    "Finding",
    "HipifyError",
    "Settings",
    "Severity",
    "Translation",
    "TreeReport",
    "__version__",
    "check_tree",
    "load_settings",
    "translate_source",
    "translate_tree",
]

# Loaded on first use, so that each command pays only for what it runs.
_HOMES = {
    "Finding": "core.findings",
    "HipifyError": "core.errors",
    "Settings": "settings",
    "Severity": "core.findings",
    "Translation": "translate",
    "TreeReport": "tree.result",
    "check_tree": "tree.sync",
    "load_settings": "settings.file",
    "translate_source": "translate",
    "translate_tree": "tree.sync",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
