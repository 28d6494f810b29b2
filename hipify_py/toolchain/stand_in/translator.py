"""Run the translator on one file that a compiler is about to read."""

import pickle
from pathlib import Path

from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.findings import Severity
from hipify_py.cpp.index.project import Project
from hipify_py.toolchain.stand_in.context import SETTINGS_NAME, Context
from hipify_py.translate import translate_in_tree


def translate(context: Context, path: str, data: bytes) -> tuple[bytes, str]:
    """The translation, and its findings, one a line. The file is code, whatever it is called."""
    settings = pickle.loads(Path(context.toolkit, SETTINGS_NAME).read_bytes())
    kind = FileKind.CUDA if kind_of(path, settings) is FileKind.CUDA else FileKind.C_FAMILY
    translation = translate_in_tree(data, path, kind, Project([path], lambda _: data, settings), {})
    return translation.output, "".join(
        f"{path}:{one.line}:{one.column}: {one.severity}: {one.message} [{one.code}] {one.help}\n"
        for one in translation.findings
        if one.severity is not Severity.NOTE
    )
