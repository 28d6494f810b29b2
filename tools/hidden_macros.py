"""`python -m tools.hidden_macros`: lists the names that shims/hipify/begin.h sets aside while a shim is read.

They are the ordinary names in the shims and in the ROCm headers that those include. A name that some header
defines as a macro, or tests for, is left alone: that macro is meant to be seen.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import click

from hipify_py.catalogue.hidden_names import HIDING_SHIM, hiding_shim
from hipify_py.cpp.syntax import scan
from tools.catalogue.releases import NEWER, OLDER
from tools.catalogue.rows import REPOSITORY, SHIMS, read_rows

_WORD = re.compile(r"(?<![\w.])[A-Za-z]\w*|(?<=[^\d]\.)[A-Za-z]\w*")
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w+)((?:.*\\\n)*.*)", re.MULTILINE)
_PREFIXED = re.compile(r"(?i)hipify|(hip|roc|miopen|[nr]ccl|cudnn|nvml|nvtx)\w")
_ROCM_FOLDER = re.compile(r"/include/(hip|roc|miopen|rccl|thrust)\w*/")
_CORE_FOLDER = "/include/hip/"
# The libraries have too many names to list, so only those in capitals and the short ones are taken from them.
_LIKE_A_MACRO = re.compile(r"[A-Z0-9_]+|\w{1,10}")
# Headers only seem to need these: L starts a wide character, glibc defines the next two only in rare
# configurations, and HIP defines the masks for one function and then leaves them behind.
_NOT_MEANT_TO_BE_SEEN = {"L", "log", "time", "MASK1", "MASK2"}
_KEYWORDS = """
alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t char8_t class
compl const const_cast constexpr continue decltype default defined delete do double dynamic_cast else enum
explicit extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq
nullptr operator or or_eq private protected public register reinterpret_cast return short signed sizeof
static static_assert static_cast struct switch template this thread_local throw true try typedef typeid
typename union unsigned using virtual void volatile wchar_t while xor xor_eq
"""


def entry_headers() -> list[str]:
    """The shims that translated files include. IREE's needs headers that no package has."""
    targets = {row.target for row in read_rows("headers").values() if row.library != "iree"}
    return sorted(
        {"hipify/ptx.h", "hipify/ptx/matrix.h", *(name for name in targets if (SHIMS / name).is_file())}
    )


class Names:
    """What the shims, and the installed headers that they include, do with each name."""

    def __init__(self) -> None:
        self.in_shims: set[str] = set()
        self.in_rocm: set[str] = set()
        self.macros: set[str] = set(_KEYWORDS.split())
        for path in _included_files():
            self._read(path)
        self.macros -= _NOT_MEANT_TO_BE_SEEN

    def _read(self, path: str) -> None:
        is_shim, is_rocm = path.startswith(str(SHIMS)), _ROCM_FOLDER.search(path)
        code = scan.blank(Path(path).read_text(encoding="latin-1"))
        defined = set()
        for directive, rest in _DIRECTIVE.findall(code):
            words = _WORD.findall(rest)
            if directive in ("if", "ifdef", "ifndef", "elif"):
                self.macros.update(words)
            elif directive == "define" and rest.lstrip()[:1].isalpha():
                defined.add(words[0])
            elif directive == "undef" and (is_shim or is_rocm):
                defined -= set(words)
        self.macros |= defined
        code = _DIRECTIVE.sub(lambda line: line[2] if line[1] in ("define", "pragma") else "", code)
        plain = {word for word in _WORD.findall(code) if not _PREFIXED.match(word)}
        if is_shim:
            self.in_shims |= plain
        elif is_rocm:
            self.in_rocm |= plain if _CORE_FOLDER in path else set(filter(_LIKE_A_MACRO.fullmatch, plain))


def _included_files() -> set[str]:
    source = "".join(f"#include <{name}>\n" for name in entry_headers())
    command = ["hipcc", "-x", "hip", "-std=c++20", "--offload-arch=gfx942", "--cuda-host-only", "-M"]
    found = subprocess.run(
        [*command, f"-I{SHIMS}", "-"], input=source, text=True, stdout=subprocess.PIPE, check=True
    )
    paths = {os.path.normpath(word) for word in found.stdout.split() if os.path.isfile(word)}
    paths |= {str(path) for path in SHIMS.glob("hipify/**/*.h*")}
    return paths - {str(SHIMS / HIDING_SHIM)}


@click.command()
@click.option("--survey", is_flag=True, hidden=True, help="Print the installed release's names.")
def main(survey: bool) -> None:
    """Rewrite shims/hipify/hide_macros.h from both ROCm releases, which tools/rocm-root provides."""
    if survey:
        names = Names()
        json.dump([sorted(names.in_shims | names.in_rocm), sorted(names.macros)], sys.stdout)
        return
    used, macros = set(), set()
    for release in (OLDER, NEWER):
        command = ["tools/rocm-root", "tools/venv", "dev", "python", "-m", "tools.hidden_macros", "--survey"]
        output = subprocess.check_output(command, cwd=REPOSITORY, env=os.environ | {"ROCM_RELEASE": release})
        release_names, release_macros = json.loads(output)
        used.update(release_names)
        macros.update(release_macros)
    (SHIMS / HIDING_SHIM).write_bytes(hiding_shim(used - macros))


if __name__ == "__main__":
    main()
