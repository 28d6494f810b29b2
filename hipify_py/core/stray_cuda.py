"""Notice CUDA code in a file that is copied as it is."""

import re

from hipify_py.core.findings import Code, Report, Severity

NOT_TRANSLATED = Code(
    "HP010",
    "cuda-in-other-file",
    Severity.WARNING,
    "A file that is not translated holds CUDA code.",
    "hipify-py translates C and C++ files, the files that those include, and their `.in` templates. This "
    "file is copied as it is. If it is C++, such as a template of another kind, add its ending to "
    "`extensions`. If the build generates sources from it, `hipify-py build` translates those as they are "
    "compiled. Otherwise give it an override, or list it under `exclude`. A `.hip` file is taken to be HIP "
    "already, and is reported only if it calls one of CUDA's functions.",
)

_ONLY_READ = re.compile(
    r"readme.*|(?:change(?:s|log)|news|notes|todo|history)[^.]*(?:\.te?xt)?"
    r"|.*(?:\.(?:adoc|bak|csv|diff|dox|html?|log|markdown|md|orig|patch|prehip|rej|rst|svg|tex|tsv|xml)|~)"
)
_HINTS = (
    *(b"__global__", b"__device__", b"<<<", b"Idx.", b"__syncthreads", b".target sm_"),
    *(b"cuda", b"cuLaunchKernel", b"cuM", b"cublas", b"cudnn", b"cufft", b"curand", b"cusolver", b"cusparse"),
)
_CUDA = re.compile(
    r"""__(?:global|device)__[ \t]+[\w{$@%]
    | <<<[^<>\n]+>>>[ \t]*\(
    | (?<![\w.])(?:cu(?:da|blas|dnn|fft|rand|solver|sparse)[A-Z]\w+|cuLaunchKernel|cuM(?:em|odule)\w+)[ \t]*\(
    | (?<![\w.])(?:cuda[A-Z]\w+_t[ \t*]+\w|__syncthreads\(\);|(?:thread|block)Idx\.[xyz]\b.{0,200};)
    | \#[ \t]*include[ \t]*[<"]cu(?:da|blas)\w*\.h
    | \buse[ \t]+cudafor\b
    | \.target[ ]sm_""",
    re.VERBOSE,
)
_COMMENT = re.compile(r"[ \t]*(?:#(?![ \t]*(?:include|define))|//|--|;|%|\*[ \t])")


def may_hold_cuda(data: bytes, path: str) -> bool:
    return not _ONLY_READ.fullmatch(path.rpartition("/")[2].lower()) and any(hint in data for hint in _HINTS)


def reports(text: str) -> list[Report]:
    """The first line of CUDA code."""
    line_start, searched = 0, 0
    for found in _CUDA.finditer(text):
        line_start = text.rfind("\n", searched, found.start()) + 1 or line_start
        searched = found.start()
        if not _COMMENT.match(text, line_start, line_start + 200):
            message = "this file holds CUDA code, and is copied as it is"
            help = (
                "If it is C++, add its ending to `extensions`. Otherwise give it an override, or exclude it."
            )
            return [Report(NOT_TRANSLATED, found.start(), message, help)]
    return []
