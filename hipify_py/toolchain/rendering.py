"""Render the build files in templates/, keeping names and flags as text."""

import json
import re
import shlex
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from hipify_py.core.errors import HipifyError

# CMake splits lists at these, or writes them unescaped into its own files, whatever the quoting.
_BEYOND_CMAKE = re.compile(r'[;"\\|\x00-\x1f]|\$[<({]|\[(?![^\[\]]*\])|^[^\[]*\]')


def render(template: str, destination: Path, **values: object) -> None:
    """An unchanged file keeps its time stamp, so that nothing is rebuilt for it."""
    environment = Environment(
        loader=PackageLoader("hipify_py.toolchain"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        cmake=cmake_text, cmake_path=cmake_path, cmake_options=cmake_options, toml=_toml
    )
    data = environment.get_template(template).render(values).encode("utf-8", "surrogateescape")
    if not destination.is_file() or destination.read_bytes() != data:
        destination.parent.mkdir(parents=True, exist_ok=True)
        destination.write_bytes(data)


def cmake_text(value: object) -> str:
    """A quoted argument in which CMake expands nothing."""
    return '"' + re.sub(r'["\\$]', r"\\\g<0>", str(value)) + '"'


def cmake_path(path: object) -> str:
    if found := _BEYOND_CMAKE.search(str(path)):
        raise HipifyError(
            f"CMake cannot build {str(path)!r}, because of the {found[0][-2:]!r} in it; rename it"
        )
    return cmake_text(path)


def cmake_options(words: Iterable[str], language: str = "") -> str:
    """Options as one unit, since CMake drops a repeated word such as the second `-include`."""
    line = shlex.join(words).replace("\\", "\\\\")
    if "$<" in line or "\n" in line:
        raise HipifyError(f"CMake cannot pass on the options {line!r}")
    line = "SHELL:" + line.replace(">", "$<ANGLE-R>").replace(",", "$<COMMA>").replace(";", "\\$<SEMICOLON>")
    return cmake_text(f"$<$<COMPILE_LANGUAGE:{language}>:{line}>" if language else line)


def _toml(value: object) -> str:
    """A JSON string, or a list of them, is TOML too."""
    return json.dumps(value, ensure_ascii=False, default=str)
