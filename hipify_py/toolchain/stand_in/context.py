"""What `hipify-py build` tells the stand-in's programs."""

import json
import os
from typing import NamedTuple

CONTEXT_NAME = "context.json"
FINDINGS_NAME = "findings.txt"
STATE_NAME = "state"
SETTINGS_NAME = "settings.pickle"
UNIT_HEADER = "libexec/unit.h"
WRAPPERS = "libexec/host"


class Context(NamedTuple):
    toolkit: str
    state: str
    """Holds what one call leaves for later ones."""
    work: str
    """All below this folder belongs to the build, so a source that is generated there may be rewritten."""
    copy: str
    """The folder in which the build runs."""
    tree: str
    """The translated sources, of which `copy` was made."""
    rocm: str
    hipcc: str
    hipcc_environment: dict[str, str]
    search_paths: dict[str, str]
    """The variables through which the host's compilers find the toolkit's headers and libraries."""
    architectures: list[str]
    hip_flags: list[str]
    libraries: list[str]
    """The linker's arguments for the libraries that the translated code may call."""
    missing: list[str]
    """The libraries that the translated code calls, and that are not installed."""
    openmp: str
    """The OpenMP runtime of hipcc's compiler."""
    cuda_version: int
    compute_capability: int

    @property
    def release(self) -> str:
        return f"{self.cuda_version // 1000}.{self.cuda_version % 1000 // 10}"

    def remember(self, fact: str) -> None:
        with open(os.path.join(self.state, fact), "w"):
            pass

    def remembers(self, fact: str) -> bool:
        return os.path.exists(os.path.join(self.state, fact))


def read_context(toolkit: str) -> Context:
    with open(os.path.join(toolkit, CONTEXT_NAME), "rb") as file:
        return Context(**json.load(file))
