"""Where a run reads and where it writes."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import FileKind, kind_of, output_name
from hipify_py.settings import Settings

MANIFEST_NAME = "hipify-manifest.json"
WORK_FOLDER = ".hipify-work"


class Layout(NamedTuple):
    """`source` and `output` are folders. With `only`, the run is for that one file of `source`."""

    source: str
    output: str
    only: str | None = None
    only_as: str | None = None

    def in_source(self, path: str) -> str:
        return _shown(self.source, path)

    def in_output(self, path: str) -> str:
        return _shown(self.output, path)


def source_layout(source: str) -> Layout:
    """For reading alone, or for translating in place."""
    if os.path.isdir(source):
        return Layout(source, source)
    if not os.path.isfile(source):
        reason = "is neither a file nor a folder" if os.path.exists(source) else "does not exist"
        raise HipifyError(f"{source} {reason}")
    folder, name = os.path.split(source)
    return Layout(folder or ".", folder or ".", name)


def resolve_layout(source: str, output: str, settings: Settings) -> Layout:
    if not output:
        raise HipifyError("the output folder's name is empty")
    layout = source_layout(source)._replace(output=output)
    folder, name = os.path.split(output)
    names_a_file = name.endswith(".hip") or kind_of(name, settings) is not FileKind.OTHER
    if layout.only and names_a_file and not os.path.isdir(output):
        layout = layout._replace(output=folder or ".", only_as=name)
    if os.path.lexists(layout.output) and not os.path.isdir(layout.output):
        raise HipifyError(f"{layout.output} is not a folder")
    real_source, real_output = os.path.realpath(source), os.path.realpath(layout.output)
    is_same = real_source == real_output or (os.path.exists(output) and os.path.samefile(source, output))
    if is_same or (layout.only and _is_own_output(source, layout, settings)):
        raise HipifyError(f"the output is the source, {source}; name another, or use --in-place")
    if not layout.only and is_inside(real_source, real_output):
        raise HipifyError(f"the source {source} is inside the output {output}; name a folder beside it")
    return layout


def _is_own_output(file: str, layout: Layout, settings: Settings) -> bool:
    target = layout.in_output(layout.only_as or output_name(os.path.basename(file), settings))
    return os.path.exists(target) and os.path.samefile(file, target)


def is_inside(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def relative_inside(path: str, folder: str) -> str | None:
    """`path` from `folder`, or None if it lies outside."""
    return path[len(folder) :].lstrip("/") if is_inside(path, folder) else None


def enclosing(path: str) -> Iterator[str]:
    """A relative path itself, and then each folder above it, up to "", which is the top."""
    yield path
    while path:
        path = path.rpartition("/")[0]
        yield path


def is_plain_relative(path: object) -> bool:
    """Whether `path` stays below any folder that it is joined to, links aside."""
    return isinstance(path, str) and "\0" not in path and not {"", ".", ".."} & set(path.split("/"))


def _shown(folder: str, path: str) -> str:
    if path == "." or path.startswith("../"):
        return os.path.normpath(os.path.join(folder, path))
    return path if folder in (".", "./") else os.path.join(folder, path)
