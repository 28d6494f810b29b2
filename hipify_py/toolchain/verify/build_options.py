"""The header folders and macros that a project's build gives a file, as far as its text shows them.

Nothing is run, so what stands behind a condition or is computed is left out.
"""

import re
import shlex
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from hipify_py.buildfiles import cmake_parser, make_parser
from hipify_py.core.encoding import decode_document
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.compile_database import Entry, read_database

_REFERENCE = re.compile(r"\$[({]([\w.]+)[)}]")
_BUILD_INTERFACE = re.compile(r"\$<BUILD_INTERFACE:(.*)>")
_HOLDS_OPTIONS = re.compile(r"(?i)flags|inc|def|opt")
_KEYWORDS = frozenset({"PUBLIC", "PRIVATE", "INTERFACE", "SYSTEM", "BEFORE", "AFTER"})
_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_DEEPEST_VARIABLE = 8


def found_database(source: Path) -> list[Entry]:
    """The commands for nvcc in a compile_commands.json where builds usually leave one."""
    for path in (source / "compile_commands.json", *sorted(source.glob("*build*/compile_commands.json"))):
        try:
            entries = read_database(path) if path.is_file() else []
        except HipifyError:
            continue  # Nobody asked for this one.
        if any(entry.file.suffix == ".cu" and entry.file.is_relative_to(source) for entry in entries):
            return entries
    return []


def written_options(source: Path, file: str) -> Iterator[tuple[Path, Sequence[str]]]:
    """Options for `file`, each with the folder that their paths start from."""
    folders = [source / folder for folder in reversed(PurePosixPath(file).parents)]
    lists = [folder for folder in folders if (folder / "CMakeLists.txt").is_file()]
    name = PurePosixPath(file).name
    for folder in lists:
        yield folder, list(_from_cmake(folder, lists[0], name))
    makefiles = [folder / each for folder in folders for each in _MAKEFILES if (folder / each).is_file()]
    if makefiles and not lists:
        yield makefiles[-1].parent, list(_from_make(makefiles[-1], name))


def _from_cmake(folder: Path, top: Path, name: str) -> Iterator[str]:
    variables = dict.fromkeys(("CMAKE_CURRENT_SOURCE_DIR", "CMAKE_CURRENT_LIST_DIR"), str(folder))
    variables |= dict.fromkeys(("CMAKE_SOURCE_DIR", "PROJECT_SOURCE_DIR"), str(top))
    sources: dict[str, list[str]] = {}
    for command, written in _unconditional_commands(folder / "CMakeLists.txt"):
        words = [part for word in written for part in _expanded(word, variables).split(";")]
        if command == "set" and words:
            variables[words[0]] = ";".join(words[1:])
        elif command.endswith(("add_executable", "add_library", "target_sources")) and words:
            sources.setdefault(words[0], []).extend(words[1:])
        elif command.startswith("target_") and words:
            target = words.pop(0)
            listed = {each for each, files in sources.items() if any(file.endswith(name) for file in files)}
            # A file that no target lists by name may be in any of them, so it gets their folders alone.
            if target not in listed and (listed or (len(sources) > 1 and "include" not in command)):
                continue
        values = [_BUILD_INTERFACE.sub(r"\1", word) for word in words if word and word not in _KEYWORDS]
        values = [value for value in values if "$" not in value]
        if command.endswith("include_directories"):
            yield from (f"-I{value}" for value in values)
        elif command.endswith("compile_definitions"):
            yield from (f"-D{value.removeprefix('-D')}" for value in values)
        elif command == "add_definitions" or command.endswith("compile_options"):
            yield from (value for value in values if value.startswith(("-D", "-I")))


@cache
def _unconditional_commands(path: Path) -> list[tuple[str, list[str]]]:
    commands, depth = [], 0
    try:
        for command in cmake_parser.parse(decode_document(path.read_bytes())):
            depth += command.name in ("if", "function", "macro", "foreach", "while")
            if depth == 0:
                commands.append((command.name, [argument.text for argument in command.arguments]))
            depth -= command.name in ("endif", "endfunction", "endmacro", "endforeach", "endwhile")
    except (cmake_parser.CMakeSyntaxError, OSError):
        pass  # Translation has reported it, and the commands before it still count.
    return commands


def _from_make(path: Path, name: str) -> Iterator[str]:
    text = decode_document(path.read_bytes())
    variables = dict.fromkeys(("CURDIR", "PWD"), str(path.parent))
    recipes, depth = [], 0
    for line in make_parser.parse(text):
        content = text[line.start : line.end].replace("\\\n", " ").strip()
        if line.kind == "directive":
            depth += content.startswith("if") - content.startswith("endif")
        elif depth == 0 and line.kind == "assignment":
            is_added = text[: line.start].rstrip().endswith("+=")
            variables[line.variable] = (
                f"{variables.get(line.variable, '')} {content}".strip() if is_added else content
            )
        elif depth == 0 and line.kind == "recipe" and name in content:
            recipes.append(content)
    for value in recipes or [
        value for variable, value in variables.items() if _HOLDS_OPTIONS.search(variable)
    ]:
        try:
            words = shlex.split(re.sub(r"(?<!\S)(-[ID])\s+", r"\1", _expanded(value, variables)))
        except ValueError:
            continue  # An open quote, which the shell would complete.
        yield from (word for word in words if word.startswith(("-D", "-I")) and "$" not in word)


def _expanded(text: str, variables: dict[str, str]) -> str:
    for _ in range(_DEEPEST_VARIABLE):
        text = _REFERENCE.sub(lambda reference: variables.get(reference[1], reference[0]), text)[:100_000]
    return text
