"""Read what a file of the HIP tree asks of the shims."""

import re

from hipify_py.catalogue.hidden_names import ordinary_names
from hipify_py.catalogue.shim_choice import ANY_HEADER, Usage
from hipify_py.catalogue.shim_parts import parts_named
from hipify_py.catalogue.shimset import CONFIG_SHIM, included_shims
from hipify_py.core.filekinds import FileKind
from hipify_py.core.words import dotted_words_of, words_of
from hipify_py.cpp.syntax import scan

_INCLUDE = re.compile(r"""#[ \t]*include[ \t]*(?:([<"][^>"\r\n]*)|[A-Z_])""")
# These were not written for nvcc: C++'s have no extension, and then come AMD's, the system's and C's.
_NEEDS_NO_SHIM = re.compile(
    r"""<\w+|[<"](?:(?:hip|roc|rccl|miopen|thrust)\w*/.*|sys/.*|(?:assert|complex|ctype|dirent|dlfcn|errno|fcntl
    |fenv|float|getopt|inttypes|limits|locale|malloc|math|memory|omp|pthread|sched|signal|std[a-z]+|strings?
    |time|unistd|wchar)\.h)""",
    re.VERBOSE,
)
_PASTE = re.compile(r"##(?!\s*__VA_ARGS__)")
_DEFINED_OR_TESTED = re.compile(r"#[ \t]*(?:define[ \t]+\w+|(?:el)?if.*)")
_BUILD_SUPPORT = re.compile(rb"hipify-shims/([\w/.]+)")
_FLAG = re.compile(rb"-D *([A-Za-z]\w*)")
_TYPES = ("auto", "double", "float", "int", "size_t")
_DECLARATIONS = [re.compile(rf"{name}(?<!\w{name})[ *&]+(\w+)") for name in _TYPES]


def usage_of(output: bytes, path: str, kind: FileKind) -> Usage:
    """`path` and `kind` are those of the source that `output` stands for."""
    if kind in (FileKind.CUDA, FileKind.C_FAMILY) or path.endswith(".hip"):
        usage = code_usage(output)
        is_template = path.endswith((".in", ".cmake"))  # The build may fill anything in.
        return usage._replace(headers=(ANY_HEADER,)) if is_template else usage
    # Any script may pass -D flags. A build file has other ways to define a macro, mostly in capitals.
    macros = {name.decode() for name in _FLAG.findall(output)}
    if kind is FileKind.OTHER:
        return Usage(macros=_sorted(macros & ordinary_names()))
    macros.update(filter(str.isupper, words_of(output.decode("latin-1"))))
    support = {name.decode() for name in _BUILD_SUPPORT.findall(output)}
    if support and kind is FileKind.CMAKE:
        support.add(CONFIG_SHIM)  # The module reads the toolkit's version there.
    return Usage(_sorted(support), macros=_sorted(macros & ordinary_names()))


def code_usage(data: bytes) -> Usage:
    text = data.decode("latin-1")
    code = " ".join(scan.split(text)[::2])
    # A dot marks a word as a member, a scope, a function or an array.
    dotted = dotted_words_of(code.replace("::", ".").replace("->", ".").replace("(", ". ").replace("[", ". "))
    words = words_of(" ".join(dotted))
    includes = [name for name in _INCLUDE.findall(text) if not _NEEDS_NO_SHIM.fullmatch(name)]
    headers = {name[1:].rpartition("/")[2] or ANY_HEADER for name in includes}
    if _PASTE.search(code):
        headers.add(ANY_HEADER)
    # A flag such as -DN=8 may be given anywhere, so a word that stands alone and is no variable may be one.
    macros = dotted.difference(*(declaration.findall(code) for declaration in _DECLARATIONS))
    macros |= words_of(" ".join(_DEFINED_OR_TESTED.findall(code)))
    named = included_shims(data), parts_named(words, code), macros & ordinary_names(), headers
    return Usage(*map(_sorted, named))


def _sorted(names: set[str]) -> tuple[str, ...]:
    return tuple(sorted(names))
