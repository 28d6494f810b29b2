"""Make a build tool start afresh after a change that it would not notice."""

import hashlib
import json
import os
import re
import shutil
from pathlib import Path

from hipify_py.toolchain.plan import Plan

_PREBUILT = re.compile(r".*\.(?:a|o|so[\d.]*)")
_CONFIGURES = re.compile(r"(?:.*/)?(?:CMakeLists\.txt|.*\.cmake|meson\.build|meson[._]options(?:\.txt)?)")
_COMPILER_VARIABLE = re.compile(
    r"(?:NV)?CC|CXX|FC|CPATH|CUDAARCHS|CUDAHOSTCXX|(?!MAKE|MFLAGS)\w*FLAGS\w*|NVCC_\w+"
)


def unnoticed_inputs(plan: Plan) -> list[str]:
    """What CMake, Meson and Cargo do not notice a change of, or remember an old answer from."""
    found = [
        f"{name}={value}" for name, value in sorted(os.environ.items()) if _COMPILER_VARIABLE.fullmatch(name)
    ]
    for file in plan.files:
        # For other targets the tree is the user's own, where a library may be this very build's product.
        if _CONFIGURES.fullmatch(file.source) or (plan.target.rocm and _PREBUILT.fullmatch(file.source)):
            with open(plan.tree / file.compiled, "rb") as content:
                found.append(f"{file.source} {hashlib.file_digest(content, 'sha256').hexdigest()}")
    return found


def forget_other_configuration(folder: Path, arguments: list[str]) -> None:
    """Empty a build tool's folder if its arguments changed, since it would keep what the old ones made."""
    stamp = folder.with_suffix(".arguments")
    wanted = json.dumps(arguments)
    if not stamp.exists() or stamp.read_text(encoding="ascii") != wanted:
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_text(wanted, encoding="ascii")
