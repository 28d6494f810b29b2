"""Options and arguments that several commands share."""

import dataclasses
import os
from collections.abc import Mapping
from pathlib import Path

import click

from hipify_py.cli.formats import FORMATS
from hipify_py.core.errors import HipifyError
from hipify_py.settings import Settings
from hipify_py.settings.file import find_settings, load_settings
from hipify_py.tree.layout import is_inside

config_option = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False),
    help="The settings file. The default is the nearest hipify-py.toml or pyproject.toml.",
)
output_format_option = click.option(
    "--output-format",
    type=click.Choice(FORMATS),
    default="text",
    show_default=True,
    help="How findings are printed.",
)
jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), help="How many processes to use. The default suits the work."
)
warp_option = click.option(
    "--warp",
    type=click.Choice(["cuda", "native"]),
    help="cuda: a warp is 32 lanes on every GPU (the default). native: it is the hardware's wave.",
)
quiet_option = click.option("-q", "--quiet", is_flag=True, help="Print errors alone.")


def settings_for(
    source: str | None, config: str | None, *, in_place: bool = False, **chosen: object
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
    return dataclasses.replace(settings, **{key: value for key, value in chosen.items() if value})  # type: ignore[arg-type]


def _for_other_tree(settings: Settings, source: str, in_place: bool) -> Settings:
    """Patterns and overrides name files of the project's own tree, and `source` may be a part of that."""
    own = os.path.realpath(settings.source or source)
    if not (os.path.isdir(source) and (is_inside(source, own) or is_inside(own, source))):
        return dataclasses.replace(settings, include=(), exclude=(), overrides={})
    located = {os.path.join(own, path): override for path, override in settings.overrides.items()}
    overrides = {os.path.relpath(path, source): located[path] for path in located if is_inside(path, source)}
    # To name a folder is to include it, but only a file that the project includes is ever rewritten.
    return dataclasses.replace(settings, include=settings.include if in_place else (), overrides=overrides)


def refuse_unused(reason: str, flags: Mapping[str, object]) -> None:
    """`flags` has the value of each flag that would do nothing, and `reason` says where."""
    if given := [flag for flag, value in flags.items() if value]:
        raise click.UsageError(f"{given[0]} has no effect {reason}")


def source_folder(source: str | None, settings: Settings) -> str:
    if source is not None:
        if source != "-" and not os.path.exists(source):
            raise HipifyError(f"{source} does not exist")
        return source
    if settings.source is None:
        raise HipifyError("name the source folder, or run `hipify-py init` to put it in the settings")
    return _from_here(settings.source)


def output_folder(source: str, output: str | None, settings: Settings) -> str:
    if output is not None:
        return output
    # Another source would make orphans of all that is in the project's output.
    if settings.output is None or (settings.source and not _is_same(source, settings.source)):
        raise HipifyError(f"name the output folder for {source}, or run `hipify-py init`")
    return _from_here(settings.output)


def _is_same(one: str, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def _from_here(path: Path) -> str:
    return os.path.relpath(path)
