"""The result of a run over a tree."""

from typing import NamedTuple

from hipify_py.core.findings import Finding, Severity


class TreeReport(NamedTuple):
    """What `translate_tree` did, or what `check_tree` found.

    Paths in `findings` start with the source or output folder as it was given. `written`, `removed` and
    `unchanged` are relative to the output. `libraries` are those that the output has to be linked with.
    `diff` leads from the output as it is to what it should be, if that was asked for.
    """

    findings: tuple[Finding, ...] = ()
    written: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    unchanged: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    diff: str = ""

    @property
    def ok(self) -> bool:
        """False if there is drift or any other error finding. The commands then exit with 1."""
        return all(finding.severity is not Severity.ERROR for finding in self.findings)
