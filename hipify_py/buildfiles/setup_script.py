"""The setup.py of a PyTorch extension."""

import ast
import re

from hipify_py.settings import Settings

ENABLE = "import hipify_py.pytorch; hipify_py.pytorch.enable()"

_USES_THE_BUILDER = re.compile(r"(?m)^[^#\n]*\b(?:CUDAExtension|cpp_extension\b.*\bBuildExtension)\b")
_SOURCE_ENDING = re.compile(r"""\.cu(?=["'])""")


def builds_pytorch_extension(text: str) -> bool:
    return _USES_THE_BUILDER.search(text) is not None


def translate(text: str, settings: Settings) -> str:
    """In a HIP tree the script names the renamed sources, and keeps PyTorch from translating them again."""
    if not settings.keep_names:
        text = _SOURCE_ENDING.sub(".hip", text)
    if "hipify_py.pytorch" in text:
        return text
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)
    lines.insert(_first_line_of_code(text), ENABLE + ("\r\n" if "\r\n" in text else "\n"))
    return "".join(lines)


def _first_line_of_code(text: str) -> int:
    """Counted from 0. The docstring and imports from __future__ have to stay first."""
    try:
        statements = ast.parse(text.encode("latin-1")).body
    except (SyntaxError, RecursionError):
        return 0  # Python says what is wrong when the script is run.
    for statement in statements:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not is_text and getattr(statement, "module", None) != "__future__":
            return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ()))) - 1
    return 0
