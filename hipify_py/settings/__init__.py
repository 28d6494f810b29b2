"""The settings, and the file that holds them."""

from hipify_py.settings.project import Settings

__all__ = ["Settings"]
