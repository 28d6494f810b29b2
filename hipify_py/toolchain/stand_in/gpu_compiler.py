"""Compile one CUDA file with hipcc."""

import hashlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence

from hipify_py.buildfiles.nvcc_table import HOST_ARITHMETIC
from hipify_py.core.atomic import replacing
from hipify_py.toolchain.stand_in.context import UNIT_HEADER
from hipify_py.toolchain.stand_in.dependencies import ANY_TARGET
from hipify_py.toolchain.stand_in.linking import OPENMP, RELOCATABLE
from hipify_py.toolchain.stand_in.runner import Runner, finish, warn
from hipify_py.toolchain.stand_in.sources import out_of_shadow, prepare

_DEFAULTS = (
    # nvcc optimises device code whatever -O says, and host code only when it is asked to.
    *("-O3", "-Xarch_host", "-O0"),
    # The host's compiler links, and it may make position-independent programs where ROCm's clang does not.
    "-fPIC",
    *("-Qunused-arguments", "-Wno-unknown-warning-option", "-Wno-ignored-optimization-argument"),
)
_FOR_HOST_CODE_ALONE = (*HOST_ARITHMETIC, "-O", "-pg", "-fcf-protection", "-fsanitize", "-fstack-")
# clang warns of other things than gcc does, and gcc's linker cannot read clang's objects for LTO.
_LEFT_OUT = re.compile(
    r"-Werror(?:=.*)?|-pedantic-errors|-f(?:no-)?(?:lto|fat-lto-objects|use-linker-plugin).*"
)
_UNKNOWN_OPTION = re.compile(rb"error: (?:unknown argument:?|unsupported option) '([^']+)'")
_NEEDS_CXX17 = ("thrust/", "hipify/thrust/", "hipify/hipcub/")
_OLDER_STANDARD = re.compile(r"(-std=(?:c|gnu)\+\+)(?:98|03|0x|11|1y|14)")
_WRITES_MORE_FILES = ("-M", "-Wp,", "-gsplit-dwarf", "--coverage", "-ftest-coverage", "-save-temps")


def host_options_for_clang(options: Sequence[str]) -> Iterator[str]:
    for option in options:
        if option.startswith(_FOR_HOST_CODE_ALONE):
            yield from ("-Xarch_host", option)
        elif not _LEFT_OUT.fullmatch(option):
            yield option


class GpuCompiler:
    """Each method takes the path to write, where `-` is standard output."""

    def __init__(self, runner: Runner, source: str, options: Sequence[str]) -> None:
        self._runner = runner
        self._listing = os.path.join(runner.scratch, f"{_digest(source)}.d")
        self._listing_options = ["-MT", ANY_TARGET, "-MF", self._listing]
        self._is_listed = False
        context = runner.context
        self._prepared = prepared = prepare(context, source, options)
        options = [prepared.replaced.get(word, word) for word in options]
        if any(header.startswith(_NEEDS_CXX17) for header in prepared.headers):
            if any(map(_OLDER_STANDARD.fullmatch, options)):
                warn(f"{source} is compiled as C++17, which ROCm's Thrust and CUB need")
            options = [_OLDER_STANDARD.sub(r"\g<1>17", word) for word in options]
        # nvcc reads its runtime header first, also for a C++ file that -x cu makes a CUDA one.
        runtime = "-includehipify/hip/hip_runtime.h"
        headers = f"-isystem{context.toolkit}/include"
        self._options = [*_DEFAULTS, runtime, *prepared.search, *options, headers, *context.hip_flags]
        for option, fact in (("-fgpu-rdc", RELOCATABLE), ("-fopenmp", OPENMP)):
            if option in options:
                context.remember(fact)

    def object(self, output: str, name: str, dependency_flag: str | None) -> None:
        """A build in a fresh copy asks for the same objects again, so the last of each `name` is kept."""
        context = self._runner.context
        more = [f"-include{context.toolkit}/{UNIT_HEADER}"]
        products = {"object": output}
        if dependency_flag:
            more.append(f"{dependency_flag}D")
            products["dependencies"] = self._listing
            self._is_listed = True
        folder = os.path.join(context.state, "objects", _digest(os.path.abspath(name)))
        inputs = [self._prepared.fingerprint or "", os.getcwd(), self._prepared.source, *self._options, *more]
        kept = {f"{folder}/{_digest(*inputs)}.{what}": path for what, path in products.items()}
        may_keep = self._prepared.fingerprint and not self._runner.shows
        may_keep = may_keep and not any(option.startswith(_WRITES_MORE_FILES) for option in self._options)
        if may_keep and all(map(os.path.exists, kept)):
            for copy, path in kept.items():
                shutil.copyfile(copy, path)
            return
        self._run(["-c"], [*more, *(self._listing_options if dependency_flag else ()), "-o", output])
        if may_keep and os.path.isfile(output):
            shutil.rmtree(folder, ignore_errors=True)
            os.makedirs(folder, exist_ok=True)
            for copy, path in kept.items():
                with replacing(copy) as draft:
                    shutil.copyfile(path, draft)

    def code_object(self, output: str) -> None:
        self._run(["-c", "--cuda-device-only"], ["-fno-gpu-rdc", "-o", output])

    def host_source(self, output: str) -> None:
        """A C++ file that the host's compiler turns into the object: it holds the object's assembly."""
        device, assembly = (os.path.join(self._runner.scratch, name) for name in ("device", "host.s"))
        identity = f"-cuid={_digest(os.path.abspath(output))}"
        self._run(["-c", "--cuda-device-only"], [identity, "-fno-gpu-rdc", "-o", device])
        embedded = ["-Xclang", "-fcuda-include-gpubinary", "-Xclang", device]
        plain = ["-fno-gpu-rdc", "-g0", "-fno-addrsig", "-fno-integrated-as"]
        self._run(["-S", "--cuda-host-only"], [identity, *embedded, *plain, "-o", assembly])
        if not self._runner.is_dry:
            with open(assembly, "rb") as text, open(output, "wb") as file:
                file.write(b'__asm__(R"hipify(\n' + text.read() + b'\n.text\n)hipify");\n')

    def preprocessed(self, output: str) -> None:
        others = [f"--no-offload-arch={name}" for name in self._runner.context.architectures[1:]]
        self._run(["-E", "--cuda-device-only"], [*others, "-o", output])

    def dependencies(self, flag: str) -> str:
        """`flag` is -M or -MM. The rule is for `ANY_TARGET`."""
        if not self._is_listed:
            self._run(["-E", "--cuda-host-only"], [flag, *self._listing_options, "-o", os.devnull, "-w"])
        if self._runner.is_dry:
            return ""
        with open(self._listing, errors="surrogateescape") as file:
            return out_of_shadow(self._runner.context, file.read())

    def _run(self, mode: list[str], more: list[str]) -> None:
        step = self._try(mode, more)
        unknown = {os.fsdecode(name) for name in _UNKNOWN_OPTION.findall(step.stderr)} & set(self._options)
        if step.returncode and unknown and unknown.isdisjoint(self._runner.context.hip_flags):
            warn(f"hipcc does not know {' '.join(sorted(unknown))}, so CUDA files are compiled without it")
            following = [*self._options[1:], ""]
            self._options = [
                word
                for word, after in zip(self._options, following, strict=True)
                if word not in unknown and not (word == "-Xarch_host" and after in unknown)
            ]
            step = self._try(mode, more)
        finish(step)

    def _try(self, mode: list[str], more: list[str]) -> subprocess.CompletedProcess[bytes]:
        return self._runner.hipcc(["-x", "hip", *mode], [*self._options, self._prepared.source, *more])


def _digest(*words: str) -> str:
    return hashlib.sha256(os.fsencode("\0".join(words))).hexdigest()[:32]
