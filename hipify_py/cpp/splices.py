"""Identifiers that a backslash and a line break cut in two."""

import re

from hipify_py.catalogue import Catalogue
from hipify_py.core.edits import Edit, apply_edits
from hipify_py.cpp.declarations.document import Document

_CUT = re.compile(r"\\(?<=[\w$]\\)\r?\n(?=[\w$])")
_REST = re.compile(r"(?:\\\r?\n[\w$]*+)++")


def join_split_names(document: Document, catalogue: Catalogue) -> Document:
    """Move the cut to the end of each identifier that holds a CUDA name, so rules see the real word."""
    edits: list[Edit] = []
    passed = 0
    for cut in _CUT.finditer(document.text):
        if document.code[cut.start() - 1] == " " or cut.start() < passed:
            continue
        head, rest = document.token_before(cut.start()), _REST.match(document.text, cut.start())
        assert rest is not None
        passed = rest.end()
        parts = [head, *rest[0].replace("\\", " ").split()]
        whole = "".join(parts)
        if any(catalogue.name(word) for word in (whole, *parts)):
            edits.append(Edit(cut.start() - len(head), rest.end(), whole))
    return Document(apply_edits(document.text, edits, keep_lines=True)) if edits else document
