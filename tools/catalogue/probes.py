"""Asks hipcc many questions in one translation unit: one line each, answered by its errors."""

import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

Key = TypeVar("Key")

# A call that compiles only by narrowing an argument does not mean what it did.
_NARROWING = ["shorten-64-to-32", "implicit-int-conversion", "float-conversion", "implicit-float-conversion"]
_PRELUDE = "template <class T> __host__ __device__ T &argument();"


def existence_probe(name: str) -> str:
    """Fails unless `name` is a macro, a namespace or something that can be named."""
    if name.endswith("::"):
        return f"using namespace ::{name.removesuffix('::')};"
    if re.search(r"::[A-Z]\w*::", name):
        return f"struct Derived : ::{name.rpartition('::')[0]} {{ using ::{name}; }};"
    if "::" in name:
        return f"using ::{name};"
    return f"\n#ifndef {name}\nusing ::{name};\n#endif\n"


def include_folder() -> Path:
    return Path(shutil.which("hipcc") or "/usr/bin/hipcc").resolve().parents[1] / "include"


def installed_headers(patterns: Sequence[str]) -> list[str]:
    """Expands each `*` among the headers that are installed beside hipcc."""
    include = include_folder()
    headers: list[str] = []
    for pattern in patterns:
        matches = (str(path.relative_to(include)) for path in sorted(include.glob(pattern)))
        headers += matches if "*" in pattern else [pattern]
    return headers


def failures(
    probes: Mapping[Key, str], wrappers: Sequence[str], flags: Sequence[str | Path]
) -> dict[Key, str]:
    """The first error of each probe that does not compile after the wrappers."""
    keys = list(probes)
    parts = [*(f"#include <{name}>" for name in wrappers), _PRELUDE]
    parts += [f'#line 1 "probe{n}"\nnamespace probe{n} {{ {probes[key]} }}' for n, key in enumerate(keys)]
    command = ["hipcc", "-x", "hip", "-std=c++17", "-fsyntax-only", "--offload-arch=gfx1100", *flags]
    command += ["-ferror-limit=0", "-fno-spell-checking", "-fno-caret-diagnostics", "-Wno-deprecated"]
    command += [f"-Werror={warning}" for warning in _NARROWING]
    command += ["-Xclang", "-fno-diagnostics-fixit-info", "-"]
    result = subprocess.run(command, input="\n".join(parts), text=True, capture_output=True, check=False)

    failed: dict[Key, str] = {}
    errors = re.split(r"^(?=.*:\d+:\d+: (?:fatal )?error: )", result.stderr, flags=re.MULTILINE)[1:]
    for error in errors:
        message = error.partition("\n")[0]
        # An error inside a template is put down to the probe that its notes lead back to.
        if probe := re.search(r"^probe(\d+):", error, re.MULTILINE):
            failed.setdefault(keys[int(probe[1])], message.partition("error: ")[2])
        elif "[-Werror," not in message:
            raise RuntimeError(f"{', '.join(wrappers)} must compile, but: {message}")
    if result.returncode and not errors:
        raise RuntimeError(f"hipcc failed: {result.stderr}")
    return failed
