"""What one build works from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hipify_py.settings import Settings
from hipify_py.settings.build import BuildSettings
from hipify_py.toolchain.targets import Target
from hipify_py.toolchain.units import TreeFile


@dataclass(frozen=True, kw_only=True)
class Plan:
    """`tree` is the folder that the compiler reads: the HIP tree for AMD's GPUs, else the CUDA tree."""

    kind: str
    name: str
    settings: BuildSettings
    """The `build` table, with the command line's choices on top."""
    target: Target
    source: Path
    tree: Path
    files: Sequence[TreeFile] = ()
    directory: Path
    """Receives a folder of products for each architecture."""
    jobs: int
    verbose: bool
    translation: Settings
    """The settings that `tree` was translated with."""
    jobs_were_given: bool
    libraries: Sequence[str] = ()
    """Those of ROCm's that the translated code calls."""
    uses_stand_in: bool = False
    """If so, the files of `tree` keep their CUDA names, and the build files come from `source`."""

    @property
    def work(self) -> Path:
        """Holds the objects between builds."""
        return self.directory / ".work" / "+".join(self.target.folders)

    @property
    def destinations(self) -> list[Path]:
        return [self.directory / folder for folder in self.target.folders]
