"""Report the build files that are copied as they are, though they build CUDA code."""

import re

from hipify_py.buildfiles import codes
from hipify_py.core.findings import Report

_CALLS_NVCC = r"\bnvcc\b|\$\{?NVCC\b"
_NAMES_SOURCE = r"\.cu\b(?![.(])"

# What such a file is called, and what in it shows that it builds CUDA code.
_KINDS = [
    (re.compile(names), re.compile(rf"(?m)^(?![ \t]*+(?:#|//|dnl\b|echo\b))[^\n]*?({marks})"))
    for names, marks in (
        (r"meson\.build", rf"'cuda'|{_CALLS_NVCC}|{_NAMES_SOURCE}"),
        (r"configure(?:\.ac|\.in)?|.*\.m4", rf"{_CALLS_NVCC}|\bcudart\b"),
        (r"build\.rs", rf"\.cuda\(true\)|{_CALLS_NVCC}|{_NAMES_SOURCE}|\bcudart"),
        (r"BUILD|.*\.(?:bazel|bzl|ninja|pr[oi]|gypi?|gradle)", rf"{_CALLS_NVCC}|{_NAMES_SOURCE}"),
        (
            r"SCons(?:truct|cript)|wscript|[Jj]ustfile|(?:xmake|premake\d)\.lua",
            rf"{_CALLS_NVCC}|{_NAMES_SOURCE}",
        ),
        (r".*\.(?:sh|bash|py)|build|compile", _CALLS_NVCC + r"(?=[^\n]*\.cu\b|[\"',]|\s+[-$])"),
    )
]


def reports(text: str, path: str) -> list[Report]:
    """The first line that builds CUDA code, if `path` is a build file of a kind that is not translated."""
    name = path.rpartition("/")[2]
    for names, marks in _KINDS:
        if names.fullmatch(name) and (found := marks.search(text)):
            message = "this file builds CUDA code, and is not translated"
            return [Report(codes.NOT_TRANSLATED, found.start(1), message, codes.USE_THE_STAND_IN)]
    return []
