"""What a project can choose. `file` reads these from TOML."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from hipify_py.core.errors import HipifyError
from hipify_py.settings.build import BuildSettings
from hipify_py.settings.checks import refuse_wrong_shapes

SEVERITY_CHOICES = ("error", "warning", "note", "ignore")

# Marks the settings that say which files go where, and not what a file is translated to.
_BESIDE_FILES: dict[str, object] = {"shapes_files": False}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A project's settings. Each field is a key of the settings file, with dashes for underscores."""

    source: Path | None = field(
        default=None, metadata=_BESIDE_FILES | {"doc": "The CUDA tree, relative to the settings file."}
    )
    output: Path | None = field(
        default=None,
        metadata=_BESIDE_FILES | {"doc": "Where the HIP tree goes, relative to the settings file."},
    )
    include: tuple[str, ...] = field(
        default=(),
        metadata=_BESIDE_FILES
        | {"doc": "If given, only files that match are mirrored. Patterns as in .gitignore."},
    )
    exclude: tuple[str, ...] = field(
        default=(),
        metadata=_BESIDE_FILES | {"doc": "Files and folders to leave out. Patterns as in .gitignore."},
    )
    respect_gitignore: bool = field(
        default=True, metadata=_BESIDE_FILES | {"doc": "Leave out what git ignores."}
    )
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
        metadata=_BESIDE_FILES
        | {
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
        metadata={"doc": "The toolkit that macros like `CUDART_VERSION` describe: 12080 is 12.8."},
    )
    existing_hip: Literal["keep", "replace"] = field(
        default="keep",
        metadata={
            "doc": "What becomes of branches that the project already has for HIP. `keep`: the AMD build "
            "takes them. `replace`: it takes the translated CUDA branches instead."
        },
    )
    hip_macros: tuple[str, ...] = field(
        default=(),
        metadata={
            "doc": "Macros that the AMD build defines and the CUDA build does not, as `NAME` or "
            "`NAME=VALUE`. They tell which branches were written for HIP, and which are never taken."
        },
    )
    one_off: bool = field(
        default=False,
        metadata={"doc": "Write clean output for a move to HIP: no banner, line markers or manifest."},
    )
    build: BuildSettings = field(
        default_factory=BuildSettings,
        metadata=_BESIDE_FILES | {"doc": "A table of settings for `hipify-py build`."},
    )
    root: Path = field(default=Path(), metadata=_BESIDE_FILES | {"internal": True})
    """The folder of the settings file. Paths in `build` are relative to it."""

    @property
    def build_macros(self) -> tuple[str, ...]:
        """The macros that `build` defines, as `NAME` or `NAME=VALUE`."""
        flags = (*self.build.flags, *self.build.hip_flags)
        return (*self.build.defines, *(flag[2:] for flag in flags if flag.startswith("-D") and flag[2:]))

    def __post_init__(self) -> None:
        refuse_wrong_shapes(self)
        for extension in self.extensions:
            if not extension.lstrip("*.") or {*extension.lstrip("*.")} & {*"*?/ ,"}:
                raise HipifyError(
                    f"extensions has {extension!r}, which ends no file's name; write one like .cuinc"
                )
        if self.warp not in ("cuda", "native"):
            raise HipifyError(f"warp is {self.warp!r}; write 'cuda' or 'native'")
        if self.existing_hip not in ("keep", "replace"):
            raise HipifyError(f"existing-hip is {self.existing_hip!r}; write 'keep' or 'replace'")
        for macro in self.hip_macros:
            if not macro.partition("=")[0].isidentifier():
                raise HipifyError(f"hip-macros has {macro!r}; write NAME or NAME=VALUE")
        if not 30 <= self.compute_capability <= 200:
            raise HipifyError(f"compute-capability is {self.compute_capability}; write 80 for 8.0")
        if not 9000 <= self.cuda_version <= 99990:
            raise HipifyError(f"cuda-version is {self.cuda_version}; write 12080 for 12.8")
        for code, level in self.severity.items():
            if not re.fullmatch(r"HP\d{3}", code):
                raise HipifyError(f"severity has the key {code!r}; write a finding's code, such as HP502")
            if level not in SEVERITY_CHOICES:
                raise HipifyError(f"severity of {code} is {level!r}; write {', '.join(SEVERITY_CHOICES)}")
        for old, new in self.mappings.items():
            if not old or not (old + new).isascii() or not (old + new).isprintable():
                raise HipifyError(f"the mapping {old!r} = {new!r} must be one line of ASCII on each side")
