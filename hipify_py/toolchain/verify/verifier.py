"""Compile each translation unit of a translated tree, and gather what fails by cause."""

import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.findings import Finding
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.rules.vector_spellings import REPEATED_ELEMENT
from hipify_py.settings import Settings
from hipify_py.toolchain.programs import capture
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.units import Language, TreeFile
from hipify_py.toolchain.verify import typed_differences
from hipify_py.toolchain.verify.diagnostics import CompileError, Locator
from hipify_py.toolchain.verify.findings import diagnosis, explained, placed
from hipify_py.tree.workers import Progress

_PLAIN_OUTPUT = ("-w", "-fno-caret-diagnostics", "-fno-color-diagnostics")


class Job(NamedTuple):
    """`options` are hipcc's."""

    file: TreeFile
    options: Sequence[str]


class UnitResult(NamedTuple):
    """`errors` has a list for each architecture, which is empty where the file compiles."""

    file: TreeFile
    errors: dict[str, list[CompileError]]
    repeated_elements: Sequence[CompileError] = ()

    @property
    def compiles(self) -> bool:
        return not any(self.errors.values())


@dataclass
class Cause:
    message: str
    advice: str
    units: set[str] = field(default_factory=set)
    places: set[tuple[str, int, int]] = field(default_factory=set)


@dataclass(frozen=True)
class Verification:
    architectures: Sequence[str]
    units: list[UnitResult]
    fragments: list[str]
    """Files that compile only inside another, which includes them and compiles. They are not units."""
    causes: list[Cause]
    findings: list[Finding]
    """Their paths are relative to the CUDA tree."""

    def compiled(self, architecture: str) -> int:
        return sum(not unit.errors[architecture] for unit in self.units)


@dataclass(frozen=True)
class Verifier:
    output: Path
    files: Sequence[TreeFile]
    rocm: Rocm
    architectures: Sequence[str]
    syntax_only: bool = False
    device_only: bool = False
    source: Path | None = None
    """The CUDA tree, if that is known."""

    @cached_property
    def project(self) -> Project:
        """The translated tree, for what its files include."""

        def read(name: str) -> bytes | None:
            path = self.output / name
            return path.read_bytes() if path.is_file() else None

        code = [
            file.compiled
            for file in self.files
            if file.language or kind_of(file.compiled, Settings()) is FileKind.C_FAMILY
        ]
        return Project(code, read, Settings())

    def run(self, jobs: Sequence[Job], workers: int, progress: Progress | None) -> Verification:
        locator = Locator(self.output, self.files)
        pool = ThreadPoolExecutor(workers)
        try:
            futures = [pool.submit(self._compile, job, locator) for job in jobs]
            for done, _ in enumerate(as_completed(futures), 1):
                if progress:
                    progress(done, len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
        results = [future.result() for future in futures]
        compiling = (result.file.compiled for result in results if result.compiles)
        included = {path for name in compiling for path in self.project.included(name)}
        fragments = [r.file.source for r in results if not r.compiles and r.file.compiled in included]
        units = [result for result in results if result.file.source not in fragments]
        return Verification(
            self.architectures, units, fragments, _causes(units, locator), self._findings(units, locator)
        )

    def _findings(self, units: Sequence[UnitResult], locator: Locator) -> list[Finding]:
        errors = {error for unit in units for errors in unit.errors.values() for error in errors}
        repeated = {place for unit in units for place in unit.repeated_elements}
        found = [explained(error, locator, self.source) for error in errors]
        return sorted(
            found
            + [placed(REPEATED_ELEMENT, place, typed_differences.HELP, self.source) for place in repeated]
        )

    def _compile(self, job: Job, locator: Locator) -> UnitResult:
        if job.file.language is not Language.GPU and "-xhip" not in job.options:
            found = self._errors(job, ["-x", str(job.file.language)], locator)
            return UnitResult(job.file, dict.fromkeys(self.architectures, found))
        errors = {name: self._errors(job, _one_pass("device", name), locator) for name in self.architectures}
        if not self.device_only and not all(errors.values()):
            # The host pass is the same for every architecture, so it runs once.
            host = self._errors(job, _one_pass("host", self.architectures[0]), locator)
            errors = {name: device or host for name, device in errors.items()}
        texts = (self.project.text(path) for path in self.project.included(job.file.compiled))
        if any(errors.values()) or not typed_differences.may_have_some(texts):
            return UnitResult(job.file, errors)
        dump = self._hipcc(
            job, [*typed_differences.DUMP_OPTIONS, *_one_pass("device", self.architectures[0])]
        )
        return UnitResult(job.file, errors, list(typed_differences.repeated_elements(dump.stdout, locator)))

    def _errors(self, job: Job, options: Sequence[str], locator: Locator) -> list[CompileError]:
        with tempfile.TemporaryDirectory(prefix="hipify-") as scratch:
            # -o is joined to its value because hipcc hands a separate one to a shell.
            product = ["-fsyntax-only"] if self.syntax_only else ["-c", f"-o{scratch}/unit.o"]
            result = self._hipcc(job, [*product, *options])
        if result.returncode == 0:
            return []
        source = job.file.source
        last_words = result.stderr.strip().rpartition("\n")[2] or "hipcc failed without a message"
        return locator.errors(result.stderr, source) or [CompileError(source, 0, 0, last_words)]

    def _hipcc(self, job: Job, options: Sequence[str]) -> subprocess.CompletedProcess[str]:
        shims = f"-I{self.output / SHIM_FOLDER}"
        command = [*_PLAIN_OUTPUT, *job.options, shims, *options, f"./{job.file.compiled}"]
        return capture([self.rocm.hipcc, *command], self.rocm.environment, folder=self.output, seconds=None)


def _one_pass(side: str, architecture: str) -> list[str]:
    return [f"--offload-arch={architecture}", f"--cuda-{side}-only", "-x", "hip"]


def _causes(units: Iterable[UnitResult], locator: Locator) -> list[Cause]:
    """Those that stop the most files come first."""
    causes: dict[str, Cause] = {}
    for unit in units:
        for error in (error for errors in unit.errors.values() for error in errors):
            if error.cause not in causes:
                causes[error.cause] = Cause(error.cause, diagnosis(error, locator)[1])
            causes[error.cause].units.add(unit.file.source)
            causes[error.cause].places.add((error.path, error.line, error.column))
    return sorted(causes.values(), key=lambda cause: -len(cause.units))
