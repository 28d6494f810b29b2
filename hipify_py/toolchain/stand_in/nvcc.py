"""Do what a call of nvcc asks for, with hipcc for CUDA files and the host's compiler for the rest."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from functools import cached_property

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.stand_in import answers
from hipify_py.toolchain.stand_in.command_line import Input, Invocation, parse
from hipify_py.toolchain.stand_in.context import WRAPPERS
from hipify_py.toolchain.stand_in.dependencies import ANY_TARGET, dependency_rule
from hipify_py.toolchain.stand_in.gpu_compiler import GpuCompiler, host_options_for_clang
from hipify_py.toolchain.stand_in.host import (
    C_SUFFIXES,
    CXX_SUFFIXES,
    host_compiler,
    options_added_by,
    run_host_compiler,
)
from hipify_py.toolchain.stand_in.linking import completed_link, link_device_code
from hipify_py.toolchain.stand_in.runner import Runner, warn

# The options that stop before the link, and the ending of what each makes of a source.
_ENDINGS = {
    "-cuda": ".cu.cpp.ii",
    "-ptx": ".ptx",
    "-cubin": ".cubin",
    "-fatbin": ".fatbin",
    **dict.fromkeys(("-c", "-dc", "-dw"), ".o"),
}
_CODE_OBJECTS = ("-ptx", "-cubin", "-fatbin")
_CODE_OBJECT_MARK = b"__CLANG_OFFLOAD_BUNDLE__"
_LANGUAGES = {".cu": "cu", **dict.fromkeys(C_SUFFIXES, "c"), **dict.fromkeys(CXX_SUFFIXES, "c++")}
_LANGUAGES |= {".i": "cpp-output", ".ii": "c++-cpp-output"}
_RUNTIME = ("-lcudadevrt", "-lcudart_static", "-lrt", "-lpthread", "-ldl", "-lstdc++", "-lm")


def run_nvcc(runner: Runner, arguments: Sequence[str]) -> None:
    before, after = (shlex.split(os.environ.get(f"NVCC_{end}_FLAGS", "")) for end in ("PREPEND", "APPEND"))
    call = parse([*before, *arguments, *after])
    if answer := answers.to_nvcc(call, runner.context):
        print(answer)
        return
    for warning in call.warnings:
        warn(warning)
    runner = runner._replace(shows=call.has("-v", "-dryrun"), is_dry=call.has("-dryrun"))
    if runner.shows:
        print(answers.surroundings(runner.context), file=sys.stderr, flush=True)
    _Nvcc(runner, call).run()


class _Nvcc:
    def __init__(self, runner: Runner, call: Invocation) -> None:
        self._runner = runner
        self._call = call
        self._gpu_compilers: dict[str, GpuCompiler] = {}
        self._dependency_flag = "-M" if call.has("-MD") else "-MM" if call.has("-MMD") else None
        self._named_compiler = call.value("-ccbin", os.environ.get("NVCC_CCBIN", ""))
        self._host_options = [*call.host, *(f"-O{level}" for level in call.own.get("-O", [])[-1:])]

    def run(self) -> None:
        call = self._call
        if not call.inputs:
            raise HipifyError("no input files were given")
        for path in call.inputs:
            if not (os.path.exists(path) or self._runner.is_dry):
                raise HipifyError(f"there is no file {path}")
        phase = next((name for name in ("-M", "-MM", "-E", *_ENDINGS) if call.has(name)), None)
        if phase in _CODE_OBJECTS and not all(map(self._language, call.inputs)):
            self._repackage(phase)
        elif phase and not call.has("-lib"):
            sources = [path for path in call.inputs if self._language(path)]
            if not sources:
                raise HipifyError(f"{call.inputs[0]} is not a C, C++ or CUDA file; name its language with -x")
            if len(sources) > 1 and call.has("-o"):
                raise HipifyError(
                    f"-o names one file, but {phase} makes one for each of {len(sources)} sources"
                )
            for source in sources:
                self._stop_at(phase, source)
        else:
            self._link()

    @cached_property
    def _compiler(self) -> str:
        return host_compiler(self._named_compiler)

    def _language(self, path: str) -> str | None:
        return self._call.value("-x") or _LANGUAGES.get(os.path.splitext(path)[1])

    def _output(self, default: str) -> str:
        return self._call.value("-o") or os.path.join(self._call.value("-odir"), default)

    def _stop_at(self, phase: str, source: str) -> None:
        stem = os.path.splitext(os.path.basename(source))[0]
        if phase in ("-M", "-MM"):
            target = os.path.join(self._call.value("-odir"), f"{stem}.o")
            self._write_dependencies(source, phase, target, self._call.value("-MF") or self._call.value("-o"))
            return
        output = self._call.value("-o", "-") if phase == "-E" else self._output(stem + _ENDINGS[phase])
        if self._language(source) != "cu" and phase in (*_CODE_OBJECTS, "-cuda"):
            raise HipifyError(f"{phase} needs a CUDA file, and {source} is not one; say so with -x cu")
        if phase == "-E" and self._language(source) == "cu":
            self._gpu_compiler(source).preprocessed(output)
        elif phase == "-E":
            self._run_host(source, ["-E", "-o", output])
        elif phase == "-cuda":
            self._gpu_compiler(source).host_source(output)
        elif phase in _CODE_OBJECTS:
            self._gpu_compiler(source).code_object(output)
        else:
            self._compile(source, output, output)
        self._write_dependencies_beside(source, output)

    def _compile(self, source: str, output: str, name: str) -> None:
        if self._language(source) == "cu":
            self._gpu_compiler(source).object(output, name, self._dependency_flag)
        else:
            self._run_host(source, ["-c", "-o", output])

    def _gpu_compiler(self, source: str) -> GpuCompiler:
        if source not in self._gpu_compilers:
            self._gpu_compilers[source] = GpuCompiler(self._runner, source, self._gpu_options())
        return self._gpu_compilers[source]

    def _gpu_options(self) -> list[str]:
        call = self._call
        return [
            *host_options_for_clang(self._host_options),
            *call.compile,
            *call.gpu,
            *["-fgpu-rdc"] * call.has("-dc"),
            *(options_added_by(self._compiler) if self._named_compiler else ()),
        ]

    def _run_host(self, source: str, more: list[str]) -> None:
        language = self._language(source) or ""
        options = [
            *self._host_options,
            *self._call.compile,
            f"-isystem{self._runner.context.toolkit}/include",
        ]
        if language == "c":
            options = [word for word in options if not word.startswith(("-std=c++", "-std=gnu++"))]
        run_host_compiler(self._runner, self._compiler, [*options, "-x", language, source, *more])

    def _write_dependencies_beside(self, source: str, output: str) -> None:
        if self._dependency_flag:
            path = self._call.value("-MF") or os.path.splitext(output)[0] + ".d"
            self._write_dependencies(source, self._dependency_flag, output, path)

    def _write_dependencies(self, source: str, flag: str, target: str, path: str) -> None:
        if self._language(source) == "cu":
            found = self._gpu_compiler(source).dependencies(flag)
        else:
            listing = os.path.join(self._runner.scratch, "dependencies")
            self._run_host(source, [flag, "-MT", ANY_TARGET, "-MF", listing])
            found = "" if self._runner.is_dry else os.fsdecode(_read(listing))
        if self._runner.is_dry:
            return
        target = self._call.value("-MT", target.replace(" ", "\\ "))
        rule = os.fsencode(dependency_rule(found, target, with_empty_rules=self._call.has("-MP")))
        with open(path or sys.stdout.fileno(), "wb", closefd=bool(path)) as file:
            file.write(rule)

    def _repackage(self, phase: str) -> None:
        """What the stand-in wrote as PTX or as a cubin is already a code object for every target."""
        first, *others = self._call.inputs
        if others or not _read(first).startswith(_CODE_OBJECT_MARK):
            raise HipifyError(f"{phase} cannot make AMD code of {first}; give it one CUDA source instead")
        shutil.copyfile(first, self._output(os.path.splitext(os.path.basename(first))[0] + _ENDINGS[phase]))

    def _link(self) -> None:
        call = self._call
        output = self._output("a.a" if call.has("-lib") else "a_dlink.o" if call.has("-dlink") else "a.out")
        words = [
            self._linkable(word.path, index, output) if isinstance(word, Input) else word
            for index, word in enumerate(call.link)
        ]
        if call.has("-lib"):
            objects = [new for new, old in zip(words, call.link, strict=True) if isinstance(old, Input)]
            self._runner.run([call.value("-arbin", "ar"), "crs", output, *objects])
        elif not call.has("-dlink"):
            self._link_host_code(words, output)
        elif not link_device_code(self._runner, words, output):
            self._runner.run([self._compiler, "-c", "-x", "c", os.devnull, "-o", output])
        if call.has("-run"):
            self._runner.run([os.path.abspath(output), *call.own.get("-run-args", [])])

    def _linkable(self, path: str, index: int, product: str) -> str:
        if path.endswith((".ptx", ".cubin", ".fatbin")):
            raise HipifyError(f"{path} cannot be linked; link the object that -dc makes of its source")
        if not self._language(path):
            return path
        # An archive's members go by their files' names.
        name = os.path.splitext(os.path.basename(path))[0]
        output = os.path.join(self._runner.scratch, f"{name}-{index}.o")
        self._compile(path, output, f"{product}.{index}")
        self._write_dependencies_beside(path, product)
        return output

    def _link_host_code(self, words: list[str], output: str) -> None:
        context = self._runner.context
        runtime = [] if "-r" in words else [answers.library_option(context), *_RUNTIME]
        group = ["-Wl,--start-group", *words, *runtime, "-Wl,--end-group"]
        arguments = [*self._host_options, *group, "-o", output]
        # CMake does its own links with the program that it sees here, so that must be the wrapper.
        wrapper = os.path.join(context.toolkit, WRAPPERS, os.path.basename(self._compiler))
        self._runner.show([wrapper if os.path.exists(wrapper) else self._compiler, *arguments])
        quiet = self._runner._replace(shows=False)
        quiet.run(
            [
                self._compiler,
                *completed_link(quiet, arguments, links_device_code=not self._call.has("-nodlink")),
            ]
        )


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
