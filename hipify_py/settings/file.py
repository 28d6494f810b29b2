"""Find and read `hipify-py.toml`, or `[tool.hipify-py]` in `pyproject.toml`."""

import dataclasses
import difflib
import json
import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from hipify_py.core.codes import all_codes, find_code
from hipify_py.core.encoding import decode_document
from hipify_py.core.errors import HipifyError
from hipify_py.settings import Settings
from hipify_py.settings.build import BuildSettings

SETTINGS_NAME = "hipify-py.toml"
FORMAT_VERSION = 1

# Keys of the file that are not fields of Settings, with their documentation.
FILE_ONLY_KEYS = {
    "version": f"The version of this format: {FORMAT_VERSION}, which is also the default.",
    "mapping-files": 'JSON files of more mappings, in hipify_torch\'s form: `{"custom_map": {...}}`.',
}
_NOT_TEXT = re.compile(r"\\u0000|[\udc80-\udcff]")
_KEYS = {field.name.replace("_", "-") for field in dataclasses.fields(Settings)} | {"mapping-files"}
_MAY_NAME_US = re.compile(r"hipify-py|tool\.hipify_py")


def load_settings(path: Path | str = ".") -> Settings:
    """Read the settings file `path`, or the nearest one in or above the folder `path`.

    A folder with none above it gives the defaults. Raises HipifyError for a file that is not right.
    """
    path = Path(path)
    if path.is_dir():
        return find_settings(path) or Settings()
    table = _read_table(path)
    if table is None:
        raise HipifyError(f"{path} has no [tool.hipify-py] table")
    return _settings_from(table, path)


def find_settings(folder: Path) -> Settings | None:
    folder = folder.resolve()
    for parent in (folder, *folder.parents):
        if found := _first_table(parent):
            return _settings_from(*found)
        if (parent / ".git").exists():
            break
    return None


def settings_file_in(folder: Path) -> Path | None:
    found = _first_table(folder)
    return found[1] if found else None


def _first_table(folder: Path) -> tuple[Mapping[str, Any], Path] | None:
    for path in (folder / SETTINGS_NAME, folder / "pyproject.toml"):
        if os.path.isfile(path) and (table := _read_table(path)) is not None:
            return table, path
    return None


def _read_text(path: Path) -> str:
    try:
        text = decode_document(path.read_bytes())
    except OSError as error:
        raise HipifyError(f"cannot read {path}: {error.strerror}") from error
    if "\0" in text:
        raise HipifyError(f"{path} is binary, or is UTF-16 with no byte-order mark; save it as UTF-8")
    return text


def _read_table(path: Path) -> Mapping[str, Any] | None:
    text = _read_text(path)
    shared_file = path.name == "pyproject.toml"
    if shared_file and not _MAY_NAME_US.search(text):
        return None
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise HipifyError(f"{path} is not valid TOML: {error}") from error
    tools = document.get("tool")
    tools = tools if isinstance(tools, dict) else {}
    if "hipify_py" in tools:
        raise HipifyError(f"{path}: the table [tool.hipify_py] has no effect; write [tool.hipify-py]")
    table = tools.get("hipify-py")
    if table is not None and not isinstance(table, dict):
        raise HipifyError(f"{path}: tool.hipify-py must be a table")
    if table is not None and not shared_file and (strays := document.keys() & _KEYS):
        raise HipifyError(
            f"{path}: {min(strays)} has no effect outside the table [tool.hipify-py]; move it there"
        )
    return table if table is not None or shared_file else document


def _settings_from(table: Mapping[str, Any], path: Path) -> Settings:
    try:
        return _interpret(dict(table), path.resolve().parent)
    except HipifyError as error:
        raise HipifyError(f"{path}: {error}") from error


def _interpret(table: dict[str, Any], root: Path) -> Settings:
    version = table.pop("version", FORMAT_VERSION)
    if version != FORMAT_VERSION:
        raise HipifyError(f"version is {version!r}, and this hipify-py reads {FORMAT_VERSION}; upgrade it")
    if _NOT_TEXT.search(json.dumps(table, ensure_ascii=False, default=str)):
        raise HipifyError("a value holds NUL, or bytes that are not UTF-8; save the file as UTF-8")
    mappings: dict[str, str] = {}
    for name in _checked("mapping-files", table.pop("mapping-files", []), ()):
        mappings |= _read_custom_map(root / name)
    values = _fields_from(table, Settings(), FILE_ONLY_KEYS)
    for folder in values.keys() & {"source", "output"}:
        values[folder] = root / values[folder]
    values["mappings"] = mappings | values.get("mappings", {})
    values["severity"] = {_code_id(code): level for code, level in values.get("severity", {}).items()}
    values["overrides"] = {
        str(PurePosixPath(source)): root / override
        for source, override in values.get("overrides", {}).items()
    }
    return Settings(root=root, **values)


def _fields_from(table: Mapping[str, Any], defaults: Any, more_keys: Iterable[str] = ()) -> dict[str, Any]:
    known = {
        field.name.replace("_", "-"): field.name
        for field in dataclasses.fields(defaults)
        if "doc" in field.metadata
    }
    for key in table:
        if key not in known:
            raise HipifyError(f"unknown key {key!r}; {_suggestion(key, [*known, *more_keys])}")
    return {known[key]: _checked(key, value, getattr(defaults, known[key])) for key, value in table.items()}


def _checked(key: str, value: Any, default: object) -> Any:
    """Give `value` the type of the key's default, or say what was expected."""
    if isinstance(default, BuildSettings):
        if isinstance(value, dict):
            return BuildSettings(**_fields_from(value, default))
        expected = "a table"
    elif isinstance(default, tuple):
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return tuple(value)
        expected = 'a list of strings, such as ["a", "b"]'
    elif isinstance(default, dict):
        if isinstance(value, dict) and all(isinstance(item, str) for item in value.values()):
            return value
        expected = "a table of strings (put a key that holds a dot in quotes)"
    else:
        wanted = str if default is None else type(default)
        if type(value) is wanted:
            return value
        expected = {str: "a string", bool: "true or false", int: "a whole number"}[wanted]
    raise HipifyError(f"{key} must be {expected}, not {value!r}")


def _suggestion(key: str, known: list[str]) -> str:
    close = difflib.get_close_matches(key, known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(sorted(known))}"


def _code_id(id_or_name: str) -> str:
    if code := find_code(id_or_name):
        return code.id
    known = [spelling for code in all_codes().values() for spelling in (code.id, code.name)]
    raise HipifyError(f"unknown finding code {id_or_name!r}; {_suggestion(id_or_name, known)}")


def _read_custom_map(path: Path) -> dict[str, str]:
    try:
        document = json.loads(_read_text(path))
    except (ValueError, RecursionError) as error:
        raise HipifyError(f"{path} is not valid JSON: {error}") from error
    if not isinstance(document, dict) or "custom_map" not in document:
        raise HipifyError(f'{path} must look like {{"custom_map": {{"old": "new"}}}}')
    return dict(_checked(f"custom_map in {path}", document["custom_map"], {}))
