"""Compiler options from the build settings."""

import os
from collections.abc import Sequence
from pathlib import Path

from hipify_py.buildfiles.nvcc_options import translate_options
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Severity
from hipify_py.settings.build import BuildSettings
from hipify_py.toolchain.compile_database import TreeMap


def hipcc_options(nvcc_options: Sequence[str]) -> list[str]:
    options, problems = translate_options(nvcc_options)
    for code, message, advice in problems:
        if code.severity is Severity.ERROR:
            raise HipifyError(f"{message}. {advice}")
    return options


def include_folders(settings: BuildSettings, source: Path, tree: Path) -> list[Path]:
    """`include-dirs`, each moved to `tree` if it lies in the CUDA tree."""
    folders = [source / os.path.expanduser(folder) for folder in settings.include_dirs]
    for folder in folders:
        if not folder.is_dir():
            raise HipifyError(f"include-dirs names {folder}, which is not a folder")
    return [TreeMap(source, tree).translated(folder) for folder in folders]
