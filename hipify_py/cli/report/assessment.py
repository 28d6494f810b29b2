"""What translating a project would come to, summed up by file, library, name and finding."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from hipify_py.buildfiles.setup_script import ENABLE
from hipify_py.catalogue import Entry, Kind
from hipify_py.cli.existing_hip import existing_hip_notice
from hipify_py.cli.report.libraries import Library, library_named
from hipify_py.core.codes import all_codes
from hipify_py.core.findings import Code, Finding, Severity

_ABOUT_PYTORCH = (
    "This code uses PyTorch, so it needs PyTorch's ROCm build. `hipify-py build` builds an extension as it "
    f"is. For pip, or for `load` and `load_inline`, start the script with: {ENABLE}"
)

KIND_TITLES = {
    Kind.SAME: "Unchanged",
    Kind.RENAME: "Renamed",
    Kind.ADAPT: "Adapted",
    Kind.DIFFERS: "Differs",
    Kind.UNSUPPORTED: "Unsupported",
}


@dataclass(frozen=True)
class FileAssessment:
    """A file that changes, uses CUDA or has a finding. `texts` are its source and output, if asked for."""

    path: str
    output: str
    findings: tuple[Finding, ...] = ()
    uses: Mapping[Entry, int] = field(default_factory=dict)
    shims: tuple[str, ...] = ()
    overridden: bool = False
    texts: tuple[bytes, bytes] | None = None

    @cached_property
    def kinds(self) -> Counter[Kind]:
        return _by_kind(self.uses.items())

    @property
    def errors(self) -> int:
        return sum(finding.severity is Severity.ERROR for finding in self.findings)

    @property
    def warnings(self) -> int:
        return sum(finding.severity is Severity.WARNING for finding in self.findings)

    @property
    def state(self) -> str:
        return "blocked" if self.errors else "review" if self.warnings else "ready"


class LibraryUse(NamedTuple):
    library: Library
    files: int
    kinds: Counter[Kind]


class NameUse(NamedTuple):
    entry: Entry
    uses: int
    files: int


class FindingGroup(NamedTuple):
    code: Code
    severity: Severity
    findings: list[Finding]


@dataclass(frozen=True)
class Assessment:
    """`files` has those that need the most work first. `link` are the libraries to link with."""

    source: str
    files_read: int
    files: list[FileAssessment]
    link: list[str]
    with_hip: Sequence[str] = ()
    """The files that already have branches for HIP."""
    keeps_hip: bool = True

    @property
    def about_existing_hip(self) -> str:
        return existing_hip_notice(self.with_hip, is_kept=self.keeps_hip)

    @property
    def about_pytorch(self) -> str:
        is_extension = any(use.entry.library == "pytorch" for use in self.names)
        return _ABOUT_PYTORCH if is_extension else ""

    @cached_property
    def states(self) -> Counter[str]:
        return Counter(file.state for file in self.files)

    @cached_property
    def names(self) -> list[NameUse]:
        """The most used first."""
        uses: dict[Entry, list[int]] = defaultdict(list)
        for file in self.files:
            for entry, count in file.uses.items():
                uses[entry].append(count)
        named = (NameUse(entry, sum(counts), len(counts)) for entry, counts in uses.items())
        return sorted(named, key=lambda use: (-use.uses, use.entry.name))

    @property
    def unsupported(self) -> list[NameUse]:
        return [use for use in self.names if use.entry.kind is Kind.UNSUPPORTED]

    @property
    def libraries(self) -> list[LibraryUse]:
        files = Counter(name for file in self.files for name in {entry.library for entry in file.uses})
        used = [
            LibraryUse(
                library_named(name),
                count,
                _by_kind((use.entry, use.uses) for use in self.names if use.entry.library == name),
            )
            for name, count in files.items()
        ]
        return sorted(used, key=lambda use: (-use.kinds.total(), use.library.title))

    @property
    def finding_groups(self) -> list[FindingGroup]:
        """The gravest first."""
        groups: dict[tuple[Severity, str], list[Finding]] = defaultdict(list)
        for file in self.files:
            for finding in file.findings:
                groups[finding.severity, finding.code].append(finding)
        order = sorted(groups, key=lambda key: (list(Severity).index(key[0]), -len(groups[key]), key[1]))
        return [FindingGroup(all_codes()[code], severity, groups[severity, code]) for severity, code in order]


def _by_kind(uses: Iterable[tuple[Entry, int]]) -> Counter[Kind]:
    kinds: Counter[Kind] = Counter()
    for entry, count in uses:
        kinds[entry.kind] += count
    return kinds
