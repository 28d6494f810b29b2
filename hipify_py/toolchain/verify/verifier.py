"""Compile each translation unit of a translated tree, and gather what fails by cause."""

import re
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.toolchain.programs import capture
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.units import Language, TreeFile
from hipify_py.toolchain.verify.diagnostics import CompileError, Locator
from hipify_py.tree.workers import Progress

_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*["<]([^">\r\n]+)', re.MULTILINE)
_PLAIN_OUTPUT = ("-w", "-fno-caret-diagnostics", "-fno-color-diagnostics")


class Job(NamedTuple):
    """`options` are hipcc's."""

    file: TreeFile
    options: Sequence[str]


class UnitResult(NamedTuple):
    """`errors` has a list for each architecture, which is empty where the file compiles."""

    file: TreeFile
    errors: dict[str, list[CompileError]]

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
        included = self._included_by(result.file for result in results if result.compiles)
        fragments = [r.file.source for r in results if not r.compiles and r.file.compiled in included]
        units = [result for result in results if result.file.source not in fragments]
        return Verification(self.architectures, units, fragments, _causes(units, locator))

    def _compile(self, job: Job, locator: Locator) -> UnitResult:
        def errors_with(*options: str) -> list[CompileError]:
            printed = self._run_hipcc(job, options)
            if printed is None:
                return []
            last_words = printed.strip().rpartition("\n")[2] or "hipcc failed without a message"
            source = job.file.source
            return locator.errors(printed, source) or [CompileError(source, 0, 0, last_words)]

        targets = {name: f"--offload-arch={name}" for name in self.architectures}
        if job.file.language is not Language.GPU and "-xhip" not in job.options:
            return UnitResult(job.file, dict.fromkeys(targets, errors_with("-x", str(job.file.language))))
        errors = {
            name: errors_with(flag, "--cuda-device-only", "-x", "hip") for name, flag in targets.items()
        }
        if not self.device_only and not all(errors.values()):
            # The host pass is the same for every architecture, so it runs once.
            host = errors_with(targets[self.architectures[0]], "--cuda-host-only", "-x", "hip")
            errors = {name: device or host for name, device in errors.items()}
        return UnitResult(job.file, errors)

    def _run_hipcc(self, job: Job, options: Sequence[str]) -> str | None:
        """What hipcc printed, if it failed."""
        with tempfile.TemporaryDirectory(prefix="hipify-") as scratch:
            # -o is joined to its value because hipcc hands a separate one to a shell.
            product = ["-fsyntax-only"] if self.syntax_only else ["-c", f"-o{scratch}/unit.o"]
            shims = f"-I{self.output / SHIM_FOLDER}"
            command = [*_PLAIN_OUTPUT, *job.options, shims, *product, *options, f"./{job.file.compiled}"]
            result = capture(
                [self.rocm.hipcc, *command], self.rocm.environment, folder=self.output, seconds=None
            )
        return result.stderr if result.returncode else None

    def _included_by(self, files: Iterable[TreeFile]) -> set[str]:
        """The files that these include from their own folder, directly or not."""
        known = {(self.output / file.compiled).resolve(): file.compiled for file in self.files}
        included: set[str] = set()
        pending = [file.compiled for file in files]
        while pending:
            includer = pending.pop()
            for name in _INCLUDE.findall((self.output / includer).read_bytes()):
                path = self.output / PurePosixPath(includer).parent / name.decode(errors="replace")
                if b"\0" not in name and (found := known.get(path.resolve())) and found not in included:
                    included.add(found)
                    pending.append(found)
        return included


def _causes(units: Iterable[UnitResult], locator: Locator) -> list[Cause]:
    """Those that stop the most files come first."""
    causes: dict[str, Cause] = {}
    for unit in units:
        for error in (error for errors in unit.errors.values() for error in errors):
            if error.cause not in causes:
                causes[error.cause] = Cause(error.cause, locator.advice(error.cause))
            causes[error.cause].units.add(unit.file.source)
            causes[error.cause].places.add((error.path, error.line, error.column))
    return sorted(causes.values(), key=lambda cause: -len(cause.units))
