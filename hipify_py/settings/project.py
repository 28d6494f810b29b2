"""What a project can choose. `file` reads these from TOML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from hipify_py.core.errors import HipifyError
from hipify_py.settings.build import BuildSettings

SEVERITY_CHOICES = ("error", "warning", "note", "ignore")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A project's settings. Each field is a key of the settings file, with dashes for underscores."""

    source: Path | None = field(
        default=None, metadata={"doc": "The CUDA tree, relative to the settings file."}
    )
    output: Path | None = field(
        default=None, metadata={"doc": "Where the HIP tree goes, relative to the settings file."}
    )
    include: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "If given, only files that match are mirrored. Patterns as in .gitignore."},
    )
    exclude: tuple[str, ...] = field(
        default=(), metadata={"doc": "Files and folders to leave out. Patterns as in .gitignore."}
    )
    respect_gitignore: bool = field(default=True, metadata={"doc": "Leave out what .gitignore files ignore."})
    extensions: tuple[str, ...] = field(
        default=(), metadata={"doc": "More file extensions to translate as C++, such as `.cuinc`."}
    )
    keep_names: bool = field(
        default=False, metadata={"doc": "Keep `.cu` as the extension, instead of `.hip`."}
    )
    mappings: Mapping[str, str] = field(
        default_factory=dict,
        metadata={"doc": "Identifiers and include paths to replace. They win over the catalogue."},
    )
    severity: Mapping[str, str] = field(
        default_factory=dict,
        metadata={"doc": "`error`, `warning`, `note` or `ignore`, by finding code."},
    )
    overrides: Mapping[str, Path] = field(
        default_factory=dict,
        metadata={
            "doc": "Hand-written HIP files, relative to the settings file, by the source file that each "
            "stands in for, relative to the source folder."
        },
    )
    warp: Literal["cuda", "native"] = field(
        default="cuda",
        metadata={
            "doc": "`cuda`: a warp is 32 lanes on every GPU. `native`: a warp is the hardware's wave, and "
            "each place that assumes 32 is reported."
        },
    )
    compute_capability: int = field(
        default=80,
        metadata={"doc": "The NVIDIA GPU that `__CUDA_ARCH__` and device properties describe: 80 is 8.0."},
    )
    cuda_version: int = field(
        default=12080,
        metadata={"doc": "The toolkit that `CUDART_VERSION` and its kin describe: 12080 is 12.8."},
    )
    one_off: bool = field(
        default=False,
        metadata={"doc": "Write clean output for a move to HIP: no banner, line markers or manifest."},
    )
    build: BuildSettings = field(
        default_factory=BuildSettings, metadata={"doc": "A table of settings for `hipify-py build`."}
    )
    root: Path = field(default=Path(), metadata={"internal": True})
    """The folder of the settings file. Paths in `build` are relative to it."""

    def __post_init__(self) -> None:
        if self.warp not in ("cuda", "native"):
            raise HipifyError(f"warp is {self.warp!r}; write 'cuda' or 'native'")
        if not 30 <= self.compute_capability <= 200:
            raise HipifyError(f"compute-capability is {self.compute_capability}; write 80 for 8.0")
        if not 9000 <= self.cuda_version <= 99990:
            raise HipifyError(f"cuda-version is {self.cuda_version}; write 12080 for 12.8")
        for code, level in self.severity.items():
            if level not in SEVERITY_CHOICES:
                raise HipifyError(f"severity of {code} is {level!r}; write {', '.join(SEVERITY_CHOICES)}")
        for old, new in self.mappings.items():
            if not old or not (old + new).isascii() or not (old + new).isprintable():
                raise HipifyError(f"the mapping {old!r} = {new!r} must be one line of ASCII on each side")
