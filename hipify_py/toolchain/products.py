"""Tell a build's products from its working files, and say what each holds."""

import mmap
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

_WORKING_FILE = re.compile(
    r"""(?:.*/)?(?:
        .*\.(?:o|d|lo|cmake|ninja) | \.ninja_.* | Makefile | \.gitignore | \.hgignore | CACHEDIR\.TAG
      | CMakeCache\.txt | install_manifest\.txt | config\.(?:log|status) | stamp-h\d* | \.dirstamp
      | \.cargo-.* | \.rustc_info\.json
      | (?:CMakeFiles | \.cmake | _deps | Testing | meson-(?:private|logs|info|uninstalled) | .*\.p | \.deps
          | autom4te\.cache | __pycache__ | (?:release|debug)/(?:build|deps|incremental|\.fingerprint))/.*
    )""",
    re.VERBOSE,
)
_BINARY_MARKS = (b"\x7fELF", b"!<arch>", b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB")
_GPU_CODE_MARKS = (b"amdgcn-amd-amdhsa", b".hip_fatbin")


class Product(NamedTuple):
    name: str
    is_binary: bool
    has_gpu_code: bool


def without_working_files(files: Iterable[tuple[str, Path]]) -> dict[str, Path]:
    """An object is a product only if there is no other."""
    files = list(files)
    products = {name: path for name, path in files if not _WORKING_FILE.fullmatch(name)}
    if not products:
        products |= {name: path for name, path in files if name.endswith(".o") and "CMakeFiles/" not in name}
    return products


def has_binary(files: Mapping[str, Path]) -> bool:
    return any(map(_is_binary, files.values()))


def described(files: Mapping[str, Path]) -> list[Product]:
    return [Product(name, _is_binary(path), _has_gpu_code(path)) for name, path in sorted(files.items())]


def _is_binary(path: Path) -> bool:
    if path.is_symlink():
        return False
    with open(path, "rb") as file:
        return file.read(32).startswith(_BINARY_MARKS)


def _has_gpu_code(path: Path) -> bool:
    if not _is_binary(path):
        return False
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data[:4] == b"CCOB" or any(data.find(mark) >= 0 for mark in _GPU_CODE_MARKS)
