"""Translate a Makefile. The targets, headers and libraries come from shims/make/hipify.mk."""

import re
from collections.abc import Iterable, Iterator

from hipify_py.buildfiles import codes
from hipify_py.buildfiles.editing import (
    TOOLKIT_FOLDER,
    Draft,
    Word,
    line_ending,
    mentions_cuda,
    path_to_shims,
)
from hipify_py.buildfiles.make_parser import Line, commands, parse, references
from hipify_py.buildfiles.nvcc_options import find_changes
from hipify_py.core.edits import Edit, Need
from hipify_py.core.findings import Report
from hipify_py.settings import Settings

SUPPORT = "make/hipify.mk"

_NVCC = re.compile(r"""(?<![^\s=,("'`@])"?(?:(?:\$[({]\w++[)}]|[\w.~-]++)?+/)*+nvcc(?:\.exe)?"?(?![\w./-])""")
_COMPILER_NAMES = frozenset({"NVCC", "CUDACXX", "CUDACC", "CUDA_NVCC", "CUDA_COMPILER"})
_FLAGS_NAME = re.compile(r"NVCC|CUDA.*(?:FLAGS|OPT|ARCH)|GENCODE|^(?:CU|NV)_?FLAGS")
_BUILT_IN_FLAGS = {"CC": ("CFLAGS", "CPPFLAGS", "LDFLAGS"), "CXX": ("CXXFLAGS", "CPPFLAGS", "LDFLAGS")}
_MESSAGE = re.compile(r"\s*+(?:\$[({](?:info|warning|error)\s|[@+-]*+(?:echo|printf)\b)")
_QUERY = re.compile(r"--version\b|\s-V\b|--list-gpu")
_STOPS_BEFORE_LINKING = re.compile(r"(?<!\S)--?(?:c|dc|E|M|MM|compile|device-c|ptx|cubin|fatbin)(?!\S)")
_RELOCATABLE = re.compile(r"(?<!\S)--?(?:dc|device-c|(?:rdc|relocatable-device-code)[= ]true)(?!\S)")
_PREREQUISITES = ("$^", "$+", "$<")
_SOURCE = re.compile(r"\.(?:cu|cpp|cc|cxx|c)\b(?!\s*+[=,.])")
_OBJECT = re.compile(r"\.(?:o|a|so)\b")


def translate(text: str, path: str, settings: Settings) -> Iterator[Edit | Report | Need]:
    if f"hipify-shims/{SUPPORT}" in text:
        yield Need(SUPPORT)
        return
    if not mentions_cuda(text):
        return
    if path.endswith((".am", ".in")):
        yield Report(codes.NOT_TRANSLATED, 0, "a Makefile template is not translated", codes.USE_THE_STAND_IN)
        return
    draft = Draft(text)
    lines = list(parse(text))
    _Makefile(draft, lines).translate(settings.keep_names)
    if ".." in text and not path.endswith(".mk"):
        # A recipe's other paths are mostly where data and products lie.
        inputs = (line for line in lines if line.kind != "recipe" or "-I.." in text[line.start : line.end])
        draft.review_way_up((line[:2] for line in inputs), path)
    if draft.needs_support:
        start = text.find("\n") + 1 if text.startswith("#!") else 0
        line = f"include $(dir $(lastword $(MAKEFILE_LIST))){path_to_shims(path)}/{SUPPORT}"
        yield Edit(start, start, line + line_ending(text))
        yield Need(SUPPORT)
    yield from draft.finish()


class _Makefile:
    """Options such as -G or -t are nvcc's only where they reach nvcc, so this follows the variables."""

    def __init__(self, draft: Draft, lines: list[Line]) -> None:
        self.draft = draft
        self.text = draft.text
        self.lines = lines
        self.values: dict[str, list[Line]] = {}
        self.uses: dict[str, set[str]] = {}
        for line in lines:
            if line.kind == "assignment":
                self.values.setdefault(line.variable, []).append(line)
                self.uses.setdefault(line.variable, set()).update(references(self.text, line))
        self.compilers = self._find_compilers()
        self.relocatable = bool(_RELOCATABLE.search(self.text))
        self._holders: dict[re.Pattern[str], set[str]] = {}
        self._answers: dict[tuple[Line, re.Pattern[str]], bool] = {}

    def translate(self, keep_names: bool) -> None:
        split = [
            (line, commands(self.text, line) if self._may_hold_options(line) else []) for line in self.lines
        ]
        reaching_nvcc = self._variables_reaching_nvcc(split)
        rule = None
        for line, shell_commands in split:
            rule = line if line.kind == "rule" else rule
            for words in shell_commands:
                if not _MESSAGE.match(self.text, words[0].start, line.end):
                    self._translate_command(line, words, rule, line.variable in reaching_nvcc)
            if not _MESSAGE.match(self.text, line.start, line.end):
                self._translate_names(line, keep_names)

    def _may_hold_options(self, line: Line) -> bool:
        text = self.text[line.start : line.end]
        return line.kind != "rule" and ("-" in text or "$" in text or "nvcc" in text)

    def _find_compilers(self) -> set[str]:
        """The variables that start with nvcc or look it up, and those that start with one of them."""
        compilers = set(_COMPILER_NAMES)
        aliases: dict[str, list[str]] = {}
        for variable, lines in self.values.items():
            for line in lines:
                value = self.text[line.start : line.end].strip()
                if "nvcc" in value and _NVCC.search(value) and not _QUERY.search(value):
                    compilers.add(variable)
                elif value.startswith("$"):
                    for name in references(self.text, line)[:1]:
                        aliases.setdefault(name, []).append(variable)
        return _closure(compilers, aliases)

    def _variables_reaching_nvcc(self, split: list[tuple[Line, list[list[Word]]]]) -> set[str]:
        names = self.compilers | {variable for variable in self.values if _FLAGS_NAME.search(variable)}
        for compiler, flags in _BUILT_IN_FLAGS.items():
            if compiler in self.compilers:
                names.update(flags)
        for _, shell_commands in split:
            for words in shell_commands:
                if self._compiler_index(words) is not None:
                    names.update(references(self.text, _span_of(words)))
        return _closure(names, self.uses)

    def _compiler_index(self, words: list[Word]) -> int | None:
        for index, word in enumerate(words):
            name = word.text.lstrip("@+-")
            if name.startswith("$") and (name[2:-1] in self.compilers or name.endswith(("(NVCC)", "{NVCC}"))):
                return index
            if "nvcc" in name and _NVCC.fullmatch(name):
                return index
        return None

    def _translate_command(
        self, line: Line, words: list[Word], rule: Line | None, reaches_nvcc: bool
    ) -> None:
        compiler = self._compiler_index(words)
        if compiler is None and any("libtool" in word.text.lower() for word in words):
            return  # libtool has an -Xcompiler of its own.
        options = words[compiler + 1 :] if compiler is not None else words
        for change in find_changes(
            [word.text for word in options],
            for_nvcc=reaches_nvcc or compiler is not None,
            architecture=["$(HIPIFY_ARCH_FLAGS)"],
        ):
            self.draft.apply(change, options)
        if compiler is not None and line.kind == "recipe" and options:
            self._translate_link(words[compiler], options, rule)

    def _translate_link(self, compiler: Word, words: list[Word], rule: Line | None) -> None:
        command = _span_of(words)
        if self._holds(command, _STOPS_BEFORE_LINKING) or self._holds(command, _QUERY):
            return
        if self.relocatable:
            self.draft.insert(compiler.end, " -fgpu-rdc")
        if not (self._holds(command, _OBJECT) or (rule and self._holds(rule, _OBJECT))):
            return
        # hipcc takes every file after a source for a source too, unless told where the sources end.
        for word in words:
            if word.text in _PREREQUISITES:
                names_sources = rule is not None and self._holds(rule, _SOURCE)
            else:
                # A variable such as $(SOURCES:.cu=.o) only derives objects from the sources.
                span = _span_of([word])
                names_sources = self._holds(span, _SOURCE) and not self._holds(span, _OBJECT)
            if names_sources and word.text[0] not in "-\"'" and _is_balanced(word.text):
                self.draft.insert(word.start, "$(call hipify_inputs,")
                self.draft.insert(word.end, ")")

    def _holds(self, line: Line, pattern: re.Pattern[str]) -> bool:
        """Whether `pattern` is in the line, or in a value of a variable that it uses, however indirectly."""
        if pattern not in self._holders:
            users: dict[str, list[str]] = {}
            for variable, used in self.uses.items():
                for name in used:
                    users.setdefault(name, []).append(variable)
            direct = (v for v, lines in self.values.items() if any(self._shows(at, pattern) for at in lines))
            self._holders[pattern] = _closure(direct, users)
        if (line, pattern) not in self._answers:
            inherited = not self._holders[pattern].isdisjoint(references(self.text, line))
            self._answers[line, pattern] = inherited or self._shows(line, pattern)
        return self._answers[line, pattern]

    def _shows(self, line: Line, pattern: re.Pattern[str]) -> bool:
        return pattern.search(self.text[line.start : line.end]) is not None

    def _translate_names(self, line: Line, keep_names: bool) -> None:
        span = (self.text, line.start, line.end)
        text = self.text[line.start : line.end]
        if "nvcc" in text and line.kind != "rule":
            for match in _NVCC.finditer(*span):
                if match[0].count('"') != 1 and not _is_echoed(self.text, line.start, match.start()):
                    self.draft.replace(*match.span(), "$(HIPIFY_HIPCC)")
        if _QUERY.search(text) and (
            "nvcc" in text or self.compilers.intersection(references(self.text, line))
        ):
            self.draft.review(line.start, "hipcc answers this differently from nvcc", "Check what reads it.")
        if "/cuda" in text:
            for match in TOOLKIT_FOLDER.finditer(*span):
                self.draft.replace(*match.span(), "$(HIPIFY_ROCM_PATH)")
        if not keep_names and "." in text:
            self.draft.rename_sources(line.start, line.end)
        if line.kind != "rule":
            self.draft.review_tools(line.start, line.end)


def _is_balanced(word: str) -> bool:
    return word.count("(") == word.count(")")


def _is_echoed(text: str, start: int, offset: int) -> bool:
    before = text[max(start, offset - 200) : offset]
    return "echo " in re.split(r"[;|&`]|\$\(shell", before)[-1]


def _span_of(words: list[Word]) -> Line:
    return Line(words[0].start, words[-1].end, "recipe")


def _closure(names: Iterable[str], edges: dict[str, set[str]] | dict[str, list[str]]) -> set[str]:
    found = set(names)
    pending = list(found)
    while pending:
        for name in edges.get(pending.pop(), ()):
            if name not in found:
                found.add(name)
                pending.append(name)
    return found
