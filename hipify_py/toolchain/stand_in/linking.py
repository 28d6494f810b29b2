"""Link device code, and add to a link by the host's compiler what hipcc's objects need."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hipify_py.buildfiles.libraries import NO_EQUIVALENT, equivalent_of, packages_of
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.stand_in.command_line import read_words
from hipify_py.toolchain.stand_in.context import Context
from hipify_py.toolchain.stand_in.runner import Runner, finish, warn

# What a compile leaves in the state folder, so that other projects' links need not read every object.
RELOCATABLE = "compiled-relocatable-code"
OPENMP = "compiled-openmp"

_UNLINKED_DEVICE_CODE = b"__CLANG_OFFLOAD_BUNDLE__hip"
# Such an object refers to a symbol of its own, which the object from its device link defines.
_DEVICE_CODE_SYMBOL = re.compile(rb"__hip_fatbin_[0-9a-f]+\0")
_ARCHIVE, _THIN_ARCHIVE, _ELF = b"!<arch>\n", b"!<thin>\n", b"\x7fELF"
_ELF_TYPE, _RELOCATABLE_TYPE = slice(16, 18), b"\1\0"
_MEMBER_HEADER, _MEMBER_SIZE = 60, slice(48, 58)
_TAKES_NO_LIBRARIES = frozenset({"-r", "-static", "-static-pie", "-nostdlib", "-m32"})


def expanded(arguments: Sequence[str]) -> list[str]:
    """With the contents of each @file in its place."""
    return [
        word
        for argument in arguments
        for word in (read_words(argument[1:]) if _is_listing(argument) else [argument])
    ]


def completed_link(runner: Runner, words: Sequence[str], *, links_device_code: bool = True) -> list[str]:
    context = runner.context
    words = [word for word in words if _can_be_linked(context, word)]
    first = []
    if links_device_code and context.remembers(RELOCATABLE):
        linked = os.path.join(runner.scratch, "device-link.o")
        first += [linked] * link_device_code(runner, words, linked)
    if context.remembers(OPENMP) and any(b"__kmpc_" in data for data in _objects(words)):
        # With gcc's runtime ahead of it, omp_get_thread_num() would know nothing of the threads that run.
        first += ["-Wl,--push-state,--no-as-needed", context.openmp, "-Wl,--pop-state"]
        first.append(f"-Wl,-rpath,{os.path.dirname(context.openmp)}")
    if not _TAKES_NO_LIBRARIES.isdisjoint(words):
        return [*first, *words]
    last = ["--push-state", "-Bdynamic", "--as-needed", *context.libraries, "--pop-state"]
    return [*first, *words, *(word for one in last for word in ("-Xlinker", one))]


def link_device_code(runner: Runner, words: Sequence[str], output: str) -> bool:
    """Write an object with the linked device code of the objects in `words`, unless none is left to link."""
    unlinked: dict[bytes, bytes] = {}
    linked: set[bytes] = set()
    for data in _objects(words):
        symbols = _DEVICE_CODE_SYMBOL.findall(data)
        if symbols and _UNLINKED_DEVICE_CODE in data:
            unlinked[symbols[0]] = data
        else:
            linked.update(symbols)
    paths: list[str] = []
    for symbol, data in unlinked.items():
        if symbol not in linked:
            paths.append(os.path.join(runner.scratch, f"relocatable-{len(paths)}.o"))
            with open(paths[-1], "wb") as file:
                file.write(data)
    if not paths or runner.is_dry:
        return False
    # The archive has each object's host code, and then the one object that nvcc's -dlink would give.
    archive = os.path.join(runner.scratch, "device-link.a")
    finish(runner.hipcc(["-fgpu-rdc", "--hip-link", "--emit-static-lib"], [*paths, "-o", archive]))
    with open(output, "wb") as file:
        file.write(list(_objects_in(archive))[-1])
    return True


def _is_listing(argument: str) -> bool:
    return argument.startswith("@") and os.path.isfile(argument[1:])


def _can_be_linked(context: Context, word: str) -> bool:
    """Builds often name all of NVIDIA's libraries, so one that the code does not call may be absent."""
    name = word.removeprefix("-l")
    equivalent = equivalent_of(name) if word.startswith("-l") else None
    if equivalent is None or os.path.exists(f"{context.toolkit}/lib64/lib{name}.a"):
        return True
    if os.path.exists(f"{context.toolkit}/lib64/lib{name}.so"):
        return True
    if equivalent == NO_EQUIVALENT:
        warn(f"{word} is left out, since that library has no equivalent on AMD")
        return False
    lack = f"lib{equivalent} is not installed. Install {packages_of(equivalent)}."
    if equivalent in context.missing:
        raise HipifyError(f"{word} cannot be linked, since {lack}")
    warn(f"{word} is left out, since {lack}")
    return False


def _objects(words: Sequence[str]) -> Iterator[bytes]:
    """The objects that a link names, alone or in static libraries."""
    joined = [
        before + word if before in ("-L", "-l") else word
        for before, word in pairwise(["", *words])
        if before != "-o" and word not in ("-L", "-l")
    ]
    parts = [part for word in joined for part in (word.split(",") if word.startswith("-Wl,") else [word])]
    folders = [part[2:] for part in parts if part.startswith("-L")]
    for part in dict.fromkeys(parts):
        if part.startswith("-l"):
            names = [part[3:]] if part.startswith("-l:") else [f"lib{part[2:]}.so", f"lib{part[2:]}.a"]
            paths = (os.path.join(folder, name) for folder in folders for name in names)
            part = next(filter(os.path.isfile, paths), "")
        if os.path.isfile(part):
            yield from _objects_in(part)


def _objects_in(path: str) -> Iterator[bytes]:
    with open(path, "rb") as file:
        start = file.read(_ELF_TYPE.stop)
        if start.startswith(_ELF) and start[_ELF_TYPE] == _RELOCATABLE_TYPE:
            yield start + file.read()
        elif start.startswith(_THIN_ARCHIVE):
            for member in subprocess.run(["ar", "t", path], capture_output=True).stdout.splitlines():
                yield from _objects_in(os.fsdecode(member))
        elif start.startswith(_ARCHIVE):
            file.seek(len(_ARCHIVE))
            while (size := file.read(_MEMBER_HEADER)[_MEMBER_SIZE].strip()).isdigit():
                data = file.read(int(size))
                file.read(int(size) % 2)
                if data.startswith(_ELF):
                    yield data
