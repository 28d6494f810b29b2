"""Every finding code, collected from the modules that declare them."""

import pkgutil
from functools import cache
from importlib import import_module

import hipify_py
from hipify_py.core.findings import Code

_PACKAGES_WITHOUT_CODES = (
    "hipify_py.__main__",
    "hipify_py.cli.commands",
    "hipify_py.cli.formats",
    "hipify_py.pytorch",
)
# Settings written for earlier releases may use these.
_FORMER_NAMES = {"nvcc-option-without-twin": "HP702", "library-without-twin": "HP703"}


@cache
def all_codes() -> dict[str, Code]:
    """Codes by id, in order. This imports most of the package, so keep it off the usual path."""
    found: set[Code] = set()
    for module in pkgutil.walk_packages(hipify_py.__path__, "hipify_py."):
        if not module.name.startswith(_PACKAGES_WITHOUT_CODES) and not module.name.endswith("__main__"):
            members = vars(import_module(module.name)).values()
            found.update(member for member in members if isinstance(member, Code))
    by_id = {code.id: code for code in sorted(found)}
    if len(by_id) != len(found):
        raise AssertionError(f"two codes share an id: {sorted(found - set(by_id.values()))}")
    return by_id


def find_code(id_or_name: str) -> Code | None:
    wanted = _FORMER_NAMES.get(id_or_name.lower(), id_or_name).lower()
    return next((code for code in all_codes().values() if wanted in (code.id.lower(), code.name)), None)
