"""Write docs/reference/ from the code: `python -m tools.reference`."""

import ast
import dataclasses
import inspect
import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import click
import jinja2

import hipify_py
from hipify_py.cli import main
from hipify_py.core.codes import all_codes
from hipify_py.core.examples import example_of
from hipify_py.settings.file import FILE_ONLY_KEYS

FOLDER = Path(__file__).parents[1] / "docs" / "reference"

_WIDTH = 110
_FAMILIES = {
    "HP0": "Reading and writing files",
    "HP1": "Names and headers",
    "HP2": "C++ and the compiler",
    "HP3": "Warps",
    "HP4": "Inline PTX",
    "HP5": "Kernels, macros and versions",
    "HP6": "IREE and other frameworks",
    "HP7": "Build files",
    "HP8": "Keeping the trees in step",
    "HP9": "Comments for hipify-py",
}
_LANGUAGES = {
    "": "console",
    "Makefile": "make",
    "CMakeLists.txt": "cmake",
    "meson.build": "meson",
    ".cu": "cuda",
    ".cuh": "cuda",
    ".h": "cpp",
}


class Command(NamedTuple):
    name: str
    arguments: str
    summary: str
    description: str
    options: list[tuple[str, str]]


class Key(NamedTuple):
    name: str
    default: str
    description: str


class PublicName(NamedTuple):
    name: str
    declaration: str
    description: str
    properties: list[tuple[str, str]]


def pages() -> dict[str, str]:
    """The text of each page, by file name."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("reference_templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"cell": _cell, "paragraphs": _paragraphs, "language": _language}
    settings = hipify_py.Settings()
    facts = {
        "commands": list(_commands()),
        "keys": [*_keys(settings), *(Key(name, "", doc) for name, doc in FILE_ONLY_KEYS.items())],
        "build_keys": list(_keys(settings.build)),
        "codes": list(all_codes().values()),
        "families": _FAMILIES,
        "example_of": example_of,
        "public_names": [_public_name(name) for name in hipify_py.__all__ if name != "__version__"],
    }
    return {
        name.removesuffix(".j2"): environment.get_template(name).render(facts)
        for name in environment.list_templates(extensions=["j2"])
    }


def _without_tags(text: str) -> str:
    """Markdown would take `<arch>` for HTML, except in backticks."""
    return re.sub("(`[^`]*`)|<", lambda found: found[1] or "&lt;", text)


def _cell(text: str) -> str:
    return " ".join(_without_tags(text).split()).replace("|", r"\|")


def _paragraphs(text: str) -> str:
    wrapper = textwrap.TextWrapper(_WIDTH, break_long_words=False, break_on_hyphens=False)
    return "\n\n".join(map(wrapper.fill, _without_tags(inspect.cleandoc(text)).split("\n\n")))


def _language(path: str) -> str:
    """The name under which Markdown highlights a file."""
    return _LANGUAGES.get(Path(path).name) or _LANGUAGES.get(Path(path).suffix, Path(path).suffix[1:])


def _commands() -> Iterator[Command]:
    outer = click.Context(main)
    for name in main.list_commands(outer):
        command = main.get_command(outer, name)
        assert command is not None
        context = click.Context(command, outer)
        options = (parameter for parameter in command.params if isinstance(parameter, click.Option))
        yield Command(
            name,
            " ".join(command.collect_usage_pieces(context)),
            command.get_short_help_str(limit=_WIDTH),
            command.help or "",
            [record for option in options if (record := option.get_help_record(context))],
        )


def _keys(defaults: Any) -> Iterator[Key]:
    for field in dataclasses.fields(defaults):
        if "doc" in field.metadata:
            value = getattr(defaults, field.name)
            is_plain = isinstance(value, str | int | tuple | Mapping)
            yield Key(
                field.name.replace("_", "-"), json.dumps(value) if is_plain else "", field.metadata["doc"]
            )


def _public_name(name: str) -> PublicName:
    """From the source, since Python's own rendering of annotations changes between versions."""
    [node] = ast.parse(inspect.getsource(getattr(hipify_py, name))).body
    assert isinstance(node, ast.FunctionDef | ast.ClassDef)
    description = ast.get_docstring(node) or ""
    if isinstance(node, ast.FunctionDef):
        return PublicName(name, _signature(node), description, [])
    lines = [f"class {name}({', '.join(map(ast.unparse, node.bases))}):".replace("()", "")]
    lines += (f"    {line}" for line in map(_member, node.body) if line)
    methods = (member for member in node.body if isinstance(member, ast.FunctionDef))
    properties = [(each.name, ast.get_docstring(each) or "") for each in methods if each.name[0] != "_"]
    return PublicName(name, "\n".join(lines) if lines[1:] else lines[0] + " ...", description, properties)


def _signature(function: ast.FunctionDef) -> str:
    assert function.returns is not None
    parameters, returns = ast.unparse(function.args).replace("=", " = "), ast.unparse(function.returns)
    if len(one_line := f"def {function.name}({parameters}) -> {returns}") <= _WIDTH:
        return one_line
    source = inspect.getsource(getattr(hipify_py, function.name)).splitlines()
    return "\n".join([*takewhile(lambda line: not line.startswith(")"), source), f") -> {returns}"])


def _member(node: ast.stmt) -> str | None:
    if isinstance(node, ast.AnnAssign):
        return f"{ast.unparse(node.target)}: {ast.unparse(node.annotation)}"
    return ast.unparse(node) if isinstance(node, ast.Assign) else None


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, page in pages().items():
        (FOLDER / file_name).write_text(page, encoding="utf-8")
