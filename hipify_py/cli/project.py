"""The settings and folders that a command works on, given its arguments."""

import dataclasses
import os
from pathlib import Path
from typing import Any

from hipify_py.core.errors import HipifyError
from hipify_py.settings import Settings
from hipify_py.settings.file import find_settings, load_settings
from hipify_py.tree.layout import is_inside, relative_inside


def settings_for(
    source: str | None, config: str | None, *, in_place: bool = False, **chosen: Any
) -> Settings:
    """The settings that govern `source`, with those `chosen` on the command line on top."""
    if config:
        settings = load_settings(config)
    else:
        start = Path(source if source and os.path.exists(source) else ".")
        folder = start if start.is_dir() else start.parent
        settings = find_settings(folder) or find_settings(Path()) or Settings()
        if source and settings.source and not _is_same(source, settings.source):
            settings = _for_other_tree(settings, os.path.realpath(source), in_place)
    return dataclasses.replace(settings, **{key: value for key, value in chosen.items() if value})


def _for_other_tree(settings: Settings, source: str, in_place: bool) -> Settings:
    """Patterns and overrides name files of the project's own tree, and `source` may be a part of that."""
    own = os.path.realpath(settings.source or source)
    if not (os.path.isdir(source) and (is_inside(source, own) or is_inside(own, source))):
        return dataclasses.replace(settings, include=(), exclude=(), overrides={})
    located = {os.path.join(own, path): override for path, override in settings.overrides.items()}
    overrides = {os.path.relpath(path, source): located[path] for path in located if is_inside(path, source)}
    # To name a folder is to include it, but only a file that the project includes is ever rewritten.
    return dataclasses.replace(settings, include=settings.include if in_place else (), overrides=overrides)


def source_folder(source: str | None, settings: Settings) -> str:
    if source is not None:
        if source != "-" and not os.path.exists(source):
            raise HipifyError(f"{source} does not exist")
        return source
    if settings.source is None:
        raise HipifyError("name the source folder, or run `hipify-py init` to put it in the settings")
    return os.path.relpath(settings.source)


def output_folder(source: str, output: str | None, settings: Settings) -> str:
    if output is not None:
        _refuse_slips(source, output, settings)
        return output
    # Another source would make orphans of all that is in the project's output.
    if settings.output is None or (settings.source and not _is_same(source, settings.source)):
        raise HipifyError(f"name the output folder for {source}, or run `hipify-py init`")
    return os.path.relpath(settings.output)


def _refuse_slips(source: str, output: str, settings: Settings) -> None:
    if not (settings.source and settings.output and os.path.isdir(source)):
        return
    if _is_same(source, settings.output) and _is_same(output, settings.source):
        raise HipifyError(f"{output} is the project's source and {source} its output; swap them")
    is_part = relative_inside(os.path.realpath(source), os.path.realpath(settings.source))
    if is_part and _is_same(output, settings.output):
        whole = os.path.relpath(settings.source)
        raise HipifyError(
            f"{output} is the output for all of {whole}; name another folder for {source} alone"
        )


def _is_same(one: str, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)
