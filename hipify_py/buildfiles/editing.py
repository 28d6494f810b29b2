"""What the CMake and Makefile translators have in common."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hipify_py.buildfiles import codes
from hipify_py.buildfiles.nvcc_options import Change
from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.edits import Edit
from hipify_py.core.findings import Report

TOOLKIT_FOLDER = re.compile(r"(?<![\w./)}-])/(?:usr/local|opt)/cuda(?:-[\d.]*\d)?(?![\w.$-])")

_CUDA_HINTS = ("cuda", "nvcc", ".cu", "gencode", "nccl", "nvrtc", "nvidia-ml")
_LIBRARY_HINT = re.compile(r"cu(?:blas|dnn|fft|rand|solver|sparse)")
# An object named after its source follows it; a template such as kernel.cu.in keeps its name.
_SOURCE_SUFFIX = re.compile(r"\.(cu|CU)(?=(?:\.(?:o|obj|d))?(?![\w.*-]))")
_SUFFIX_ALTERNATIVES = re.compile(r"\.\((?:[\w+]{1,8}\|){0,20}(cu)(?:\|[\w+]{1,8}){0,20}\)")
_LOOSE_GLOB = re.compile(r"\*\.cu?[*?\[]")
_WAY_UP = re.compile(
    r"""(?:(?<![^\s"'=;(])(?:-I)?|\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\}/)(\.\.(?:/\.\.)*+)(?![^/\s"');])"""
)
_NVIDIA_TOOL = re.compile(
    r"(?<![\w.-])(nvidia-smi|cuobjdump|nvdisasm|fatbinary|ptxas|nvlink|nvprune|nvprof|nsys|ncu|bin2c"
    r"|compute-sanitizer|cuda-memcheck|__nvcc_device_query)(?![\w.=/-])"
)


class Word(NamedTuple):
    start: int
    end: int
    text: str


def mentions_cuda(text: str) -> bool:
    lowered = text.lower()
    return any(hint in lowered for hint in _CUDA_HINTS) or _LIBRARY_HINT.search(lowered) is not None


def path_to_shims(path: str) -> str:
    """The way from the folder of `path`, a file of the tree, to the shims."""
    return "../" * path.count("/") + SHIM_FOLDER


def line_ending(text: str) -> str:
    return "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"


class Draft:
    """The edits and findings for one file. Of two edits that overlap, the one made first stands."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.edits: list[Edit] = []
        self.reports: list[Report] = []
        self.needs_support = False
        self._tools_reported: set[str] = set()
        self._edited = bytearray(len(text))

    def replace(self, start: int, end: int, text: str, *, needs_support: bool = True) -> None:
        if self.text[start:end] != text and self._edited.find(1, start, end) < 0:
            self._edited[start:end] = b"\1" * (end - start)
            self.edits.append(Edit(start, end, text))
            self.needs_support |= needs_support

    def insert(self, offset: int, text: str) -> None:
        if not (0 < offset < len(self.text) and self._edited[offset - 1] and self._edited[offset]):
            self.edits.append(Edit(offset, offset, text))
            self.needs_support = True

    def remove(self, word: Word) -> None:
        """Remove a word with the space before it, unless that space is the line's indentation."""
        start = word.start
        if start > 1 and self.text[start - 1] == " " and not self.text[start - 2].isspace():
            start -= not self._edited[start - 1]
        self.replace(start, word.end, "")

    def apply(self, change: Change, words: Sequence[Word], separator: str = " ") -> None:
        """Edit word by word: quotes, comments or line breaks may lie between an option and its value."""
        *options, last = words[change.first : change.first + change.length]
        if change.problem:
            code, message, advice = change.problem
            self.reports.append(Report(code, words[change.first].start, message, advice))
        if change.words is None:
            return
        for word in options:
            self.remove(word)
        if change.words:
            self.replace(last.start, last.end, separator.join(change.words))
        else:
            self.remove(last)

    def review(self, offset: int, message: str, advice: str) -> None:
        self.reports.append(Report(codes.NEEDS_REVIEW, offset, message, advice))

    def rename_sources(self, start: int, end: int) -> None:
        for pattern in (_SOURCE_SUFFIX, _SUFFIX_ALTERNATIVES):
            for match in pattern.finditer(self.text, start, end):
                self.replace(*match.span(1), "hip", needs_support=False)
        for match in _LOOSE_GLOB.finditer(self.text, start, end):
            self.review(
                match.start(),
                "this pattern matches .cu files, but not the .hip files that they become",
                "Write *.cu as a pattern of its own, or set keep-names.",
            )

    def review_tools(self, start: int, end: int) -> None:
        for match in _NVIDIA_TOOL.finditer(self.text, start, end):
            if match[1] in self._tools_reported:
                continue
            self._tools_reported.add(match[1])
            self.review(
                match.start(),
                f"{match[1]} works only with NVIDIA's GPUs",
                "Check that the build gets by without it.",
            )

    def review_way_up(self, spans: Iterable[tuple[int, int]], path: str) -> None:
        """Report the first relative path in `spans` that climbs out of the tree from the file `path`."""
        for span in spans:
            for match in _WAY_UP.finditer(self.text, *span):
                if match[1].count("..") > path.count("/"):
                    message = "this path leads out of the source folder, to files that are not translated"
                    advice = "Choose a source folder that holds both, and name this one in build.project."
                    self.reports.append(Report(codes.LEAVES_THE_TREE, match.start(1), message, advice))
                    return

    def finish(self) -> Iterator[Edit | Report]:
        yield from sorted(self.edits, key=lambda edit: (edit.start, edit.end))
        yield from self.reports
