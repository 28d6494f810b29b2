"""The host's compilers, which compile C and C++ files and do every last link, as they do under nvcc."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from itertools import pairwise

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.stand_in.linking import completed_link, expanded
from hipify_py.toolchain.stand_in.runner import Runner, warn
from hipify_py.toolchain.stand_in.sources import out_of_shadow, prepare

C_SUFFIXES = (".c",)
CXX_SUFFIXES = (".cc", ".cpp", ".cxx", ".c++", ".C", ".CPP")

_STOPS_BEFORE_LINKING = frozenset({"-c", "-E", "-S", "-M", "-MM", "-fsyntax-only", "-###"})
_TAKES_A_WORD = frozenset({"-o", "-x", "-MF", "-MT", "-MQ", "-include", "-isystem", "-I", "-D", "-L"})
_NUMBERED_GCC = re.compile(r"(?:.*/)?(?:gcc|g\+\+)-?[\d.]+")
_FRONT_END = re.compile(r"(?m)^ .*(?:/cc1plus|-cc1)\b.*")


def run_host_compiler(runner: Runner, compiler: str, arguments: Sequence[str]) -> None:
    """Run a command for gcc or the like, on translated sources and with what GPU code needs in a link."""
    words = expanded(arguments)
    inputs = [
        word
        for before, word in pairwise(["", *words])
        if (word == "-" or not word.startswith("-")) and before not in _TAKES_A_WORD
    ]
    search: list[str] = []
    replaced: dict[str, str] = {}
    for source in inputs:
        if source.endswith(C_SUFFIXES + CXX_SUFFIXES):
            prepared = prepare(runner.context, source, words)
            search += prepared.search
            replaced |= prepared.replaced | {source: prepared.source}
    command = [*search, *(replaced.get(word, word) for word in words)]
    if inputs and _STOPS_BEFORE_LINKING.isdisjoint(words):
        command = completed_link(runner, command)
    if any(word.startswith("@") for word in arguments):
        command = [runner.listed(command)]
    runner.run([compiler, *command])
    if search and "-MF" in words[:-1]:
        with open(words[words.index("-MF") + 1], "r+", errors="surrogateescape") as file:
            rule = out_of_shadow(runner.context, file.read())
            file.seek(0)
            file.write(rule)
            file.truncate()


def host_compiler(named: str) -> str:
    """The program that -ccbin names, which may be its folder, or else g++."""
    wanted = os.path.join(named, "g++") if not named or os.path.isdir(named) else named
    if found := shutil.which(wanted.strip('"')):
        return found
    if _NUMBERED_GCC.fullmatch(wanted):
        # Projects name an old gcc because their nvcc refuses a new one.
        warn(f"-ccbin names {named}, which is not installed, so g++ takes its place")
        return host_compiler("")
    raise HipifyError(f"there is no host compiler {wanted}; install it, or name another with -ccbin")


def options_added_by(compiler: str) -> list[str]:
    """What hipcc needs to see the headers that `compiler` sees, which may be a wrapper such as mpicxx."""
    asked = [compiler, "-###", "-E", "-x", "c++", os.devnull]
    printed = os.fsdecode(subprocess.run(asked, stdin=subprocess.DEVNULL, capture_output=True).stderr)
    front_end = _FRONT_END.search(printed)
    if not front_end:
        warn(f"{compiler} does not show what options it adds, so CUDA files are compiled without them")
        return []
    words = shlex.split(front_end[0])
    options = [
        name + value for name, value in pairwise(words) if name in ("-I", "-isystem", "-D", "-U", "-include")
    ]
    # The objects must suit the C++ library that this compiler links.
    libraries = re.search(r"(?m)^LIBRARY_PATH=(.*)", printed)
    folders = libraries[1].split(":") if libraries else []
    own = [folder for folder in folders if os.path.exists(os.path.join(folder, "crtbegin.o"))]
    return [*options, *(f"--gcc-install-dir={folder}" for folder in own[:1])]
