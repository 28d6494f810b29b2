"""What translating one file has to know about the rest of its tree."""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence

from hipify_py.catalogue import load_catalogue
from hipify_py.core.encoding import decode
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.input_faults import MAX_SOURCE_BYTES
from hipify_py.cpp.facts import TreeFacts
from hipify_py.settings import Settings
from hipify_py.tree.content import read_plain_file
from hipify_py.tree.discover import SourceFile
from hipify_py.tree.layout import Layout


def survey(layout: Layout, files: Sequence[SourceFile], settings: Settings) -> TreeFacts:
    catalogue = load_catalogue()
    own_headers = tuple(file.path for file in files if catalogue.could_be_header(file.path))
    code = [
        os.path.join(layout.source, file.path)
        for file in files
        if kind_of(file.path, settings) in (FileKind.CUDA, FileKind.C_FAMILY)
        and file.link is None
        and file.size <= MAX_SOURCE_BYTES
    ]

    def texts_with(wanted: Callable[[bytes], bool]) -> Iterator[str]:
        for location in code:
            with contextlib.suppress(OSError):  # Reported when the file's own turn comes.
                if wanted(data := read_plain_file(location, follow_link=True)) and (decoded := decode(data)):
                    yield decoded.text

    if not any(texts_with(lambda data: b"iree_" in data)):
        return TreeFacts(not layout.only, own_headers)
    from hipify_py.cpp.device_flow import shared_selectors

    return TreeFacts(not layout.only, own_headers, shared_selectors(texts_with))
